id: PTO-AVS-AGU-LD-ALIAS-001
summary: "LD: routing, aliasing, nowhere, every code"
instruction: LD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5f4], u: [28, 29, 30, 4], memory: {0x5f8: af951f38acf03c1b}}
    run: ld [t#4, u#4], ->u
    expect: {u: [0x1b3cf0ac381f95af, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -13], u: [28, 29, 30, 0x745], memory: {0x738: a1b461b13e0c25ad}}
    run: ld [u#4, t#4], ->t
    expect: {t: [0xad250c3eb161b4a1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x794, 4], memory: {0x798: 93eeae0281a252b0}}
    run: ld [u#1, u#2], ->u
    expect: {u: [0xb052a28102aeee93, 0x794, 4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -13, x3: 0x925, memory: {0x918: 43b9e31cbaf433f2}}
    run: ld [x3, a0], ->x3
    expect: {x3: 0xf233f4ba1ce3b943}
  - name: RegDst is SrcR
    given: {a0: 0x797, x3: -15, memory: {0x788: 75b5947b6a411960}}
    run: ld [a0, x3], ->x3
    expect: {x3: 0x6019416a7b94b575}
  - name: one register in every source
    given: {a0: -91, x3: 0x2c8, memory: {0x590: 253725790b54a607}}
    run: ld [x3, x3], ->a0
    expect: {a0: 0x7a6540b79253725}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x608, a1: -91, memory: {0x608: ed744845d2d7521e}}
    run: ld [zero, a0], ->a1
    expect: {a1: 0x1e52d7d2454874ed}
  - name: SrcR is zero
    given: {a0: 0x618, a1: -91, memory: {0x618: 4386601da30cfc70}}
    run: ld [a0, zero], ->a1
    expect: {a1: 0x70fc0ca31d608643}
  - name: RegDst is zero
    given: {a0: 0x4b9, a1: 15, memory: {0x4c8: 093edec89c7541df}}
    run: ld [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6b6, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6a8: 1bfa07b342ead61c}}
    run: |
      ld [a0, a1], ->discard25
      ld [a0, a1], ->discard29
      ld [a0, a1], ->discard27
      ld [a0, a1], ->discard28
      ld [a0, a1], ->discard26
      ld [a0, a1], ->discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x21f0, a0: 0xfffffffffff809a0, a1: 0xfffffffff9000930, a2: 0xffffffff80000af0, a3: 0x300, a4: 0x4a48, a5: 0xffffffffff2008b8, a7: 6, ra: 4, s0: 7, s1: 1, s2: -10, s3: -2, s4: 14, memory: {0x580: edb92895067d9158, 0x8b8: d90a3c3a50a9eec2, 0x930: ebbd12ec204c5327, 0x9a0: af923600915c9116, 0x9f0: bfc957e24722fb58, 0xa48: 734fe41e59c7cac9, 0xaf0: e93d191b006fbae9}}
    run: |
      ld [sp, a7.neg<<10], ->s6
      ld [a0, ra<<17], ->s7
      ld [a1, s0.sw<<24], ->s8
      ld [a2, s1.uw<<31], ->x0
      ld [a3, s2.neg<<6], ->x1
      ld [a4, s3<<13], ->x2
      ld [a5, s4.sw<<20], ->x3
    expect: {s6: 0x58fb2247e257c9bf, s7: 0x16915c91003692af, s8: 0x27534c20ec12bdeb, x0: 0xe9ba6f001b193de9, x1: 0x58917d069528b9ed, x2: 0xc9cac7591ee44f73, x3: 0xc2eea9503a3c0ad9}
  - name: turns 8 to 15
    given: {a6: 0xffffffffa8000a68, a7: 0x4ac, ra: 0xd90, s0: 0x308d8, s1: 0xfffffffffb000708, s2: 0x3c0000638, s3: 0x3b8, s4: 0xffffffffffffe760, s5: 11, s6: 3, s7: -2, s8: -3, x0: 10, x1: 15, x2: 12, x3: 2, memory: {0x4a0: e5bde970acc37724, 0x538: e52cc7a6dae936e7, 0x638: 4991283cd907df58, 0x708: 13b7193173fc1239, 0x760: b30c6b13a116a0dc, 0x8d8: 331d195da5349ca8, 0x990: a70a57d55f98604c, 0xa68: 6b3e57520a224b19}}
    run: |
      ld [a6, s5.uw<<27], ->zero
      ld [a7, s6.neg<<2], ->sp
      ld [ra, s7<<9], ->a0
      ld [s0, s8.sw<<16], ->a1
      ld [s1, x0.uw<<23], ->a2
      ld [s2, x1.neg<<30], ->a3
      ld [s3, x2<<5], ->a4
      ld [s4, x3.sw<<12], ->a5
    expect: {sp: 0x2477c3ac70e9bde5, a0: 0x4c60985fd5570aa7, a1: 0xa89c34a55d191d33, a2: 0x3912fc733119b713, a3: 0x58df07d93c289149, a4: 0xe736e9daa6c72ce5, a5: 0xdca016a1136b0cb3}
  - name: turns 16 to 23
    given: {sp: -8, a0: 4, a1: -8, a2: -15, a3: -7, a4: 15, a5: 15, s5: 0x4c0, s6: 0xffffffffe00008e0, s7: 0x8c0, s8: 0x1208, x0: 0xffff8000000784d0, x1: 0xfffffffffe400a68, x2: 0xfffffffe20000ab0, x3: 0x6b8, memory: {0x4c0: d7f024805626a642, 0x4d0: 49ce5a49c7d99fdc, 0x7a8: df425ce0230460bc, 0x8c8: fb2218e5585d572c, 0x8e0: 470bf4d937885133, 0xa08: 2539e4ef0afae834, 0xa68: af3bcde184ed1378, 0xab0: 39b256c76f57f4e3}}
    run: |
      ld [s5, zero.uw<<19], ->a6
      ld [s6, sp.neg<<26], ->a7
      ld [s7, a0<<1], ->ra
      ld [s8, a1.sw<<8], ->s0
      ld [x0, a2.uw<<15], ->s1
      ld [x1, a3.neg<<22], ->s2
      ld [x2, a4<<29], ->s3
      ld [x3, a5.sw<<4], ->s4
    expect: {a6: 0x42a626568024f0d7, a7: 0x33518837d9f40b47, ra: 0x2c575d58e51822fb, s0: 0x34e8fa0aefe43925, s1: 0xdc9fd9c7495ace49, s2: 0x7813ed84e1cd3baf, s3: 0xe3f4576fc756b239, s4: 0xbc600423e05c42df}
  - name: turns 24
    given: {t: [0xffffffffffffc8e8, 8], memory: {0x8e8: f51767e688c2da16}}
    run: ld [t#1, t#2.uw<<11], ->s5
    expect: {s5: 0x16dac288e66717f5}
  - name: turns 25
    given: {t: [24, 0x2c09b8, 11], memory: {0x9b8: 2f9ad018e512742b}}
    run: ld [t#2, t#3.neg<<18], ->s6
    expect: {s6: 0x2b7412e518d09a2f}
  - name: turns 26
    given: {t: [24, 25, 0x100004b0, -8], memory: {0x4b0: 45a0ae8171aa24cc}}
    run: ld [t#3, t#4<<25], ->s7
    expect: {s7: 0xcc24aa7181aea045}
  - name: turns 27
    given: {t: [24, 25, 26, 0x9b9], u: [-9], memory: {0x9b0: 65e8071bd8bfe8cd}}
    run: ld [t#4, u#1.sw], ->s8
    expect: {s8: 0xcde8bfd81b07e865}
  - name: turns 28
    given: {u: [0xffffff8000000b40, -1], memory: {0xac0: 01a2776d92f05565}}
    run: ld [u#1, u#2.uw<<7], ->x0
    expect: {x0: 0x6555f0926d77a201}
  - name: turns 29
    given: {u: [28, 0x2c718, 11], memory: {0x718: 61bd92051391044b}}
    run: ld [u#2, u#3.neg<<14], ->x1
    expect: {x1: 0x4b0491130592bd61}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffea00440, 11], memory: {0x440: b7c9e90a2f96be87}}
    run: ld [u#3, u#4<<21], ->x2
    expect: {x2: 0x87be962f0ae9c9b7}
  - name: turns 31
    given: {t: [10], u: [28, 29, 30, 0xffffffff60000648], memory: {0x648: 65555c8a321cc68b}}
    run: ld [u#4, t#1.sw<<28], ->x3
    expect: {x3: 0x8bc61c328a5c5565}
