id: PTO-AVS-AGU-SWI-BOUND-001
summary: "SWI: offsets, crossings, last places"
instruction: SWI
origin: avs fill, with the model's results
run: swi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xaee1dfc471a834bd, a0: 0x540, a1: 0xe50ee672c168c0b5, a2: 0x61c, a3: 0xfc3cb122247d4238, a4: 0x7a4, a5: 0x9f2297a2eb012f6d, a6: 0xffffffffffffe594, a7: 0x50c04541310bbffc, ra: 0x2a08, memory: {0x540: 15794eef, 0x590: 8f6a9205, 0x620: 6dfcf4fb, 0x7a0: 4353e639, 0xa08: a9e379e3}}
    run: swi sp, [a0, 0]; swi a1, [a2, 1]; swi a3, [a4, -1]; swi a5, [a6, 0x7ff]; swi a7, [ra, -0x800]
    expect: {memory: {0x540: bd34a871, 0x590: 6d2f01eb, 0x620: b5c068c1, 0x7a0: 38427d24, 0xa08: fcbf0b31}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xabbf3694425fa80d, a1: 0x53c, memory: {0x540: b7287883}}
    expect: {memory: {0x540: 0da85f42}}
  - name: down across a line
    given: {a0: 0xbe55175b6944ca8e, a1: 0xa80, memory: {0xa7c: a1d1025a}}
    run: swi a0, [a1, -1]
    expect: {memory: {0xa7c: 8eca4469}}
  - name: up across a page
    given: {a0: 0x1bcdc63a137b06b4, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: 1db84118}}
    expect: {memory: {0x5000: b4067b13}}
  - name: down across a page
    given: {a0: 0xce9c0857c48cc7cb, a1: 0xf000, memory_size: 65536, memory: {0xeffc: 2760c526}}
    run: swi a0, [a1, -1]
    expect: {memory: {0xeffc: cbc78cc4}}
  - name: up past the top
    given: {a0: 0xba8acde049605616, a1: -4, memory: {0x4: 3f3ae33f}}
    run: swi a0, [a1, 2]
    expect: {memory: {0x4: 16566049}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x8627ed61e2969339, a1: 0xff0, ring: 1, memory: {0xffc: a3136d82}}
    run: swi a0, [a1, 3]
    expect: {memory: {0xffc: 399396e2}}
  - name: the end of an application's memory
    given: {a0: 0xae1d04f8f0f9fdfc, a1: 0xc1c, ring: 4, memory: {0xbfc: 0d8a4ca3}}
    run: swi a0, [a1, -8]
    expect: {memory: {0xbfc: fcfdf9f0}}
