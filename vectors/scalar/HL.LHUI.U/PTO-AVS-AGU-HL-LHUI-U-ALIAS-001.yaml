id: PTO-AVS-AGU-HL-LHUI-U-ALIAS-001
summary: "HL.LHUI.U: routing, aliasing, nowhere, every code"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6cb], u: [28, 29, 30, 31], memory: {0x6da: 9dd6}}
    run: hl.lhui.u [t#4, 15], ->u
    expect: {u: [0xd69d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x898], memory: {0x89c: 652e}}
    run: hl.lhui.u [u#4, 4], ->t
    expect: {t: [0x2e65, 24, 25, 26]}
  - name: U to U
    given: {u: [0x756], memory: {0x748: 9779}}
    run: hl.lhui.u [u#1, -14], ->u
    expect: {u: [0x7997, 0x756]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5de, memory: {0x5e4: 97bc}}
    run: hl.lhui.u [x3, 6], ->x3
    expect: {x3: 0xbc97}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x516: dfda}}
    run: hl.lhui.u [zero, 0x516], ->a0
    expect: {a0: 0xdadf}
  - name: RegDst is zero
    given: {a0: 0x7ff, memory: {0x806: 5d2a}}
    run: hl.lhui.u [a0, 7], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xaeb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xae6: d320}}
    run: |
      hl.lhui.u [a0, -5], ->discard29
      hl.lhui.u [a0, -5], ->discard24
      hl.lhui.u [a0, -5], ->discard26
      hl.lhui.u [a0, -5], ->discard27
      hl.lhui.u [a0, -5], ->discard28
      hl.lhui.u [a0, -5], ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x822, a0: 0x67d, a1: 0x609, a2: 0xffffffffffe00835, a3: 0x200696, a4: 0x793, a5: 0x95e, a6: 0x98c, a7: 0x6c4, ra: 0x5d6, s0: 0x9e4, memory: {0x5ca: c7ca, 0x608: 5bb5, 0x67e: 5357, 0x696: 051800000000d3dd, 0x6c2: 8da0, 0x78c: bde2, 0x822: 59c5, 0x834: eda5, 0x964: 9911, 0x992: f70a, 0x9e6: f199}}
    run: |
      hl.lhui.u [zero, 0x69c], ->s1
      hl.lhui.u [sp, 0], ->s2
      hl.lhui.u [a0, 1], ->s3
      hl.lhui.u [a1, -1], ->s4
      hl.lhui.u [a2, 0x1fffff], ->s5
      hl.lhui.u [a3, -0x200000], ->s6
      hl.lhui.u [a4, -7], ->s7
      hl.lhui.u [a5, 6], ->s8
      hl.lhui.u [a6, 6], ->x0
      hl.lhui.u [a7, -2], ->x1
      hl.lhui.u [ra, -12], ->x2
      hl.lhui.u [s0, 2], ->x3
    expect: {s1: 0xddd3, s2: 0xc559, s3: 0x5753, s4: 0xb55b, s5: 0xa5ed, s6: 0x1805, s7: 0xe2bd, s8: 0x1199, x0: 0xaf7, x1: 0xa08d, x2: 0xcac7, x3: 0x99f1}
  - name: turns 12 to 23
    given: {s1: 0xad3, s2: 0x592, s3: 0x6b3, s4: 0x801, s5: 0xa0e, s6: 0x611, s7: 0x81c, s8: 0x6a0, x0: 0x971, x1: 0x552, x2: 0x679, x3: 0x579, memory: {0x55e: a797, 0x576: 3fd0, 0x59e: 8b8a, 0x61a: bdaa, 0x676: 2538, 0x69c: ed73, 0x6ba: 1387, 0x80e: 2723000000000000 25b2, 0x978: dd9a, 0xa1a: dbde, 0xaca: 53aa}}
    run: |
      hl.lhui.u [s1, -9], ->zero
      hl.lhui.u [s2, 12], ->sp
      hl.lhui.u [s3, 7], ->a0
      hl.lhui.u [s4, 13], ->a1
      hl.lhui.u [s5, 12], ->a2
      hl.lhui.u [s6, 9], ->a3
      hl.lhui.u [s7, -6], ->a4
      hl.lhui.u [s8, -4], ->a5
      hl.lhui.u [x0, 7], ->a6
      hl.lhui.u [x1, 12], ->a7
      hl.lhui.u [x2, -3], ->ra
      hl.lhui.u [x3, -3], ->s0
    expect: {sp: 0x8a8b, a0: 0x8713, a1: 0x2327, a2: 0xdedb, a3: 0xaabd, a4: 0xb225, a5: 0x73ed, a6: 0x9add, a7: 0x97a7, ra: 0x3825, s0: 0xd03f}
  - name: turns 24 to 31
    given: {t: [0xa1f, 0xa83, 0x753, 0x4fd], u: [0x506, 0x89e, 0x46e, 0x503], memory: {0x47c: 8bef, 0x4f4: 41b0, 0x50e: cb5c19d5, 0x75a: 2d17, 0x894: 73a2, 0xa1c: 7b40, 0xa7c: 3faa}}
    run: |
      hl.lhui.u [t#1, -3], ->s1
      hl.lhui.u [t#2, -7], ->s2
      hl.lhui.u [t#3, 7], ->s3
      hl.lhui.u [t#4, -9], ->s4
      hl.lhui.u [u#1, 8], ->s5
      hl.lhui.u [u#2, -10], ->s6
      hl.lhui.u [u#3, 14], ->s7
      hl.lhui.u [u#4, 13], ->s8
    expect: {s1: 0x407b, s2: 0xaa3f, s3: 0x172d, s4: 0xb041, s5: 0x5ccb, s6: 0xa273, s7: 0xef8b, s8: 0xd519}
