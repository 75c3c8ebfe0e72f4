id: PTO-AVS-AGU-HL-SDIP-ALIAS-001
summary: "HL.SDIP: routing, aliasing, nowhere, every code"
instruction: HL.SDIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0x880, 25, 26, 0xe4b46d276139e9b9], u: [28, 29, 30, 0x9067b49670fe51ed], memory: {0x8c8: e32dadbfd797b346 5929840967c65d9c}}
    run: hl.sdip t#4, u#4, [t#1, 9]
    expect: {memory: {0x8c8: b9e93961276db4e4 ed51fe7096b46790}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7e59193494ab297f], u: [28, 0x898, 30, 0xc7efa47502cee689], memory: {0x890: abd487064d24f263 6b33570864e5d1c3}}
    run: hl.sdip u#4, t#4, [u#2, -1]
    expect: {memory: {0x890: 89e6ce0275a4efc7 7f29ab943419597e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x5e0, memory: {0x608: 9f8afb5a07fb5abf f1a56e54eeb2e00e}}
    run: hl.sdip x3, x3, [x3, 5]
    expect: {memory: {0x608: e005000000000000 e005000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8facb3bc861586fc, a1: 0x9c0, memory: {0x968: 1971dfa1c5d198cb 456dea9f28592ec5}}
    run: hl.sdip zero, a0, [a1, -11]
    expect: {memory: {0x968: 0000000000000000 fc861586bcb3ac8f}}
  - name: SrcD1 is zero
    given: {a0: 0xe5fa826ac6477357, a1: 0xaf8, memory: {0xab8: 3dfdb44896ca57c8 e7ed9ab5ca2d73c4}}
    run: hl.sdip a0, zero, [a1, -8]
    expect: {memory: {0xab8: 577347c66a82fae5 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x7d171d19e6d4d06f, a1: 0x3980c80e3e1e917c, memory: {0x60: 351e939da4ed501e 151b1fca1023b30c}}
    run: hl.sdip a0, a1, [zero, 12]
    expect: {memory: {0x60: 6fd0d4e6191d177d 7c911e3e0ec88039}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xd22c34ff7eb5ba15, a0: 0x60fa0a432acd934, a1: 0x40839751efc0fb7a, a2: 0x506aee21b3242cfc, a3: 0xc5bb671cc97ad31f, a4: 0x7f5115600ef896f2, a5: 0xb754342c0f7cbf9, a7: 0x65ee6f05b8d7926d, ra: 0xc590f7f161429f96, s0: 0x366623916de0244b, s1: 0xf2dd1a25e205220, s2: 0xd38c57149fc5870a, s3: 0x942d4ad61bca045d, s4: 0x46b0654b34711fa5, s6: 0x448, s7: 0xa60, s8: 0x4c0, x0: 0x868, x1: 0xfffffffffff80680, x2: 0x80740, x3: 0x698, memory: {0x490: adb8c52311b029bc c5df2bba2b506f30, 0x4c8: 39ab578dbe4c9329 6da049dd34efc86f, 0x678: fff7fc5d70e06310 e7878e85aa41f0d9, 0x708: 1f910231829f2658 71a316a076a65196, 0x740: 65fc0602722eefe1 118fa326b43324e7, 0x860: 076365bb0c6012e7 f718435841a4fdce, 0xa60: 1b266324bce7ca95 1795a855085d4e1d}}
    run: |
      hl.sdip sp, a7, [s6, 9]
      hl.sdip a0, ra, [s7, 0]
      hl.sdip a1, s0, [s8, 1]
      hl.sdip a2, s1, [x0, -1]
      hl.sdip a3, s2, [x1, 0xffff]
      hl.sdip a4, s3, [x2, -0x10000]
      hl.sdip a5, s4, [x3, 14]
    expect: {memory: {0x490: 15bab57eff342cd2 6d92d7b8056fee65, 0x4c8: 7afbc0ef51978340 4b24e06d91236636, 0x678: 1fd37ac91c67bbc5 0a87c59f14578cd3, 0x708: f9cbf7c04243750b a51f71344b65b046, 0x740: f296f80e6015517f 5d04ca1bd64a2d94, 0x860: fc2c24b321ee6a50 2052205ea2d12d0f, 0xa60: 34d9ac32a4a00f06 969f4261f1f790c5}}
  - name: turns 7 to 13
    given: {sp: 0x8c0, a0: 0x5f0, a1: 0x5b0, a2: 0x6d0, a3: 0x6f8, a4: 0x918, a5: 0x520, a6: 0xa9b4fe718524a8fb, a7: 0x9be943f52eb69920, ra: 0x7f68bc3fcfcc3d0b, s0: 0x964cea33a81fccdf, s1: 0x5366d146cdb6a697, s2: 0x40d54f554dc00356, s3: 0x2027ce6485d4a03c, s5: 0xe64149b1c838488e, s6: 0x2c921604bdf60afa, s7: 0x3e687d2d17ebe667, s8: 0x1d1027ae77f6f2a8, x0: 0xa060ae6ff6bed2d5, x1: 0xf72ce8a71bbce38, x2: 0x19805fa13bd330b0, memory: {0x4b8: 735b3be711187d73 09e851c89ec10d4b, 0x590: c5d9de18a35df705 ef7bb21460fbe4d2, 0x640: adf6b5927121320a b10a63171e057293, 0x738: bbb49515a98b79a0 2b685c2d326d9e9e, 0x750: 953932062a418db0 8346c4318134b971, 0x850: f7ec0fe027632a38 c1af44925a810cdb, 0x8e0: a77d457d60ede4b9 e7f2c2e63b89eaf8}}
    run: |
      hl.sdip a6, s5, [sp, -14]
      hl.sdip a7, s6, [a0, 10]
      hl.sdip ra, s7, [a1, -4]
      hl.sdip s0, s8, [a2, 13]
      hl.sdip s1, x0, [a3, 11]
      hl.sdip s2, x1, [a4, -7]
      hl.sdip s3, x2, [a5, -13]
    expect: {memory: {0x4b8: 3ca0d48564ce2720 b030d33ba15f8019, 0x590: 0b3dcccf3fbc687f 67e6eb172d7d683e, 0x640: 2099b62ef543e99b fa0af6bd0416922c, 0x738: dfcc1fa833ea4c96 a8f2f677ae27101d, 0x750: 97a6b6cd46d16653 d5d2bef66fae60a0, 0x850: fba8248571feb4a9 8e4838c8b14941e6, 0x8e0: 5603c04d554fd540 38cebb718ace720f}}
  - name: turns 14 to 20
    given: {sp: 0x5a3a20ba3dab66af, a0: 0x143ee8e0f9f3efd2, a1: 0x83b30c57ae83503b, a2: 0x4a56dbcae9fa9017, a3: 0x334e0d646b47aa21, a4: 0x8bd3d10592932658, a6: 0x758, a7: 0x7d0, ra: 0x960, s0: 0x5b8, s1: 0x500, s2: 0x8e8, s3: 0x9b0, s4: 0x9d1d50cb2f8491f4, s5: 0x68792810dd3d2cf5, s6: 0xb7f78aa5745307df, s7: 0xc9bfe13132fe6ca9, s8: 0x21b90d8f16c51e9, x0: 0x85f43f5895aa24dc, x1: 0x296677ac5544f767, x3: 0x1087c3328af3caa6, memory: {0x510: 9da427c974bbda19 171563924dffcbe2, 0x5a0: 5b78f09718c9928e fde8437988c7937c, 0x7b8: 0f79da0c21a6ab5c 939bee0a3a550857, 0x810: e71c72e0cbbf0c77 ab0df1a557bc7d3d, 0x8b8: d1d9e9c8017d7413 3d07d0c92369b882, 0x970: 6fd1b1610a610b7c a9f6b10814951e2e 07a4f48e51a75a0f 99b9e39e2b2d0f6d}}
    run: |
      hl.sdip s4, x3, [a6, 12]
      hl.sdip s5, sp, [a7, 8]
      hl.sdip s6, a0, [ra, 4]
      hl.sdip s7, a1, [s0, -3]
      hl.sdip s8, a2, [s1, 2]
      hl.sdip x0, a3, [s2, -6]
      hl.sdip x1, a4, [s3, -8]
    expect: {memory: {0x510: e9516cf1d8901b02 1790fae9cadb564a, 0x5a0: a96cfe3231e1bfc9 3b5083ae570cb383, 0x7b8: f491842fcb501d9d a6caf38a32c38710, 0x810: f52c3ddd10287968 af66ab3dba203a5a, 0x8b8: dc24aa95583ff485 21aa476b640d4e33, 0x970: 67f74455ac776629 5826939205d1d38b df075374a58af7b7 d2eff3f9e0e83e14}}
  - name: turns 21 to 24
    given: {sp: 0x584482352597e2df, a5: 0xcdd80d59e62b02c4, a6: 0xb443071639621c7b, a7: 0xa34fcbc5c99c54c8, s4: 0xb38, s5: 0xae0, s6: 0x6b8, x2: 0x519ccb6534546e3b, x3: 0x7f73ed2a4619b5f3, t: [0x4237fd4d5be74dae, 0xd8aff94a8e7677a3, 0x608], memory: {0x618: 6df607aa52575437 2d233551de89f3f2, 0x6c0: 3961ebdec1758045 9117ae94cca190e8, 0xaf0: d7157b57c06e1ee6 23006b1f49f78fd9 1fdfee1595ef8225}}
    run: hl.sdip x2, a5, [s4, -9]; hl.sdip x3, a6, [s5, 3]; hl.sdip sp, a7, [s6, 1]; hl.sdip t#1, t#2, [t#3, 2]
    expect: {memory: {0x618: ae4de75b4dfd3742 a377768e4af9afd8, 0x6c0: dfe2972535824458 c8549cc9c5cb4fa3, 0xaf0: 3b6e543465cb9c51 f3b519462aed737f 7b1c6239160743b4}}
  - name: turns 25
    given: {t: [24, 0x616fa19d452bf7cf, 0x6603a78f98a7171, 0x9d8], memory: {0x9f8: 3361136a5ed95472 13884b83aae76cd9}}
    run: hl.sdip t#2, t#3, [t#4, 4]
    expect: {memory: {0x9f8: cff72b459da16f61 71718af9783a6006}}
  - name: turns 26
    given: {t: [24, 25, 0x92e24d6f70307cb, 0x5e9492f206397837], u: [0x990], memory: {0x960: 05d75a862e153f7f 8bbaea25ad4c5ada}}
    run: hl.sdip t#3, t#4, [u#1, -6]
    expect: {memory: {0x960: cb0703f7d6242e09 37783906f292945e}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x473800649e82df1d], u: [0x5b64645b41cb09d6, 0x9e0], memory: {0x9d0: 2161361d3e8993f9 2d8bb2f1386c9408}}
    run: hl.sdip t#4, u#1, [u#2, -2]
    expect: {memory: {0x9d0: 1ddf829e64003847 d609cb415b64645b}}
  - name: turns 28
    given: {u: [0x2a8322bc8f4992d3, 0xda395681afb5e5a5, 0x4c8], memory: {0x520: 416536ebac5777cd 87a1adf7db3913b4}}
    run: hl.sdip u#1, u#2, [u#3, 11]
    expect: {memory: {0x520: d392498fbc22832a a5e5b5af815639da}}
  - name: turns 29
    given: {u: [28, 0xeddbb79c05ef5f79, 0x88c9fc596b12df0, 0x548], memory: {0x578: 93f95f170ac8d200 cf4e7863ecd697c0}}
    run: hl.sdip u#2, u#3, [u#4, 6]
    expect: {memory: {0x578: 795fef059cb7dbed f02db196c59f8c08}}
  - name: turns 30
    given: {t: [0xb00], u: [28, 29, 0x4389da1175b1f161, 0x76f7752fcd122b7c], memory: {0xaa0: 0ba6442b03e8549a 9f0f9656a8e03ed9}}
    run: hl.sdip u#3, u#4, [t#1, -12]
    expect: {memory: {0xaa0: 61f1b17511da8943 7c2b12cd2f75f776}}
  - name: turns 31
    given: {t: [0x62a7c812b4af1555, 0x778], u: [28, 29, 30, 0x6d77d93ab1a2aa07], memory: {0x750: cb3c6a40fa677c42 178c2392e1c17616}}
    run: hl.sdip u#4, t#1, [t#2, -5]
    expect: {memory: {0x750: 07aaa2b13ad9776d 5515afb412c8a762}}
