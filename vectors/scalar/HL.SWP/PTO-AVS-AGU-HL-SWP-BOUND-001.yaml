id: PTO-AVS-AGU-HL-SWP-BOUND-001
summary: "HL.SWP: offsets, crossings, last places"
instruction: HL.SWP
origin: avs fill, with the model's results
given: {a3: 1}
run: hl.swp a0, a1, [a2, a3<<2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x78b438fc4c2e60fe, a0: 0x34c4a000a6816cfa, a1: 0x5d451df19ae7d1f4, a2: 0x28aeb88399460dc9, a3: 0x61f4e79e297f4f61, a4: 0xce00d5b78673acdd, a5: 0x63f8387a88016878, a6: 0xa701f1e15dffa770, a7: 0xc7d0d4dc547e65ba, ra: 0xf9b8eb7e4378eb46, s0: 0x1a7bad44c, s1: 0x57cdfb1596114d79, s2: 0x5841542335396a47, s3: 0xa05bb6189e23a27c, s4: 0xfffffffe84cc8414, s5: 0xf6f8cb455ecce010, s6: 0x9092ea1b9cfd7aa9, s7: 0x5d705e42102ee1aa, s8: 0xfffffffd71894bac, x0: 0x35a2042ba39dae31, memory: {0x454: 63d42f84a198a755, 0x470: a1257044d15ebac5, 0x638: e58a95e8b3938aa2, 0x918: a112284aa3f0906a, 0xa30: 2ba1969b619c76b2}}
    run: hl.swp sp, a0, [a1, a2<<2]; hl.swp a3, a4, [a5, a6<<2]; hl.swp a7, ra, [s0, s1.sw<<2]; hl.swp s2, s3, [s4, s5.sw<<2]; hl.swp s6, s7, [s8, x0.uw<<2]
    expect: {memory: {0x454: 476a39357ca2239e, 0x470: a97afd9caae12e10, 0x638: 614f7f29ddac7386, 0x918: fe602e4cfa6c81a6, 0xa30: ba657e5446eb7843}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x7c36c4e84ac3375, a0: 0x3f0613995eb063b3, a1: 0xfffffffec6d49fbc, a2: 0xa9f5e6394e4ad9e9, a3: 0xb43a685635ba1c41, a4: 0x1197942c1f95b9bb, a5: 0xd5230b66ea22f4ac, a6: 0x7548c2d9ba88baeb, a7: 0x7f40dd868f771577, ra: 0x366dd66cd1e0a043, s0: 0x87f93ae5ccab66e4, s1: 0xe1fe4eb9732ad722, memory: {0x760: e7775752fd570f4c, 0x900: 4fd5b2b6f9144ff5, 0xa5c: 0bafad4df9218df9}}
    run: hl.swp sp, a0, [a1, a2.uw<<2]; hl.swp a3, a4, [a5, a6.neg<<2]; hl.swp a7, ra, [s0, s1.neg<<2]
    expect: {memory: {0x760: 7533ac84b363b05e, 0x900: 411cba35bbb9951f, 0xa5c: 7715778f43a0e0d1}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x7429c831ff17b288, a1: 0x91f32db7a5a449f7, a2: 0x53c, memory: {0x540: 75e79205fb3f7f28}}
    expect: {memory: {0x540: 88b217fff749a4a5}}
  - name: down across a line
    given: {a0: 0x9066ab1b6bce8473, a1: 0xe2573abed4ec0831, a2: 0xa80, a3: -1, memory: {0xa7c: db16caa71d5afcb6}}
    expect: {memory: {0xa7c: 7384ce6b3108ecd4}}
  - name: up across a page
    given: {a0: 0x51fc4e5831fdb6fa, a1: 0xb4fb61d965764bed, a2: 0x4ffc, memory_size: 32768, memory: {0x5000: 9591c6bedf379ba9}}
    expect: {memory: {0x5000: fab6fd31ed4b7665}}
  - name: down across a page
    given: {a0: 0x480e44c77957f460, a1: 0x33c2d144bd71f9f4, a2: 0xf000, a3: -1, memory_size: 65536, memory: {0xeffc: 571520c3a98f617d}}
    expect: {memory: {0xeffc: 60f45779f4f971bd}}
  - name: up past the top
    given: {a0: 0xf4316198e516cf96, a1: 0x87e8dadc49309d5d, a2: -4, a3: 2, memory: {0x4: 55d652617b053f37}}
    expect: {memory: {0x4: 96cf16e55d9d3049}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xebed94b23ad9582d, a1: 0xbe36df47efc06063, a2: 0xfe4, a3: 5, ring: 1, memory: {0xff8: 83077a3bb9b7d3be}}
    expect: {memory: {0xff8: 2d58d93a6360c0ef}}
  - name: the end of an application's memory
    given: {a0: 0x394fb55d8aebca18, a1: 0x575e788023fc5b64, a2: 0xbd8, a3: 8, ring: 12, memory: {0xbf8: f91edff2d969fac7}}
    expect: {memory: {0xbf8: 18caeb8a645bfc23}}
