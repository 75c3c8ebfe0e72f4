id: PTO-AVS-AGU-HL-LD-PR-ALIAS-001
summary: "HL.LD.PR: routing, aliasing, nowhere, every code"
instruction: HL.LD.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6d6], u: [28, 29, 30, -14], memory: {0x6c8: 6731422f6b3c06e2}}
    run: hl.ld.pr [t#4, u#4], ->u, t
    expect: {t: [0x6c8, 24, 25, 26], u: [0xe2063c6b2f423167, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -6], u: [28, 29, 30, 0x87e], memory: {0x878: 99264da242b75106}}
    run: hl.ld.pr [u#4, t#4], ->t, u
    expect: {t: [0x651b742a24d2699, 24, 25, 26], u: [0x878, 28, 29, 30]}
  - name: U to U
    given: {u: [0x69a, 14], memory: {0x6a8: a1e687a30ee3e0df}}
    run: hl.ld.pr [u#1, u#2], ->u, u
    expect: {u: [0x6a8, 0xdfe0e30ea387e6a1, 0x69a, 14]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -6, x3: 0x53e, memory: {0x538: 41382c1f853db746}}
    run: hl.ld.pr [x3, a0], ->x3, a1
    expect: {a1: 0x538, x3: 0x46b73d851f2c3841}
  - name: RegDst1 is SrcL
    given: {a0: 7, x3: 0x8b9, memory: {0x8c0: 59c59d0a2ec18ab5}}
    run: hl.ld.pr [x3, a0], ->a1, x3
    expect: {a1: 0xb58ac12e0a9dc559, x3: 0x8c0}
  - name: RegDst0 is SrcR
    given: {a0: 0x864, x3: 12, memory: {0x870: 0977c1c665a44a8b}}
    run: hl.ld.pr [a0, x3], ->x3, a1
    expect: {a1: 0x870, x3: 0x8b4aa465c6c17709}
  - name: RegDst1 is SrcR
    given: {a0: 0xb04, x3: -12, memory: {0xaf8: 57e1ceae82abe993}}
    run: hl.ld.pr [a0, x3], ->a1, x3
    expect: {a1: 0x93e9ab82aecee157, x3: 0xaf8}
  - name: one register in every source
    given: {a0: -91, x3: 0x330, memory: {0x660: d911cab02492fe36}}
    run: hl.ld.pr [x3, x3], ->a0, a1
    expect: {a0: 0x36fe9224b0ca11d9, a1: 0x660}
  - name: both results to one register
    given: {a0: 0x5ba, a1: 14, x3: -91, memory: {0x5c8: 7110b7afeeac3934}}
    run: hl.ld.pr [a0, a1], ->x3, x3
    expect: {x3: 0x5c8}
  - name: both results to one queue
    given: {a0: 0xa3f, a1: -15, memory: {0xa30: 97a68c9b4a2152f7}}
    run: hl.ld.pr [a0, a1], ->t, t
    expect: {t: [0xa30, 0xf752214a9b8ca697]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 96, a2: -91, memory: {0x60: 3336d2d6d0d2b313}}
    run: hl.ld.pr [zero, a0], ->a1, a2
    expect: {a1: 0x13b3d2d0d6d23633, a2: 96}
  - name: SrcR is zero
    given: {a0: 0x9c8, a2: -91, memory: {0x9c8: 83c868678bbad8df}}
    run: hl.ld.pr [a0, zero], ->a1, a2
    expect: {a1: 0xdfd8ba8b6768c883, a2: 0x9c8}
  - name: RegDst0 is zero
    given: {a0: 0xa55, a1: 11, a2: -91, memory: {0xa60: f57626d426850733}}
    run: hl.ld.pr [a0, a1], ->zero, a2
    expect: {a2: 0xa60}
  - name: RegDst1 is zero
    given: {a0: 0x7fc, a1: 12, a2: -91, memory: {0x808: f7cf907caf7521c5}}
    run: hl.ld.pr [a0, a1], ->a2, zero
    expect: {a2: 0xc52175af7c90cff7}
  - name: discard codes
    given: {a0: 0x77b, a1: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x780: 7dca6e0f7f788696}}
    run: |
      hl.ld.pr [a0, a1], ->discard25, discard28
      hl.ld.pr [a0, a1], ->discard27, discard25
      hl.ld.pr [a0, a1], ->discard29, discard27
      hl.ld.pr [a0, a1], ->discard26, discard29
      hl.ld.pr [a0, a1], ->discard24, discard26
      hl.ld.pr [a0, a1], ->discard28, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff800000b30, a0: 0xfe0, a1: 0xfffffffffffe05a0, a2: 0x3000578, a3: 0x80000006800007a8, a5: -9, a6: 2, a7: 1, ra: -3, s0: -13, memory: {0x578: dfd3ce0efa19decb, 0x5a0: d7512676c4152624, 0x7a8: 09f697d33137ba85, 0x7e0: dd39062e82e730a9, 0xae8: 370df89000803f98}}
    run: |
      hl.ld.pr [sp, a5.uw<<3], ->s2, s8
      hl.ld.pr [a0, a6.neg<<10], ->s3, x0
      hl.ld.pr [a1, a7<<17], ->s4, x1
      hl.ld.pr [a2, ra.sw<<24], ->s5, x2
      hl.ld.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x983f800090f80d37, s3: 0xa930e7822e0639dd, s4: 0x242615c4762651d7, s5: 0xcbde19fa0eced3df, s6: 0x85ba3731d397f609, s8: 0xae8, x0: 0x7e0, x1: 0x5a0, x2: 0x578, x3: 0x7a8}
  - name: turns 5 to 9
    given: {a4: 0x2b0, a5: 0xc528, a6: 0xffffffffff800a18, a7: 0xf8000000200004b8, ra: 0x8c4, s1: -13, s2: -6, s3: 8, s4: -4, s5: 3, memory: {0x4b8: a50c835f317b5cdb, 0x528: 7bf1a990b0e87f8a, 0x5f0: 8116f42e4a75ae7d, 0x8b8: 21872b2195569ddb, 0xa18: 515ffbc7a9336727}}
    run: |
      hl.ld.pr [a4, s1.neg<<6], ->s7, sp
      hl.ld.pr [a5, s2<<13], ->s8, a0
      hl.ld.pr [a6, s3.sw<<20], ->x0, a1
      hl.ld.pr [a7, s4.uw<<27], ->x1, a2
      hl.ld.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x5f0, a0: 0x528, a1: 0xa18, a2: 0x4b8, a3: 0x8b8, s7: 0x7dae754a2ef41681, s8: 0x8a7fe8b090a9f17b, x0: 0x276733a9c7fb5f51, x1: 0xdb5c7b315f830ca5, x2: 0xdb9d5695212b8721}
  - name: turns 10 to 14
    given: {s0: 0xfffffffffffff388, s1: 0xfffffffffff50930, s2: 0xfffffffffa800480, s3: 0x3400004a0, s4: 0x8f0, s6: 9, s7: 11, s8: 11, x0: 13, x1: -2, memory: {0x480: 11830360bcb6e0b1, 0x4a0: 456d5e519a8a6844, 0x588: ad921837390fc24e, 0x8b0: d3df28f98bba86f9, 0x930: 85d3e644727ca010}}
    run: |
      hl.ld.pr [s0, s6<<9], ->x3, a4
      hl.ld.pr [s1, s7.sw<<16], ->sp, a5
      hl.ld.pr [s2, s8.uw<<23], ->a0, a6
      hl.ld.pr [s3, x0.neg<<30], ->a1, a7
      hl.ld.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0x10a07c7244e6d385, a0: 0xb1e0b6bc60038311, a1: 0x44688a9a515e6d45, a2: 0xf986ba8bf928dfd3, a4: 0x588, a5: 0x930, a6: 0x480, a7: 0x4a0, ra: 0x8b0, x3: 0x4ec20f39371892ad}
  - name: turns 15 to 19
    given: {sp: -2, a0: 7, a1: -13, s5: 0xb708, s6: 0xffffffffffa809b0, s7: 0xfffffffff8000a70, s8: 0x672, x0: 0x17c0, x2: -11, x3: 11, memory: {0x680: 9fa60d70a6b0da2a, 0x708: 63f7bc5a3e636b89, 0x9b0: 89c59261deaaee4a, 0xa70: 2fdd1532a0376d7a, 0xac0: a5bdec41e3e660bd}}
    run: |
      hl.ld.pr [s5, x2.sw<<12], ->a3, s0
      hl.ld.pr [s6, x3.uw<<19], ->a4, s1
      hl.ld.pr [s7, sp.neg<<26], ->a5, s2
      hl.ld.pr [s8, a0<<1], ->a6, s3
      hl.ld.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x896b633e5abcf763, a4: 0x4aeeaade6192c589, a5: 0x7a6d37a03215dd2f, a6: 0x2adab0a6700da69f, a7: 0xbd60e6e341ecbda5, s0: 0x708, s1: 0x9b0, s2: 0xa70, s3: 0x680, s4: 0xac0}
  - name: turns 20 to 24
    given: {sp: 0x5e0, a2: 13, a3: 15, a4: -3, a5: -6, x1: 0xfffffffffff984a0, x2: 0x3c00640, x3: 0x60000638, t: [0xfffff80000007ec0], u: [28, 29, -15], memory: {0x4a0: 6180538cf1552123, 0x580: db518d35c92053c4, 0x638: 2791e2737bd6cc04 4d34c79260a91a0a, 0x6c0: 519d1a0c8d0ee28f}}
    run: |
      hl.ld.pr [x1, a2.uw<<15], ->ra, s5
      hl.ld.pr [x2, a3.neg<<22], ->s0, s6
      hl.ld.pr [x3, a4<<29], ->s1, s7
      hl.ld.pr [sp, a5.sw<<4], ->s2, s8
      hl.ld.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x232155f18c538061, s0: 0xa1aa96092c7344d, s1: 0x4ccd67b73e29127, s2: 0xc45320c9358d51db, s3: 0x8fe20e8d0c1a9d51, s5: 0x4a0, s6: 0x640, s7: 0x638, s8: 0x580, x0: 0x6c0}
  - name: turns 25 to 26
    given: {t: [-8, 0xffffffffffe007e0, 0x10000680], u: [28, 29, 30, -8], memory: {0x680: 05ed74a58a85a07f, 0x7e0: 6bc33499121bcda3}}
    run: hl.ld.pr [t#2, u#4.neg<<18], ->s4, x1; hl.ld.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xa3cd1b129934c36b, s5: 0x7fa0858aa574ed05, x1: 0x7e0, x2: 0x680}
  - name: turns 27 to 28
    given: {t: [24, 7, -3, 0x4e9], u: [0xffffff8000000858], memory: {0x4f0: 33f53116d439f64e, 0x6d8: 5107eb943c9da40d}}
    run: hl.ld.pr [t#4, t#2.sw], ->s6, x3; hl.ld.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x6d8, s6: 0x4ef639d41631f533, s7: 0xda49d3c94eb0751, x3: 0x4f0}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 3], u: [-7, 0xc7f8, 0xe00798], memory: {0x798: c9d0f77ed11daf4d, 0x7f8: 79aae2973ae7c492}}
    run: hl.ld.pr [u#2, t#4.neg<<14], ->s8, a0; hl.ld.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x7f8, a1: 0x798, s8: 0x92c4e73a97e2aa79, x0: 0x4daf1dd17ef7d0c9}
  - name: turns 31
    given: {u: [28, 3, 30, 0xffffffffd0000460], memory: {0x460: 875c0192627f253e}}
    run: hl.ld.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x460, x1: 0x3e257f6292015c87}
