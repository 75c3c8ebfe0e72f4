id: PTO-AVS-AGU-C-SWI-ALIAS-001
summary: "C.SWI: routing, aliasing, nowhere, every code"
instruction: C.SWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0xe188e2bb2fd4eca1, 25, 26, 0x8b0], u: [28, 29, 30, 31], memory: {0x874: 650bc83a}}
    run: c.swi t#1, [t#4, -15]
    expect: {memory: {0x874: a1ecd42f}}
  - name: full queues, U to T
    given: {t: [0x93b237e0ba8dfbd8, 25, 26, 27], u: [28, 29, 30, 0x490], memory: {0x4c8: a9c0d6e0}}
    run: c.swi t#1, [u#4, 14]
    expect: {memory: {0x4c8: d8fb8dba}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {t: [0x81bff19f2fbd131d], memory: {0x38: 2d1e9222}}
    run: c.swi t#1, [zero, 14]
    expect: {memory: {0x38: 1d13bd2f}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {t: [0x87c], memory: {0x8a0: e30a143a}}
    run: c.swi t#1, [t#1, 9]
    expect: {memory: {0x8a0: 7c080000}}
  - name: turn 25
    given: {t: [0xd22f6aa5f7aa7b44, 0x878], memory: {0x8a8: b59b60c1}}
    run: c.swi t#1, [t#2, 12]
    expect: {memory: {0x8a8: 447baaf7}}
  - name: turn 26
    given: {t: [0x793ba0106f93aab4, 25, 0x7a0], memory: {0x7dc: a5c6e447}}
    run: c.swi t#1, [t#3, 15]
    expect: {memory: {0x7dc: b4aa936f}}
  - name: turn 27
    given: {t: [0x510ec642865a5be2, 25, 26, 0xab4], memory: {0xa7c: 0339e9f5}}
    run: c.swi t#1, [t#4, -14]
    expect: {memory: {0xa7c: e25b5a86}}
  - name: turn 28
    given: {t: [0xc73c64376f1cf8aa], u: [0xa98], memory: {0xa6c: 8d085843}}
    run: c.swi t#1, [u#1, -11]
    expect: {memory: {0xa6c: aaf81c6f}}
  - name: turn 29
    given: {t: [0xb6f3ea7c61016c93], u: [28, 0x96c], memory: {0x94c: 7f0cd5ea}}
    run: c.swi t#1, [u#2, -8]
    expect: {memory: {0x94c: 936c0161}}
  - name: turn 30
    given: {t: [0xa53253c452d47715], u: [28, 29, 0x7e0], memory: {0x7cc: 6d1db852}}
    run: c.swi t#1, [u#3, -5]
    expect: {memory: {0x7cc: 1577d4}}
  - name: turn 31
    given: {t: [0xe583ca41cd182b76], u: [28, 29, 30, 0x5e8], memory: {0x5e0: a9594390}}
    run: c.swi t#1, [u#4, -2]
    expect: {memory: {0x5e0: 762b18cd}}
  - name: turns 0
    given: {sp: 0x9f0, a0: 0xbd2dce29f856684c, memory: {0x9f4: 47230ce9}}
    run: c.movr a0, ->t; c.swi t#1, [sp, 1]
    expect: {t: [0xbd2dce29f856684c], memory: {0x9f4: 4c6856f8}}
  - name: turns 1 to 2
    given: {sp: 0xa3e6aebb6f2ff543, a0: 0x6a4, a1: 0x9d4, a2: 0xbde326ea9f6e126e, memory: {0x6b4: b3590851, 0x9f0: f55e2a8b}}
    run: c.movr sp, ->t; c.swi t#1, [a0, 4]; c.movr a2, ->t; c.swi t#1, [a1, 7]
    expect: {t: [0xbde326ea9f6e126e, 0xa3e6aebb6f2ff543], memory: {0x6b4: 43f52f6f, 0x9f0: 6e126e9f}}
  - name: turns 3 to 6
    given: {sp: 0xf3041100a179f790, a0: 0x2bffcc5aa5a7f5d5, a1: 0x276d12d2e5b65537, a2: 0x9cc, a3: 0xa54, a4: 0x670, a5: 0xaf8, a6: 0xd8afa0094e83e6d1, memory: {0x630: b919ee86, 0x9f4: 7bd34f06, 0xa88: 01105639, 0xac4: 234dcb31}}
    run: c.movr sp, ->t; c.swi t#1, [a2, 10]; c.movr a0, ->t; c.swi t#1, [a3, 13]; c.movr a1, ->t; c.swi t#1, [a4, -16]; c.movr a6, ->t; c.swi t#1, [a5, -13]
    expect: {t: [0xd8afa0094e83e6d1, 0x276d12d2e5b65537, 0x2bffcc5aa5a7f5d5, 0xf3041100a179f790], memory: {0x630: 3755b6e5, 0x9f4: 90f779a1, 0xa88: d5f5a7a5, 0xac4: d1e6834e}}
  - name: turns 7 to 14
    given: {sp: 0xeb53452de7000655, a0: 0x56ad8e611afce961, a1: 0x90b3e31cc9d0419b, a2: 0xa557f891b86ffebb, a3: 0xc8b55b9c1fa179aa, a4: 0x75b3d41e13e08b3a, a5: 0x65cd59fab2bd4e13, a6: 0x794, a7: 0x498, ra: 0x7d8, s0: 0x5dc, s1: 0x50c, s2: 0x73c, s3: 0x45c, s4: 0x44c, s5: 0x26263272e9ab433a, memory: {0x478: 210b2bc2fd9ccee2, 0x514: 7708f274, 0x5d8: c9115352, 0x750: b7514be7, 0x76c: 5f58a736, 0x7c8: 49197322}}
    run: |
      c.movr sp, ->t
      c.swi t#1, [a6, -10]
      c.movr a0, ->t
      c.swi t#1, [a7, -7]
      c.movr a1, ->t
      c.swi t#1, [ra, -4]
      c.movr a2, ->t
      c.swi t#1, [s0, -1]
      c.movr a3, ->t
      c.swi t#1, [s1, 2]
      c.movr a4, ->t
      c.swi t#1, [s2, 5]
      c.movr a5, ->t
      c.swi t#1, [s3, 8]
      c.movr s5, ->t
      c.swi t#1, [s4, 11]
    expect: {t: [0x26263272e9ab433a, 0x65cd59fab2bd4e13, 0x75b3d41e13e08b3a, 0xc8b55b9c1fa179aa], memory: {0x478: 3a43abe9134ebdb2, 0x514: aa79a11f, 0x5d8: bbfe6fb8, 0x750: 3a8be013, 0x76c: 550600e7, 0x7c8: 9b41d0c9}}
  - name: turns 15 to 22
    given: {sp: 0x49b9ed43bf138877, a0: 0xf23beebd25f3fe2d, a1: 0xae04edf3d1eb9d15, a2: 0x21a8765de7e262bf, a3: 0xf8a06f6345a64ec7, a4: 0xa40d7094c8a6fe, a5: 0x9ef2ba349898ef12, a6: 0x80aff9a74582f9a2, s5: 0x988, s6: 0x938, s7: 0x9ac, s8: 0x8e4, x0: 0xb08, x1: 0x7f0, x2: 0x698, x3: 0x520, memory: {0x52c: 3f75cd32, 0x698: 55129f7d, 0x7e4: ddcebb42, 0x8c0: e9240718, 0x8fc: 630a94ee, 0x97c: cf97d726, 0x9c0: 6941f0d4, 0xaf0: 0346fcc9}}
    run: |
      c.movr sp, ->t
      c.swi t#1, [s5, 14]
      c.movr a0, ->t
      c.swi t#1, [s6, -15]
      c.movr a1, ->t
      c.swi t#1, [s7, -12]
      c.movr a2, ->t
      c.swi t#1, [s8, -9]
      c.movr a3, ->t
      c.swi t#1, [x0, -6]
      c.movr a4, ->t
      c.swi t#1, [x1, -3]
      c.movr a5, ->t
      c.swi t#1, [x2, 0]
      c.movr a6, ->t
      c.swi t#1, [x3, 3]
    expect: {t: [0x80aff9a74582f9a2, 0x9ef2ba349898ef12, 0xa40d7094c8a6fe, 0xf8a06f6345a64ec7], memory: {0x52c: a2f98245, 0x698: 12ef9898, 0x7e4: fea6c894, 0x8c0: bf62e2e7, 0x8fc: 2dfef325, 0x97c: 159debd1, 0x9c0: 778813bf, 0xaf0: c74ea645}}
  - name: turns 23
    given: {sp: 0x8b8, a0: 0x3b8c31590159b63b, memory: {0x8d0: a59c887d}}
    run: c.movr a0, ->t; c.swi t#1, [sp, 6]
    expect: {t: [0x3b8c31590159b63b], memory: {0x8d0: 3bb65901}}
