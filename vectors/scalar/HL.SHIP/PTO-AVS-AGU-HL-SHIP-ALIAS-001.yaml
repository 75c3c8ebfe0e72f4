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
    given: {a0: 0xcf6b6e2fea3425f6, a1: 0x802b7754c28da7a0, memory: {0x53e: 3d1af7b1}}
    run: hl.ship a0, a1, [zero, 0x29f]
    expect: {memory: {0x53e: f625a0a7}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x35c15643a5c2dd85, a0: 0xafc207da179e4f41, a1: 0xf4bc1dab4fb1a04f, a2: 0xa0d66568da40f848, a3: 0x889eec2b72a29108, a4: 0xe8217fd301fd702b, a5: 0xa5612fa745f3962b, a6: 0xdc6ff21724117f1f, a7: 0x24c61b9c4c3d5636, ra: 0x2900f56fe8ef699e, s0: 0x635c8ee835e29ac5, s1: 0x6c8430279b787062, s2: 0x7830e1c7c0f9ffe7, s3: 0xcfc736f930c2955f, s4: 0x6e817b3416aff8a9, s5: 0x99a, s6: 0xac2, s7: 0x5e6, s8: 0x760, x0: 0xfffffffffffe0a9e, x1: 0x20870, x2: 0x69c, x3: 0x6e6, memory: {0x5e8: 3b2a819e, 0x682: 57d93375, 0x6ec: e55a19e5, 0x75e: bba28128, 0x870: e7bd97ed, 0x996: e1931d85, 0xa9c: 05e573c9, 0xac2: c9a37f42}}
    run: |
      hl.ship zero, a6, [s5, -2]
      hl.ship sp, a7, [s6, 0]
      hl.ship a0, ra, [s7, 1]
      hl.ship a1, s0, [s8, -1]
      hl.ship a2, s1, [x0, 0xffff]
      hl.ship a3, s2, [x1, -0x10000]
      hl.ship a4, s3, [x2, -13]
      hl.ship a5, s4, [x3, 3]
    expect: {memory: {0x5e8: 414f9e69, 0x682: 2b705f95, 0x6ec: 2b96a9f8, 0x75e: 4fa0c59a, 0x870: 0891e7ff, 0x996: 00001f7f, 0xa9c: 48f86270, 0xac2: 85dd3656}}
  - name: turns 8 to 15
    given: {sp: 0x6ce, a0: 0x8cc, a1: 0x4b6, a2: 0xa58, a3: 0x8be, a4: 0x656, a5: 0x8f2, a6: 0xe0fde72a7fda53d6, a7: 0x35d06d6c69edb08, ra: 0x61b4990cb220bed5, s0: 0x698b8c474ce96308, s1: 0x3367f9cbd2018a11, s2: 0x74078a9a46408c5d, s3: 0xea9243e249e3dbb4, s4: 0xf58f390143f354ee, s5: 0x3a8040020b686390, s6: 0xc082a47de76ca395, s7: 0xd4af1a23579b97ee, s8: 0x96876dcb1933b5b, x0: 0xd417f8521ba0b01b, x1: 0x90bfd95db1fbfd68, x2: 0x4c7f8067f16ad909, x3: 0xc087cd90317421bf, memory: {0x44c: 590eb9bb, 0x49e: d1666f91, 0x66c: 2795efe6, 0x6c0: 6b17a1cd, 0x8b6: 1ba1c525, 0x8dc: c5a3c3a1, 0x8e8: 19523f63, 0xa5e: db8aa794}}
    run: |
      hl.ship a6, s5, [zero, 0x226]
      hl.ship a7, s6, [sp, -7]
      hl.ship ra, s7, [a0, 14]
      hl.ship s0, s8, [a1, -12]
      hl.ship s1, x0, [a2, 3]
      hl.ship s2, x1, [a3, -4]
      hl.ship s3, x2, [a4, 11]
      hl.ship s4, x3, [a5, -11]
    expect: {memory: {0x44c: d6539063, 0x49e: 08635b3b, 0x66c: b4db09d9, 0x6c0: 08db95a3, 0x8b6: 5d8c68fd, 0x8dc: ee54bf21, 0x8e8: d5beee97, 0xa5e: 118a1bb0}}
  - name: turns 16 to 23
    given: {sp: 0x9406fde6cd2aac25, a0: 0xae2f181e4ce32311, a1: 0xf36410e84dc0e26a, a2: 0xf6c592f7a7ce59ae, a3: 0x1ead713aafa0519d, a4: 0x3c154f2642150e3b, a5: 0xfa3e63944a6805c2, a6: 0x678, a7: 0x66e, ra: 0x788, s0: 0x4b2, s1: 0x58e, s2: 0x884, s3: 0x974, s4: 0x716, s5: 0x8cfaed4b7b38f0e6, s6: 0xccb4500ebb66ef12, s7: 0xccc8f5451552ba76, s8: 0xaca0eff3ce02c725, x0: 0xceb391629af21753, x1: 0xcd1e6cf69dc637b8, x2: 0xa5d1e51ee32eb84b, x3: 0x1c10fd96bd6b0a50, memory: {0x4a4: d914894c, 0x572: 8f52f3bb, 0x66a: f57ba909, 0x684: 89a803ff, 0x6fe: 5fb115c7, 0x792: 3b10c3f7, 0x87a: d1778f23, 0x958: 73d683f7}}
    run: |
      hl.ship s5, zero, [a6, 6]
      hl.ship s6, sp, [a7, -2]
      hl.ship s7, a0, [ra, 5]
      hl.ship s8, a1, [s0, -7]
      hl.ship x0, a2, [s1, -14]
      hl.ship x1, a3, [s2, -5]
      hl.ship x2, a4, [s3, -14]
      hl.ship x3, a5, [s4, -12]
    expect: {memory: {0x4a4: 25c76ae2, 0x572: 5317ae59, 0x66a: 12ef25ac, 0x684: e6f00000, 0x6fe: 500ac205, 0x792: 76ba1123, 0x87a: b8379d51, 0x958: 4bb83b0e}}
  - name: turns 24
    given: {t: [0x7710af6249d6adfd, 0x5474a7ecb787921b, 0x968], memory: {0x986: fba40774}}
    run: hl.ship t#1, t#2, [t#3, 15]
    expect: {memory: {0x986: fdad1b92}}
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
