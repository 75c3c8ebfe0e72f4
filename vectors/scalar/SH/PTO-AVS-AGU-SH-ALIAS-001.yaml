id: PTO-AVS-AGU-SH-ALIAS-001
summary: "SH: routing, aliasing, nowhere, every code"
instruction: SH
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, -6, 0x9666a33852d2780], u: [28, 29, 30, 0x81e], memory: {0x812: f1ed}}
    run: sh t#4, [u#4, t#3<<1]
    expect: {memory: {0x812: 8027}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6e4], u: [28, 29, 13, 0x4839abaa8c1d1cae], memory: {0x6fe: 119b}}
    run: sh u#4, [t#4, u#3<<1]
    expect: {memory: {0x6fe: ae1c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x358, memory: {0xa08: c176}}
    run: sh x3, [x3, x3<<1]
    expect: {memory: {0xa08: 5803}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x504, a1: 3, memory: {0x50a: cb5a}}
    run: sh zero, [a0, a1<<1]
    expect: {memory: {0x50a: 0000}}
  - name: SrcL is zero
    given: {a0: 0x943ace2cf2aa5d86, a1: 4, memory: {0x8: d31b}}
    run: sh a0, [zero, a1<<1]
    expect: {memory: {0x8: 865d}}
  - name: SrcR is zero
    given: {a0: 0x98f86112a69e60f, a1: 0x862, memory: {0x862: 93d0}}
    run: sh a0, [a1, zero<<1]
    expect: {memory: {0x862: 0fe6}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf787fc6e9b38fca4, a0: 0xb158926204407951, a1: 0x2d5f141dd61411b5, a2: 0x3892a12885b96ece, a3: 0x8043bf53a5fa2cf, a4: 0x939733f608c2cc1d, a5: 0x276f01ab5e5be957, a7: 0x82c, ra: 0xfffffffe00000aa2, s0: 0x990, s1: 0x774, s2: 0x54e, s3: 0xa3e, s4: 0x66c, s6: -2, s7: -6, s8: 2, x0: -15, x1: -8, x2: 3, x3: -2, memory: {0x55e: 4775, 0x668: 59b3, 0x756: 9d5a, 0x830: afc8, 0x994: 5b2c, 0xa44: 59d9, 0xa96: c995}}
    run: sh sp, [a7, s6.neg<<1]; sh a0, [ra, s7.uw<<1]; sh a1, [s0, s8.sw<<1]; sh a2, [s1, x0<<1]; sh a3, [s2, x1.neg<<1]; sh a4, [s3, x2.uw<<1]; sh a5, [s4, x3.sw<<1]
    expect: {memory: {0x55e: cfa2, 0x668: 57e9, 0x756: ce6e, 0x830: a4fc, 0x994: b511, 0xa44: 1dcc, 0xa96: 5179}}
  - name: turns 7 to 13
    given: {sp: 15, a0: 2, a1: 12, a2: -3, a3: 11, a4: -10, a5: 3, a6: 0xe3d28ebebabf6f83, a7: 0x1d8daaab251e4f0b, ra: 0x62fad1704eec0e93, s0: 0xa4d00d74e4b84613, s1: 0xb648dc061ca5fc1f, s2: 0xa5b295005966cba7, s3: 0xb7e59bbace51c4a4, s5: 0x472, s6: 0x6bc, s7: 0x8ae, s8: 0x922, x0: 0x9f4, x1: 0x7c8, x2: 0x61c, memory: {0x490: df9a, 0x622: 7fb7, 0x6b8: 31d2, 0x7dc: 7349, 0x8c6: 5dcb, 0x91c: 85c6, 0xa0a: bdcb}}
    run: sh a6, [s5, sp<<1]; sh a7, [s6, a0.neg<<1]; sh ra, [s7, a1.uw<<1]; sh s0, [s8, a2.sw<<1]; sh s1, [x0, a3<<1]; sh s2, [x1, a4.neg<<1]; sh s3, [x2, a5.uw<<1]
    expect: {memory: {0x490: 836f, 0x622: a4c4, 0x6b8: 0b4f, 0x7dc: a7cb, 0x8c6: 930e, 0x91c: 1346, 0xa0a: 1ffc}}
  - name: turns 14 to 20
    given: {sp: 0x9e4, a0: 0x7b2, a1: 0xfffffffe00000a98, a2: 0x898, a3: 0xa74, a4: 0x774, a6: 1, a7: -6, ra: -6, s0: -6, s1: -2, s2: 12, s3: -6, s4: 0x1ff1f8db9c037e3f, s5: 0x97325b0c8322d794, s6: 0x9411835cb54212f, s7: 0x6fa62d395579f12a, s8: 0x8d30f33cbac28e53, x0: 0xdf2156ce5cd26d66, x1: 0x9cf94177e44f556, x3: 0x5fa, memory: {0x5fc: 976d, 0x780: 87de, 0x7be: 2307, 0x894: 8169, 0x9d8: 8105, 0xa8c: a368}}
    run: sh s4, [x3, a6.sw<<1]; sh s5, [sp, a7<<1]; sh s6, [a0, ra.neg<<1]; sh s7, [a1, s0.uw<<1]; sh s8, [a2, s1.sw<<1]; sh x0, [a3, s2<<1]; sh x1, [a4, s3.neg<<1]
    expect: {memory: {0x5fc: 3f7e, 0x780: 56f5, 0x7be: 2f21, 0x894: 538e, 0x9d8: 94d7, 0xa8c: 666d}}
  - name: turns 21 to 24
    given: {sp: 0x184085a491a10325, a5: 0x4aa, a6: 0x642, a7: 0x4f4, s4: 11, s5: -5, s6: -11, x2: 0x33b755ec818ec701, x3: 0xf8af0c09d5c1c012, t: [0xb918f4bb97f09ee7, 0x7dc, 8], memory: {0x4c0: 1388, 0x4de: cbd0, 0x638: 1f1f, 0x7cc: 7194}}
    run: sh x2, [a5, s4.uw<<1]; sh x3, [a6, s5.sw<<1]; sh sp, [a7, s6<<1]; sh t#1, [t#2, t#3.neg<<1]
    expect: {memory: {0x4c0: 01c7, 0x4de: 2503, 0x638: 12c0, 0x7cc: e79e}}
  - name: turns 25
    given: {t: [24, 0x6e14c1d9dfcb51ba, 0x6f6, 11], memory: {0x70c: fb88}}
    run: sh t#2, [t#3, t#4.uw<<1]
    expect: {memory: {0x70c: ba51}}
  - name: turns 26
    given: {t: [24, 25, 0xb19973d24127451c, 0x650], u: [-9], memory: {0x63e: cfcb}}
    run: sh t#3, [t#4, u#1.sw<<1]
    expect: {memory: {0x63e: 1c45}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xfe4f8622cf884cbe], u: [0x4cc, -9], memory: {0x4ba: a719}}
    run: sh t#4, [u#1, u#2<<1]
    expect: {memory: {0x4ba: be4c}}
  - name: turns 28
    given: {u: [0xc6cc3b0055ea26a0, 0x7b4, -13], memory: {0x7ce: e1b1}}
    run: sh u#1, [u#2, u#3.neg<<1]
    expect: {memory: {0x7ce: a026}}
  - name: turns 29
    given: {u: [28, 0xe59f0966e046f046, 0xa72, 12], memory: {0xa8a: 8bad}}
    run: sh u#2, [u#3, u#4.uw<<1]
    expect: {memory: {0xa8a: 46f0}}
  - name: turns 30
    given: {t: [3], u: [28, 29, 0xda92a9a221418d10, 0x68c], memory: {0x692: 2d50}}
    run: sh u#3, [u#4, t#1.sw<<1]
    expect: {memory: {0x692: 108d}}
  - name: turns 31
    given: {t: [0x78e, 9], u: [28, 29, 30, 0x88723662916907b5], memory: {0x7a0: fb71}}
    run: sh u#4, [t#1, t#2<<1]
    expect: {memory: {0x7a0: b507}}
