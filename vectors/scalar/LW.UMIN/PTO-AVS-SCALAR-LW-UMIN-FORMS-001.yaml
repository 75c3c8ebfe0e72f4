id: PTO-AVS-SCALAR-LW-UMIN-FORMS-001
summary: "LW.UMIN: routing, aliasing, nowhere, every code"
instruction: LW.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6a0], u: [28, 29, 30, 0x48654fff], memory: {0x6a0: baacf670}}
    run: lw.umin.f [t#4], u#4, ->u
    expect: {u: [0x70f6acba, 28, 29, 30], memory: {0x6a0: ff4f6548}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4fc6c39c], u: [28, 29, 30, 0x814], memory: {0x814: c2eaeb77}}
    run: lw.umin.f [u#4], t#4, ->t
    expect: {t: [0x77ebeac2, 24, 25, 26], memory: {0x814: 9cc3c64f}}
  - name: U to U
    given: {u: [0x778, 0x544c85b9], memory: {0x778: 18322272}}
    run: lw.umin.f [u#1], u#2, ->u
    expect: {u: [0x72223218, 0x778, 0x544c85b9], memory: {0x778: b9854c54}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4a26dc1d, x3: 0x87c, memory: {0x87c: d36c727d}}
    run: lw.umin.aqrlf [x3], a0, ->x3
    expect: {x3: 0x7d726cd3, memory: {0x87c: 1ddc264a}}
  - name: RegDst is SrcR
    given: {a0: 0x6e4, x3: 0x4048a0cf, memory: {0x6e4: ac9af262}}
    run: lw.umin [a0], x3, ->x3
    expect: {x3: 0x62f29aac, memory: {0x6e4: cfa04840}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9d0, memory: {0x9d0: e98cf569}}
    run: lw.umin.aqrl [x3], x3, ->a0
    expect: {a0: 0x69f58ce9, memory: {0x9d0: d0090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4db4c177, memory: {0x0: bf705751}}
    run: lw.umin.rl [zero], a0, ->a1
    expect: {a1: 0x515770bf, memory: {0x0: 77c1b44d}}
  - name: SrcR is zero
    given: {a0: 0x708, memory: {0x708: 2cfd2f4e}}
    run: lw.umin.aqrlf [a0], zero, ->a1
    expect: {a1: 0x4e2ffd2c, memory: {0x708: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x468, a1: 0x72738f52, memory: {0x468: d90d6d7d}}
    run: lw.umin [a0], a1, ->zero
    expect: {memory: {0x468: 528f7372}}
  - name: discard codes
    given: {a0: 0x690, a1: 0x69fcc9b4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x690: 0d652d7a}}
    run: |
      lw.umin.aqf [a0], a1, ->discard26
      lw.umin.aqf [a0], a1, ->discard28
      lw.umin.aqf [a0], a1, ->discard24
      lw.umin.aqf [a0], a1, ->discard27
      lw.umin.aqf [a0], a1, ->discard29
      lw.umin.aqf [a0], a1, ->discard25
    expect: {memory: {0x690: b4c9fc69}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x618, a0: 0xa68, a1: 0x784, a2: 0x6e4, a3: 0x458, a4: 0x868, a5: 0x6a4, a7: 0x5ad8f4f2, ra: 0x4dda495b, s0: 0x48684390, s1: 0x5c1825da, s2: 0x7038e2da, s3: 0x6379d02f, s4: 0x45eaf648, memory: {0x458: 75986471, 0x618: f463fc5d, 0x6a4: 26021679, 0x6e4: 4423aa5c, 0x784: cf17066b, 0x868: ce41246d, 0xa68: 24821e5e}}
    run: |
      lw.umin.aqf [sp], a7, ->s6
      lw.umin.rl [a0], ra, ->s7
      lw.umin.aqf [a1], s0, ->s8
      lw.umin.rl [a2], s1, ->x0
      lw.umin.aqf [a3], s2, ->x1
      lw.umin.rl [a4], s3, ->x2
      lw.umin.aqf [a5], s4, ->x3
    expect: {s6: 0x5dfc63f4, s7: 0x5e1e8224, s8: 0x6b0617cf, x0: 0x5caa2344, x1: 0x71649875, x2: 0x6d2441ce, x3: 0x79160226, memory: {0x458: dae23870, 0x618: f2f4d85a, 0x6a4: 48f6ea45, 0x6e4: da2518, 0x784: 90436848, 0x868: 2fd07963, 0xa68: 5b49da4d}}
  - name: turns 7 to 13
    given: {a6: 0x7c8, a7: 0x4ac, ra: 0x610, s0: 0x998, s1: 0x510, s2: 0x460, s3: 0xa20, s5: 0x4e7e7ee2, s6: 0x4eabb67f, s7: 0x50c020d6, s8: 0x40c327ef, x0: 0x69a7ed42, x1: 0x46b03e9c, x2: 0x49440fca, memory: {0x460: f1a3d851, 0x4ac: e13d697d, 0x510: 880ca76c, 0x610: 0416d157, 0x7c8: 8bc2ee68, 0x998: 743cc27c, 0xa20: c70eaf51}}
    run: |
      lw.umin.rl [a6], s5, ->sp
      lw.umin.aqf [a7], s6, ->a0
      lw.umin.rl [ra], s7, ->a1
      lw.umin.aqf [s0], s8, ->a2
      lw.umin.rl [s1], x0, ->a3
      lw.umin.aqf [s2], x1, ->a4
      lw.umin.rl [s3], x2, ->a5
    expect: {sp: 0x68eec28b, a0: 0x7d693de1, a1: 0x57d11604, a2: 0x7cc23c74, a3: 0x6ca70c88, a4: 0x51d8a3f1, a5: 0x51af0ec7, memory: {0x460: 9c3eb046, 0x4ac: 7fb6ab4e, 0x510: 42eda769, 0x610: d620c050, 0x7c8: e27e7e4e, 0x998: ef27c340, 0xa20: ca0f4449}}
  - name: turns 14 to 20
    given: {sp: 0x5d5315d0, a0: 0x41d8e540, a1: 0x52059eab, a2: 0x459cba50, a3: 0x5a402e1a, a4: 0x634a42a0, s4: 0xa48, s5: 0x800, s6: 0x8d4, s7: 0x658, s8: 0x6fc, x0: 0x790, x1: 0x678, x3: 0x41cdb14f, memory: {0x658: 95342970, 0x678: a213c97c, 0x6fc: 9a2d6a7c, 0x790: 18310179, 0x800: 58684475, 0x8d4: 876fa96d, 0xa48: 2c359654}}
    run: |
      lw.umin.aqf [s4], x3, ->a6
      lw.umin.rl [s5], sp, ->a7
      lw.umin.aqf [s6], a0, ->ra
      lw.umin.rl [s7], a1, ->s0
      lw.umin.aqf [s8], a2, ->s1
      lw.umin.rl [x0], a3, ->s2
      lw.umin.aqf [x1], a4, ->s3
    expect: {a6: 0x5496352c, a7: 0x75446858, ra: 0x6da96f87, s0: 0x70293495, s1: 0x7c6a2d9a, s2: 0x79013118, s3: 0x7cc913a2, memory: {0x658: ab9e0552, 0x678: a0424a63, 0x6fc: 50ba9c45, 0x790: 1a2e405a, 0x800: d015535d, 0x8d4: 40e5d841, 0xa48: 4fb1cd41}}
  - name: turns 21 to 24
    given: {sp: 0x5a0, a5: 0x4e421166, a6: 0x4fd09b63, a7: 0x55559183, x2: 0xa90, x3: 0xa1c, t: [0x750, 0x56de3ad1], memory: {0x5a0: 45d4e357, 0x750: c8b3866e, 0xa1c: bb5bb05a, 0xa90: e3688850}}
    run: lw.umin.rl [x2], a5, ->s4; lw.umin.aqf [x3], a6, ->s5; lw.umin.rl [sp], a7, ->s6; lw.umin.aqf [t#1], t#2, ->s7
    expect: {s4: 0x508868e3, s5: 0x5ab05bbb, s6: 0x57e3d445, s7: 0x6e86b3c8, memory: {0x5a0: 83915555, 0x750: d13ade56, 0xa1c: 639bd04f, 0xa90: 6611424e}}
  - name: turns 25
    given: {t: [24, 0xad0, 0x7b8bb3b6], memory: {0xad0: 5f3b557c}}
    run: lw.umin.rl [t#2], t#3, ->s8
    expect: {s8: 0x7c553b5f, memory: {0xad0: b6b38b7b}}
  - name: turns 26
    given: {t: [24, 25, 0x598, 0x4718f6eb], memory: {0x598: 4a77b65c}}
    run: lw.umin.aqf [t#3], t#4, ->x0
    expect: {x0: 0x5cb6774a, memory: {0x598: ebf61847}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x458], u: [0x64468990], memory: {0x458: ac37ef71}}
    run: lw.umin.rl [t#4], u#1, ->x1
    expect: {x1: 0x71ef37ac, memory: {0x458: 90894664}}
  - name: turns 28
    given: {u: [0x4dc, 0x40a94b45], memory: {0x4dc: 524cc16a}}
    run: lw.umin.aqf [u#1], u#2, ->x2
    expect: {x2: 0x6ac14c52, memory: {0x4dc: 454ba940}}
  - name: turns 29
    given: {u: [28, 0xa40, 0x427369b8], memory: {0xa40: d86b8061}}
    run: lw.umin.rl [u#2], u#3, ->x3
    expect: {x3: 0x61806bd8, memory: {0xa40: b8697342}}
  - name: turns 30
    given: {u: [28, 29, 0x95c, 0x624ee077], memory: {0x95c: 25713970}}
    run: lw.umin.aqf [u#3], u#4, ->sp
    expect: {sp: 0x70397125, memory: {0x95c: 77e04e62}}
  - name: turns 31
    given: {t: [0x65a48516], u: [28, 29, 30, 0x530], memory: {0x530: 87d36e7d}}
    run: lw.umin.rl [u#4], t#1, ->a0
    expect: {a0: 0x7d6ed387, memory: {0x530: 1685a465}}
