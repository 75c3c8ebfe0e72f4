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
  - name: turns 0 to 11
    given: {sp: 0x5e8, a0: 0x848, a1: 0x748, a2: 0x5f8, a3: 0x8a0, a4: 0x798, a5: 0x828, a6: 0x860, a7: 0x5b8, ra: 0x9d8, s0: 0x448, s1: 0x9b613874445b80d, s2: 0x368e52adb8bea7ee, s3: 0x39f12bdc8ecb6a01, s4: 0x7f9355f994b6a33, s5: 0xafcccc576e2f4ee8, s6: 0xeb840cc5558aa398, s7: 0xfcd51643a01ca14a, s8: 0xdb0f1ba882238aea, x0: 0x93f08880789b77ed, x1: 0xf30edc3944db8da7, x2: 0xd082b9ee9c9476d0, x3: 0xfa3c07a3f8a3d23b, memory: {0x0: 4b0659c6e0edbb9c, 0x448: 29c62575e3891c0f, 0x5b8: 2acca737cf76401d, 0x5e8: 9805707de8294e7d, 0x5f8: 79fd333bd5de8d46, 0x748: 75febc73fb74e6c9, 0x798: 579be5e8cf9d3fbc, 0x828: 6cd7be0bea19cb2f, 0x848: 793b0eadd9a04ab5, 0x860: 5521f51be85b7786, 0x8a0: 170f5d7f642ca6a0, 0x9d8: c0e49b731638eeb2}}
    run: |
      sd.add.f [zero], s1
      sd.add.rl [sp], s2
      sd.add.f [a0], s3
      sd.add.rl [a1], s4
      sd.add.f [a2], s5
      sd.add.rl [a3], s6
      sd.add.f [a4], s7
      sd.add.rl [a5], s8
      sd.add.f [a6], x0
      sd.add.rl [a7], x1
      sd.add.f [ra], x2
      sd.add.rl [s0], x3
    expect: {memory: {0x0: 58be9e0a680172a6, 0x448: 6498c96d87915809, 0x5b8: d159837c08534f10, 0x5e8: 86ad2e36967cdcb3, 0x5f8: 614c63a92cab5af6, 0x748: a868080d5baadfd1, 0x798: a13c028913b414b9, 0x828: 5662e28d9235da0a, 0x848: 7aa5d93bb6cc3bef, 0x860: 4299909468e4671a, 0x8a0: afb2e7d429392a8c, 0x9d8: 905b301005f27083}}
  - name: turns 12 to 23
    given: {sp: 0xb777da51ffb93758, a0: 0x199f5fa4c083c4d9, a1: 0x59d9712de9b7a603, a2: 0x5ffe34028b8d35cb, a3: 0xffc77e125d4b628c, a4: 0xd83d5e23d3e3da71, a5: 0x46b62728c827dc6f, a6: 0xa3743cbfa01c41a8, a7: 0xc686106efd6b6416, ra: 0xf91d7b69601d6430, s0: 0xb8beff6af346e0f9, s1: 0xaa8, s2: 0xa90, s3: 0x868, s4: 0x778, s5: 0x490, s6: 0x810, s7: 0x450, s8: 0x6b8, x0: 0x440, x1: 0x4c8, x2: 0x760, x3: 0xa08, memory: {0x440: 76ceccf546050d7e, 0x450: 9f14bdce199adefd, 0x490: 872855c4a615a5de, 0x4c8: 358c9bed7156cded, 0x6b8: 179340bb9245c353, 0x760: 42ceeec711c4c4b1, 0x778: a511ef9ce0afcbc0, 0x810: 6ed3633af926823c, 0x868: 14098e30e57e8def, 0xa08: 9538d5f8b7de1801, 0xa90: 93f2d68da2503e6e, 0xaa8: 4ebdc661d06a9293}}
    run: |
      sd.add.f [s1], zero
      sd.add.rl [s2], sp
      sd.add.f [s3], a0
      sd.add.rl [s4], a1
      sd.add.f [s5], a2
      sd.add.rl [s6], a3
      sd.add.f [s7], a4
      sd.add.rl [s8], a5
      sd.add.f [x0], a6
      sd.add.rl [x1], a7
      sd.add.f [x2], ra
      sd.add.rl [x3], s0
    expect: {memory: {0x440: 1e10e99506428121, 0x450: 10efa0a23df81bd6, 0x490: 525ee24fa949a33e, 0x4c8: 4bf006ebe06653b4, 0x6b8: 866f6883bb6c799a, 0x760: 72320c287b3fe2aa, 0x778: a8b7a6860e21a51a, 0x810: fa35af970ba549, 0x868: edcd11f189de2c09, 0xa08: 8e191cec22ded7b9, 0xa90: eb29908df42ab625}}
  - name: turns 24 to 26
    given: {t: [0x8e8, 0x938, 0x488], u: [28, 0x82cc6a378a579c81, 0xdd23aed398798b6c, 0xa6b23b02e67bf4f0], memory: {0x488: b05a2e6ee3c2a25d, 0x8e8: 733495a061fbf3ab, 0x938: 479fbf413528939f}}
    run: sd.add.f [t#1], u#2; sd.add.rl [t#2], u#3; sd.add.f [t#3], u#4
    expect: {memory: {0x488: a04faa54e6fd5404, 0x8e8: f4d0ec2a9965c02e, 0x938: b32a39da08d7b67c}}
  - name: turns 27 to 29
    given: {t: [0xd98b9aa22a6f185a, 0x53c19a5cc9226cff, 0x997220242a32684e, 0x5a8], u: [0x9d8, 0xa58], memory: {0x5a8: eb33f524978657dc, 0x9d8: 7a5e60ce795b9a77, 0xa58: c9eeb607283a9748}}
    run: sd.add.rl [t#4], t#1; sd.add.f [u#1], t#2; sd.add.rl [u#2], t#3
    expect: {memory: {0x5a8: 454c644f3921e3b5, 0x9d8: 79cb8297d6f55bcb, 0xa58: 1757e9314c5a09e2}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x3ec79ca03feb6f2a], u: [0x94e3072aebefc30f, 29, 0x560, 0x8f8], memory: {0x560: e45c522dd2dd62f1, 0x8f8: dce38c3838b2596b}}
    run: sd.add.f [u#3], t#4; sd.add.rl [u#4], u#1
    expect: {memory: {0x560: 0ecc3d6d727a2a30, 0x8f8: eba67c2463b93c00}}
