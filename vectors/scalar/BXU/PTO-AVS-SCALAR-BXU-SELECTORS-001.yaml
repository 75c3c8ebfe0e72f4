id: PTO-AVS-SCALAR-BXU-SELECTORS-001
summary: "BXU: routing, own queue, aliasing, nowhere, every code"
instruction: BXU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2a64a88022babdf0], u: [28, 29, 30, 31]}
    run: bxu t#4, 24, 45, ->u
    expect: {u: [0x102a64a88022, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x987dd911be0ba0af]}
    run: bxu u#4, 52, 18, ->t
    expect: {t: [0x2f987, 24, 25, 26]}
  - name: U to U
    given: {u: [0xeb2e89f8d7188e52]}
    run: bxu u#1, 59, 31, ->u
    expect: {u: [0x6311ca5d, 0xeb2e89f8d7188e52]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc54070155bf448d]}
    run: bxu t#1, 29, 57, ->t; bxu t#1, 29, 57, ->t
    expect: {t: [0x101c0500fd12343, 0x1fa246862a0380a, 0xc54070155bf448d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd3bf97460fb76b80]}
    run: bxu t#4, 53, 8, ->t
    expect: {t: [0x9d, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb51a26b5aba538e2]}
    run: bxu u#1, 30, 46, ->u; bxu u#1, 30, 46, ->u
    expect: {u: [0x2b5800008e2b, 0x238ad4689ad6, 0xb51a26b5aba538e2]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xb5ddbec95ebf625]}
    run: bxu u#4, 47, 2, ->u
    expect: {u: [3, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x6fee72a3d290f4d7}
    run: bxu x3, 30, 56, ->x3
    expect: {x3: 0x43d35dbfb9ca8f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bxu zero, 28, 52, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x744a5a9de59d1e88}
    run: bxu a0, 44, 49, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x17d8102c9bdfbd87, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bxu a0, 57, 6, ->discard28
      bxu a0, 57, 6, ->discard27
      bxu a0, 57, 6, ->discard25
      bxu a0, 57, 6, ->discard24
      bxu a0, 57, 6, ->discard29
      bxu a0, 57, 6, ->discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x54ee252e7bd022b0, a0: 0xfaaeca01c2a56321, a1: 0x319126f789b9277, a2: 0xdaaa3d728eaa6619, a3: 0xb8fbd7783f6a3a5, a4: 0x2666ca8e26492aa3, a5: 0x99046e98e85336f1, a6: 0x5ba883cbc60f963e, a7: 0xb87170ddfb2a4c38, ra: 0x1aab3bdbe018ab16, s0: 0x5dd559646be5c3ad}
    run: |
      bxu zero, 1, 3, ->s1
      bxu sp, 4, 8, ->s2
      bxu a0, 7, 13, ->s3
      bxu a1, 10, 18, ->s4
      bxu a2, 13, 23, ->s5
      bxu a3, 16, 28, ->s6
      bxu a4, 19, 33, ->s7
      bxu a5, 22, 38, ->s8
      bxu a6, 25, 43, ->x0
      bxu a7, 28, 48, ->x1
      bxu ra, 31, 53, ->x2
      bxu s0, 34, 58, ->x3
    expect: {s2: 43, s3: 0xac6, s4: 0x226e4, s5: 0x147553, s6: 0xd7783f6, s7: 0xd951c4c9, s8: 0x2411ba63a1, x0: 0x72dd441e5e3, x1: 0xc38b87170ddf, x2: 0x11562c355677b7, x3: 0x2f970eb57755659}
  - name: turns 12 to 23
    given: {s1: 0x6061bd88f1fcac38, s2: 0x72d92e6b0684b294, s3: 0x27abff3361bc83f1, s4: 0xcc37e3e2fee375e1, s5: 0x3684351bb75223e3, s6: 0xdf030d67ea357a25, s7: 0x9b7175bd9950a168, s8: 0xeab088b6dd4da9b7, x0: 0xe0a328b1bf102c38, x1: 0x88197ab5cbcbb2be, x2: 0xed072f52916d0d30, x3: 0x424d10e9bc29cb2c}
    run: |
      bxu s1, 37, 63, ->zero
      bxu s2, 40, 4, ->sp
      bxu s3, 43, 9, ->a0
      bxu s4, 46, 14, ->a1
      bxu s5, 49, 19, ->a2
      bxu s6, 52, 24, ->a3
      bxu s7, 55, 29, ->a4
      bxu s8, 58, 34, ->a5
      bxu x0, 61, 39, ->a6
      bxu x1, 0, 44, ->a7
      bxu x2, 3, 49, ->ra
      bxu x3, 6, 54, ->s0
    expect: {sp: 14, a0: 0x17f, a1: 0x30df, a2: 0x19b42, a3: 0xa25df0, a4: 0x142d136, a5: 0x3536a6dfa, a6: 0xdf88161c7, a7: 0xab5cbcbb2be, ra: 0xe5ea522da1a6, s0: 0x93443a6f0a72c}
  - name: turns 24 to 35
    given: {a6: 0x5870a5f608360870, a7: 0xa822d5a24adb97e7, ra: 0xa6e707b906d83209, s0: 0x72e2e2666cc20afc, t: [0x2e3a0cceb08c516d, 0x9e6e1976e58ee6a1, 0xa3b20348973b1c04, 0xde021cea21824d2f], u: [0x5d872d16b92486ff, 0x826050196d2ea948, 0x8026890ca372eaf, 0x4979628de2b49bea]}
    run: |
      bxu t#1, 9, 59, ->s1
      bxu t#2, 12, 64, ->s2
      bxu t#3, 15, 5, ->s3
      bxu t#4, 18, 10, ->s4
      bxu u#1, 21, 15, ->s5
      bxu u#2, 24, 20, ->s6
      bxu u#3, 27, 25, ->s7
      bxu u#4, 30, 30, ->s8
      bxu a6, 33, 35, ->x0
      bxu a7, 36, 40, ->x1
      bxu ra, 39, 45, ->x2
      bxu s0, 42, 50, ->x3
    expect: {s1: 0x6971d0667584628, s2: 0x6a19e6e1976e58ee, s3: 22, s4: 96, s5: 0x35c9, s6: 0x196d, s7: 0x4d1219, s8: 0x25e58a37, x0: 0x2c3852fb, x1: 0x7e7a822d5a, x2: 0x1064134dce0f, x3: 0x33082bf1cb8b8}
  - name: turns 36 to 47
    given: {s1: 0x1fd715924acb7c48, s2: 0x8947820bb437bb11, s3: 0x112e8322b35ad1d5, s4: 0x67677fae5c8ec07e, s5: 0x935dac86adf98c57, s6: 0xd9ca46a3f0348146, s7: 0xdcfaf8c75f02857e, s8: 0x92ebc0c47f2e092f, x0: 0x94ef3e7d93978f2b, x1: 0x8a86cc714237f085, x2: 0xe1c0c413f3b47282, x3: 0x572b294e86d10ea6}
    run: |
      bxu s1, 45, 55, ->zero
      bxu s2, 48, 60, ->sp
      bxu s3, 51, 1, ->a0
      bxu s4, 54, 6, ->a1
      bxu s5, 57, 11, ->a2
      bxu s6, 60, 16, ->a3
      bxu s7, 63, 21, ->a4
      bxu s8, 2, 26, ->a5
      bxu x0, 5, 31, ->a6
      bxu x1, 8, 36, ->a7
      bxu x2, 11, 41, ->ra
      bxu x3, 14, 46, ->s0
    expect: {sp: 0x20bb437bb118947, a0: 1, a1: 29, a2: 0x3c9, a3: 0x146d, a4: 0x50afd, a5: 0x3cb824b, a6: 0x6c9cbc79, a7: 0xc714237f0, ra: 0x18827e768e, s0: 0x1caca53a1b44}
  - name: turns 48 to 60
    given: {sp: 0x8db066e8a2af5030, a0: 0xe067a32544cbc7a1, a1: 0x592768222827d31a, a2: 0x17529c415f63589a, a3: 0x30c5db299ade901, a4: 0x27b598f851905d45, a5: 0x5227dd9ca9009dfb, t: [0x30cc8f8e0e74b37b, 0x8782023699806bd0, 0xd0389264edfe3a4f, 0x75f1b44dcee9f2c], u: [0x7cd8d99c2d5d272f]}
    run: |
      bxu zero, 17, 51, ->s1
      bxu sp, 20, 56, ->s2
      bxu a0, 23, 61, ->s3
      bxu a1, 26, 2, ->s4
      bxu a2, 29, 7, ->s5
      bxu a3, 32, 12, ->s6
      bxu a4, 35, 17, ->s7
      bxu a5, 38, 22, ->s8
      bxu t#1, 41, 27, ->x0
      bxu t#2, 44, 32, ->x1
      bxu t#3, 47, 37, ->x2
      bxu t#4, 50, 42, ->x3
      bxu u#1, 53, 47, ->zero
    expect: {s2: 0x308db066e8a2a, s3: 0x178f43c0cf464a89, s4: 2, s5: 10, s6: 0xdb2, s7: 0xb31f, s8: 0x89f76, x0: 0x5986647, x1: 0xbd087820, x2: 0x1c749fa071, x3: 0x33ba7cb01d7}
  - name: turns 61 to 63
    given: {u: [28, 0x9d9f993ca1736121, 0x7096943e3f4dcc3e, 0x215d1ff04e4bd57a]}
    run: bxu u#2, 56, 52, ->sp; bxu u#3, 59, 57, ->a0; bxu u#4, 62, 62, ->a1
    expect: {sp: 0x93ca17361219d, a0: 0xd287c7e9b987ce, a1: 0x5747fc1392f55e8}
