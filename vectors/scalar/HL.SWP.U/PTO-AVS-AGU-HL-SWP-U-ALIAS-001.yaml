id: PTO-AVS-AGU-HL-SWP-U-ALIAS-001
summary: "HL.SWP.U: routing, aliasing, nowhere, every code"
instruction: HL.SWP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x619, 0xc5d7d8a2a19494b2], u: [-9, 29, 30, 0xba0ea7c068342cb7], memory: {0x610: 31333e6a5d0473de}}
    run: hl.swp.u t#4, u#4, [t#3, u#1]
    expect: {memory: {0x610: b29494a1b72c3468}}
  - name: full queues, U to T
    given: {t: [24, 2, 26, 0x6f40d7dc6d5c970d], u: [28, 29, 0x8b2, 0x42ffba9ae967467e], memory: {0x8b4: 297712e12bc0b738}}
    run: hl.swp.u u#4, t#4, [u#3, t#2]
    expect: {memory: {0x8b4: 7e4667e90d975c6d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x3e8, memory: {0x7d0: c9b2b5e2cb6a5af1}}
    run: hl.swp.u x3, x3, [x3, x3]
    expect: {memory: {0x7d0: e8030000e8030000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6d4ad6e255ec2536, a1: 0x8c9, a2: 15, memory: {0x8d8: 070d4a84eb9c626c}}
    run: hl.swp.u zero, a0, [a1, a2]
    expect: {memory: {0x8d8: 000000003625ec55}}
  - name: SrcD1 is zero
    given: {a0: 0x83c3507cb5073de6, a1: 0x464, a2: 12, memory: {0x470: b1bf0732cb2b7e10}}
    run: hl.swp.u a0, zero, [a1, a2]
    expect: {memory: {0x470: e63d07b500000000}}
  - name: SrcL is zero
    given: {a0: 0x29647b419b493c55, a1: 0x3473827db9826aa1, a2: 24, memory: {0x18: 61ba14203de13b7d}}
    run: hl.swp.u a0, a1, [zero, a2]
    expect: {memory: {0x18: 553c499ba16a82b9}}
  - name: SrcR is zero
    given: {a0: 0x3967b2f2fbbabd9d, a1: 0x8d8e39a3ec88429d, a2: 0xa54, memory: {0xa54: e5b4eeb8715f84de}}
    run: hl.swp.u a0, a1, [a2, zero]
    expect: {memory: {0xa54: 9dbdbafb9d4288ec}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x387712bb1acfaff8, a0: 0x9587f3add296b0ba, a1: 0xb7483fa35d7fd02d, a2: 0x8348a757a8078536, a3: 0x988b27f6d72aabd5, a5: 0x3c240c2dd7a4bf7a, a6: 0xba0b72e3144236f2, a7: 0x93ae6a39874c56c7, ra: 0xa1a2ae724f815ccd, s0: 0xe170ce09cf4f6760, s2: 0x7f5, s3: 0x839, s4: 0xffffffff0000080e, s5: 0xa80, s6: 0x54f, s8: 7, x0: 15, x1: -6, x2: 4, x3: -7, memory: {0x548: 2b5926a559d5f003, 0x7fc: 9737cd115917f18a 00000000ff79baf1 a9c7a03d, 0x848: 857e65ee61537c99, 0xa7c: 210081952f005144}}
    run: hl.swp.u sp, a5, [s2, s8]; hl.swp.u a0, a6, [s3, x0.sw]; hl.swp.u a1, a7, [s4, x1.uw]; hl.swp.u a2, ra, [s5, x2.neg]; hl.swp.u a3, s0, [s6, x3]
    expect: {memory: {0x548: d5ab2ad760674fcf, 0x7fc: f8afcf1a7abfa4d7 000000002dd07f5d c7564c87, 0x848: bab096d2f2364214, 0xa7c: 368507a8cd5c814f}}
  - name: turns 5 to 9
    given: {sp: -10, a0: -9, a1: 12, a2: -13, a3: -10, a4: 0xee0126a0b6c90e24, a5: 0x417498cf7b1f5882, a6: 0xc4f2e15f6957fdf3, a7: 0xb53e32ed97e2742e, ra: 0x4f334fccca328faf, s1: 0x1df48779d9136ca1, s2: 0x1deb4a1eef464194, s3: 0x61754aadd2cc023, s4: 0xfbcde363185a9ce5, s5: 0x5c199a8ecad5c4, s7: 0x7a2, s8: 0xffffffff000007dd, x0: 0x5a8, x1: 0x95d, x2: 0x5de, memory: {0x59c: ab4e4d5e8dfe4369, 0x5d4: 6bc05e4af970ccc9, 0x798: 89e0469469d94504, 0x7d4: 05db00ae7d3cb57b, 0x950: bbb8c2457db56198}}
    run: hl.swp.u a4, s1, [s7, sp.sw]; hl.swp.u a5, s2, [s8, a0.uw]; hl.swp.u a6, s3, [x0, a1.neg]; hl.swp.u a7, s4, [x1, a2]; hl.swp.u ra, s5, [x2, a3.sw]
    expect: {memory: {0x59c: f3fd576923c02cdd, 0x5d4: af8f32cac4d5ca8e, 0x798: 240ec9b6a16c13d9, 0x7d4: 82581f7b944146ef, 0x950: 2e74e297e59c5a18}}
  - name: turns 10 to 14
    given: {sp: 0x8a6, a0: 0x9db, a1: 0xa74, a2: 0xab0, a4: -2, a5: -14, a6: -15, a7: 12, ra: 8, s0: 0x3772a48429d4687, s1: 0x23e06302905a126e, s2: 0x4003781adcd44a6c, s3: 0x8adea8e370fc3467, s4: 0xc442f6a9d279b34f, s6: 0x3090b24278a52c64, s7: 0xcc3e959701eca766, s8: 0xe5adac670d2b62fc, x0: 0x1860168744823b7, x1: 0x9d8d5131b67683f1, x3: 0xffffffff000007ae, memory: {0x7ac: 8d4a1af1f3545cd1, 0x8b4: d13d24be27a3a157, 0x9cc: 454e575c4f23216b, 0xa80: 5b803d99e367a2a3, 0xab8: e1a731a955ed1182}}
    run: hl.swp.u s0, s6, [x3, a4.uw]; hl.swp.u s1, s7, [sp, a5.neg]; hl.swp.u s2, s8, [a0, a6]; hl.swp.u s3, x0, [a1, a7.sw]; hl.swp.u s4, x1, [a2, ra.uw]
    expect: {memory: {0x7ac: 87469d42642ca578, 0x8b4: 6e125a9066a7ec01, 0x9cc: 6c4ad4dcfc622b0d, 0xa80: 6734fc70b7234874, 0xab8: 4fb379d2f18376b6}}
  - name: turns 15 to 19
    given: {sp: 0xff17ed59278bbc69, a0: 0x2b431b1980ee9c0a, a1: 0x92729e69f8a2b763, a3: 0x57d, a4: 0xa99, a5: 0x515, a6: 0x835, a7: 0x9a6, s0: 5, s1: -13, s2: -5, s3: 3, s4: -14, s5: 0x300af4da632b7fac, s6: 0x6d7f0eca7a4f7e93, s7: 0x35954fe89c1f15ef, s8: 0x1c5397edb5ac3bdd, x0: 0x914d7f5d7663ee1d, x2: 0xf27346213b879e5, x3: 0x3f86dca062fdfe33, memory: {0x510: 5f39709305eb3722, 0x578: 5b21fc107daeefcd, 0x838: 5b9d87a557bd658c, 0x9b4: 053e120b0140fe8d, 0xa8c: d78d8b73dd2c4dd5}}
    run: hl.swp.u s5, x2, [a3, s0.neg]; hl.swp.u s6, x3, [a4, s1]; hl.swp.u s7, sp, [a5, s2.sw]; hl.swp.u s8, a0, [a6, s3.uw]; hl.swp.u x0, a1, [a7, s4.neg]
    expect: {memory: {0x510: ef151f9c69bc8b27, 0x578: ac7f2b63e579b813, 0x838: dd3bacb50a9cee80, 0x9b4: 1dee637663b7a2f8, 0xa8c: 937e4f7a33fefd62}}
  - name: turns 20 to 24
    given: {sp: 0xba29dc009484bc4e, a2: 0xf2f3b273a6aaaa0c, a3: 0x2f115f46cfdd0837, a4: 0x4149526c15b257f3, a5: 0x72f876db3ade9319, ra: 0x6f5, s0: 0x986, s1: 0xffffffff0000069d, s2: 0x7c1, s5: -9, s6: 6, s7: -13, s8: 13, x1: 0x1be2e0d1feaec327, x2: 0xe9831c2beac6603f, x3: 0x656c534859a797a9, t: [0x86b06ed7d1c36a41], u: [-9, 0x805, 0x49196022e7fe68ad], memory: {0x690: 7975e1a30bb5c78b, 0x6ec: 7b4c1c315700503a, 0x7b4: 7564776e0f7ac999, 0x7fc: ffe8bda0f31fecc3, 0x98c: f5c5ad4223b5014c}}
    run: hl.swp.u x1, a2, [ra, s5]; hl.swp.u x2, a3, [s0, s6.sw]; hl.swp.u x3, a4, [s1, s7.uw]; hl.swp.u sp, a5, [s2, s8.neg]; hl.swp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x690: a997a759f357b215, 0x6ec: 27c3aefe0caaaaa6, 0x7b4: 4ebc84941993de3a, 0x7fc: 416ac3d1ad68fee7, 0x98c: 3f60c6ea3708ddcf}}
  - name: turns 25
    given: {t: [24, 0x29333c8e3e3f7a82], u: [28, 12, 0x7d4, 0xedbfdbbbb93bf2e0], memory: {0x7e0: 6dca811a3b36984b}}
    run: hl.swp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x7e0: 827a3f3ee0f23bb9}}
  - name: turns 26
    given: {t: [0xdd04916f743df735, 25, 0x10194800d0e72581], u: [28, 29, -15, 0xffffffff00000aa3], memory: {0xa94: 432ec1c83703c19e}}
    run: hl.swp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0xa94: 8125e7d035f73d74}}
  - name: turns 27
    given: {t: [0xa43, 0x323a1bed9858331d, 26, 0xe7cb214c155667f5], u: [28, 29, 30, -9], memory: {0xa4c: 1dee00655121c30f}}
    run: hl.swp.u t#4, t#2, [t#1, u#4.neg]
    expect: {memory: {0xa4c: f56756151d335898}}
  - name: turns 28
    given: {t: [1, 0x49b, 0x1f286b9281654286], u: [0x618beb946fac6ec0], memory: {0x49c: 1bb54820218a22db}}
    run: hl.swp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0x49c: c06eac6f86426581}}
  - name: turns 29
    given: {t: [24, -11, 0x8fb, 0xbe355f585990dd9d], u: [28, 0x8707cc01246108f6], memory: {0x8f0: 35dc9b96e7e4a190}}
    run: hl.swp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x8f0: f60861249ddd9059}}
  - name: turns 30
    given: {t: [24, 25, 12, 0x978], u: [0x5035f123ea7f470b, 29, 0x860822feacbfbee3], memory: {0x984: 774d7ed9fde80bd2}}
    run: hl.swp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x984: e3bebfac0b477fea}}
  - name: turns 31
    given: {t: [24, 25, 26, 4], u: [0x868, 0xb2eac268eda8fad8, 30, 0x13af8f7c0bbe1edd], memory: {0x864: f9be82241901e61a}}
    run: hl.swp.u u#4, u#2, [u#1, t#4.neg]
    expect: {memory: {0x864: dd1ebe0bd8faa8ed}}
