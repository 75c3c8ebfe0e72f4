id: PTO-AVS-AGU-HL-SHI-PO-BOUND-001
summary: HL.SHI.PO at the limits of its offset and of memory
instruction: HL.SHI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.po a0, [a1, -1], ->a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xdea308cb35da1e22, a1: 0x92a, memory: {0x92a: abdb}}
    run: hl.shi.po a0, [a1, 0], ->a2
    expect: {a2: 0x92a, memory: {0x92a: 221e}}
  - name: by -1
    given: {a0: 0x560fec21c7969d83, a1: 0x8ae, memory: {0x8ae: 634f}}
    expect: {a2: 0x8ac, memory: {0x8ae: 839d}}
  - name: by the largest
    given: {a0: 0x8d016b9957bf5c8f, a1: 0x538, memory: {0x538: af29}}
    run: hl.shi.po a0, [a1, 0xffff], ->a2
    expect: {a2: 0x20536, memory: {0x538: 8f5c}}
  - name: by the smallest
    given: {a0: 0xfa3c10dc9a686088, a1: 0x516, memory: {0x516: 23e1}}
    run: hl.shi.po a0, [a1, -0x10000], ->a2
    expect: {a2: 0xfffffffffffe0516, memory: {0x516: 8860}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x65a21a40f2d5e818, a1: 0xffe, ring: 1, memory: {0xffe: 03a7}}
    expect: {a2: 0xffc, memory: {0xffe: 18e8}}
  - name: the end of an application's memory
    given: {a0: 0x44f0e31bff0bb7d7, a1: 0xbfe, ring: 2, memory: {0xbfe: a368}}
    run: hl.shi.po a0, [a1, -12], ->a2
    expect: {a2: 0xbe6, memory: {0xbfe: d7b7}}
