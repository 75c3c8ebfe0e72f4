id: PTO-AVS-AGU-LD-ALIAS-001
summary: "LD: routing, aliasing, nowhere, every code"
instruction: LD
origin: avs fill, with the model's results
expect: {}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 32, memory: {0x20: ed744845d2d7521e}}
    run: ld [zero, a0], ->a1
    expect: {a1: 0x1e52d7d2454874ed}
  - name: SrcR is zero
    given: {a0: 0x7d8, memory: {0x7d8: 8910342727b7dfb9}}
    run: ld [a0, zero], ->a1
    expect: {a1: 0xb9dfb72727341089}
  - name: RegDst is zero
    given: {a0: 0x4b9, a1: 15, memory: {0x4c8: 093edec89c7541df}}
    run: ld [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0x6b6, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6a8: 1bfa07b342ead61c}}
    run: ld [a0, a1], ->discard25; ld [a0, a1], ->discard29; ld [a0, a1], ->discard27; ld [a0, a1], ->discard28; ld [a0, a1], ->discard26; ld [a0, a1], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x898, a0: 0x19a0, a1: 0xfffffffffff20930, a2: 0xffffffffff000af0, a3: 0x8000000500000580, a4: 0x9c8, a5: 0xfffffffffffe48b8, a7: 6, ra: 4, s0: 7, s1: 1, s2: -10, s3: -2, s4: 14, memory: {0x580: edb92895067d9158, 0x8b8: d90a3c3a50a9eec2, 0x8c8: bfc957e24722fb58, 0x930: ebbd12ec204c5327, 0x9a0: af923600915c9116, 0xa48: 734fe41e59c7cac9, 0xaf0: e93d191b006fbae9}}
    run: |
      ld [sp, a7.uw<<3], ->s6
      ld [a0, ra.neg<<10], ->s7
      ld [a1, s0<<17], ->s8
      ld [a2, s1.sw<<24], ->x0
      ld [a3, s2.uw<<31], ->x1
      ld [a4, s3.neg<<6], ->x2
      ld [a5, s4<<13], ->x3
    expect: {s6: 0x58fb2247e257c9bf, s7: 0x16915c91003692af, s8: 0x27534c20ec12bdeb, x0: 0xe9ba6f001b193de9, x1: 0x58917d069528b9ed, x2: 0xc9cac7591ee44f73, x3: 0xc2eea9503a3c0ad9}
  - name: turns 7 to 13
    given: {a6: 0xffffffffff500a68, a7: 0xffffffffe80004a0, ra: 0x988, s0: 0xed8, s1: 0xfffffffffff60708, s2: 0xfffffffff8800638, s3: 0x300000538, s5: 11, s6: 3, s7: -2, s8: -3, x0: 10, x1: 15, x2: 12, memory: {0x4a0: e5bde970acc37724, 0x538: e52cc7a6dae936e7, 0x638: 4991283cd907df58, 0x708: 13b7193173fc1239, 0x8d8: 331d195da5349ca8, 0x990: a70a57d55f98604c, 0xa68: 6b3e57520a224b19}}
    run: |
      ld [a6, s5.sw<<20], ->sp
      ld [a7, s6.uw<<27], ->a0
      ld [ra, s7.neg<<2], ->a1
      ld [s0, s8<<9], ->a2
      ld [s1, x0.sw<<16], ->a3
      ld [s2, x1.uw<<23], ->a4
      ld [s3, x2.neg<<30], ->a5
    expect: {sp: 0x194b220a52573e6b, a0: 0x2477c3ac70e9bde5, a1: 0x4c60985fd5570aa7, a2: 0xa89c34a55d191d33, a3: 0x3912fc733119b713, a4: 0x58df07d93c289149, a5: 0xe736e9daa6c72ce5}
  - name: turns 14 to 20
    given: {sp: 9, a0: -8, a1: 4, a2: -8, a3: -15, a4: -7, s4: 0x720, s5: 0xffffffffffff74c0, s6: 0xfff80000004008e0, s7: 0x100008c8, s8: 0xa18, x0: 0x13d0, x1: 0xffff800000038a68, x3: 2, memory: {0x4c0: d7f024805626a642, 0x4d0: 49ce5a49c7d99fdc, 0x760: b30c6b13a116a0dc, 0x8c8: fb2218e5585d572c, 0x8e0: 470bf4d937885133, 0xa08: 2539e4ef0afae834, 0xa68: af3bcde184ed1378}}
    run: |
      ld [s4, x3<<5], ->a6
      ld [s5, sp.sw<<12], ->a7
      ld [s6, a0.uw<<19], ->ra
      ld [s7, a1.neg<<26], ->s0
      ld [s8, a2<<1], ->s1
      ld [x0, a3.sw<<8], ->s2
      ld [x1, a4.uw<<15], ->s3
    expect: {a6: 0xdca016a1136b0cb3, a7: 0x42a626568024f0d7, ra: 0x33518837d9f40b47, s0: 0x2c575d58e51822fb, s1: 0x34e8fa0aefe43925, s2: 0xdc9fd9c7495ace49, s3: 0x7813ed84e1cd3baf}
  - name: turns 21 to 24
    given: {sp: 0x868, a5: 15, a6: 15, a7: 8, x2: 0x3c00ab0, x3: 0xfffffffe200007a8, t: [0xffffffffffffb1b8, 11], memory: {0x7a8: df425ce0230460bc, 0x8e8: f51767e688c2da16, 0x9b8: 2f9ad018e512742b, 0xab0: 39b256c76f57f4e3}}
    run: ld [x2, a5.neg<<22], ->s4; ld [x3, a6<<29], ->s5; ld [sp, a7.sw<<4], ->s6; ld [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0xe3f4576fc756b239, s5: 0xbc600423e05c42df, s6: 0x16dac288e66717f5, s7: 0x2b7412e518d09a2f}
  - name: turns 25
    given: {t: [24, 0xffffffffffe004b0, -8], memory: {0x4b0: 45a0ae8171aa24cc}}
    run: ld [t#2, t#3.neg<<18], ->s8
    expect: {s8: 0xcc24aa7181aea045}
  - name: turns 26
    given: {t: [24, 25, 0x120009b0, -9], memory: {0x9b0: 65e8071bd8bfe8cd}}
    run: ld [t#3, t#4<<25], ->x0
    expect: {x0: 0xcde8bfd81b07e865}
  - name: turns 27
    given: {t: [24, 25, 26, 0xac1], u: [-1], memory: {0xac0: 01a2776d92f05565}}
    run: ld [t#4, u#1.sw], ->x1
    expect: {x1: 0x6555f0926d77a201}
  - name: turns 28
    given: {u: [0x198, 11], memory: {0x718: 61bd92051391044b}}
    run: ld [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x4b0491130592bd61}
  - name: turns 29
    given: {u: [28, 0x2c440, 11], memory: {0x440: b7c9e90a2f96be87}}
    run: ld [u#2, u#3.neg<<14], ->x3
    expect: {x3: 0x87be962f0ae9c9b7}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffec00648, 10], memory: {0x648: 65555c8a321cc68b}}
    run: ld [u#3, u#4<<21], ->sp
    expect: {sp: 0x8bc61c328a5c5565}
  - name: turns 31
    given: {t: [-2], u: [28, 29, 30, 0x20000498], memory: {0x498: 411de72315658667}}
    run: ld [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x6786651523e71d41}
