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
    given: {a0: 0xff6d33119c6eb233, a1: 28, memory: {0x1c: 3760}}
    run: sh.u a0, [zero, a1]
    expect: {memory: {0x1c: 33b2}}
  - name: SrcR is zero
    given: {a0: 0x5c8be24d797c63d7, a1: 0x588, memory: {0x588: f520}}
    run: sh.u a0, [a1, zero]
    expect: {memory: {0x588: d763}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x17f8802578b2ab09, a0: 0x6f72c38bd9e418e0, a1: 0x86af8053e7f771b8, a2: 0x78abbcc3d8c9820a, a3: 0xb3214151346767e0, a4: 0x6df44f836bd94448, a5: 0x6b894d6e0cea0297, a7: 0x605, ra: 0xffffffff0000096e, s0: 0x6ab, s1: 0x9c9, s2: 0x91e, s3: 0xffffffff00000499, s4: 0x9a5, s6: 9, s7: -6, s8: -15, x0: -7, x1: 6, x2: -13, x3: -13, memory: {0x48c: 858b, 0x5fc: 7396, 0x69c: 9542, 0x918: 93b6, 0x968: 716d, 0x998: 4de8, 0x9c2: 952f}}
    run: sh.u sp, [a7, s6.neg]; sh.u a0, [ra, s7.uw]; sh.u a1, [s0, s8.sw]; sh.u a2, [s1, x0]; sh.u a3, [s2, x1.neg]; sh.u a4, [s3, x2.uw]; sh.u a5, [s4, x3.sw]
    expect: {memory: {0x48c: 4844, 0x5fc: 09ab, 0x69c: b871, 0x918: e067, 0x968: e018, 0x998: 9702, 0x9c2: 0a82}}
  - name: turns 7 to 13
    given: {sp: -11, a0: 7, a1: 9, a2: -15, a3: -4, a4: 6, a5: 11, a6: 0xd3ed5e3740b11fea, a7: 0xf6807801f7ef8ad, ra: 0x8a1162bf327abda8, s0: 0xe046cb232d51c616, s1: 0xc427d2fdaec42ba4, s2: 0xb747bb9e76a15322, s3: 0x139c7220ea543da7, s5: 0x645, s6: 0x823, s7: 0x673, s8: 0x96d, x0: 0x476, x1: 0xa1c, x2: 0x541, memory: {0x472: 351e, 0x54c: 2f98, 0x63a: dd16, 0x67c: bf4a, 0x81c: 9fee, 0x95e: 5932, 0xa16: b358}}
    run: sh.u a6, [s5, sp]; sh.u a7, [s6, a0.neg]; sh.u ra, [s7, a1.uw]; sh.u s0, [s8, a2.sw]; sh.u s1, [x0, a3]; sh.u s2, [x1, a4.neg]; sh.u s3, [x2, a5.uw]
    expect: {memory: {0x472: a42b, 0x54c: a73d, 0x63a: ea1f, 0x67c: a8bd, 0x81c: adf8, 0x95e: 16c6, 0xa16: 2253}}
  - name: turns 14 to 20
    given: {sp: 0xac9, a0: 0x943, a1: 0xffffffff000004c5, a2: 0x6cc, a3: 0x80c, a4: 0x787, a6: 15, a7: -1, ra: 7, s0: -11, s1: 8, s2: 6, s3: -9, s4: 0x3b7bfecad55dd3a3, s5: 0x7cbf2a03a391a8da, s6: 0x8990ff1f7b95cd8e, s7: 0x910bb48181d78a5d, s8: 0x1018a860ce680b5a, x0: 0x7dd636fec87b1d79, x1: 0x24a116a13b9239d7, x3: 0x6c5, memory: {0x4ba: b3f5, 0x6d4: 3137, 0x790: 696f, 0x812: 1360, 0x93c: 3111, 0xac8: 734f}}
    run: sh.u s4, [x3, a6.sw]; sh.u s5, [sp, a7]; sh.u s6, [a0, ra.neg]; sh.u s7, [a1, s0.uw]; sh.u s8, [a2, s1.sw]; sh.u x0, [a3, s2]; sh.u x1, [a4, s3.neg]
    expect: {memory: {0x4ba: 5d8a, 0x6d4: 5a0b, 0x790: d739, 0x812: 791d, 0x93c: 8ecd, 0xac8: daa8}}
  - name: turns 21 to 24
    given: {sp: 0xfb1d361584a77dc1, a5: 0xffffffff000004bf, a6: 0xa1b, a7: 0x5fe, s4: -13, s5: -13, s6: -4, x2: 0x83a07a74bcd35849, x3: 0x9773fe9809282fc, t: [0x93c0268042fcab03, 0xa65, 1], memory: {0x4b2: efe9, 0x5fa: 4fdd, 0xa0e: 152c, 0xa64: 2fc3}}
    run: sh.u x2, [a5, s4.uw]; sh.u x3, [a6, s5.sw]; sh.u sp, [a7, s6]; sh.u t#1, [t#2, t#3.neg]
    expect: {memory: {0x4b2: 4958, 0x5fa: c17d, 0xa0e: fc82, 0xa64: 03ab}}
  - name: turns 25
    given: {t: [24, 0x8293ec327a0413bd, 0x847, 15], memory: {0x856: 43cf}}
    run: sh.u t#2, [t#3, t#4.uw]
    expect: {memory: {0x856: bd13}}
  - name: turns 26
    given: {t: [24, 25, 0x8f54f17530437c35, 0x8d0], u: [12], memory: {0x8dc: 3331}}
    run: sh.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x8dc: 357c}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xfc3e4cc9d5421f62], u: [0x7f7, 7], memory: {0x7fe: 1d1f}}
    run: sh.u t#4, [u#1, u#2]
    expect: {memory: {0x7fe: 62}}
  - name: turns 28
    given: {u: [0xbae7cfd272c72311, 0xa83, 15], memory: {0xa74: 2f6e}}
    run: sh.u u#1, [u#2, u#3.neg]
    expect: {memory: {0xa74: 1123}}
  - name: turns 29
    given: {u: [28, 0x5cfa5647391b027d, 0xffffffff00000925, -5], memory: {0x920: cf5d}}
    run: sh.u u#2, [u#3, u#4.uw]
    expect: {memory: {0x920: 7d02}}
  - name: turns 30
    given: {t: [-15], u: [28, 29, 0x6e9847581f261071, 0xa97], memory: {0xa88: 5d88}}
    run: sh.u u#3, [u#4, t#1.sw]
    expect: {memory: {0xa88: 7110}}
  - name: turns 31
    given: {t: [0x8fc, -14], u: [28, 29, 30, 0x74f00844607e09d7], memory: {0x8ee: 7fa8}}
    run: sh.u u#4, [t#1, t#2]
    expect: {memory: {0x8ee: d709}}
