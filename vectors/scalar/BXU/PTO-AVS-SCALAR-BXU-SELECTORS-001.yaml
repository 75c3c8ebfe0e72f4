id: PTO-AVS-SCALAR-BXU-SELECTORS-001
summary: "BXU: routing, own queue, aliasing, nowhere, every code"
instruction: BXU
origin: avs fill, with the model's results
expect: {}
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
    run: "(bxu t#1, 29, 57, ->t)*2"
    expect: {t: [0x101c0500fd12343, 0x1fa246862a0380a, 0xc54070155bf448d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd3bf97460fb76b80]}
    run: bxu t#4, 53, 8, ->t
    expect: {t: [0x9d, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb51a26b5aba538e2]}
    run: "(bxu u#1, 30, 46, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x17d8102c9bdfbd87, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bxu a0, 57, 6, ->discard28
      bxu a0, 57, 6, ->discard27
      bxu a0, 57, 6, ->discard25
      bxu a0, 57, 6, ->discard24
      bxu a0, 57, 6, ->discard29
      bxu a0, 57, 6, ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x994a7a6706505df1, a0: 0x54ee252e7bd022b0, a1: 0xfaaeca01c2a56321, a2: 0x319126f789b9277, a3: 0xdaaa3d728eaa6619, a4: 0xb8fbd7783f6a3a5, a5: 0x2666ca8e26492aa3, a6: 0x99046e98e85336f1, a7: 0x5ba883cbc60f963e, ra: 0xb87170ddfb2a4c38, s0: 0x1aab3bdbe018ab16}
    run: |
      bxu sp, 1, 3, ->s2
      bxu a0, 4, 8, ->s3
      bxu a1, 7, 13, ->s4
      bxu a2, 10, 18, ->s5
      bxu a3, 13, 23, ->s6
      bxu a4, 16, 28, ->s7
      bxu a5, 19, 33, ->s8
      bxu a6, 22, 38, ->x0
      bxu a7, 25, 43, ->x1
      bxu ra, 28, 48, ->x2
      bxu s0, 31, 53, ->x3
    expect: {s3: 43, s4: 0xac6, s5: 0x226e4, s6: 0x147553, s7: 0xd7783f6, s8: 0xd951c4c9, x0: 0x2411ba63a1, x1: 0x72dd441e5e3, x2: 0xc38b87170ddf, x3: 0x11562c355677b7}
  - name: turns 11 to 21
    given: {s1: 0x5dd559646be5c3ad, s2: 0x6061bd88f1fcac38, s3: 0x72d92e6b0684b294, s4: 0x27abff3361bc83f1, s5: 0xcc37e3e2fee375e1, s6: 0x3684351bb75223e3, s7: 0xdf030d67ea357a25, s8: 0x9b7175bd9950a168, x0: 0xeab088b6dd4da9b7, x1: 0xe0a328b1bf102c38, x2: 0x88197ab5cbcbb2be}
    run: |
      bxu s1, 34, 58, ->sp
      bxu s2, 37, 63, ->a0
      bxu s3, 40, 4, ->a1
      bxu s4, 43, 9, ->a2
      bxu s5, 46, 14, ->a3
      bxu s6, 49, 19, ->a4
      bxu s7, 52, 24, ->a5
      bxu s8, 55, 29, ->a6
      bxu x0, 58, 34, ->a7
      bxu x1, 61, 39, ->ra
      bxu x2, 0, 44, ->s0
    expect: {sp: 0x2f970eb57755659, a0: 0x478fe561c3030dec, a1: 14, a2: 0x17f, a3: 0x30df, a4: 0x19b42, a5: 0xa25df0, a6: 0x142d136, a7: 0x3536a6dfa, ra: 0xdf88161c7, s0: 0xab5cbcbb2be}
  - name: turns 22 to 32
    given: {sp: 0x424d10e9bc29cb2c, ra: 0x5870a5f608360870, x3: 0xed072f52916d0d30, t: [0x2e3a0cceb08c516d, 0x9e6e1976e58ee6a1, 0xa3b20348973b1c04, 0xde021cea21824d2f], u: [0x5d872d16b92486ff, 0x826050196d2ea948, 0x8026890ca372eaf, 0x4979628de2b49bea]}
    run: |
      bxu x3, 3, 49, ->s1
      bxu sp, 6, 54, ->s2
      bxu t#1, 9, 59, ->s3
      bxu t#2, 12, 64, ->s4
      bxu t#3, 15, 5, ->s5
      bxu t#4, 18, 10, ->s6
      bxu u#1, 21, 15, ->s7
      bxu u#2, 24, 20, ->s8
      bxu u#3, 27, 25, ->x0
      bxu u#4, 30, 30, ->x1
      bxu ra, 33, 35, ->x2
    expect: {s1: 0xe5ea522da1a6, s2: 0x93443a6f0a72c, s3: 0x6971d0667584628, s4: 0x6a19e6e1976e58ee, s5: 22, s6: 96, s7: 0x35c9, s8: 0x196d, x0: 0x4d1219, x1: 0x25e58a37, x2: 0x2c3852fb}
  - name: turns 33 to 43
    given: {s0: 0xa822d5a24adb97e7, s1: 0xa6e707b906d83209, s2: 0x72e2e2666cc20afc, s3: 0x1fd715924acb7c48, s4: 0x8947820bb437bb11, s5: 0x112e8322b35ad1d5, s6: 0x67677fae5c8ec07e, s7: 0x935dac86adf98c57, s8: 0xd9ca46a3f0348146, x0: 0xdcfaf8c75f02857e, x1: 0x92ebc0c47f2e092f}
    run: |
      bxu s0, 36, 40, ->x3
      bxu s1, 39, 45, ->sp
      bxu s2, 42, 50, ->a0
      bxu s3, 45, 55, ->a1
      bxu s4, 48, 60, ->a2
      bxu s5, 51, 1, ->a3
      bxu s6, 54, 6, ->a4
      bxu s7, 57, 11, ->a5
      bxu s8, 60, 16, ->a6
      bxu x0, 63, 21, ->a7
      bxu x1, 2, 26, ->ra
    expect: {sp: 0x1064134dce0f, a0: 0x33082bf1cb8b8, a1: 0x12565be240feb8, a2: 0x20bb437bb118947, a3: 1, a4: 29, a5: 0x3c9, a6: 0x146d, a7: 0x50afd, ra: 0x3cb824b, x3: 0x7e7a822d5a}
  - name: turns 44 to 54
    given: {sp: 0xe1c0c413f3b47282, a0: 0x572b294e86d10ea6, a1: 0x95be5b175e43c76, a2: 0x8db066e8a2af5030, a3: 0xe067a32544cbc7a1, a4: 0x592768222827d31a, a5: 0x17529c415f63589a, a6: 0x30c5db299ade901, a7: 0x27b598f851905d45, x2: 0x94ef3e7d93978f2b, x3: 0x8a86cc714237f085}
    run: |
      bxu x2, 5, 31, ->s0
      bxu x3, 8, 36, ->s1
      bxu sp, 11, 41, ->s2
      bxu a0, 14, 46, ->s3
      bxu a1, 17, 51, ->s4
      bxu a2, 20, 56, ->s5
      bxu a3, 23, 61, ->s6
      bxu a4, 26, 2, ->s7
      bxu a5, 29, 7, ->s8
      bxu a6, 32, 12, ->x0
      bxu a7, 35, 17, ->x1
    expect: {s0: 0x6c9cbc79, s1: 0xc714237f0, s2: 0x18827e768e, s3: 0x1caca53a1b44, s4: 0x304adf2d8baf2, s5: 0x308db066e8a2a, s6: 0x178f43c0cf464a89, s7: 2, s8: 10, x0: 0xdb2, x1: 0xb31f}
  - name: turns 55 to 63
    given: {ra: 0x5227dd9ca9009dfb, t: [0x30cc8f8e0e74b37b, 0x8782023699806bd0, 0xd0389264edfe3a4f, 0x75f1b44dcee9f2c], u: [0x7cd8d99c2d5d272f, 0x9d9f993ca1736121, 0x7096943e3f4dcc3e, 0x215d1ff04e4bd57a]}
    run: |
      bxu ra, 38, 22, ->x2
      bxu t#1, 41, 27, ->x3
      bxu t#2, 44, 32, ->sp
      bxu t#3, 47, 37, ->a0
      bxu t#4, 50, 42, ->a1
      bxu u#1, 53, 47, ->a2
      bxu u#2, 56, 52, ->a3
      bxu u#3, 59, 57, ->a4
      bxu u#4, 62, 62, ->a5
    expect: {sp: 0xbd087820, a0: 0x1c749fa071, a1: 0x33ba7cb01d7, a2: 0x616ae9397be6, a3: 0x93ca17361219d, a4: 0xd287c7e9b987ce, a5: 0x5747fc1392f55e8, x2: 0x89f76, x3: 0x5986647}
