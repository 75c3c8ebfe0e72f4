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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 15, a1: -91, x3: 0x881, memory: {0x890: efd238871fbf8d3f 07cb89bb82306691}}
    run: hl.ldp [x3, a0], ->x3, a1
    expect: {a1: 0x91663082bb89cb07, x3: 0x3f8dbf1f8738d2ef}
  - name: RegDst1 is SrcL
    given: {a0: 15, a1: -91, x3: 0x499, memory: {0x4a8: 4dc997e0ffac0d9a ef4b11d37af39721}}
    run: hl.ldp [x3, a0], ->a1, x3
    expect: {a1: 0x9a0dacffe097c94d, x3: 0x2197f37ad3114bef}
  - name: RegDst0 is SrcR
    given: {a0: 0x893, a1: -91, x3: 5, memory: {0x898: 71190297f36fff3d a3f7f356018007b6}}
    run: hl.ldp [a0, x3], ->x3, a1
    expect: {a1: 0xb607800156f3f7a3, x3: 0x3dff6ff397021971}
  - name: RegDst1 is SrcR
    given: {a0: 0xa61, a1: -91, x3: 7, memory: {0xa68: 0d570dac3000800a 216120d16af8d4ce}}
    run: hl.ldp [a0, x3], ->a1, x3
    expect: {a1: 0xa800030ac0d570d, x3: 0xced4f86ad1206121}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x428, memory: {0x850: 5decdf89ca1feff5 c7da33c9b55e236f}}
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
  cases:
  - name: SrcL is zero
    given: {a0: 0x6c0, a1: -91, a2: -91, memory: {0x6c0: 7f6caead52d548ba 23265de2fae80192}}
    run: hl.ldp [zero, a0], ->a1, a2
    expect: {a1: 0xba48d552adae6c7f, a2: 0x9201e8fae25d2623}
  - name: SrcR is zero
    given: {a0: 0x508, a1: -91, a2: -91, memory: {0x508: d1a95857c513d824 d9e4bc8a23324b6f}}
    run: hl.ldp [a0, zero], ->a1, a2
    expect: {a1: 0x24d813c55758a9d1, a2: 0x6f4b32238abce4d9}
  - name: RegDst0 is zero
    given: {a0: 0x95c, a1: -12, a2: -91, memory: {0x950: fba27f9a31056a1f 2b4bf62fa35cae23}}
    run: hl.ldp [a0, a1], ->zero, a2
    expect: {a2: 0x23ae5ca32ff64b2b}
  - name: RegDst1 is zero
    given: {a0: 0x44e, a1: -14, a2: -91, memory: {0x440: dbaa7e3a7010ed41 cf2232203d14f95c}}
    run: hl.ldp [a0, a1], ->a2, zero
    expect: {a2: 0x41ed10703a7eaadb}
  - name: discard codes
    given: {a0: 0x75b, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x758: ef7ecbcf51da3681 95a58d18caa19082}}
    run: |
      hl.ldp [a0, a1], ->discard28, discard25
      hl.ldp [a0, a1], ->discard29, discard26
      hl.ldp [a0, a1], ->discard27, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xffffffffffffd6b0, a0: 0x60700, a1: 0x7000860, a2: 0xfffffffc000009d0, a3: 0xb08, a5: -12, a6: -3, a7: -7, ra: 8, s0: 12, memory: {0x6b0: f14a8f00c7c13195 1952d1d2e1ed25a9, 0x700: 293759bc22283fe9 ebcdcebf9778c6fa, 0x808: 2df1ee7ec4cd8770 c9965abb596b9127, 0x860: a34d2b4e02d1c207 81a3b27f4ce42bf7, 0x9d0: 49cab8e22388436a 6d0dca252bcb1143}}
    run: |
      hl.ldp [sp, a5.neg<<10], ->s2, s8
      hl.ldp [a0, a6<<17], ->s3, x0
      hl.ldp [a1, a7.sw<<24], ->s4, x1
      hl.ldp [a2, ra.uw<<31], ->s5, x2
      hl.ldp [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x9531c1c7008f4af1, s3: 0xe93f2822bc593729, s4: 0x7c2d1024e2b4da3, s5: 0x6a438823e2b8ca49, s6: 0x7087cdc47eeef12d, s8: 0xa925ede1d2d15219, x0: 0xfac67897bfcecdeb, x1: 0xf72be44c7fb2a381, x2: 0x4311cb2b25ca0d6d, x3: 0x27916b59bb5a96c9}
  - name: turns 6 to 11
    given: {a4: 0x6598, a5: 0xfffffffffff008d0, a6: 0xffffffffb80008d8, a7: 0x86c, ra: 0xc78, s0: 0xffffffffffff0498, s1: -3, s2: 1, s3: 9, s4: 3, s5: -3, s6: 1, memory: {0x498: 27bed28cad10f1e0 df609a58b9f273e3, 0x598: 5deb585e8e8d7714 f596ea21ca0b2d2b, 0x678: 53b0e8b2b629b492 95f444331f370039, 0x860: 8ba5d73b5995549f 09645ae40551c103, 0x8d0: 33af25bf847838fd 7585a12813d7cbd3 1134f3197b9242fd}}
    run: |
      hl.ldp [a4, s1<<13], ->s7, zero
      hl.ldp [a5, s2.sw<<20], ->s8, sp
      hl.ldp [a6, s3.uw<<27], ->x0, a0
      hl.ldp [a7, s4.neg<<2], ->x1, a1
      hl.ldp [ra, s5<<9], ->x2, a2
      hl.ldp [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0xd3cbd71328a18575, a0: 0xfd42927b19f33411, a1: 0x3c15105e45a6409, a2: 0x3900371f3344f495, a3: 0xe373f2b9589a60df, s7: 0x14778d8e5e58eb5d, s8: 0xfd387884bf25af33, x0: 0xd3cbd71328a18575, x1: 0x9f5495593bd7a58b, x2: 0x92b429b6b2e8b053, x3: 0xe0f110ad8cd2be27}
  - name: turns 12 to 17
    given: {s1: 0xff80000004000750, s2: 0x2c0000ab8, s3: 0x818, s4: 0x1a58, s5: 0xfff8000000500aa0, s6: 0xffffffffec000a08, s7: -8, s8: 11, x0: 15, x1: -1, x2: -10, x3: -5, memory: {0x750: 239b2ec7bf0db227 11c4e3df7851339f, 0x9f8: 0594517a7631d48e cf95f11fcb491cab 8fd2caa5b42532f4 ad5b9f061e884bee, 0xa58: bd1cda439c40d15b d7e29ca45fcff5f5, 0xaa0: 6780dc695edc5659 3b15553c1f1161f0, 0xab8: 1f0d359ef8f972e1 0b223aa81a52166a}}
    run: |
      hl.ldp [s1, s7.uw<<23], ->zero, a4
      hl.ldp [s2, s8.neg<<30], ->sp, a5
      hl.ldp [s3, x0<<5], ->a0, a6
      hl.ldp [s4, x1.sw<<12], ->a1, a7
      hl.ldp [s5, x2.uw<<19], ->a2, ra
      hl.ldp [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xe172f9f89e350d1f, a0: 0x8ed431767a519405, a1: 0x5bd1409c43da1cbd, a2: 0x5956dc5e69dc8067, a3: 0xf43225b4a5cad28f, a4: 0x9f335178dfe3c411, a5: 0x6a16521aa83a220b, a6: 0xab1c49cb1ff195cf, a7: 0xf5f5cf5fa49ce2d7, ra: 0xf061111f3c55153b, s0: 0xee4b881e069f5bad}
  - name: turns 18 to 23
    given: {sp: 8, a0: -8, a1: -12, a2: -12, a3: -9, s7: 0x9a8, s8: 0x298, x0: 0xffff8000000407b0, x1: 0xfffffffffd0008b0, x2: 0x180000918, x3: 0x788, memory: {0x6f8: abe70c93de591110 a782a9f37904fc49, 0x7b0: 8fea2b3058623b4b d1f9890ca053a626, 0x8b0: bff5aa18a36dd486 cb43355fc8627dc2, 0x918: 3124b5292a275d4b 097959697d4ef7e3, 0x9a8: 5f46a69ee82b8939 2599e2e78ce16464, 0xa98: a70c5b486922b717 979de452f4a1fdf0}}
    run: |
      hl.ldp [s7, zero<<1], ->a4, s1
      hl.ldp [s8, sp.sw<<8], ->a5, s2
      hl.ldp [x0, a0.uw<<15], ->a6, s3
      hl.ldp [x1, a1.neg<<22], ->a7, s4
      hl.ldp [x2, a2<<29], ->ra, s5
      hl.ldp [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0x39892be89ea6465f, a5: 0x17b72269485b0ca7, a6: 0x4b3b6258302bea8f, a7: 0x86d46da318aaf5bf, ra: 0x4b5d272a29b52431, s0: 0x101159de930ce7ab, s1: 0x6464e18ce7e29925, s2: 0xf0fda1f452e49d97, s3: 0x26a653a00c89f9d1, s4: 0xc27d62c85f3543cb, s5: 0xe3f74e7d69597909, s6: 0x49fc0479f3a982a7}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffe980, 0xffffffffffc40478], u: [28, 29, 4, -15], memory: {0x478: 5d8b7d44f4bc0764 c39604f7c1442d20, 0x980: a918c50958a8f1d3 9f901e1cd6d207b3}}
    run: hl.ldp [t#1, u#3.uw<<11], ->s1, s7; hl.ldp [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0xd3f1a85809c518a9, s2: 0x6407bcf4447d8b5d, s7: 0xb307d2d61c1e909f, s8: 0x202d44c1f70496c3}
  - name: turns 26 to 27
    given: {t: [13, 9, 0xffffffffe6000860, 0x7af], memory: {0x7b8: 0bb993774d6ce10f fbd03f5f1205c1b2, 0x860: 0fdad111f7d07a17 0760591e172083b4}}
    run: hl.ldp [t#3, t#1<<25], ->s3, x0; hl.ldp [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x177ad0f711d1da0f, s4: 0xfe16c4d7793b90b, x0: 0xb48320171e596007, x1: 0xb2c105125f3fd0fb}
  - name: turns 28 to 29
    given: {t: [24, 25, 1, -7], u: [0x778, 0xfffffffffffe4960], memory: {0x7f8: d340f31027c45635 f334dd6ee61d1b4f, 0x960: a9a4da5f2655e812 1360335ad83b0646}}
    run: hl.ldp [u#1, t#3.uw<<7], ->s5, x2; hl.ldp [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0x3556c42710f340d3, s6: 0x12e855265fdaa4a9, x2: 0x4f1b1de66edd34f3, x3: 0x46063bd85a336013}
  - name: turns 30 to 31
    given: {u: [-13, 15, 0x1a004f8, 0xffffffff10000570], memory: {0x4f8: 977b2ee36f1eea6c a375831dedbafdaf, 0x570: ed52782a9d3fa37a d3691d3d7c369803}}
    run: hl.ldp [u#3, u#1<<21], ->s7, zero; hl.ldp [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x398367c3d1d69d3, s7: 0x6cea1e6fe32e7b97, s8: 0x7aa33f9d2a7852ed}
