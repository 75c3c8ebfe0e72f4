id: PTO-AVS-AGU-HL-LWI-PR-BOUND-001
summary: "HL.LWI.PR: offsets, crossings, last places"
instruction: HL.LWI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwi.pr [a0, -1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x8c0, a2: 0x508, a5: 0x8f8, ra: 0xfffffffffffc0590, s2: 0x40a6c, memory: {0x50c: cd224e9d, 0x58c: 5dd2dfc2, 0x8c0: 3fc2b2f5, 0x8f4: d5658f6b, 0xa6c: 7dd467cf}}
    run: hl.lwi.pr [sp, 0], ->a0, a1; hl.lwi.pr [a2, 1], ->a3, a4; hl.lwi.pr [a5, -1], ->a6, a7; hl.lwi.pr [ra, 0xffff], ->s0, s1; hl.lwi.pr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xfffffffff5b2c23f, a1: 0x8c0, a3: 0xffffffff9d4e22cd, a4: 0x50c, a6: 0x6b8f65d5, a7: 0x8f4, s0: 0xffffffffc2dfd25d, s1: 0x58c, s3: 0xffffffffcf67d47d, s4: 0xa6c}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 8b98178f}}
    run: hl.lwi.pr [a0, 1], ->a1, a2
    expect: {a1: 0xffffffff8f17988b, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 97430924}}
    expect: {a1: 0x24094397, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 039067f2}}
    run: hl.lwi.pr [a0, 1], ->a1, a2
    expect: {a1: 0xfffffffff2679003, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 3742b960}}
    expect: {a1: 0x60b94237, a2: 0xeffc}
  - name: up past the top
    given: {a0: -4, memory: {0x4: a5aef1df}}
    run: hl.lwi.pr [a0, 2], ->a1, a2
    expect: {a1: 0xffffffffdff1aea5, a2: 4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1000, ring: 1, memory: {0xffc: f37e60f0}}
    expect: {a1: 0xfffffffff0607ef3, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbe8, ring: 2, memory: {0xbfc: 5fd39e34}}
    run: hl.lwi.pr [a0, 5], ->a1, a2
    expect: {a1: 0x349ed35f, a2: 0xbfc}
