id: PTO-AVS-AGU-HL-LHIP-BOUND-001
summary: "HL.LHIP: offsets, crossings, last places"
instruction: HL.LHIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhip [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x48e, a2: 0x6aa, a5: 0x91e, ra: 0xfffffffffffe055a, s2: 0x206d2, memory: {0x48e: 8b65ab8d, 0x558: 7384b126, 0x6ac: 518c7b29, 0x6d2: 77a4bf67, 0x91c: 4bd0db94}}
    run: hl.lhip [sp, 0], ->a0, a1; hl.lhip [a2, 1], ->a3, a4; hl.lhip [a5, -1], ->a6, a7; hl.lhip [ra, 0xffff], ->s0, s1; hl.lhip [s2, -0x10000], ->s3, s4
    expect: {a0: 0x658b, a1: 0xffffffffffff8dab, a3: 0xffffffffffff8c51, a4: 0x297b, a6: 0xffffffffffffd04b, a7: 0xffffffffffff94db, s0: 0xffffffffffff8473, s1: 0x26b1, s3: 0xffffffffffffa477, s4: 0x67bf}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 3f796b5c}}
    expect: {a1: 0x793f, a2: 0x5c6b}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: ab5f11fd}}
    run: hl.lhip [a0, -1], ->a1, a2
    expect: {a1: 0x5fab, a2: 0xfffffffffffffd11}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: dd5445c7}}
    expect: {a1: 0x54dd, a2: 0xffffffffffffc745}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 6392d339}}
    run: hl.lhip [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffff9263, a2: 0x39d3}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 67582904}}
    run: hl.lhip [a0, 2], ->a1, a2
    expect: {a1: 0x5867, a2: 0x429}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff4, memory: {0xffc: 03897543}}
    run: hl.lhip [a0, 4], ->a1, a2
    expect: {a1: 0xffffffffffff8903, a2: 0x4375}
  - name: the end of an application's memory
    given: {a0: 0xc02, ring: 2, memory: {0xbfc: e3a61149}}
    run: hl.lhip [a0, -3], ->a1, a2
    expect: {a1: 0xffffffffffffa6e3, a2: 0x4911}
