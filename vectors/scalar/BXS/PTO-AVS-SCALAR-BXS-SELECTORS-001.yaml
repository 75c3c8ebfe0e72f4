id: PTO-AVS-SCALAR-BXS-SELECTORS-001
summary: "BXS: routing, own queue, aliasing, nowhere, every code"
instruction: BXS
origin: avs fill, with the model's results
expect: {}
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
    run: "(bxs t#1, 27, 47, ->t)*2"
    expect: {t: [0x9c00004a38f, 0x251c78cb604e, 0xe3c65b0273c7e928]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x598518b097e8512b]}
    run: bxs t#4, 8, 31, ->t
    expect: {t: [0x3097e851, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa13c0e69a656369a]}
    run: "(bxs u#1, 1, 63, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x83e0b238fb891d41, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bxs a0, 11, 17, ->discard29
      bxs a0, 11, 17, ->discard28
      bxs a0, 11, 17, ->discard27
      bxs a0, 11, 17, ->discard26
      bxs a0, 11, 17, ->discard24
      bxs a0, 11, 17, ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x2393f3e93e600d8f, a0: 0x11d375724ff715a0, a1: 0x4eb4bd2622b62a75, a2: 0x6c1bf3dc13ea32c1, a3: 0x4792e7b61d61de64, a4: 0xdd479304b0d858f8, a5: 0x3323ce912c864d74, a6: 0x61321ba67632fc88, a7: 0x4e92f6cb17147aad, ra: 0x969921b001982dc1, s0: 0xec370a606b1f6b67}
    run: |
      bxs sp, 1, 3, ->s2
      bxs a0, 4, 8, ->s3
      bxs a1, 7, 13, ->s4
      bxs a2, 10, 18, ->s5
      bxs a3, 13, 23, ->s6
      bxs a4, 16, 28, ->s7
      bxs a5, 19, 33, ->s8
      bxs a6, 22, 38, ->x0
      bxs a7, 25, 43, ->x1
      bxs ra, 28, 48, ->x2
      bxs s0, 31, 53, ->x3
    expect: {s2: -1, s3: 90, s4: 0xc54, s5: 0xfa8c, s6: 0x30eb0e, s7: 0x304b0d8, s8: 0x79d22590, x0: 0x4c86e99d8, x1: 0xfffffea7497b658b, x2: 0xffffdc1969921b00, x3: 0xfffed6cfd86e14c0}
  - name: turns 11 to 21
    given: {s1: 0x61523aadd090c17c, s2: 0xb5e6e325f359cba6, s3: 0x726692d75082be23, s4: 0x54c8e7e1399233e9, s5: 0xc5721648bb98264f, s6: 0xf7773133b02aaf87, s7: 0xe1fef4ff46985302, s8: 0xd909e9dab86df498, x0: 0x419e8c17a35c0054, x1: 0x321c3199fdba95b4, x2: 0xd41a49c80dd3b90b}
    run: |
      bxs s1, 34, 58, ->sp
      bxs s2, 37, 63, ->a0
      bxs s3, 40, 4, ->a1
      bxs s4, 43, 9, ->a2
      bxs s5, 46, 14, ->a3
      bxs s6, 49, 19, ->a4
      bxs s7, 52, 24, ->a5
      bxs s8, 55, 29, ->a6
      bxs x0, 58, 34, ->a7
      bxs x1, 61, 39, ->ra
      bxs x2, 0, 44, ->s0
    expect: {sp: 0x24305f18548eab, a0: 0x2f9ace5d35af3719, a1: 2, a2: -228, a3: 0x15c8, a4: 0x3fbbb, a5: 0x302e1f, a6: 0xfffffffffbe931b2, a7: 0xd7001510, ra: 0xffffffcfedd4ada1, s0: 0xfffff9c80dd3b90b}
  - name: turns 22 to 32
    given: {sp: 0x6e890f292058efb, ra: 0xdf3f599fc0e5ce4e, x3: 0x57c48bba9dc4ef48, t: [0xc6c194a291772790, 0xef5b111c2f323701, 0x1c9ba42bd8874e94, 0x7f7b9de0bf06ebe0], u: [0x2d591f76ec94efdd, 0x1149d0a8394c6264, 0xc91a73af2f2fd461, 0xf274ea67ae8a2c15]}
    run: |
      bxs x3, 3, 49, ->s1
      bxs sp, 6, 54, ->s2
      bxs t#1, 9, 59, ->s3
      bxs t#2, 12, 64, ->s4
      bxs t#3, 15, 5, ->s5
      bxs t#4, 18, 10, ->s6
      bxs u#1, 21, 15, ->s7
      bxs u#2, 24, 20, ->s8
      bxs u#3, 27, 25, ->x0
      bxs u#4, 30, 30, ->x1
      bxs ra, 33, 35, ->x2
    expect: {s1: 0x917753b89de9, s2: 0x1ba243ca48163b, s3: 0x6360ca5148bb93, s4: 0x701ef5b111c2f323, s5: 14, s6: -63, s7: 0x3764, s8: 0xa839, x0: 0xffffffffff4e75e5, x1: 0x9d3a99e, x2: 0xffffffff6f9faccf}
  - name: turns 33 to 43
    given: {s0: 0xc83c26084829fe55, s1: 0x9957aad797b5157f, s2: 0x1f209d2b82ee71bc, s3: 0x64f580f608848b96, s4: 0x205ace6369d25d94, s5: 0x2ebb33f7e7799a40, s6: 0x25291e80543ea740, s7: 0x60d804b6a27695d3, s8: 0x5e90b9e663b1941d, x0: 0x28a686142649ccfb, x1: 0x5516213e1374db3c}
    run: |
      bxs s0, 36, 40, ->x3
      bxs s1, 39, 45, ->sp
      bxs s2, 42, 50, ->a0
      bxs s3, 45, 55, ->a1
      bxs s4, 48, 60, ->a2
      bxs s5, 51, 1, ->a3
      bxs s6, 54, 6, ->a4
      bxs s7, 57, 11, ->a5
      bxs s8, 60, 16, ->a6
      bxs x0, 63, 21, ->a7
      bxs x1, 2, 26, ->ra
    expect: {sp: 0xa2aff32af55, a0: 0xbb9c6f07c827, a1: 0x3044245cb327ac, a2: 0xfe6369d25d94205a, a3: -1, a4: 20, a5: 0x1b0, a6: 0x41d5, a7: 0xfffffffffff399f6, ra: 0xdd36cf, x3: 0xffffffe55c83c260}
  - name: turns 44 to 54
    given: {sp: 0xcb0c910a26fd8ef1, a0: 0xce77cbb6214dd8b5, a1: 0x939a8f78114d944c, a2: 0x8bde61561b61e189, a3: 0xd4602ddbd5376df4, a4: 0xca3ef93fedce6619, a5: 0x82d451358f794bec, a6: 0xee2ae575f559ba84, a7: 0xf4361cc466c1cdc8, x2: 0xd084bcb1780e091, x3: 0x238c8a043f4fbf4}
    run: |
      bxs x2, 5, 31, ->s0
      bxs x3, 8, 36, ->s1
      bxs sp, 11, 41, ->s2
      bxs a0, 14, 46, ->s3
      bxs a1, 17, 51, ->s4
      bxs a2, 20, 56, ->s5
      bxs a3, 23, 61, ->s6
      bxs a4, 26, 2, ->s7
      bxs a5, 29, 7, ->s8
      bxs a6, 32, 12, ->x0
      bxs a7, 35, 17, ->x1
    expect: {s0: 0xffffffffd8bc0704, s1: 0xfffffff8a043f4fb, s2: 0xffffff922144dfb1, s3: 0xfffff9df2ed88537, s4: 0xfffe49cd47bc08a6, s5: 0x1898bde61561b6, s6: 0xedbe9a8c05bb7aa, s7: -1, s8: 44, x0: 0x575, x1: 0xc398}
  - name: turns 55 to 63
    given: {ra: 0x31ea6d30cd812dd2, t: [0x65cc29c72c6415ea, 0xfcaa38a5b0f054e8, 0xadd585d9d4d1e5e8, 0x6031a1c8d5df4acc], u: [0xd5ba8dda0ef17950, 0x8d010a48baf10710, 0x3275bd6955dc2073, 0x16ef546def9e00ca]}
    run: |
      bxs ra, 38, 22, ->x2
      bxs t#1, 41, 27, ->x3
      bxs t#2, 44, 32, ->sp
      bxs t#3, 47, 37, ->a0
      bxs t#4, 50, 42, ->a1
      bxs u#1, 53, 47, ->a2
      bxs u#2, 56, 52, ->a3
      bxs u#3, 59, 57, ->a4
      bxs u#4, 62, 62, ->a5
    expect: {sp: 0x4e8fcaa3, a0: 0x3cbd15bab, a1: 0x177d2b3180c, a2: 0xffffd0778bca86ad, a3: 0xfffa48baf107108d, a4: 0xb7ad2abb840e66, a5: 0x1bbd51b7be780328, x2: 0x7a9b4, x3: 0xfffffffffd32e614}
