id: PTO-AVS-AGU-HL-LDP-ALIAS-001
summary: "HL.LDP: routing, aliasing, nowhere, every code"
instruction: HL.LDP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x725], u: [28, 29, 30, 11], memory: {0x730: 55307d703562bed1 3fd4a357f84077df}}
    run: hl.ldp [t#4, u#4], ->u, t
    expect: {t: [0xdf7740f857a3d43f, 24, 25, 26], u: [0xd1be6235707d3055, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 3], u: [28, 29, 30, 0x92d], memory: {0x930: b1eb59a270601e3a 0369839c20e69a4e}}
    run: hl.ldp [u#4, t#4], ->t, u
    expect: {t: [0x3a1e6070a259ebb1, 24, 25, 26], u: [0x4e9ae6209c836903, 28, 29, 30]}
  - name: U to U
    given: {u: [0x9fd, 11], memory: {0xa08: 950fb518d3571672 251af7b2392cf3b5}}
    run: hl.ldp [u#1, u#2], ->u, u
    expect: {u: [0xb5f32c39b2f71a25, 0x721657d318b50f95, 0x9fd, 11]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: 15, a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x881, memory: {0x890: efd238871fbf8d3f 07cb89bb82306691}}
    run: hl.ldp [x3, a0], ->x3, a1
    expect: {a1: 0x91663082bb89cb07, x3: 0x3f8dbf1f8738d2ef}
  - name: RegDst1 is SrcL
    given: {x3: 0x499, memory: {0x4a8: 4dc997e0ffac0d9a ef4b11d37af39721}}
    run: hl.ldp [x3, a0], ->a1, x3
    expect: {a1: 0x9a0dacffe097c94d, x3: 0x2197f37ad3114bef}
  - name: RegDst0 is SrcR
    given: {a0: 0x893, x3: 5, memory: {0x898: 71190297f36fff3d a3f7f356018007b6}}
    run: hl.ldp [a0, x3], ->x3, a1
    expect: {a1: 0xb607800156f3f7a3, x3: 0x3dff6ff397021971}
  - name: RegDst1 is SrcR
    given: {a0: 0xa61, x3: 7, memory: {0xa68: 0d570dac3000800a 216120d16af8d4ce}}
    run: hl.ldp [a0, x3], ->a1, x3
    expect: {a1: 0xa800030ac0d570d, x3: 0xced4f86ad1206121}
  - name: one register in every source
    given: {a0: -91, x3: 0x428, memory: {0x850: 5decdf89ca1feff5 c7da33c9b55e236f}}
    run: hl.ldp [x3, x3], ->a0, a1
    expect: {a0: 0xf5ef1fca89dfec5d, a1: 0x6f235eb5c933dac7}
  - name: both results to one register
    given: {a0: 0x483, a1: -11, x3: -91, memory: {0x478: 412dee4160ec4b5c 27336ca08b766112}}
    run: hl.ldp [a0, a1], ->x3, x3
    expect: {x3: 0x1261768ba06c3327}
  - name: both results to one queue
    given: {a0: 0xb05, a1: -13, memory: {0xaf8: 9d1736789ec39a0f d5fee05db098fcf0}}
    run: hl.ldp [a0, a1], ->t, t
    expect: {t: [0xf0fc98b05de0fed5, 0xf9ac39e7836179d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 48, a2: -91, memory: {0x30: 7f6caead52d548ba 23265de2fae80192}}
    run: hl.ldp [zero, a0], ->a1, a2
    expect: {a1: 0xba48d552adae6c7f, a2: 0x9201e8fae25d2623}
  - name: SrcR is zero
    given: {a0: 0x618, a2: -91, memory: {0x618: 0154b90f13929423 d1a95857c513d824}}
    run: hl.ldp [a0, zero], ->a1, a2
    expect: {a1: 0x239492130fb95401, a2: 0x24d813c55758a9d1}
  - name: RegDst0 is zero
    given: {a0: 0x9c9, a1: -1, a2: -91, memory: {0x9c8: d37c339146b37279 c55e4a250fbeb8e3}}
    run: hl.ldp [a0, a1], ->zero, a2
    expect: {a2: 0xe3b8be0f254a5ec5}
  - name: RegDst1 is zero
    given: {a0: 0x95c, a1: -12, a2: -91, memory: {0x950: fba27f9a31056a1f 2b4bf62fa35cae23}}
    run: hl.ldp [a0, a1], ->a2, zero
    expect: {a2: 0x1f6a05319a7fa2fb}
  - name: discard codes
    given: {a0: 0xa93, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa90: ef7ecbcf51da3681 95a58d18caa19082}}
    run: |
      hl.ldp [a0, a1], ->discard24, discard28
      hl.ldp [a0, a1], ->discard26, discard24
      hl.ldp [a0, a1], ->discard25, discard26
      hl.ldp [a0, a1], ->discard27, discard25
      hl.ldp [a0, a1], ->discard29, discard27
      hl.ldp [a0, a1], ->discard28, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x558, a0: 0x4188, a1: 0xe0a38, a2: 0xfffffffff80009d0, a3: 0xfffffffa00000808, a5: 4, a6: 14, a7: -7, ra: 8, s0: 12, memory: {0x578: b55d49bbf04a8f00 c7c131951952d1d2, 0x808: 2df1ee7ec4cd8770 c9965abb596b9127, 0x988: 653f108bf102b601 a1d17923283759bc, 0x9d0: 49cab8e22388436a 6d0dca252bcb1143, 0xa38: a34d2b4e02d1c207 81a3b27f4ce42bf7}}
    run: |
      hl.ldp [sp, a5.uw<<3], ->s2, s8
      hl.ldp [a0, a6.neg<<10], ->s3, x0
      hl.ldp [a1, a7<<17], ->s4, x1
      hl.ldp [a2, ra.sw<<24], ->s5, x2
      hl.ldp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x8f4af0bb495db5, s3: 0x1b602f18b103f65, s4: 0x7c2d1024e2b4da3, s5: 0x6a438823e2b8ca49, s6: 0x7087cdc47eeef12d, s8: 0xd2d152199531c1c7, x0: 0xbc5937282379d1a1, x1: 0xf72be44c7fb2a381, x2: 0x4311cb2b25ca0d6d, x3: 0x27916b59bb5a96c9}
  - name: turns 5 to 9
    given: {a4: 0x4d8, a5: 0xffffffffffffe8d0, a6: 0xffffffffff7008d8, a7: 0xffffffffe8000860, ra: 0x66c, s1: -3, s2: 1, s3: 9, s4: 3, s5: -3, memory: {0x598: 5deb585e8e8d7714 f596ea21ca0b2d2b, 0x678: 53b0e8b2b629b492 95f444331f370039, 0x860: 8ba5d73b5995549f 09645ae40551c103, 0x8d0: 33af25bf847838fd 7585a12813d7cbd3 1134f3197b9242fd}}
    run: |
      hl.ldp [a4, s1.neg<<6], ->s7, sp
      hl.ldp [a5, s2<<13], ->s8, a0
      hl.ldp [a6, s3.sw<<20], ->x0, a1
      hl.ldp [a7, s4.uw<<27], ->x1, a2
      hl.ldp [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x2b2d0bca21ea96f5, a0: 0xd3cbd71328a18575, a1: 0xfd42927b19f33411, a2: 0x3c15105e45a6409, a3: 0x3900371f3344f495, s7: 0x14778d8e5e58eb5d, s8: 0xfd387884bf25af33, x0: 0xd3cbd71328a18575, x1: 0x9f5495593bd7a58b, x2: 0x92b429b6b2e8b053}
  - name: turns 10 to 14
    given: {s0: 0x298, s1: 0x80750, s2: 0xfffffffffa800ab8, s3: 0x3c00009f8, s4: 0xa78, s6: 1, s7: -8, s8: 11, x0: 15, x1: -1, memory: {0x498: 27bed28cad10f1e0 df609a58b9f273e3, 0x750: 239b2ec7bf0db227 11c4e3df7851339f, 0x9f8: 0594517a7631d48e cf95f11fcb491cab, 0xa58: bd1cda439c40d15b d7e29ca45fcff5f5, 0xab8: 1f0d359ef8f972e1 0b223aa81a52166a}}
    run: |
      hl.ldp [s0, s6<<9], ->x3, a4
      hl.ldp [s1, s7.sw<<16], ->sp, a5
      hl.ldp [s2, s8.uw<<23], ->a0, a6
      hl.ldp [s3, x0.neg<<30], ->a1, a7
      hl.ldp [s4, x1<<5], ->a2, ra
    expect: {sp: 0x27b20dbfc72e9b23, a0: 0xe172f9f89e350d1f, a1: 0x8ed431767a519405, a2: 0x5bd1409c43da1cbd, a4: 0xe373f2b9589a60df, a5: 0x9f335178dfe3c411, a6: 0x6a16521aa83a220b, a7: 0xab1c49cb1ff195cf, ra: 0xf5f5cf5fa49ce2d7, x3: 0xe0f110ad8cd2be27}
  - name: turns 15 to 19
    given: {sp: -8, a0: 8, a1: -8, s5: 0xaaa0, s6: 0xfff8000000280a08, s7: 0xffffffffe00009a8, s8: 0xa88, x0: 0xfb0, x2: -10, x3: -5, memory: {0x7b0: 8fea2b3058623b4b d1f9890ca053a626, 0x9a8: 5f46a69ee82b8939 2599e2e78ce16464, 0xa08: 8fd2caa5b42532f4 ad5b9f061e884bee, 0xa98: a70c5b486922b717 979de452f4a1fdf0 3b15553c1f1161f0}}
    run: |
      hl.ldp [s5, x2.sw<<12], ->a3, s0
      hl.ldp [s6, x3.uw<<19], ->a4, s1
      hl.ldp [s7, sp.neg<<26], ->a5, s2
      hl.ldp [s8, a0<<1], ->a6, s3
      hl.ldp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xf0fda1f452e49d97, a4: 0xf43225b4a5cad28f, a5: 0x39892be89ea6465f, a6: 0x17b72269485b0ca7, a7: 0x4b3b6258302bea8f, s0: 0xf061111f3c55153b, s1: 0xee4b881e069f5bad, s2: 0x6464e18ce7e29925, s3: 0xf0fda1f452e49d97, s4: 0x26a653a00c89f9d1}
  - name: turns 20 to 24
    given: {sp: 0x940, a2: -12, a3: -12, a4: -9, a5: 4, x1: 0xffff8000000608b0, x2: 0xfffffffffd000918, x3: 0x1200006f8, t: [0xfffff80000007c78], u: [28, 29, -15], memory: {0x478: 5d8b7d44f4bc0764 c39604f7c1442d20, 0x6f8: abe70c93de591110 a782a9f37904fc49, 0x8b0: bff5aa18a36dd486 cb43355fc8627dc2, 0x918: 3124b5292a275d4b 097959697d4ef7e3, 0x980: a918c50958a8f1d3 9f901e1cd6d207b3}}
    run: |
      hl.ldp [x1, a2.uw<<15], ->ra, s5
      hl.ldp [x2, a3.neg<<22], ->s0, s6
      hl.ldp [x3, a4<<29], ->s1, s7
      hl.ldp [sp, a5.sw<<4], ->s2, s8
      hl.ldp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x86d46da318aaf5bf, s0: 0x4b5d272a29b52431, s1: 0x101159de930ce7ab, s2: 0xd3f1a85809c518a9, s3: 0x6407bcf4447d8b5d, s5: 0xc27d62c85f3543cb, s6: 0xe3f74e7d69597909, s7: 0x49fc0479f3a982a7, s8: 0xb307d2d61c1e909f, x0: 0x202d44c1f70496c3}
  - name: turns 25 to 26
    given: {t: [9, 0x340860, 0xffffffffee0007b8], u: [28, 29, 30, 13], memory: {0x7b8: 0bb993774d6ce10f fbd03f5f1205c1b2, 0x860: 0fdad111f7d07a17 0760591e172083b4}}
    run: hl.ldp [t#2, u#4.neg<<18], ->s4, x1; hl.ldp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x177ad0f711d1da0f, s5: 0xfe16c4d7793b90b, x1: 0xb48320171e596007, x2: 0xb2c105125f3fd0fb}
  - name: turns 27 to 28
    given: {t: [24, 1, -7, 0x7f7], u: [0xffffff8000000ce0], memory: {0x7f8: d340f31027c45635 f334dd6ee61d1b4f, 0x960: a9a4da5f2655e812 1360335ad83b0646}}
    run: hl.ldp [t#4, t#2.sw], ->s6, x3; hl.ldp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x46063bd85a336013, s6: 0x3556c42710f340d3, s7: 0x12e855265fdaa4a9, x3: 0x4f1b1de66edd34f3}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -13], u: [15, 0xfffffffffffcc4f8, 0xfffffffffe200570], memory: {0x4f8: 977b2ee36f1eea6c a375831dedbafdaf, 0x570: ed52782a9d3fa37a d3691d3d7c369803}}
    run: hl.ldp [u#2, t#4.neg<<14], ->s8, a0; hl.ldp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xaffdbaed1d8375a3, a1: 0x398367c3d1d69d3, s8: 0x6cea1e6fe32e7b97, x0: 0x7aa33f9d2a7852ed}
  - name: turns 31
    given: {u: [28, -7, 30, 0x700007f0], memory: {0x7f0: 8950bc606eb74272 13d5147e2ac13de3}}
    run: hl.ldp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xe33dc12a7e14d513, x1: 0x7242b76e60bc5089}
