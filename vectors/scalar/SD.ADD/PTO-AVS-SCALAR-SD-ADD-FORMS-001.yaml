id: PTO-AVS-SCALAR-SD-ADD-FORMS-001
summary: "SD.ADD: routing, aliasing, nowhere, every code"
instruction: SD.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x788], u: [28, 29, 30, 0x3f7e954b84ace62b], memory: {0x788: 5fa01d54807c4e8a}}
    run: sd.add [t#4], u#4
    expect: {memory: {0x788: 8a86cad8cb11cdc9}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x86b1a40cdc7f47bd], u: [28, 29, 30, 0x8b8], memory: {0x8b8: 77d832449537b426}}
    run: sd.add.rlf [u#4], t#4
    expect: {memory: {0x8b8: 3420b220a2db65ad}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x998, memory: {0x998: 57b326aaaa9a5963}}
    run: sd.add.f [x3], x3
    expect: {memory: {0x998: efbc}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x3bbfddbf111840e2, memory: {0x0: 3368a5a164788b2f}}
    run: sd.add.rl [zero], a0
    expect: {memory: {0x0: 15a9bdb223564b6b}}
  - name: SrcR is zero
    given: {a0: 0x6a0, memory: {0x6a0: ac4bc549ff3c1ac8}}
    run: sd.add.rlf [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x698, a0: 0x600, a1: 0x7d8, a2: 0x618, a3: 0x838, a4: 0x798, a5: 0x828, a6: 0x860, a7: 0x5b8, ra: 0x9d8, s0: 0x448, s2: 0x9b613874445b80d, s3: 0x3518be1d368e52ad, s4: 0x7990df887b2fc818, s5: 0x1fdecc3ef559cf17, s6: 0x68cb9e9507bffbc3, s7: 0xa01ca14abc3f9dcf, s8: 0xdb0f1ba882238aea, x0: 0x93f08880789b77ed, x1: 0xf30edc3944db8da7, x2: 0xd082b9ee9c9476d0, x3: 0xfa3c07a3f8a3d23b, memory: {0x448: 29c62575e3891c0f, 0x5b8: 2acca737cf76401d, 0x600: e8294e7deea7beb8, 0x618: e04ccb46add0ce84, 0x698: 4b0659c6e0edbb9c, 0x798: 4901d332579be5e8, 0x7d8: 4c75b9fdcc4cf481, 0x828: 6cd7be0bea19cb2f, 0x838: 57ccccafc154cf37, 0x860: 5521f51be85b7786, 0x9d8: c0e49b731638eeb2}}
    run: |
      sd.add.f [sp], s2
      sd.add.rl [a0], s3
      sd.add.f [a1], s4
      sd.add.rl [a2], s5
      sd.add.f [a3], s6
      sd.add.rl [a4], s7
      sd.add.f [a5], s8
      sd.add.rl [a6], x0
      sd.add.f [a7], x1
      sd.add.rl [ra], x2
      sd.add.f [s0], x3
    expect: {memory: {0x448: 6498c96d87915809, 0x5b8: d159837c08534f10, 0x600: 957cdcb30b66d7ed, 0x618: f71b253cec9cada4, 0x698: 58be9e0a680172a6, 0x798: 189f12efa13c0289, 0x7d8: 643de978552c85fb, 0x828: 5662e28d9235da0a, 0x838: 1ac88cb756f39aa0, 0x860: 4299909468e4671a, 0x9d8: 905b301005f27083}}
  - name: turns 11 to 21
    given: {sp: 0xe98d2bc1491f96fa, a0: 0xb777da51ffb93758, a1: 0x199f5fa4c083c4d9, a2: 0x59d9712de9b7a603, a3: 0x5ffe34028b8d35cb, a4: 0xffc77e125d4b628c, a5: 0xd83d5e23d3e3da71, a6: 0x46b62728c827dc6f, a7: 0xa3743cbfa01c41a8, ra: 0xc686106efd6b6416, s0: 0xf91d7b69601d6430, s1: 0xaa8, s2: 0xa90, s3: 0x868, s4: 0x778, s5: 0x490, s6: 0x810, s7: 0x450, s8: 0x6b8, x0: 0x440, x1: 0x4c8, x2: 0x760, memory: {0x440: 76ceccf546050d7e, 0x450: 9f14bdce199adefd, 0x490: 872855c4a615a5de, 0x4c8: 358c9bed7156cded, 0x6b8: 179340bb9245c353, 0x760: 42ceeec711c4c4b1, 0x778: a511ef9ce0afcbc0, 0x810: 6ed3633af926823c, 0x868: 14098e30e57e8def, 0xa90: 93f2d68da2503e6e, 0xaa8: 4ebdc661d06a9293}}
    run: |
      sd.add.rl [s1], sp
      sd.add.f [s2], a0
      sd.add.rl [s3], a1
      sd.add.f [s4], a2
      sd.add.rl [s5], a3
      sd.add.f [s6], a4
      sd.add.rl [s7], a5
      sd.add.f [s8], a6
      sd.add.rl [x0], a7
      sd.add.f [x1], ra
      sd.add.rl [x2], s0
    expect: {memory: {0x440: 1e10e99506428121, 0x450: 10efa0a23df81bd6, 0x490: 525ee24fa949a33e, 0x4c8: 4bf006ebe06653b4, 0x6b8: 866f6883bb6c799a, 0x760: 72320c287b3fe2aa, 0x778: a8b7a6860e21a51a, 0x810: fa35af970ba549, 0x868: edcd11f189de2c09, 0xa90: eb29908df42ab625, 0xaa8: 4854e6aa91961f7d}}
  - name: turns 22 to 26
    given: {sp: 0x8e8, s1: 0xb8beff6af346e0f9, s2: 0x82cc6a378a579c81, x3: 0xa08, t: [0x938, 0x488, 0x5a8], u: [28, 0xdd23aed398798b6c, 0xa6b23b02e67bf4f0, 0xd98b9aa22a6f185a], memory: {0x488: b05a2e6ee3c2a25d, 0x5a8: eb33f524978657dc, 0x8e8: 733495a061fbf3ab, 0x938: 479fbf413528939f, 0xa08: 9538d5f8b7de1801}}
    run: sd.add.f [x3], s1; sd.add.rl [sp], s2; sd.add.f [t#1], u#2; sd.add.rl [t#2], u#3; sd.add.f [t#3], u#4
    expect: {memory: {0x488: a04faa54e6fd5404, 0x5a8: 454c644f3921e3b5, 0x8e8: f4d0ec2a9965c02e, 0x938: b32a39da08d7b67c, 0xa08: 8e191cec22ded7b9}}
  - name: turns 27 to 29
    given: {t: [0x53c19a5cc9226cff, 0x997220242a32684e, 0x3ec79ca03feb6f2a, 0x9d8], u: [0xa58, 0x560], memory: {0x560: e45c522dd2dd62f1, 0x9d8: 7a5e60ce795b9a77, 0xa58: c9eeb607283a9748}}
    run: sd.add.rl [t#4], t#1; sd.add.f [u#1], t#2; sd.add.rl [u#2], t#3
    expect: {memory: {0x560: 0ecc3d6d727a2a30, 0x9d8: 79cb8297d6f55bcb, 0xa58: 1757e9314c5a09e2}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x94e3072aebefc30f], u: [0x618118cb06fd7e17, 29, 0x8f8, 0x7d8], memory: {0x7d8: b9f352723efd426c, 0x8f8: dce38c3838b2596b}}
    run: sd.add.f [u#3], t#4; sd.add.rl [u#4], u#1
    expect: {memory: {0x7d8: d07150790916c4cd, 0x8f8: eba67c2463b93c00}}
