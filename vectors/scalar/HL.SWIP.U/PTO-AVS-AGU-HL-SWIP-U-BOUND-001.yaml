id: PTO-AVS-AGU-HL-SWIP-U-BOUND-001
summary: "HL.SWIP.U: offsets, crossings, last places"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
run: hl.swip.u a0, a1, [a2, 4]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x79e0c8f2ba4477e5, a0: 0xfb4d037939ec0319, a1: 0xa6c, a2: 0x3aa84a82341ecb51, a3: 0x30efc6c4fc6b12b4, a4: 0x97b, a5: 0x26ff7a7a0e80b552, a6: 0x4f62cfdff2c8869c, a7: 0x5f1, ra: 0x1dfb2debdbab6160, s0: 0x3c349cda84e6a796, s1: 0xffffffffffff0451, s2: 0x2f8a4d16e29e6cef, s3: 0xcb2f2ae08561dc55, s4: 0x106d8, memory: {0x450: 338a09f41d1af063, 0x5f0: dd2dc2f07350e489, 0x6d8: 4994d6400125761f, 0x97c: 4f095ee76b38e6c9, 0xa6c: 35f75dd9f7969b23}}
    run: hl.swip.u sp, a0, [a1, 0]; hl.swip.u a2, a3, [a4, 1]; hl.swip.u a5, a6, [a7, -1]; hl.swip.u ra, s0, [s1, 0xffff]; hl.swip.u s2, s3, [s4, -0x10000]
    expect: {memory: {0x450: 6061abdb96a7e684, 0x5f0: 52b5800e9c86c8f2, 0x6d8: ef6c9ee255dc6185, 0x97c: 51cb1e34b4126bfc, 0xa6c: e57744ba1903ec39}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xf079025fba16205d, a1: 0x71803e0f8b278bb, a2: 0x53c, memory: {0x540: 41267ee597085af6}}
    expect: {memory: {0x540: 5d2016babb78b2f8}}
  - name: down across a line
    given: {a0: 0x7f046248c4bf211, a1: 0x797af091447c0bf, a2: 0xa80, memory: {0xa7c: 4dbcddbd0392c270}}
    run: hl.swip.u a0, a1, [a2, -4]
    expect: {memory: {0xa7c: 11f24b8cbfc04714}}
  - name: up across a page
    given: {a0: 0x88d54177d1c4658b, a1: 0xdc971cbe6aa4b05d, a2: 0x4ffc, memory_size: 32768, memory: {0x5000: 13ba4baaddece998}}
    expect: {memory: {0x5000: 8b65c4d15db0a46a}}
  - name: down across a page
    given: {a0: 0x3024912a0edb6a72, a1: 0x2b3c93910c23acba, a2: 0xf000, memory_size: 65536, memory: {0xeffc: e30ef3c19fe15d8d}}
    run: hl.swip.u a0, a1, [a2, -4]
    expect: {memory: {0xeffc: 726adb0ebaac230c}}
  - name: up past the top
    given: {a0: 0xc422f6210a8c2d8c, a1: 0x30cbdc916cee0688, a2: -4, memory: {0x4: 4f512d669771782f}}
    run: hl.swip.u a0, a1, [a2, 8]
    expect: {memory: {0x4: 8c2d8c0a8806ee6c}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x7b0d35e8a002fec4, a1: 0x8c67170b90b9aeb2, a2: 0xfe9, memory: {0xff8: 95a4708d4753a6b1}}
    run: hl.swip.u a0, a1, [a2, 15]
    expect: {memory: {0xff8: c4fe02a0b2aeb990}}
  - name: the end of an application's memory
    given: {a0: 0x5194c1d2c197083a, a1: 0xccf866ec6ee6f0c1, a2: 0xc04, ring: 2, memory: {0xbf8: 2198eb8a1324358a}}
    run: hl.swip.u a0, a1, [a2, -12]
    expect: {memory: {0xbf8: 3a0897c1c1f0e66e}}
