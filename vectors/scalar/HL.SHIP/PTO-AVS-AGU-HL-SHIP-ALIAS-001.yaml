id: PTO-AVS-AGU-HL-SHIP-ALIAS-001
summary: "HL.SHIP: routing, aliasing, nowhere, every code"
instruction: HL.SHIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x6e6, 26, 0xdd1e90d9bb9278f6], u: [28, 29, 30, 0x4108d02fcd241af1], memory: {0x6f4: af29fd79}}
    run: hl.ship t#4, u#4, [t#2, 7]
    expect: {memory: {0x6f4: f678f11a}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa8ffda64e64bf002], u: [28, 0x5b6, 30, 0x9723c2916842788b], memory: {0x5c2: 976419d5}}
    run: hl.ship u#4, t#4, [u#2, 6]
    expect: {memory: {0x5c2: 8b7802f0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x85e, memory: {0x874: ebe8178b}}
    run: hl.ship x3, x3, [x3, 11]
    expect: {memory: {0x874: 5e085e08}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xbee82e4e0fd1c7fd, a1: 0x43a, memory: {0x458: 5d0ba5ed}}
    run: hl.ship zero, a0, [a1, 15]
    expect: {memory: {0x458: 0000fdc7}}
  - name: SrcD1 is zero
    given: {a0: 0x708055c0cd540d51, a1: 0x86e, memory: {0x870: 7f394105}}
    run: hl.ship a0, zero, [a1, 1]
    expect: {memory: {0x870: 510d0000}}
  - name: SrcR is zero
    given: {a0: 0xcf6b6e2fea3425f6, a1: 0x802b7754c28da7a0, memory: {0x4: 3d1af7b1}}
    run: hl.ship a0, a1, [zero, 2]
    expect: {memory: {0x4: f625a0a7}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xad5060937bf494d8, a0: 0x35c15643a5c2dd85, a1: 0xafc207da179e4f41, a2: 0xf4bc1dab4fb1a04f, a3: 0xa0d66568da40f848, a4: 0x889eec2b72a29108, a5: 0xe8217fd301fd702b, a7: 0xdc6ff21724117f1f, ra: 0x24c61b9c4c3d5636, s0: 0x2900f56fe8ef699e, s1: 0x635c8ee835e29ac5, s2: 0x6c8430279b787062, s3: 0x7830e1c7c0f9ffe7, s4: 0xcfc736f930c2955f, s6: 0x99a, s7: 0xac2, s8: 0x5e6, x0: 0x760, x1: 0xfffffffffffe0a9e, x2: 0x20870, x3: 0x69c, memory: {0x5e8: 3b2a819e, 0x682: 57d93375, 0x75e: bba28128, 0x870: e7bd97ed, 0x996: e1931d85, 0xa9c: 05e573c9, 0xac2: c9a37f42}}
    run: |
      hl.ship sp, a7, [s6, -2]
      hl.ship a0, ra, [s7, 0]
      hl.ship a1, s0, [s8, 1]
      hl.ship a2, s1, [x0, -1]
      hl.ship a3, s2, [x1, 0xffff]
      hl.ship a4, s3, [x2, -0x10000]
      hl.ship a5, s4, [x3, -13]
    expect: {memory: {0x5e8: 414f9e69, 0x682: 2b705f95, 0x75e: 4fa0c59a, 0x870: 0891e7ff, 0x996: d8941f7f, 0xa9c: 48f86270, 0xac2: 85dd3656}}
  - name: turns 7 to 13
    given: {sp: 0x6e6, a0: 0x42e, a1: 0x5d8, a2: 0xaa4, a3: 0x4b6, a4: 0xa58, a5: 0x8be, a6: 0xa5612fa745f3962b, a7: 0x3a8040020b686390, ra: 0xe76ca395035d06d6, s0: 0x61b4990cb220bed5, s1: 0x698b8c474ce96308, s2: 0x3367f9cbd2018a11, s3: 0x74078a9a46408c5d, s5: 0x6e817b3416aff8a9, s6: 0xb3d9704af2d20e59, s7: 0xf91a176ac082a47d, s8: 0xd4af1a23579b97ee, x0: 0x96876dcb1933b5b, x1: 0xd417f8521ba0b01b, x2: 0x90bfd95db1fbfd68, memory: {0x44c: b9bb3913, 0x49e: d1666f91, 0x5f2: 5f064366, 0x6ec: e55a19e5, 0x8b6: 1ba1c525, 0xa5e: db8aa794, 0xac0: 19523f63}}
    run: |
      hl.ship a6, s5, [sp, 3]
      hl.ship a7, s6, [a0, 15]
      hl.ship ra, s7, [a1, 13]
      hl.ship s0, s8, [a2, 14]
      hl.ship s1, x0, [a3, -12]
      hl.ship s2, x1, [a4, 3]
      hl.ship s3, x2, [a5, -4]
    expect: {memory: {0x44c: 9063590e, 0x49e: 08635b3b, 0x5f2: d6067da4, 0x6ec: 2b96a9f8, 0x8b6: 5d8c68fd, 0xa5e: 118a1bb0, 0xac0: d5beee97}}
  - name: turns 14 to 20
    given: {sp: 0xc087cd90317421bf, a0: 0xa0c9659d124759e2, a1: 0x9406fde6cd2aac25, a2: 0xae2f181e4ce32311, a3: 0xf36410e84dc0e26a, a4: 0xf6c592f7a7ce59ae, a6: 0x656, a7: 0x8f2, ra: 0x678, s0: 0x66e, s1: 0x788, s2: 0x4b2, s3: 0x58e, s4: 0xea9243e249e3dbb4, s5: 0xf58f390143f354ee, s6: 0x8cfaed4b7b38f0e6, s7: 0xccb4500ebb66ef12, s8: 0xccc8f5451552ba76, x0: 0xaca0eff3ce02c725, x1: 0xceb391629af21753, x3: 0x4c7f8067f16ad909, memory: {0x4a4: d914894c, 0x572: 8f52f3bb, 0x66a: f57ba909efe6, 0x684: 89a803ff, 0x792: 3b10c3f7, 0x8dc: c5a3c3a1}}
    run: |
      hl.ship s4, x3, [a6, 11]
      hl.ship s5, sp, [a7, -11]
      hl.ship s6, a0, [ra, 6]
      hl.ship s7, a1, [s0, -2]
      hl.ship s8, a2, [s1, 5]
      hl.ship x0, a3, [s2, -7]
      hl.ship x1, a4, [s3, -14]
    expect: {memory: {0x4a4: 25c76ae2, 0x572: 5317ae59, 0x66a: 12ef25ac09d9, 0x684: e6f0e259, 0x792: 76ba1123, 0x8dc: ee54bf21}}
  - name: turns 21 to 24
    given: {sp: 0x1c10fd96bd6b0a50, a5: 0x1ead713aafa0519d, a6: 0x3c154f2642150e3b, a7: 0xfa3e63944a6805c2, s4: 0x884, s5: 0x974, s6: 0x716, x2: 0xcd1e6cf69dc637b8, x3: 0xa5d1e51ee32eb84b, t: [0x7710af6249d6adfd, 0x5474a7ecb787921b, 0x968], memory: {0x6fe: 5fb115c7, 0x87a: d1778f23, 0x958: 73d683f7, 0x986: fba40774}}
    run: hl.ship x2, a5, [s4, -5]; hl.ship x3, a6, [s5, -14]; hl.ship sp, a7, [s6, -12]; hl.ship t#1, t#2, [t#3, 15]
    expect: {memory: {0x6fe: 500ac205, 0x87a: b8379d51, 0x958: 4bb83b0e, 0x986: fdad1b92}}
  - name: turns 25
    given: {t: [24, 0xef114af2957b2848, 0xe94c2ec92c2663af, 0xad8], memory: {0xadc: bb3373e2}}
    run: hl.ship t#2, t#3, [t#4, 2]
    expect: {memory: {0xadc: 4828af63}}
  - name: turns 26
    given: {t: [24, 25, 0x25282d24cf7ba74f, 0x87c5571513863970], u: [0x4a2], memory: {0x4b6: 4feddf7b}}
    run: hl.ship t#3, t#4, [u#1, 10]
    expect: {memory: {0x4b7: a77039}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x19b38189c1233a3b], u: [0xf8a52760fe78c592, 0x86a], memory: {0x852: 053963df}}
    run: hl.ship t#4, u#1, [u#2, -12]
    expect: {memory: {0x852: 3b3a92c5}}
  - name: turns 28
    given: {u: [0x7493cc97ba52f3d0, 0x7c7d5a80bbd572ac, 0x46a], memory: {0x47c: cd3517b7}}
    run: hl.ship u#1, u#2, [u#3, 9]
    expect: {memory: {0x47c: d0f3ac72}}
  - name: turns 29
    given: {u: [28, 0xbdcaa1c63b5ddf75, 0x919e3ff1b4c7694, 0x524], memory: {0x52e: 85e4eb76}}
    run: hl.ship u#2, u#3, [u#4, 5]
    expect: {memory: {0x52e: 75df94}}
  - name: turns 30
    given: {t: [0x7a8], u: [28, 29, 0xe9230275e5555812, 0x13f4753110f7311e], memory: {0x7a2: 53b45179}}
    run: hl.ship u#3, u#4, [t#1, -3]
    expect: {memory: {0x7a2: 12581e31}}
  - name: turns 31
    given: {t: [0xe3287b453864e894, 0x616], u: [28, 29, 30, 0x67e2fe26004deb71], memory: {0x612: f1242534}}
    run: hl.ship u#4, t#1, [t#2, -2]
    expect: {memory: {0x612: 71eb94e8}}
