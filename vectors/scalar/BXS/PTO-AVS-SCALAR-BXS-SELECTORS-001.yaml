id: PTO-AVS-SCALAR-BXS-SELECTORS-001
summary: "BXS: routing, own queue, aliasing, nowhere, every code"
instruction: BXS
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x34f132ab3eb52815], u: [28, 29, 30, 31]}
    run: bxs t#4, 4, 11, ->u
    expect: {u: [0x281, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x8d8019c5ce51290b]}
    run: bxs u#4, 57, 48, ->t
    expect: {t: [0xffffe2e7289485c6, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb666c830a000e4c]}
    run: bxs u#1, 39, 50, ->u
    expect: {u: [0x1c9816ccd9, 0xb666c830a000e4c]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xe3c65b0273c7e928]}
    run: bxs t#1, 27, 47, ->t; bxs t#1, 27, 47, ->t
    expect: {t: [0x9c00004a38f, 0x251c78cb604e, 0xe3c65b0273c7e928]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x598518b097e8512b]}
    run: bxs t#4, 8, 31, ->t
    expect: {t: [0x3097e851, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa13c0e69a656369a]}
    run: bxs u#1, 1, 63, ->u; bxs u#1, 1, 63, ->u
    expect: {u: [0xe84f039a69958da6, 0xd09e0734d32b1b4d, 0xa13c0e69a656369a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8415c8617b1e4701]}
    run: bxs u#4, 16, 48, ->u
    expect: {u: [0xffff8415c8617b1e, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x26cb2a61ea5a0d18}
    run: bxs x3, 45, 53, ->x3
    expect: {x3: 0xf52d068c13659}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bxs zero, 58, 37, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xddeeaa7f5362f504}
    run: bxs a0, 37, 16, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x83e0b238fb891d41, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bxs a0, 11, 17, ->discard29
      bxs a0, 11, 17, ->discard28
      bxs a0, 11, 17, ->discard27
      bxs a0, 11, 17, ->discard26
      bxs a0, 11, 17, ->discard24
      bxs a0, 11, 17, ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x11d375724ff715a0, a0: 0x4eb4bd2622b62a75, a1: 0x6c1bf3dc13ea32c1, a2: 0x4792e7b61d61de64, a3: 0xdd479304b0d858f8, a4: 0x3323ce912c864d74, a5: 0x61321ba67632fc88, a6: 0x4e92f6cb17147aad, a7: 0x969921b001982dc1, ra: 0xec370a606b1f6b67, s0: 0x61523aadd090c17c}
    run: |
      bxs zero, 1, 3, ->s1
      bxs sp, 4, 8, ->s2
      bxs a0, 7, 13, ->s3
      bxs a1, 10, 18, ->s4
      bxs a2, 13, 23, ->s5
      bxs a3, 16, 28, ->s6
      bxs a4, 19, 33, ->s7
      bxs a5, 22, 38, ->s8
      bxs a6, 25, 43, ->x0
      bxs a7, 28, 48, ->x1
      bxs ra, 31, 53, ->x2
      bxs s0, 34, 58, ->x3
    expect: {s2: 90, s3: 0xc54, s4: 0xfa8c, s5: 0x30eb0e, s6: 0x304b0d8, s7: 0x79d22590, s8: 0x4c86e99d8, x0: 0xfffffea7497b658b, x1: 0xffffdc1969921b00, x2: 0xfffed6cfd86e14c0, x3: 0x24305f18548eab}
  - name: turns 12 to 23
    given: {s1: 0xb5e6e325f359cba6, s2: 0x726692d75082be23, s3: 0x54c8e7e1399233e9, s4: 0xc5721648bb98264f, s5: 0xf7773133b02aaf87, s6: 0xe1fef4ff46985302, s7: 0xd909e9dab86df498, s8: 0x419e8c17a35c0054, x0: 0x321c3199fdba95b4, x1: 0xd41a49c80dd3b90b, x2: 0x57c48bba9dc4ef48, x3: 0x6e890f292058efb}
    run: |
      bxs s1, 37, 63, ->zero
      bxs s2, 40, 4, ->sp
      bxs s3, 43, 9, ->a0
      bxs s4, 46, 14, ->a1
      bxs s5, 49, 19, ->a2
      bxs s6, 52, 24, ->a3
      bxs s7, 55, 29, ->a4
      bxs s8, 58, 34, ->a5
      bxs x0, 61, 39, ->a6
      bxs x1, 0, 44, ->a7
      bxs x2, 3, 49, ->ra
      bxs x3, 6, 54, ->s0
    expect: {sp: 2, a0: -228, a1: 0x15c8, a2: 0x3fbbb, a3: 0x302e1f, a4: 0xfffffffffbe931b2, a5: 0xd7001510, a6: 0xffffffcfedd4ada1, a7: 0xfffff9c80dd3b90b, ra: 0x917753b89de9, s0: 0x1ba243ca48163b}
  - name: turns 24 to 35
    given: {a6: 0xdf3f599fc0e5ce4e, a7: 0xc83c26084829fe55, ra: 0x9957aad797b5157f, s0: 0x1f209d2b82ee71bc, t: [0xc6c194a291772790, 0xef5b111c2f323701, 0x1c9ba42bd8874e94, 0x7f7b9de0bf06ebe0], u: [0x2d591f76ec94efdd, 0x1149d0a8394c6264, 0xc91a73af2f2fd461, 0xf274ea67ae8a2c15]}
    run: |
      bxs t#1, 9, 59, ->s1
      bxs t#2, 12, 64, ->s2
      bxs t#3, 15, 5, ->s3
      bxs t#4, 18, 10, ->s4
      bxs u#1, 21, 15, ->s5
      bxs u#2, 24, 20, ->s6
      bxs u#3, 27, 25, ->s7
      bxs u#4, 30, 30, ->s8
      bxs a6, 33, 35, ->x0
      bxs a7, 36, 40, ->x1
      bxs ra, 39, 45, ->x2
      bxs s0, 42, 50, ->x3
    expect: {s1: 0x6360ca5148bb93, s2: 0x701ef5b111c2f323, s3: 14, s4: -63, s5: 0x3764, s6: 0xa839, s7: 0xffffffffff4e75e5, s8: 0x9d3a99e, x0: 0xffffffff6f9faccf, x1: 0xffffffe55c83c260, x2: 0xa2aff32af55, x3: 0xbb9c6f07c827}
  - name: turns 36 to 47
    given: {s1: 0x64f580f608848b96, s2: 0x205ace6369d25d94, s3: 0x2ebb33f7e7799a40, s4: 0x25291e80543ea740, s5: 0x60d804b6a27695d3, s6: 0x5e90b9e663b1941d, s7: 0x28a686142649ccfb, s8: 0x5516213e1374db3c, x0: 0xd084bcb1780e091, x1: 0x238c8a043f4fbf4, x2: 0xcb0c910a26fd8ef1, x3: 0xce77cbb6214dd8b5}
    run: |
      bxs s1, 45, 55, ->zero
      bxs s2, 48, 60, ->sp
      bxs s3, 51, 1, ->a0
      bxs s4, 54, 6, ->a1
      bxs s5, 57, 11, ->a2
      bxs s6, 60, 16, ->a3
      bxs s7, 63, 21, ->a4
      bxs s8, 2, 26, ->a5
      bxs x0, 5, 31, ->a6
      bxs x1, 8, 36, ->a7
      bxs x2, 11, 41, ->ra
      bxs x3, 14, 46, ->s0
    expect: {sp: 0xfe6369d25d94205a, a0: -1, a1: 20, a2: 0x1b0, a3: 0x41d5, a4: 0xfffffffffff399f6, a5: 0xdd36cf, a6: 0xffffffffd8bc0704, a7: 0xfffffff8a043f4fb, ra: 0xffffff922144dfb1, s0: 0xfffff9df2ed88537}
  - name: turns 48 to 60
    given: {sp: 0x8bde61561b61e189, a0: 0xd4602ddbd5376df4, a1: 0xca3ef93fedce6619, a2: 0x82d451358f794bec, a3: 0xee2ae575f559ba84, a4: 0xf4361cc466c1cdc8, a5: 0x31ea6d30cd812dd2, t: [0x65cc29c72c6415ea, 0xfcaa38a5b0f054e8, 0xadd585d9d4d1e5e8, 0x6031a1c8d5df4acc], u: [0xd5ba8dda0ef17950]}
    run: |
      bxs zero, 17, 51, ->s1
      bxs sp, 20, 56, ->s2
      bxs a0, 23, 61, ->s3
      bxs a1, 26, 2, ->s4
      bxs a2, 29, 7, ->s5
      bxs a3, 32, 12, ->s6
      bxs a4, 35, 17, ->s7
      bxs a5, 38, 22, ->s8
      bxs t#1, 41, 27, ->x0
      bxs t#2, 44, 32, ->x1
      bxs t#3, 47, 37, ->x2
      bxs t#4, 50, 42, ->x3
      bxs u#1, 53, 47, ->zero
    expect: {s2: 0x1898bde61561b6, s3: 0xedbe9a8c05bb7aa, s4: -1, s5: 44, s6: 0x575, s7: 0xc398, s8: 0x7a9b4, x0: 0xfffffffffd32e614, x1: 0x4e8fcaa3, x2: 0x3cbd15bab, x3: 0x177d2b3180c}
  - name: turns 61 to 63
    given: {u: [28, 0x8d010a48baf10710, 0x3275bd6955dc2073, 0x16ef546def9e00ca]}
    run: bxs u#2, 56, 52, ->sp; bxs u#3, 59, 57, ->a0; bxs u#4, 62, 62, ->a1
    expect: {sp: 0xfffa48baf107108d, a0: 0xb7ad2abb840e66, a1: 0x1bbd51b7be780328}
