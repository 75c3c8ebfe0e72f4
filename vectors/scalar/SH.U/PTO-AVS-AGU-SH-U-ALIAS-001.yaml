id: PTO-AVS-AGU-SH-U-ALIAS-001
summary: "SH.U: routing, aliasing, nowhere, every code"
instruction: SH.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 12, 0xb5dc1fa542c2d6a0], u: [28, 29, 30, 0x7f6], memory: {0x802: c13e}}
    run: sh.u t#4, [u#4, t#3]
    expect: {memory: {0x802: a0d6}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9fa], u: [2, 29, 30, 0x43880f6a223a08de], memory: {0x9fc: c137}}
    run: sh.u u#4, [t#4, u#1]
    expect: {memory: {0x9fc: de08}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x380, memory: {0x700: 9ff8}}
    run: sh.u x3, [x3, x3]
    expect: {memory: {0x700: 8003}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x55f, a1: -1, memory: {0x55e: bf95}}
    run: sh.u zero, [a0, a1]
    expect: {memory: {0x55e: 0000}}
  - name: SrcL is zero
    given: {a0: 0xff6d33119c6eb233, a1: 0xad2, memory: {0xad2: 3760}}
    run: sh.u a0, [zero, a1]
    expect: {memory: {0xad2: 33b2}}
  - name: SrcR is zero
    given: {a0: 0x5c8be24d797c63d7, a1: 0x588, memory: {0x588: f520}}
    run: sh.u a0, [a1, zero]
    expect: {memory: {0x588: d763}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x6f72c38bd9e418e0, a0: 0x86af8053e7f771b8, a1: 0x78abbcc3d8c9820a, a2: 0xb3214151346767e0, a3: 0x6df44f836bd94448, a4: 0x6b894d6e0cea0297, a5: 0xd3ed5e3740b11fea, a6: 0x605, a7: 0xffffffff0000096e, ra: 0x6ab, s0: 0x9c9, s1: 0x91e, s2: 0xffffffff00000499, s3: 0x9a5, s4: 0x645, s5: 9, s6: -6, s7: -15, s8: -7, x0: 6, x1: -13, x2: -13, x3: -11, memory: {0x48c: 858b, 0x5fc: 7396, 0x63a: dd16, 0x69c: 9542, 0x918: 93b6, 0x968: 716d, 0x998: 4de8, 0x9c2: 952f}}
    run: |
      sh.u zero, [a6, s5.neg]
      sh.u sp, [a7, s6.uw]
      sh.u a0, [ra, s7.sw]
      sh.u a1, [s0, s8]
      sh.u a2, [s1, x0.neg]
      sh.u a3, [s2, x1.uw]
      sh.u a4, [s3, x2.sw]
      sh.u a5, [s4, x3]
    expect: {memory: {0x48c: 4844, 0x5fc: 0000, 0x63a: ea1f, 0x69c: b871, 0x918: e067, 0x968: e018, 0x998: 9702, 0x9c2: 0a82}}
  - name: turns 8 to 15
    given: {sp: 9, a0: -15, a1: -4, a2: 6, a3: 11, a4: 15, a5: -1, a6: 0xf6807801f7ef8ad, a7: 0x8a1162bf327abda8, ra: 0xe046cb232d51c616, s0: 0xc427d2fdaec42ba4, s1: 0xb747bb9e76a15322, s2: 0x139c7220ea543da7, s3: 0x3b7bfecad55dd3a3, s4: 0x7cbf2a03a391a8da, s5: 0x81c, s6: 0x673, s7: 0x96d, s8: 0x476, x0: 0xa1c, x1: 0x541, x2: 0x6c5, x3: 0xac9, memory: {0x472: 351e, 0x54c: 2f98, 0x67c: bf4a, 0x6d4: f1ca, 0x81c: 9fee, 0x95e: 5932, 0xa16: b358, 0xac8: 734f}}
    run: |
      sh.u a6, [s5, zero.neg]
      sh.u a7, [s6, sp.uw]
      sh.u ra, [s7, a0.sw]
      sh.u s0, [s8, a1]
      sh.u s1, [x0, a2.neg]
      sh.u s2, [x1, a3.uw]
      sh.u s3, [x2, a4.sw]
      sh.u s4, [x3, a5]
    expect: {memory: {0x472: a42b, 0x54c: a73d, 0x67c: a8bd, 0x6d4: a3d3, 0x81c: adf8, 0x95e: 16c6, 0xa16: 2253, 0xac8: daa8}}
  - name: turns 17 to 23
    given: {sp: 0x757, a0: 0x97e, a1: 0xab3, a2: 0xa8a, a3: 0xffffffff00000629, a4: 0x8bf, a5: 0xa1b, a7: 9, ra: -6, s0: -1, s1: 8, s2: -13, s3: -13, s4: -13, s6: 0x14907a8d3b041130, s7: 0x8f73e39993d65834, s8: 0x7a56a247e9f01e0a, x0: 0x6a2cd79f3c2da644, x1: 0xf271780e81bc2996, x2: 0x83a07a74bcd35849, x3: 0x9773fe9809282fc, memory: {0x61c: 83e8, 0x760: 716b, 0x8b2: efe9, 0x978: 1f8d, 0xa0e: 152c, 0xa82: 754a, 0xab2: f1f0}}
    run: |
      sh.u s6, [sp, a7.uw]
      sh.u s7, [a0, ra.sw]
      sh.u s8, [a1, s0]
      sh.u x0, [a2, s1.neg]
      sh.u x1, [a3, s2.uw]
      sh.u x2, [a4, s3.sw]
      sh.u x3, [a5, s4]
    expect: {memory: {0x61c: 9629, 0x760: 3011, 0x8b2: 4958, 0x978: 3458, 0xa0e: fc82, 0xa82: 44a6, 0xab2: 0a1e}}
  - name: turns 24
    given: {t: [0xfb1d361584a77dc1, 0x5f6, -4], memory: {0x5fa: 4fdd}}
    run: sh.u t#1, [t#2, t#3.neg]
    expect: {memory: {0x5fa: c17d}}
  - name: turns 25
    given: {t: [24, 0x93c0268042fcab03, 0xa63, 1], memory: {0xa64: 2fc3}}
    run: sh.u t#2, [t#3, t#4.uw]
    expect: {memory: {0xa64: 03ab}}
  - name: turns 26
    given: {t: [24, 25, 0x8293ec327a0413bd, 0x847], u: [15], memory: {0x856: 43cf}}
    run: sh.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x856: bd13}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x8f54f17530437c35], u: [0x8d0, 12], memory: {0x8dc: 3331}}
    run: sh.u t#4, [u#1, u#2]
    expect: {memory: {0x8dc: 357c}}
  - name: turns 28
    given: {u: [0xfc3e4cc9d5421f62, 0x805, 7], memory: {0x7fe: 1d1f}}
    run: sh.u u#1, [u#2, u#3.neg]
    expect: {memory: {0x7fe: 62}}
  - name: turns 29
    given: {u: [28, 0xbae7cfd272c72311, 0xa65, 15], memory: {0xa74: 2f6e}}
    run: sh.u u#2, [u#3, u#4.uw]
    expect: {memory: {0xa74: 1123}}
  - name: turns 30
    given: {t: [-5], u: [28, 29, 0x5cfa5647391b027d, 0x925], memory: {0x920: cf5d}}
    run: sh.u u#3, [u#4, t#1.sw]
    expect: {memory: {0x920: 7d02}}
  - name: turns 31
    given: {t: [0xa97, -15], u: [28, 29, 30, 0x6e9847581f261071], memory: {0xa88: 5d88}}
    run: sh.u u#4, [t#1, t#2]
    expect: {memory: {0xa88: 7110}}
