id: PTO-AVS-SCALAR-SW-OR-FORMS-001
summary: "SW.OR: routing, aliasing, nowhere, every code"
instruction: SW.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4cc], u: [28, 29, 30, 0xe1f43c477084816f], memory: {0x4cc: 38299cc5}}
    run: sw.or.rl [t#4], u#4
    expect: {memory: {0x4cc: 7fa99cf5}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x8c0081e58a210fa9], u: [28, 29, 30, 0x744], memory: {0x744: 7d9821e1}}
    run: sw.or.rlf [u#4], t#4
    expect: {memory: {0x744: fd9f21eb}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x7e4, memory: {0x7e4: 8b3127d5}}
    run: sw.or [x3], x3
    expect: {memory: {0x7e4: ef37}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x127c0d0f5e0c79fa, memory: {0x0: 4dfbbc50}}
    run: sw.or.rl [zero], a0
    expect: {memory: {0x0: fffbbc5e}}
  - name: SrcR is zero
    given: {a0: 0x564, memory: {0x564: 5385bfe7}}
    run: sw.or [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x9fc, a0: 0x5fc, a1: 0x9dc, a2: 0xa78, a3: 0xa0c, a4: 0x6b4, a5: 0x78c, a6: 0x750, a7: 0xae4, ra: 0x75c, s0: 0x448, s2: 0xe0074270dab0f41b, s3: 0xe945d696308cc014, s4: 0x1182e6344c1bf704, s5: 0x2eef7ab74b14afa6, s6: 0x633e1f42d6efb67, s7: 0x20dd71fffc59159d, s8: 0xfaca0d5f964a2b8e, x0: 0x80cc736bcd08b3b6, x1: 0x5e5ba685e1dd1e15, x2: 0xe633a51f9c1c65bd, x3: 0xbb7ef6714d398a05, memory: {0x448: f98a3c1e, 0x5fc: e5ab89e0, 0x6b4: 58618465, 0x750: 319998f3, 0x75c: ac4281f8, 0x78c: a7ae5474, 0x9dc: 352cf5e9, 0x9fc: 49cc9dc8, 0xa0c: a9c66bb0, 0xa78: 06140a7d, 0xae4: cb60442e}}
    run: |
      sw.or.f [sp], s2
      sw.or.rl [a0], s3
      sw.or.f [a1], s4
      sw.or.rl [a2], s5
      sw.or.f [a3], s6
      sw.or.rl [a4], s7
      sw.or.f [a5], s8
      sw.or.rl [a6], x0
      sw.or.f [a7], x1
      sw.or.rl [ra], x2
      sw.or.f [s0], x3
    expect: {memory: {0x448: fd8a3d5f, 0x5fc: f5eb8df0, 0x6b4: dd75ddfd, 0x750: b7bb98ff, 0x75c: bd679dfc, 0x78c: afaf5ef6, 0x9dd: ffffed, 0x9fc: 5bfcbdda, 0xa0c: efff6fbd, 0xa78: a6bf1e7f, 0xae4: df7eddef}}
  - name: turns 11 to 21
    given: {sp: 0x6ab91e7cc9d625c0, a0: 0x8cf960d20f1db8d2, a1: 0x3f2475a428af9721, a2: 0xff665cb9563aa56c, a3: 0xb7fd8d6c642cd6f, a4: 0x2c55b64570e4a5ab, a5: 0x5abcf8ef8c825678, a6: 0x4b46c59fbc28c95b, a7: 0x29b23c5565d6aa9c, ra: 0x3c9970e494cad6, s0: 0x10137bdfbe45eac4, s1: 0x4e0, s2: 0x8a0, s3: 0x760, s4: 0x710, s5: 0x594, s6: 0x958, s7: 0x5c8, s8: 0xa4c, x0: 0x708, x1: 0x6fc, x2: 0x968, memory: {0x4e0: 04612518, 0x594: c1aa4e77, 0x5c8: bd2ce0fd, 0x6fc: ce581f95, 0x708: 6a72aa1400000000 96c50b7f, 0x760: 2c8da391, 0x8a0: 4f3f7862, 0x958: 211656d4, 0x968: 168f4f54, 0xa4c: 120a0e45}}
    run: |
      sw.or.rl [s1], sp
      sw.or.f [s2], a0
      sw.or.rl [s3], a1
      sw.or.f [s4], a2
      sw.or.rl [s5], a3
      sw.or.f [s6], a4
      sw.or.rl [s7], a5
      sw.or.f [s8], a6
      sw.or.rl [x0], a7
      sw.or.f [x1], ra
      sw.or.rl [x2], s0
    expect: {memory: {0x4e0: c465f7d9, 0x594: efef4ef7, 0x5c8: fd7ee2, 0x6fc: deda9ff5, 0x708: fefafe7500000000 fee53b, 0x760: 2d9fafb9, 0x8a0: dfbf7d6f, 0x958: abb7f6f4, 0x968: d6ef4ffe, 0xa4c: 5bcb2efd}}
  - name: turns 22 to 26
    given: {sp: 0x68c, s1: 0x2cf2184d9ddd5788, s2: 0xc0571488ecb29b07, x3: 0x460, t: [0x700, 0x478, 0x5bc], u: [28, 0xcfe1a8298ddb94d3, 0xccd57454ada1b7d3, 0x46b759aff73e6c97], memory: {0x460: 620a61b6, 0x478: 2f02f83a, 0x5bc: 62c61055, 0x68c: 669d0a6c, 0x700: 6b7de22b}}
    run: sw.or.f [x3], s1; sw.or.rl [sp], s2; sw.or.f [t#1], u#2; sw.or.rl [t#2], u#3; sw.or.f [t#3], u#4
    expect: {memory: {0x460: ea5ffdbf, 0x478: ffb7f9bf, 0x5bc: f7ee3ef7, 0x68c: 679fbaec, 0x700: fbfdfbaf}}
  - name: turns 27 to 29
    given: {t: [0x4c8df1c83111f6d5, 0x1d535328509e626a, 0x3466636c4af8c38, 0xae4], u: [0x6e0, 0x7e0], memory: {0x6e0: 76ef9d18, 0x7e0: 9fed63ba, 0xae4: b1e73f8c}}
    run: sw.or.rl [t#4], t#1; sw.or.f [u#1], t#2; sw.or.rl [u#2], t#3
    expect: {memory: {0x6e0: 7eef9f58, 0x7e0: bfedeffe, 0xae4: f5f73fbd}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x6fb2ef846a797914], u: [0x68e15de2b7273735, 29, 0x788, 0x584], memory: {0x584: 34929ad5, 0x788: d2d129d6}}
    run: sw.or.f [u#3], t#4; sw.or.rl [u#4], u#1
    expect: {memory: {0x584: 35b7bff7, 0x788: d6f979fe}}
