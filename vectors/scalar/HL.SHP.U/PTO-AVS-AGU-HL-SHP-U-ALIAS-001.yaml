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
    given: {a0: 0x90ed6950eeef8e8b, a1: 0xaf4f3038420b6220, a2: 0x874, memory: {0x874: ffcfd14f}}
    run: hl.shp.u a0, a1, [zero, a2]
    expect: {memory: {0x874: 8b8e2062}}
  - name: SrcR is zero
    given: {a0: 0x523e22131d916421, a1: 0x95a41bbdbfd3f3e8, a2: 0x6b0, memory: {0x6b0: f3dedb17}}
    run: hl.shp.u a0, a1, [a2, zero]
    expect: {memory: {0x6b0: 2164e8f3}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 5
    given: {sp: 0x758c1a2ef972b6ec, a0: 0xa143452b008587e9, a1: 0x463366551e70f8d8, a2: 0xdab736516c483970, a3: 0xe999387b747eaa73, a4: 0xf773b8a7863629ac, a5: 0xa725e5b55b94f0bf, a6: 0xe3e4b4dce42aaca, a7: 0x578a014415bf7e81, ra: 0x8b1415248e1d67b5, s0: 0x9343717586f2aa91, s1: 0x799, s2: 0x816, s3: 0x887, s4: 0x522, s5: 0x620, s6: 0xad5, s7: 3, s8: -12, x0: 13, x1: -14, x2: 14, x3: -11, memory: {0x530: d361ddc7, 0x62e: 95a1936a, 0x79c: 7d039be9, 0x80a: e9a9b90e, 0x894: fdc309d8, 0xaca: 7b477b36}}
    run: |
      hl.shp.u zero, a4, [s1, s7]
      hl.shp.u sp, a5, [s2, s8.sw]
      hl.shp.u a0, a6, [s3, x0.uw]
      hl.shp.u a1, a7, [s4, x1.neg]
      hl.shp.u a2, ra, [s5, x2]
      hl.shp.u a3, s0, [s6, x3.sw]
    expect: {memory: {0x530: d8f8817e, 0x62e: 7039b567, 0x79c: 0000ac29, 0x80a: ecb6bff0, 0x894: e987caaa, 0xaca: 73aa91aa}}
  - name: turns 6 to 11
    given: {sp: -12, a0: -5, a1: -4, a2: 7, a3: -14, a4: 0xfadde8ff923c512, a5: 0x8a545408665d1d7a, a6: 0x6fc1e378203d2531, a7: 0x662926a48dd731f1, ra: 0xee9042487aac1bdf, s0: 0xf11054d37937360a, s1: 0x3ec318771ea3f072, s2: 0x8f27d8650ac00f99, s3: 0x11c93d2e7bc840e2, s4: 0x17bb671b09fb616, s5: 0x58f2227686208025, s6: 0x8d8ee4ee3d14489a, s7: 0xa62, s8: 0x9f0, x0: 0x979, x1: 0xafe, x2: 0x689, x3: 0x8b6, memory: {0x690: 772efd2e, 0x8c4: 5161e980, 0x974: ab6ab3, 0x9fc: fbbb3d0d, 0xa62: 2b5c23c1, 0xafa: e9d4915b}}
    run: |
      hl.shp.u a4, s1, [s7, zero.uw]
      hl.shp.u a5, s2, [s8, sp.neg]
      hl.shp.u a6, s3, [x0, a0]
      hl.shp.u a7, s4, [x1, a1.sw]
      hl.shp.u ra, s5, [x2, a2.uw]
      hl.shp.u s0, s6, [x3, a3.neg]
    expect: {memory: {0x690: df1b2580, 0x8c4: 0a369a48, 0x974: 3125e240, 0x9fc: 7a1d990f, 0xa62: 12c572f0, 0xafa: f13116b6}}
  - name: turns 12 to 17
    given: {sp: 0x659, a0: 0xffffffff0000078b, a1: 0x903, a2: 0x66c, a3: 0x8ce, a4: 0x73a, a5: 13, a6: -3, a7: 13, ra: -2, s0: 10, s1: 0xbd77e31aef526786, s2: 0x138d8dee0072fa49, s3: 0x511581375dee3695, s4: 0xc86c9c4e7b4dc1d6, s5: 0xf87758b1716921d4, s6: 0x72a9f59da6c8ea48, s7: 0xcf4c2f7dc29cdfd5, s8: 0x7d06d2633065f168, x0: 0x5cb066251208fe50, x1: 0xbbc36ecf2adabab, x2: 0x5b243a7ff6ed669b, x3: 0x12cf58dba1412eef, memory: {0x666: a56bfbb4c164f919, 0x73a: c7497709, 0x788: f90517d9, 0x8d8: 4de3f1c7, 0x8f6: d354fb50}}
    run: |
      hl.shp.u s1, s7, [zero, a4]
      hl.shp.u s2, s8, [sp, a5.sw]
      hl.shp.u s3, x0, [a0, a6.uw]
      hl.shp.u s4, x1, [a1, a7.neg]
      hl.shp.u s5, x2, [a2, ra]
      hl.shp.u s6, x3, [a3, s0.sw]
    expect: {memory: {0x666: 49fa68f1d4219b66, 0x73a: 8667d5df, 0x788: 953650fe, 0x8d8: 48eaef2e, 0x8f6: d6c1abab}}
  - name: turns 18 to 23
    given: {sp: 0xd1960da58bcea36c, a0: 0x286f0ef1fab603fa, a1: 0x74130f9137a6227e, a2: 0xecde3dabfd46f08f, a3: 0x32bf20c2bd1d1d5c, a4: 0x58f, a5: 0xa53, a6: 0x49d, a7: 0x78e, ra: 0xffffffff00000a25, s0: 0x685, s1: 3, s2: -9, s3: -1, s4: -8, s5: -1, s6: -11, s7: 0x860e02301e27e4f6, s8: 0x2a0eb0c4b9e4cb6f, x0: 0xa72d8be9756bb563, x1: 0xf513a804b2085e2e, x2: 0xc788af83bbce9206, x3: 0x505afb538841a032, memory: {0x49c: 51e897d7, 0x592: 2d68558f, 0x690: ebad376b, 0x786: ff725db3, 0xa24: 0df5e962, 0xa5c: 49557554}}
    run: |
      hl.shp.u s7, zero, [a4, s1.uw]
      hl.shp.u s8, sp, [a5, s2.neg]
      hl.shp.u x0, a0, [a6, s3]
      hl.shp.u x1, a1, [a7, s4.sw]
      hl.shp.u x2, a2, [ra, s5.uw]
      hl.shp.u x3, a3, [s0, s6.neg]
    expect: {memory: {0x49c: 63b5fa03, 0x592: f6e40000, 0x690: 32a05c1d, 0x786: 2e5e7e22, 0xa24: 06928ff0, 0xa5c: 6fcb6ca3}}
  - name: turns 24
    given: {t: [0x2b6403fa4623232d], u: [-14, 0x70c, 0x2525822c71f5d853], memory: {0x6fe: f512d9a7}}
    run: hl.shp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x6fe: 2d2353d8}}
  - name: turns 25
    given: {t: [24, 0xbd0c26606218999a], u: [28, 4, 0xa90, 0x6b8758b7fbafca81], memory: {0xa94: 618c014f}}
    run: hl.shp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0xa94: 9a9981ca}}
  - name: turns 26
    given: {t: [0xaf6becbb57cc0386, 25, 0xb7f68f262882433d], u: [28, 29, -7, 0xffffffff0000059f], memory: {0x598: adc0c520}}
    run: hl.shp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x598: 3d438603}}
  - name: turns 27
    given: {t: [0x88b, 0x408859c7b4ba6cf, 26, 0x7e939d6bf901b5f1], u: [28, 29, 30, 9], memory: {0x882: c1e239f0}}
    run: hl.shp.u t#4, t#2, [t#1, u#4.neg]
    expect: {memory: {0x882: f1b5cfa6}}
  - name: turns 28
    given: {t: [10, 0x71c, 0xf67511942e008dae], u: [0xbe98a2df6fa807b4], memory: {0x726: 299adde9}}
    run: hl.shp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0x726: b407ae8d}}
  - name: turns 29
    given: {t: [24, 6, 0x9f4, 0x9b90e09a6136eb5], u: [28, 0x66c9d19808c97fe], memory: {0x9fa: 0523d955}}
    run: hl.shp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x9fa: fe97b56e}}
  - name: turns 30
    given: {t: [24, 25, -1, 0xffffffff0000048f], u: [0xf5714e1a6addf8ea, 29, 0x8f615b15b9c4b995], memory: {0x48e: 49e7937e}}
    run: hl.shp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x48e: 95b9eaf8}}
  - name: turns 31
    given: {t: [24, 25, 26, -13], u: [0xa07, 0x3c2d803ac2c8e2, 30, 0x3453b3f20f9b42b8], memory: {0xa14: 3bf18123}}
    run: hl.shp.u u#4, u#2, [u#1, t#4.neg]
    expect: {memory: {0xa14: b842e2c8}}
