id: PTO-AVS-AGU-HL-LBIP-BOUND-001
summary: HL.LBIP at the limits of its offset and of memory
instruction: HL.LBIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x702, memory: {0x702: dbf3}}
    run: hl.lbip [a0, 0], ->a1, a2
    expect: {a1: -37, a2: -13}
  - name: by -1
    given: {a0: 0x7b6, memory: {0x7b5: 1f79}}
    run: hl.lbip [a0, -1], ->a1, a2
    expect: {a1: 31, a2: 121}
  - name: by the largest
    given: {a0: 0xffffffffffff0702, memory: {0x701: bf67}}
    run: hl.lbip [a0, 0xffff], ->a1, a2
    expect: {a1: -65, a2: 103}
  - name: by the smallest
    given: {a0: 0x109cd, memory: {0x9cd: 1527}}
    run: hl.lbip [a0, -0x10000], ->a1, a2
    expect: {a1: 21, a2: 39}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1000, ring: 1, memory: {0xffe: 399d}}
    run: hl.lbip [a0, -2], ->a1, a2
    expect: {a1: 57, a2: -99}
  - name: the end of an application's memory
    given: {a0: 0xbf3, ring: 2, memory: {0xbfe: 5fe1}}
    run: hl.lbip [a0, 11], ->a1, a2
    expect: {a1: 95, a2: -31}
