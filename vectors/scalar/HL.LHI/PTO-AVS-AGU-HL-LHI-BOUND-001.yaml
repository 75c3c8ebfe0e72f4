id: PTO-AVS-AGU-HL-LHI-BOUND-001
summary: HL.LHI at the limits of its offset and of memory
instruction: HL.LHI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x63c, memory: {0x63c: 252c}}
    run: hl.lhi [a0, 0], ->a1
    expect: {a1: 0x2c25}
  - name: by -1
    given: {a0: 0x58e, memory: {0x58c: 031f}}
    run: hl.lhi [a0, -1], ->a1
    expect: {a1: 0x1f03}
  - name: by the largest
    given: {a0: 0xffffffffffc0086a, memory: {0x868: bf2d}}
    run: hl.lhi [a0, 0x1fffff], ->a1
    expect: {a1: 0x2dbf}
  - name: by the smallest
    given: {a0: 0x40069c, memory: {0x69c: fd36}}
    run: hl.lhi [a0, -0x200000], ->a1
    expect: {a1: 0x36fd}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1002, ring: 1, memory: {0xffe: 0f2d}}
    run: hl.lhi [a0, -2], ->a1
    expect: {a1: 0x2d0f}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfe: 4d73}}
    run: hl.lhi [a0, 1], ->a1
    expect: {a1: 0x734d}
