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
    given: {a0: 0xcd711ecacf5df2be, a1: 0x9fbcd31f618f3a1, memory: {0x828: dd3b575a84575176 b7676d375f04bff3}}
    run: hl.sdip.u a0, a1, [zero, 0x828]
    expect: {memory: {0x828: bef25dcfca1e71cd a1f318f631cdfb09}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xa8724b0e636f14cb, a0: 0x89f4bdc2c1e01bb5, a1: 0x9904496430c2b175, a2: 0xd0c09faa7746353c, a3: 0xe0043648a0f47c8c, a4: 0xa6657156dd6136f1, a5: 0x7f306147b83229e3, a6: 0x2f8360add63c2192, a7: 0x41c0aa64650c3e25, ra: 0x8be4f04498cd8896, s0: 0x10f01539fc24f8cf, s1: 0x7f37bc6abd59f8c7, s2: 0x16fffeb5425bd1cd, s3: 0x14d3dab7c377d5d0, s4: 0xc673eb6e5971a63b, s5: 0x765, s6: 0x660, s7: 0x857, s8: 0x531, x0: 0xffffffffffff0971, x1: 0x105c8, x2: 0x4e1, x3: 0x50e, memory: {0x4f0: 1b52356b33e28d87 75ca3d5d61bfad20, 0x510: 370be682370d71b7 7d2ec48486a35d48, 0x530: e3fbd4aca23d9d84 1faa759ef624c7e5, 0x5c8: f9e3de9c294720c6 292f54c5e7cad6a6, 0x660: 9bcdcde3577ff504 e1dadd7ea91f25b4, 0x760: a150dda6df913fbc a3cb4768841150a7, 0x858: 73fbefc18388d55f 772d7ebb4fec424c, 0x970: c95cf3f957863fad c1729138ad949a74}}
    run: |
      hl.sdip.u zero, a6, [s5, -5]
      hl.sdip.u sp, a7, [s6, 0]
      hl.sdip.u a0, ra, [s7, 1]
      hl.sdip.u a1, s0, [s8, -1]
      hl.sdip.u a2, s1, [x0, 0xffff]
      hl.sdip.u a3, s2, [x1, -0x10000]
      hl.sdip.u a4, s3, [x2, 15]
      hl.sdip.u a5, s4, [x3, 2]
    expect: {memory: {0x4f0: f13661dd567165a6 d0d577c3b7dad314, 0x510: e32932b84761307f 3ba671596eeb73c6, 0x530: 75b1c23064490499 cff824fc3915f010, 0x5c8: 8c7cf4a0483604e0 cdd15b42b5feff16, 0x660: cb146f630e4b72a8 253e0c6564aac041, 0x760: 0000000000000000 92213cd6ad60832f, 0x858: b51be0c1c2bdf489 9688cd9844f0e48b, 0x970: 3c354677aa9fc0d0 c7f859bd6abc377f}}
  - name: turns 8 to 15
    given: {sp: 0x4fa, a0: 0x5d2, a1: 0xadd, a2: 0x77f, a3: 0xae8, a4: 0x80c, a5: 0xa3b, a6: 0xe73ded360b74733a, a7: 0x77a6de98dbdf02e6, ra: 0x51ecfdab617fb49c, s0: 0xbdf30bcef44467, s1: 0x3103f3305b6bdea8, s2: 0x2077d11a27389a55, s3: 0xee99a470adfed3a7, s4: 0x2589d5d0447b17b, s5: 0x95e6c29d9ec627a5, s6: 0x99d448412df412aa, s7: 0x7179031078e4fa2a, s8: 0x45d9f687faca6b9b, x0: 0x4409307b4f59f081, x1: 0xaefe867884f1e119, x2: 0xd70c154910e512c6, x3: 0x651c8862c738f1f5, memory: {0x508: 611e4d8ced1dda7d dd11e38a84be0a82, 0x5e0: 2fd42e656346c877 e9767fa37c957703, 0x670: 79749021c9da38dd fdb5620052892da9, 0x780: 51a3caf4fbcf394b 9f02aa2162da95d8, 0x818: 63a2ee1ca560b40c ad2c556c158f6e0c, 0xa38: 27437aa09db02322 4dfe60880bafcd16, 0xad0: 634db97a1a660586 bb04e354268fb483 4127a928ae67932e 7df8ab7af504854b}}
    run: |
      hl.sdip.u a6, s5, [zero, 0x670]
      hl.sdip.u a7, s6, [sp, 14]
      hl.sdip.u ra, s7, [a0, 14]
      hl.sdip.u s0, s8, [a1, -13]
      hl.sdip.u s1, x0, [a2, 1]
      hl.sdip.u s2, x1, [a3, -8]
      hl.sdip.u s3, x2, [a4, 12]
      hl.sdip.u s4, x3, [a5, -3]
    expect: {memory: {0x508: e602dfdb98dea677 aa12f42d4148d499, 0x5e0: 9cb47f61abfdec51 2afae47810037971, 0x670: 3a73740b36ed3de7 a527c69e9dc2e695, 0x780: a8de6b5b30f30331 81f0594f7b300944, 0x818: a7d3fead70a499ee c612e51049150cd7, 0xa38: 7bb147045d9d5802 f5f138c762881c65, 0xad0: 6744f4ce0bf3bd00 9b6bcafa87f6d945 559a38271ad17720 19e1f1847886feae}}
  - name: turns 16 to 23
    given: {sp: 0x554caf4bce820420, a0: 0x3179b9703fa39da2, a1: 0xc55c3d1c95767218, a2: 0x24448ad94b6a6fc3, a3: 0xb62c48dd3e95bf82, a4: 0xdc2da2ffc19628e5, a5: 0xa87b9a5f991c194b, a6: 0x9e1, a7: 0x922, ra: 0xa22, s0: 0x88a, s1: 0x730, s2: 0x8e1, s3: 0xa02, s4: 0x7e3, s5: 0x19591d43259e911a, s6: 0xca393e2ebbc39235, s7: 0xc32cc4650e6868e, s8: 0x6e9788486f2976ec, x0: 0x735d5bf79d3ba372, x1: 0xf75a424fc57eaea0, x2: 0x5989f2cc49d46ec, x3: 0x8f9c8951bdeb0b19, memory: {0x728: b1bf017095685229 1baecf7f9d8e145a, 0x7e8: 3360250ef9b87dfd 9d314e888f169ba3, 0x890: 473998017ff0d1b2 cbaef5e6f6aecfad, 0x8e8: e7628785aa956ce6 57e10dfc10d9088d, 0x918: c7fde6bf5d81a2cc 7718861657042515, 0x9f0: b53e423187abba69 316c4d5a14bcfcc9, 0xa08: 9d448fcf24136b71 8358d0d68c16366b, 0xa30: 7f6a7efcdfb72a2d 912c09fc46d8c906}}
    run: |
      hl.sdip.u s5, zero, [a6, 15]
      hl.sdip.u s6, sp, [a7, -10]
      hl.sdip.u s7, a0, [ra, 14]
      hl.sdip.u s8, a1, [s0, 6]
      hl.sdip.u x0, a2, [s1, -8]
      hl.sdip.u x1, a3, [s2, 7]
      hl.sdip.u x2, a4, [s3, 6]
      hl.sdip.u x3, a5, [s4, 5]
    expect: {memory: {0x728: 72a33b9df75b5d73 c36f6a4bd98a4424, 0x7e8: 190bebbd51899c8f 4b191c995f9a7ba8, 0x890: ec76296f4888976e 187276951c3d5cc5, 0x8e8: a0ae7ec54f425af7 82bf953edd482cb6, 0x918: 3592c3bb2e3e39ca 200482ce4baf4c55, 0x9f0: 1a919e25431d5919 0000000000000000, 0xa08: ec469dc42c9f9805 e52896c1ffa22ddc, 0xa30: 8e86e65046cc320c a29da33f70b97931}}
  - name: turns 24
    given: {t: [0x2daa1713669a5d1e, 0x1d8967953333acef, 0x7b3], memory: {0x7b0: 2b77ff3cfcfc2495 e38218c15a61c232}}
    run: hl.sdip.u t#1, t#2, [t#3, -3]
    expect: {memory: {0x7b0: 1e5d9a661317aa2d efac33339567891d}}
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
