id: PTO-AVS-AGU-HL-LHUI-U-ALIAS-001
summary: "HL.LHUI.U: routing, aliasing, nowhere, every code"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x1e: d534}}
    run: hl.lhui.u [zero, 30], ->a0
    expect: {a0: 0x34d5}
  - name: RegDst is zero
    given: {a0: 0x541, memory: {0x548: 9de1}}
    run: hl.lhui.u [a0, 7], ->zero
  - name: discard codes
    given: {a0: 0xaeb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xae6: d320}}
    run: |
      hl.lhui.u [a0, -5], ->discard28
      hl.lhui.u [a0, -5], ->discard24
      hl.lhui.u [a0, -5], ->discard26
      hl.lhui.u [a0, -5], ->discard27
      hl.lhui.u [a0, -5], ->discard29
      hl.lhui.u [a0, -5], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x695, a0: 0xaa2, a1: 0x99d, a2: 0xa4b, a3: 0xffffffffffe009b5, a4: 0x2007d8, a5: 0x576, a6: 0xaea, a7: 0x98c, ra: 0x6c4, s0: 0x5d6, memory: {0x57a: d5f4, 0x5ca: c7ca, 0x69c: b301, 0x6c2: 8da0, 0x7d8: 01c2, 0x992: f70a, 0x99e: f31b, 0x9b4: c5d5, 0xa4a: ed9e, 0xaa2: efe2, 0xaf0: 9911}}
    run: |
      hl.lhui.u [sp, 7], ->s2
      hl.lhui.u [a0, 0], ->s3
      hl.lhui.u [a1, 1], ->s4
      hl.lhui.u [a2, -1], ->s5
      hl.lhui.u [a3, 0x1fffff], ->s6
      hl.lhui.u [a4, -0x200000], ->s7
      hl.lhui.u [a5, 4], ->s8
      hl.lhui.u [a6, 6], ->x0
      hl.lhui.u [a7, 6], ->x1
      hl.lhui.u [ra, -2], ->x2
      hl.lhui.u [s0, -12], ->x3
    expect: {s2: 0x1b3, s3: 0xe2ef, s4: 0x1bf3, s5: 0x9eed, s6: 0xd5c5, s7: 0xc201, s8: 0xf4d5, x0: 0x1199, x1: 0xaf7, x2: 0xa08d, x3: 0xcac7}
  - name: turns 11 to 21
    given: {s1: 0x9e4, s2: 0xad3, s3: 0x592, s4: 0x6b3, s5: 0x801, s6: 0xa0e, s7: 0x611, s8: 0x81c, x0: 0x6a0, x1: 0x971, x2: 0x552, memory: {0x55e: a797, 0x59e: 8b8a, 0x61a: bdaa, 0x69c: ed73, 0x6ba: 1387, 0x80e: 2723000000000000 25b2, 0x978: dd9a, 0x9e6: f199, 0xa1a: dbde, 0xaca: 53aa}}
    run: |
      hl.lhui.u [s1, 2], ->sp
      hl.lhui.u [s2, -9], ->a0
      hl.lhui.u [s3, 12], ->a1
      hl.lhui.u [s4, 7], ->a2
      hl.lhui.u [s5, 13], ->a3
      hl.lhui.u [s6, 12], ->a4
      hl.lhui.u [s7, 9], ->a5
      hl.lhui.u [s8, -6], ->a6
      hl.lhui.u [x0, -4], ->a7
      hl.lhui.u [x1, 7], ->ra
      hl.lhui.u [x2, 12], ->s0
    expect: {sp: 0x99f1, a0: 0xaa53, a1: 0x8a8b, a2: 0x8713, a3: 0x2327, a4: 0xdedb, a5: 0xaabd, a6: 0xb225, a7: 0x73ed, ra: 0x9add, s0: 0x97a7}
  - name: turns 22 to 31
    given: {sp: 0x579, x3: 0x679, t: [0xa1f, 0xa83, 0x753, 0x4fd], u: [0x506, 0x89e, 0x46e, 0x503], memory: {0x47c: 8bef, 0x4f4: 41b0, 0x50e: cb5c19d5, 0x576: 3fd0, 0x676: 2538, 0x75a: 2d17, 0x894: 73a2, 0xa1c: 7b40, 0xa7c: 3faa}}
    run: |
      hl.lhui.u [x3, -3], ->s1
      hl.lhui.u [sp, -3], ->s2
      hl.lhui.u [t#1, -3], ->s3
      hl.lhui.u [t#2, -7], ->s4
      hl.lhui.u [t#3, 7], ->s5
      hl.lhui.u [t#4, -9], ->s6
      hl.lhui.u [u#1, 8], ->s7
      hl.lhui.u [u#2, -10], ->s8
      hl.lhui.u [u#3, 14], ->x0
      hl.lhui.u [u#4, 13], ->x1
    expect: {s1: 0x3825, s2: 0xd03f, s3: 0x407b, s4: 0xaa3f, s5: 0x172d, s6: 0xb041, s7: 0x5ccb, s8: 0xa273, x0: 0xef8b, x1: 0xd519}
