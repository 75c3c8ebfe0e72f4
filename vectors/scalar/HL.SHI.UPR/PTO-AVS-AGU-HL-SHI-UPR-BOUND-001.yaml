id: PTO-AVS-AGU-HL-SHI-UPR-BOUND-001
summary: HL.SHI.UPR at the limits of its offset and of memory
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.upr a0, [a1, -1], ->a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x637faa6ed7cac957, a1: 0xa12, memory: {0xa12: 6f21}}
    run: hl.shi.upr a0, [a1, 0], ->a2
    expect: {a2: 0xa12, memory: {0xa12: 57c9}}
  - name: by -1
    given: {a0: 0xe6ac0f5ff479a88, a1: 0x9e1, memory: {0x9e0: 297a}}
    expect: {a2: 0x9e0, memory: {0x9e0: 889a}}
  - name: by the largest
    given: {a0: 0x1727906f78b722e7, a1: 0xffffffffffff05b5, memory: {0x5b4: 27}}
    run: hl.shi.upr a0, [a1, 0xffff], ->a2
    expect: {a2: 0x5b4, memory: {0x5b4: e722}}
  - name: by the smallest
    given: {a0: 0xca9f0a729b3718bd, a1: 0x10644, memory: {0x644: 1d06}}
    run: hl.shi.upr a0, [a1, -0x10000], ->a2
    expect: {a2: 0x644, memory: {0x644: bd18}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe58e9fc82a173df9, a1: 0xfff, memory: {0xffe: ddbf}}
    expect: {a2: 0xffe, memory: {0xffe: f93d}}
  - name: the end of an application's memory
    given: {a0: 0x50b7edcabf758b01, a1: 0xbf3, ring: 2, memory: {0xbfe: c55d}}
    run: hl.shi.upr a0, [a1, 11], ->a2
    expect: {a2: 0xbfe, memory: {0xbfe: 018b}}
