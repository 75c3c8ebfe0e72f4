id: PTO-AVS-SCALAR-LW-SMIN-FORMS-001
summary: "LW.SMIN: routing, aliasing, nowhere, every code"
instruction: LW.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x738], u: [28, 29, 30, 0x428561cc], memory: {0x738: 1d38705d}}
    run: lw.smin.rl [t#4], u#4, ->u
    expect: {u: [0x5d70381d, 28, 29, 30], memory: {0x738: cc618542}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4c656a78], u: [28, 29, 30, 0xaa0], memory: {0xaa0: 4def1151}}
    run: lw.smin.rl [u#4], t#4, ->t
    expect: {t: [0x5111ef4d, 24, 25, 26], memory: {0xaa0: 786a654c}}
  - name: U to U
    given: {u: [0xae0, 0x4060b84d], memory: {0xae1: 58984a}}
    run: lw.smin.rl [u#1], u#2, ->u
    expect: {u: [0x4a985800, 0xae0, 0x4060b84d], memory: {0xae0: 4db86040}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x62e383d0, x3: 0xac0, memory: {0xac0: 69dbc06f}}
    run: lw.smin.aqrl [x3], a0, ->x3
    expect: {x3: 0x6fc0db69, memory: {0xac0: d083e362}}
  - name: RegDst is SrcR
    given: {a0: 0x488, x3: 0x40438520, memory: {0x488: 974f917a}}
    run: lw.smin.aqf [a0], x3, ->x3
    expect: {x3: 0x7a914f97, memory: {0x488: 20854340}}
  - name: one register in every source
    given: {a0: -91, x3: 0x88c, memory: {0x88c: 049e6662}}
    run: lw.smin.rlf [x3], x3, ->a0
    expect: {a0: 0x62669e04, memory: {0x88c: 8c080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4a682166, memory: {0x0: 558eb979}}
    run: lw.smin.aqf [zero], a0, ->a1
    expect: {a1: 0x79b98e55, memory: {0x0: 6621684a}}
  - name: SrcR is zero
    given: {a0: 0xaa4, memory: {0xaa4: 6f03d37f}}
    run: lw.smin.aqrlf [a0], zero, ->a1
    expect: {a1: 0x7fd3036f, memory: {0xaa4: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x4f8, a1: 0x59d1b495, memory: {0x4f8: de07b06e}}
    run: lw.smin.aq [a0], a1, ->zero
    expect: {memory: {0x4f8: 95b4d159}}
  - name: discard codes
    given: {a0: 0x510, a1: 0x60f85b56, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x510: 38985779}}
    run: |
      lw.smin.rlf [a0], a1, ->discard25
      lw.smin.rlf [a0], a1, ->discard28
      lw.smin.rlf [a0], a1, ->discard27
      lw.smin.rlf [a0], a1, ->discard29
      lw.smin.rlf [a0], a1, ->discard24
      lw.smin.rlf [a0], a1, ->discard26
    expect: {memory: {0x510: 565bf860}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x47c, a0: 0x538, a1: 0x54c, a2: 0x5fc, a3: 0x4f8, a4: 0x7a4, a5: 0x600, a7: 0x42f1aadf, ra: 0x55a71cf8, s0: 0x5492d61b, s1: 0x620b5648, s2: 0x4046f9de, s3: 0x73c35d06, s4: 0x516e0918, memory: {0x47c: e9e5506c, 0x4f8: c6ba6b7f, 0x538: fc39f461, 0x54c: 8558c26f, 0x5fc: 607a9d639730ed63, 0x7a4: b2025975}}
    run: |
      lw.smin.aqf [sp], a7, ->s6
      lw.smin.rl [a0], ra, ->s7
      lw.smin.aqf [a1], s0, ->s8
      lw.smin.rl [a2], s1, ->x0
      lw.smin.aqf [a3], s2, ->x1
      lw.smin.rl [a4], s3, ->x2
      lw.smin.aqf [a5], s4, ->x3
    expect: {s6: 0x6c50e5e9, s7: 0x61f439fc, s8: 0x6fc25885, x0: 0x639d7a60, x1: 0x7f6bbac6, x2: 0x755902b2, x3: 0x63ed3097, memory: {0x47c: dfaaf142, 0x4f8: def94640, 0x538: f81ca755, 0x54c: 1bd69254, 0x5fc: 48560b6218096e51, 0x7a4: 065dc373}}
  - name: turns 7 to 13
    given: {a6: 0x908, a7: 0x5d4, ra: 0x67c, s0: 0x808, s1: 0x460, s2: 0x960, s3: 0x9b8, s5: 0x47716595, s6: 0x5b9078ab, s7: 0x418fb3d0, s8: 0x581769bc, x0: 0x66874cdf, x1: 0x7c07b62d, x2: 0x4424a571, memory: {0x460: 7b618369, 0x5d4: 42f8b66f, 0x67c: 6dc0b171, 0x808: cf15d271, 0x908: 3820c27c, 0x960: fb7eb07e, 0x9b8: 04abe578}}
    run: |
      lw.smin.rl [a6], s5, ->sp
      lw.smin.aqf [a7], s6, ->a0
      lw.smin.rl [ra], s7, ->a1
      lw.smin.aqf [s0], s8, ->a2
      lw.smin.rl [s1], x0, ->a3
      lw.smin.aqf [s2], x1, ->a4
      lw.smin.rl [s3], x2, ->a5
    expect: {sp: 0x7cc22038, a0: 0x6fb6f842, a1: 0x71b1c06d, a2: 0x71d215cf, a3: 0x6983617b, a4: 0x7eb07efb, a5: 0x78e5ab04, memory: {0x460: df4c8766, 0x5d4: ab78905b, 0x67c: d0b38f41, 0x808: bc691758, 0x908: 95657147, 0x960: 2db6077c, 0x9b8: 71a52444}}
  - name: turns 14 to 20
    given: {sp: 0x5deeb0e0, a0: 0x5ddc8ce0, a1: 0x59c2279e, a2: 0x6a9a80e9, a3: 0x65597b45, a4: 0x47ddaff7, s4: 0x8b4, s5: 0x504, s6: 0x700, s7: 0x750, s8: 0x478, x0: 0x6e4, x1: 0x8c0, x3: 0x653d3a17, memory: {0x478: 9b6ce779, 0x504: 1c65eb69, 0x6e4: 4201fd69, 0x700: 13622d7c, 0x750: 1fa3e56b, 0x8b4: 7e7a8f76, 0x8c0: 13baae68}}
    run: |
      lw.smin.aqf [s4], x3, ->a6
      lw.smin.rl [s5], sp, ->a7
      lw.smin.aqf [s6], a0, ->ra
      lw.smin.rl [s7], a1, ->s0
      lw.smin.aqf [s8], a2, ->s1
      lw.smin.rl [x0], a3, ->s2
      lw.smin.aqf [x1], a4, ->s3
    expect: {a6: 0x768f7a7e, a7: 0x69eb651c, ra: 0x7c2d6213, s0: 0x6be5a31f, s1: 0x79e76c9b, s2: 0x69fd0142, s3: 0x68aeba13, memory: {0x478: e9809a6a, 0x504: e0b0ee5d, 0x6e4: 457b5965, 0x700: e08cdc5d, 0x750: 9e27c259, 0x8b4: 173a3d65, 0x8c0: f7afdd47}}
  - name: turns 21 to 24
    given: {sp: 0x9c4, a5: 0x4c7ebc2b, a6: 0x68e03fbe, a7: 0x5d4fa5bb, x2: 0xab4, x3: 0x6c4, t: [0x9ac, 0x6f591bda], memory: {0x6c4: 7de3a977, 0x9ac: 3c28f37a, 0x9c4: 42435c64, 0xab4: 6b928d77}}
    run: lw.smin.rl [x2], a5, ->s4; lw.smin.aqf [x3], a6, ->s5; lw.smin.rl [sp], a7, ->s6; lw.smin.aqf [t#1], t#2, ->s7
    expect: {s4: 0x778d926b, s5: 0x77a9e37d, s6: 0x645c4342, s7: 0x7af3283c, memory: {0x6c4: be3fe068, 0x9ac: da1b596f, 0x9c4: bba54f5d, 0xab4: 2bbc7e4c}}
  - name: turns 25
    given: {t: [24, 0xa58, 0x446f62b5], memory: {0xa58: 96ea516f}}
    run: lw.smin.rl [t#2], t#3, ->s8
    expect: {s8: 0x6f51ea96, memory: {0xa58: b5626f44}}
  - name: turns 26
    given: {t: [24, 25, 0x808, 0x52172b4c], memory: {0x808: eb4aa365}}
    run: lw.smin.aqf [t#3], t#4, ->x0
    expect: {x0: 0x65a34aeb, memory: {0x808: 4c2b1752}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xad4], u: [0x6b61239c], memory: {0xad4: a894817a}}
    run: lw.smin.rl [t#4], u#1, ->x1
    expect: {x1: 0x7a8194a8, memory: {0xad4: 9c23616b}}
  - name: turns 28
    given: {u: [0x444, 0x40a3bf40], memory: {0x444: 667e2f4f}}
    run: lw.smin.aqf [u#1], u#2, ->x2
    expect: {x2: 0x4f2f7e66, memory: {0x444: 40bfa340}}
  - name: turns 29
    given: {u: [28, 0x54c, 0x5727098a], memory: {0x54c: a3d2b55d}}
    run: lw.smin.rl [u#2], u#3, ->x3
    expect: {x3: 0x5db5d2a3, memory: {0x54c: 8a092757}}
  - name: turns 30
    given: {u: [28, 29, 0x8ec, 0x519740aa], memory: {0x8ec: f750fe6a}}
    run: lw.smin.aqf [u#3], u#4, ->sp
    expect: {sp: 0x6afe50f7, memory: {0x8ec: aa409751}}
  - name: turns 31
    given: {t: [0x5d722a33], u: [28, 29, 30, 0x538], memory: {0x538: a26ec668}}
    run: lw.smin.rl [u#4], t#1, ->a0
    expect: {a0: 0x68c66ea2, memory: {0x538: 332a725d}}
