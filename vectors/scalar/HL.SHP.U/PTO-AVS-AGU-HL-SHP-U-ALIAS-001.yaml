id: PTO-AVS-AGU-HL-SHP-U-ALIAS-001
summary: "HL.SHP.U: routing, aliasing, nowhere, every code"
instruction: HL.SHP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x625, 0xdc8aa60d4765fc66], u: [28, 3, 30, 0x5021596d206e03ff], memory: {0x628: 8f437f8f}}
    run: hl.shp.u t#4, u#4, [t#3, u#2]
    expect: {memory: {0x628: 66fcff03}}
  - name: full queues, U to T
    given: {t: [24, 25, -11, 0xed697e1c2b15673a], u: [28, 0xa1b, 30, 0xad444b7d0558bbef], memory: {0xa10: 2d337790}}
    run: hl.shp.u u#4, t#4, [u#2, t#3]
    expect: {memory: {0xa10: efbb3a67}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x2e8, memory: {0x5d0: a5250bc0}}
    run: hl.shp.u x3, x3, [x3, x3]
    expect: {memory: {0x5d0: e802e802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xcc03250a9bd5dcf2, a1: 0x609, a2: -5, memory: {0x604: 3f699ba6}}
    run: hl.shp.u zero, a0, [a1, a2]
    expect: {memory: {0x604: 0000f2dc}}
  - name: SrcD1 is zero
    given: {a0: 0x40828a71b6736f17, a1: 0x67f, a2: 9, memory: {0x688: 4133e11c}}
    run: hl.shp.u a0, zero, [a1, a2]
    expect: {memory: {0x688: 176f0000}}
  - name: SrcL is zero
    given: {a0: 0x90ed6950eeef8e8b, a1: 0xaf4f3038420b6220, a2: 18, memory: {0x12: ffcfd14f}}
    run: hl.shp.u a0, a1, [zero, a2]
    expect: {memory: {0x12: 8b8e2062}}
  - name: SrcR is zero
    given: {a0: 0x523e22131d916421, a1: 0x95a41bbdbfd3f3e8, a2: 0x6b0, memory: {0x6b0: f3dedb17}}
    run: hl.shp.u a0, a1, [a2, zero]
    expect: {memory: {0x6b0: 2164e8f3}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x57a111b60e941707, a0: 0x758c1a2ef972b6ec, a1: 0xa143452b008587e9, a2: 0x463366551e70f8d8, a3: 0xdab736516c483970, a5: 0xf773b8a7863629ac, a6: 0xa725e5b55b94f0bf, a7: 0xe3e4b4dce42aaca, ra: 0x578a014415bf7e81, s0: 0x8b1415248e1d67b5, s2: 0x799, s3: 0x816, s4: 0x887, s5: 0x522, s6: 0x620, s8: 3, x0: -12, x1: 13, x2: -14, x3: 14, memory: {0x530: d361ddc7, 0x62e: 95a1936a, 0x79c: 7d039be9, 0x80a: e9a9b90e, 0x894: fdc309d8}}
    run: hl.shp.u sp, a5, [s2, s8]; hl.shp.u a0, a6, [s3, x0.sw]; hl.shp.u a1, a7, [s4, x1.uw]; hl.shp.u a2, ra, [s5, x2.neg]; hl.shp.u a3, s0, [s6, x3]
    expect: {memory: {0x530: d8f8817e, 0x62e: 7039b567, 0x79c: 0717ac29, 0x80a: ecb6bff0, 0x894: e987caaa}}
  - name: turns 5 to 9
    given: {sp: -11, a0: -9, a1: -12, a2: -5, a3: -4, a4: 0xe999387b747eaa73, a5: 0xfadde8ff923c512, a6: 0x8a545408665d1d7a, a7: 0x6fc1e378203d2531, ra: 0x662926a48dd731f1, s1: 0x9343717586f2aa91, s2: 0x3ec318771ea3f072, s3: 0x8f27d8650ac00f99, s4: 0x11c93d2e7bc840e2, s5: 0x17bb671b09fb616, s7: 0xad5, s8: 0xffffffff00000a6b, x0: 0x9f0, x1: 0x979, x2: 0xafe, memory: {0x974: ab6ab3, 0x9fc: fbbb3d0d, 0xa62: 2b5c23c1, 0xaca: 7b477b36, 0xafa: e9d4915b}}
    run: hl.shp.u a4, s1, [s7, sp.sw]; hl.shp.u a5, s2, [s8, a0.uw]; hl.shp.u a6, s3, [x0, a1.neg]; hl.shp.u a7, s4, [x1, a2]; hl.shp.u ra, s5, [x2, a3.sw]
    expect: {memory: {0x974: 3125e240, 0x9fc: 7a1d990f, 0xa62: 12c572f0, 0xaca: 73aa91aa, 0xafa: f13116b6}}
  - name: turns 10 to 14
    given: {sp: 0x8b6, a0: 0x744, a1: 0x82f, a2: 0xffffffff000007d8, a4: 7, a5: -14, a6: -10, a7: -7, ra: -10, s0: 0xee9042487aac1bdf, s1: 0xf11054d37937360a, s2: 0xf91a6902f0560977, s3: 0x20f204c4141939fb, s4: 0xa054884f980fb3db, s6: 0x58f2227686208025, s7: 0x8d8ee4ee3d14489a, s8: 0x6d6c404044e233c5, x0: 0x511581375dee3695, x1: 0x968568ccf8c23a5b, x3: 0x689, memory: {0x690: 772efd2e, 0x73a: d5aeef8d, 0x7ce: dd87e978, 0x828: 51fef905, 0x8c4: 5161e980}}
    run: hl.shp.u s0, s6, [x3, a4.uw]; hl.shp.u s1, s7, [sp, a5.neg]; hl.shp.u s2, s8, [a0, a6]; hl.shp.u s3, x0, [a1, a7.sw]; hl.shp.u s4, x1, [a2, ra.uw]
    expect: {memory: {0x690: df1b2580, 0x73a: 7709c533, 0x7ce: dbb35b3a, 0x828: fb399536, 0x8c4: 0a369a48}}
  - name: turns 15 to 19
    given: {sp: 0xbfc4c7f00fc86233, a0: 0x76c1682ca6ec271d, a1: 0x3fb65475013fbc6a, a3: 0xa7b, a4: 0x4f6, a5: 0x92f, a6: 0xffffffff00000790, a7: 0x495, s0: -7, s1: 6, s2: 11, s3: -2, s4: -9, s5: 0xdd5150fb3734a492, s6: 0x63fb5c06dfb664c1, s7: 0x7918e34c12cf58db, s8: 0x3913bc3f860e0230, x0: 0xe4f5549d1960da5, x2: 0x456262a8199cc330, x3: 0x4b26456bd8d319f8, memory: {0x49e: cfa885ed, 0x4fc: 17a8a95a, 0x78e: 63a2836e, 0x93a: 8544c7d5, 0xa82: 5904c724}}
    run: hl.shp.u s5, x2, [a3, s0.neg]; hl.shp.u s6, x3, [a4, s1]; hl.shp.u s7, sp, [a5, s2.sw]; hl.shp.u s8, a0, [a6, s3.uw]; hl.shp.u x0, a1, [a7, s4.neg]
    expect: {memory: {0x49e: a50d6abc, 0x4fc: c164f819, 0x78e: 30021d27, 0x93a: db583362, 0xa82: 92a430c3}}
  - name: turns 20 to 24
    given: {sp: 0xf0a546c2356ff369, a2: 0xecd940b65a5ae850, a3: 0x37551fd3daedb35d, a4: 0x161580384a32eeb1, a5: 0xfccf1a01e9357305, ra: 0x4ad, s0: 0x83a, s1: 0xffffffff00000a81, s2: 0x5cc, s5: 11, s6: -8, s7: -5, s8: -8, x1: 0x286f0ef1fab603fa, x2: 0x56afcb880fd072fe, x3: 0xffd2d1e7a2659b21, t: [0x2b84b7c90e8e12f5], u: [3, 0x597, 0xaa528dd27aa1a7d9], memory: {0x4b8: 97d7b3bb, 0x59a: f3cee53b, 0x5d4: 01d519fd, 0x832: 433139b8, 0xa7c: 095e53fb}}
    run: hl.shp.u x1, a2, [ra, s5]; hl.shp.u x2, a3, [s0, s6.sw]; hl.shp.u x3, a4, [s1, s7.uw]; hl.shp.u sp, a5, [s2, s8.neg]; hl.shp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x4b8: fa0350e8, 0x59a: f512d9a7, 0x5d4: 69f30573, 0x832: fe725db3, 0xa7c: 219bb1ee}}
  - name: turns 25
    given: {t: [24, 0x59c14f00c0041f52], u: [28, 3, 0xa25, 0x2b04b1cf7d883766], memory: {0xa28: c7183d43}}
    run: hl.shp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0xa28: 521f6637}}
  - name: turns 26
    given: {t: [0x88576842e694c630, 25, 0xa0fafeca70920c4], u: [28, 29, 3, 0x6fb], memory: {0x6fe: 1ded99d7}}
    run: hl.shp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x6fe: c42030c6}}
  - name: turns 27
    given: {t: [0x835, 0x2420e869d16f039, 26, 0x6064d4dfb5d3e2c1], u: [28, 29, 30, 1], memory: {0x834: e977cbac}}
    run: hl.shp.u t#4, t#2, [t#1, u#4.neg]
    expect: {memory: {0x834: c1e239f0}}
  - name: turns 28
    given: {t: [-7, 0xa3b, 0xb76ab2747435b9ab], u: [0x557fe9dc0e3446d0], memory: {0xa34: d11a5950}}
    run: hl.shp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0xa34: d046abb9}}
  - name: turns 29
    given: {t: [24, -8, 0x47a, 0x9d45f92de8ba659], u: [28, 0x817855d86362cb00], memory: {0x472: 6bf395b9}}
    run: hl.shp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x472: 00cb59a6}}
  - name: turns 30
    given: {t: [24, 25, 14, 0x788], u: [0xc5c5997c3300324b, 29, 0xba89d3739cd4b28d], memory: {0x796: b942e3c8}}
    run: hl.shp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x796: 8db24b32}}
  - name: turns 31
    given: {t: [24, 25, 26, -7], u: [0x51d, 0xb0954ce8f25cc401, 30, 0x506d02f9c1aed80], memory: {0x524: 3f80f924}}
    run: hl.shp.u u#4, u#2, [u#1, t#4.neg]
    expect: {memory: {0x524: 80ed01c4}}
