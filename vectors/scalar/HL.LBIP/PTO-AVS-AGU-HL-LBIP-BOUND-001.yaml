id: PTO-AVS-AGU-HL-LBIP-BOUND-001
summary: "HL.LBIP: offsets, crossings, last places"
instruction: HL.LBIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbip [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x8b3, a2: 0x7ce, a5: 0x87a, ra: 0xffffffffffff0a63, s2: 0x10838, memory: {0x7cf: ff8f, 0x838: f947, 0x879: 8b2f, 0x8b3: 2965, 0xa62: e39d}}
    run: hl.lbip [sp, 0], ->a0, a1; hl.lbip [a2, 1], ->a3, a4; hl.lbip [a5, -1], ->a6, a7; hl.lbip [ra, 0xffff], ->s0, s1; hl.lbip [s2, -0x10000], ->s3, s4
    expect: {a0: 41, a1: 101, a3: -1, a4: -113, a6: -117, a7: 47, s0: -29, s1: -99, s3: -7, s4: 71}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 91ad}}
    expect: {a1: -111, a2: -83}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: 2971}}
    run: hl.lbip [a0, -1], ->a1, a2
    expect: {a1: 41, a2: 113}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: e33b}}
    expect: {a1: -29, a2: 59}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: 3b81}}
    run: hl.lbip [a0, -1], ->a1, a2
    expect: {a1: 59, a2: -127}
  - name: up past the top
    given: {a0: -1, memory: {0x1: 7f5f}}
    run: hl.lbip [a0, 2], ->a1, a2
    expect: {a1: 127, a2: 95}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1008, ring: 1, memory: {0xffe: 8597}}
    run: hl.lbip [a0, -10], ->a1, a2
    expect: {a1: -123, a2: -105}
  - name: the end of an application's memory
    given: {a0: 0xbf0, ring: 2, memory: {0xbfe: 9349}}
    run: hl.lbip [a0, 14], ->a1, a2
    expect: {a1: -109, a2: 73}
