id: PTO-AVS-AGU-HL-SDIP-U-ALIAS-001
summary: "HL.SDIP.U: routing, aliasing, nowhere, every code"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x474, 26, 0x951e49b623368ab9], u: [28, 29, 30, 0x86d95e4ba3118944], memory: {0x470: 3d9255025cea7715 ab0b1f35581cc165}}
    run: hl.sdip.u t#4, u#4, [t#2, -4]
    expect: {memory: {0x470: b98a3623b6491e95 448911a34b5ed986}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x71cc5b6b39921a5f], u: [0x83e, 29, 30, 0x1c362a20af1c654c], memory: {0x848: c1eb3a69ba353c3e 5d283c6d133ee07a}}
    run: hl.sdip.u u#4, t#4, [u#1, 10]
    expect: {memory: {0x848: 4c651caf202a361c 5f1a92396b5bcc71}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x434, memory: {0x440: 870ad63d87747ae9 afea08c2620b8f55}}
    run: hl.sdip.u x3, x3, [x3, 12]
    expect: {memory: {0x440: 3404000000000000 3404000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x76d7c0758352208a, a1: 0x503, memory: {0x508: 0f373c25b23e7460 270832a6848967dd}}
    run: hl.sdip.u zero, a0, [a1, 5]
    expect: {memory: {0x508: 0000000000000000 8a20528375c0d776}}
  - name: SrcD1 is zero
    given: {a0: 0x62a6a54a616480b1, a1: 0x80b, memory: {0x810: 4b7347d561cca754 cb08317f242d7897}}
    run: hl.sdip.u a0, zero, [a1, 5]
    expect: {memory: {0x810: b18064614aa5a662 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xcd711ecacf5df2be, a1: 0x9fbcd31f618f3a1, memory: {0x40: dd3b575a84575176 b7676d375f04bff3}}
    run: hl.sdip.u a0, a1, [zero, 64]
    expect: {memory: {0x40: bef25dcfca1e71cd a1f318f631cdfb09}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xa0a988893626f91, a0: 0xa8724b0e636f14cb, a1: 0x89f4bdc2c1e01bb5, a2: 0x9904496430c2b175, a3: 0xd0c09faa7746353c, a4: 0xe0043648a0f47c8c, a5: 0xa6657156dd6136f1, a7: 0x2f8360add63c2192, ra: 0x41c0aa64650c3e25, s0: 0x8be4f04498cd8896, s1: 0x10f01539fc24f8cf, s2: 0x7f37bc6abd59f8c7, s3: 0x16fffeb5425bd1cd, s4: 0x14d3dab7c377d5d0, s6: 0x765, s7: 0x660, s8: 0x857, x0: 0x531, x1: 0xffffffffffff0971, x2: 0x105c8, x3: 0x4e1, memory: {0x4f0: 1b52356b33e28d87 75ca3d5d61bfad20, 0x530: e3fbd4aca23d9d84 1faa759ef624c7e5, 0x5c8: f9e3de9c294720c6 292f54c5e7cad6a6, 0x660: 9bcdcde3577ff504 e1dadd7ea91f25b4, 0x760: a150dda6df913fbc a3cb4768841150a7, 0x858: 73fbefc18388d55f 772d7ebb4fec424c, 0x970: c95cf3f957863fad c1729138ad949a74}}
    run: |
      hl.sdip.u sp, a7, [s6, -5]
      hl.sdip.u a0, ra, [s7, 0]
      hl.sdip.u a1, s0, [s8, 1]
      hl.sdip.u a2, s1, [x0, -1]
      hl.sdip.u a3, s2, [x1, 0xffff]
      hl.sdip.u a4, s3, [x2, -0x10000]
      hl.sdip.u a5, s4, [x3, 15]
    expect: {memory: {0x4f0: f13661dd567165a6 d0d577c3b7dad314, 0x530: 75b1c23064490499 cff824fc3915f010, 0x5c8: 8c7cf4a0483604e0 cdd15b42b5feff16, 0x660: cb146f630e4b72a8 253e0c6564aac041, 0x760: 916f629388980a0a 92213cd6ad60832f, 0x858: b51be0c1c2bdf489 9688cd9844f0e48b, 0x970: 3c354677aa9fc0d0 c7f859bd6abc377f}}
  - name: turns 7 to 13
    given: {sp: 0x50e, a0: 0x67f, a1: 0x715, a2: 0x740, a3: 0xa65, a4: 0x81e, a5: 0x8c0, a6: 0x7f306147b83229e3, a7: 0x95e6c29d9ec627a5, ra: 0x8c4d1e6199d44841, s0: 0x652ed42e71790310, s1: 0x8605661a7ab94d63, s2: 0x4f59f0813103f330, s3: 0x2077d11a27389a55, s5: 0xc673eb6e5971a63b, s6: 0xdd38dac921907478, s7: 0x8ae311dc7dda1ded, s8: 0xa37f76e877c84663, x0: 0x83b48f2654e304bb, x1: 0xf4caa3514409307b, x2: 0xaefe867884f1e119, memory: {0x510: 370be682370d71b7 7d2ec48486a35d48, 0x670: fdb5620052892da9 8119ad19568cedb8, 0x718: 85be0a82c5c4b934 a3d3675f52abc2da, 0x748: 7d957703040254d2 63cd12d6ff0cfe, 0x818: fbcf394b9e02aa21 63da95d8ab7c9ad4, 0x8b8: 4127a928ae67932e 7df8ab7af504854b, 0xa60: 098d5df6b1c8afd8 dd5e8b68071c4ee9}}
    run: |
      hl.sdip.u a6, s5, [sp, 2]
      hl.sdip.u a7, s6, [a0, -15]
      hl.sdip.u ra, s7, [a1, 3]
      hl.sdip.u s0, s8, [a2, 8]
      hl.sdip.u s1, x0, [a3, -5]
      hl.sdip.u s2, x1, [a4, -6]
      hl.sdip.u s3, x2, [a5, -8]
    expect: {memory: {0x510: e32932b84761307f 3ba671596eeb73c6, 0x670: a527c69e9dc2e695 78749021c9da38dd, 0x718: 4148d499611e4d8c ed1dda7ddc11e38a, 0x748: 100379712ed42e65 6346c877e8767fa3, 0x818: 30f3033181f0594f 7b30094451a3caf4, 0x8b8: 559a38271ad17720 19e1f1847886feae, 0xa60: 634db97a1a660586 bb04e354268fb483}}
  - name: turns 14 to 20
    given: {sp: 0x651c8862c738f1f5, a0: 0xb7abed8abe530f7b, a1: 0x554caf4bce820420, a2: 0x3179b9703fa39da2, a3: 0xc55c3d1c95767218, a4: 0x24448ad94b6a6fc3, a6: 0x80c, a7: 0xa3b, ra: 0x9e1, s0: 0x922, s1: 0xa22, s2: 0x88a, s3: 0x730, s4: 0xee99a470adfed3a7, s5: 0x2589d5d0447b17b, s6: 0x19591d43259e911a, s7: 0xca393e2ebbc39235, s8: 0xc32cc4650e6868e, x0: 0x6e9788486f2976ec, x1: 0x735d5bf79d3ba372, x3: 0xd70c154910e512c6, memory: {0x728: b1bf017095685229 1baecf7f9d8e145a, 0x818: 63a2ee1ca560b40c ad2c556c158f6e0c, 0x890: 473998017ff0d1b2 cbaef5e6f6aecfad, 0x918: c7fde6bf5d81a2cc 7718861657042515, 0x9f0: b53e423187abba69 316c4d5a14bcfcc9, 0xa30: 7f6a7efcdfb72a2d 912c09fc46d8c906 4dfe60880bafcd16}}
    run: |
      hl.sdip.u s4, x3, [a6, 12]
      hl.sdip.u s5, sp, [a7, -3]
      hl.sdip.u s6, a0, [ra, 15]
      hl.sdip.u s7, a1, [s0, -10]
      hl.sdip.u s8, a2, [s1, 14]
      hl.sdip.u x0, a3, [s2, 6]
      hl.sdip.u x1, a4, [s3, -8]
    expect: {memory: {0x728: 72a33b9df75b5d73 c36f6a4bd98a4424, 0x818: a7d3fead70a499ee c612e51049150cd7, 0x890: ec76296f4888976e 187276951c3d5cc5, 0x918: 3592c3bb2e3e39ca 200482ce4baf4c55, 0x9f0: 1a919e25431d5919 7b0f53be8aedabb7, 0xa30: 8e86e65046cc320c a29da33f70b97931 f5f138c762881c65}}
  - name: turns 21 to 24
    given: {sp: 0x8f9c8951bdeb0b19, a5: 0xb62c48dd3e95bf82, a6: 0xdc2da2ffc19628e5, a7: 0xa87b9a5f991c194b, s4: 0x8e1, s5: 0xa02, s6: 0x7e3, x2: 0xf75a424fc57eaea0, x3: 0x5989f2cc49d46ec, t: [0x2daa1713669a5d1e, 0x1d8967953333acef, 0x7b3], memory: {0x7b0: 2b77ff3cfcfc2495 e38218c15a61c232, 0x7e8: 3360250ef9b87dfd 9d314e888f169ba3, 0x8e8: e7628785aa956ce6 57e10dfc10d9088d, 0xa08: 9d448fcf24136b71 8358d0d68c16366b}}
    run: hl.sdip.u x2, a5, [s4, 7]; hl.sdip.u x3, a6, [s5, 6]; hl.sdip.u sp, a7, [s6, 5]; hl.sdip.u t#1, t#2, [t#3, -3]
    expect: {memory: {0x7b0: 1e5d9a661317aa2d efac33339567891d, 0x7e8: 190bebbd51899c8f 4b191c995f9a7ba8, 0x8e8: a0ae7ec54f425af7 82bf953edd482cb6, 0xa08: ec469dc42c9f9805 e52896c1ffa22ddc}}
  - name: turns 25
    given: {t: [24, 0xf5ffdaa2df6f5255, 0x514c5745a8f39643, 0xacf], memory: {0xad8: 3b2129c3ff593d71 133d0e997a629810}}
    run: hl.sdip.u t#2, t#3, [t#4, 9]
    expect: {memory: {0xad8: 55526fdfa2dafff5 4396f3a845574c51}}
  - name: turns 26
    given: {t: [24, 25, 0x51e115ce9039ec58, 0xdeb546a143459b26], u: [0x6ec], memory: {0x6f8: 630ad78fd0c94f5b 6bab7cad2e173e31}}
    run: hl.sdip.u t#3, t#4, [u#1, 12]
    expect: {memory: {0x6f8: 58ec3990ce15e151 269b4543a146b5de}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x7cba8c372ca76ecc], u: [0xc5290bd8eb9e6341, 0x45e], memory: {0x460: a53aae252ba27b4c 3ba76b6991594015}}
    run: hl.sdip.u t#4, u#1, [u#2, 2]
    expect: {memory: {0x460: cc6ea72c378cba7c 41639eebd80b29c5}}
  - name: turns 28
    given: {u: [0x9c112e4ff4adeb1c, 0x4d10dbd22dad8eff, 0x4a5], memory: {0x4a8: 35bfe4caff0a9720 4fce787509e06b25}}
    run: hl.sdip.u u#1, u#2, [u#3, 3]
    expect: {memory: {0x4a8: 1cebadf44f2e119c ff8ead2dd2db104d}}
  - name: turns 29
    given: {u: [28, 0xe4e86e4a222fd860, 0x552f6bb33a275f5c, 0xa2f], memory: {0xa38: 4982c7e24e78eca5 37c7693314a75aa3}}
    run: hl.sdip.u u#2, u#3, [u#4, 9]
    expect: {memory: {0xa38: 60d82f224a6ee8e4 5c5f273ab36b2f55}}
  - name: turns 30
    given: {t: [0xa39], u: [28, 29, 0xcae98b8406fa1609, 0x9cae7b4f34e7ee77], memory: {0xa38: e9e3214b5aac52bd cd403bf11ffef0e1}}
    run: hl.sdip.u u#3, u#4, [t#1, -1]
    expect: {memory: {0xa38: 0916fa06848be9ca 77eee7344f7bae9c}}
  - name: turns 31
    given: {t: [0x55f7935c47d99c06, 0x911], u: [28, 29, 30, 0xd66ee8836a1a6e5], memory: {0x918: b1669709d29fedf3 fb550f9a2af79da1}}
    run: hl.sdip.u u#4, t#1, [t#2, 7]
    expect: {memory: {0x918: e5a6a13688ee660d 069cd9475c93f755}}
