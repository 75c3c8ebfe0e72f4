id: PTO-AVS-AGU-SW-U-BOUND-001
summary: "SW.U: offsets, crossings, last places"
instruction: SW.U
origin: avs fill, with the model's results
run: sw.u a0, [a1, a2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0x1bac0cffebc61e6e, a0: 0xeac4d3da484b7e0b, a1: 0x153b2c25b7b48639, a2: 0x17e794723001d71d, a3: 0x3b1c533c9f9994f8, a4: 0xc4e3acc360667020, a5: 0x3bcc2e6dbe5eb08f, a6: 0x7bb02937, a7: 0x90256b7844fdb45, ra: 0x6aabc685571f07e6, s0: 0xffffffff89c4fe26, s1: 0xcbc4c74b763b07ea, s2: 0x9e3745bf898f7225, s3: 0xffffffff473cc186, s4: 0x7a67a4bfb8c34302, s5: 0xb79b83e0c09e7624, s6: 0xffffffffb7a06e7a, s7: 0x91811f93485f9912, s8: 0xd277ab5c548ac9da, x0: 0x13443f579a87c91f, x1: 0x13443f579a87c38b, memory: {0x444: 7f54907d, 0x47c: 2b45d613, 0x488: d7ae2eeb, 0x518: a3d316d8, 0x594: 6dbbc440, 0x610: 879ba370, 0x78c: e1652e42}}
    run: sw.u sp, [a0, a1]; sw.u a2, [a3, a4]; sw.u a5, [a6, a7.sw]; sw.u ra, [s0, s1.sw]; sw.u s2, [s3, s4.uw]; sw.u s5, [s6, s7.uw]; sw.u s8, [x0, x1.neg]
    expect: {memory: {0x444: 6e1ec6eb, 0x47c: 8fb05ebe, 0x488: 25728f89, 0x518: 1dd70130, 0x594: dac98a54, 0x610: e6071f57, 0x78c: 24769ec0}}
  - name: offsets, .neg, a positive word
    given: {sp: 0xfebf60c407282c71, a0: 0x965f7a8d7cb74780, a1: 0x965f7a8d7cb73f84, memory: {0x7fc: 33490f97}}
    run: sw.u sp, [a0, a1.neg]
    expect: {memory: {0x7fc: 712c2807}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 4}
  cases:
  - name: up across a line
    given: {a0: 0x16eb0f84d7b93188, a1: 0x53c, memory: {0x540: 8d88fd6d}}
    expect: {memory: {0x540: 8831b9d7}}
  - name: down across a line
    given: {a0: 0xf741e16075725e9b, a1: 0xa80, a2: -4, memory: {0xa7c: d1e9c0ed}}
    expect: {memory: {0xa7c: 9b5e7275}}
  - name: up across a page
    given: {a0: 0x7be964003dab8eca, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: 2b34e614}}
    expect: {memory: {0x5000: ca8eab3d}}
  - name: down across a page
    given: {a0: 0xaa945fc07cd32aa5, a1: 0xf000, a2: -4, memory_size: 65536, memory: {0xeffc: 2d99d17b}}
    expect: {memory: {0xeffc: a52ad37c}}
  - name: up past the top
    given: {a0: 0x2043d5140ea34ac3, a1: -4, a2: 8, memory: {0x4: 0d9cb817}}
    expect: {memory: {0x4: c34aa30e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x339f7a347613cd58, a1: 0x1000, a2: -4, memory: {0xffc: 33d24003}}
    expect: {memory: {0xffc: 58cd1376}}
  - name: the end of an application's memory
    given: {a0: 0xeefe310f47a7aab1, a1: 0xbf7, a2: 5, ring: 2, memory: {0xbfc: 8fdde7a5}}
    expect: {memory: {0xbfc: b1aaa747}}
