id: PTO-AVS-AGU-HL-LBUIP-BOUND-001
summary: "HL.LBUIP: offsets, crossings, last places"
instruction: HL.LBUIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbuip [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4a4, a2: 0x50e, a5: 0x9e1, ra: 0xffffffffffff0673, s2: 0x10555, memory: {0x4a4: 5fdd, 0x50f: eb17, 0x555: 8595, 0x672: 5f85, 0x9e0: cfb9}}
    run: hl.lbuip [sp, 0], ->a0, a1; hl.lbuip [a2, 1], ->a3, a4; hl.lbuip [a5, -1], ->a6, a7; hl.lbuip [ra, 0xffff], ->s0, s1; hl.lbuip [s2, -0x10000], ->s3, s4
    expect: {a0: 95, a1: 0xdd, a3: 0xeb, a4: 23, a6: 0xcf, a7: 0xb9, s0: 95, s1: 0x85, s3: 0x85, s4: 0x95}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: e125}}
    expect: {a1: 0xe1, a2: 37}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: 9ff1}}
    run: hl.lbuip [a0, -1], ->a1, a2
    expect: {a1: 0x9f, a2: 0xf1}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 6dfd}}
    expect: {a1: 109, a2: 0xfd}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: 5b3f}}
    run: hl.lbuip [a0, -1], ->a1, a2
    expect: {a1: 91, a2: 63}
  - name: up past the top
    given: {a0: -1, memory: {0x1: 5371}}
    run: hl.lbuip [a0, 2], ->a1, a2
    expect: {a1: 83, a2: 113}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffa, ring: 1, memory: {0xffe: 67e5}}
    run: hl.lbuip [a0, 4], ->a1, a2
    expect: {a1: 103, a2: 0xe5}
  - name: the end of an application's memory
    given: {a0: 0xbf7, ring: 8, memory: {0xbfe: 8b5d}}
    run: hl.lbuip [a0, 7], ->a1, a2
    expect: {a1: 0x8b, a2: 93}
