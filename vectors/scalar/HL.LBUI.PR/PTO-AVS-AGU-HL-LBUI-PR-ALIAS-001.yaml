id: PTO-AVS-AGU-HL-LBUI-PR-ALIAS-001
summary: "HL.LBUI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x988], u: [28, 29, 30, 31], memory: {0x97e: 1d}}
    run: hl.lbui.pr [t#4, -10], ->u, t
    expect: {t: [0x97e, 24, 25, 26], u: [29, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xadc], memory: {0xae5: 8f}}
    run: hl.lbui.pr [u#4, 9], ->t, u
    expect: {t: [0x8f, 24, 25, 26], u: [0xae5, 28, 29, 30]}
  - name: U to U
    given: {u: [0x52c], memory: {0x532: ab}}
    run: hl.lbui.pr [u#1, 6], ->u, u
    expect: {u: [0x532, 0xab, 0x52c]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x4b4, memory: {0x4b0: 05}}
    run: hl.lbui.pr [x3, -4], ->x3, a0
    expect: {a0: 0x4b0, x3: 5}
  - name: RegDst1 is SrcL
    given: {x3: 0x92d, memory: {0x928: 7b}}
    run: hl.lbui.pr [x3, -5], ->a0, x3
    expect: {a0: 123, x3: 0x928}
  - name: both results to one register
    given: {a0: 0xa93, x3: -91, memory: {0xa96: 53}}
    run: hl.lbui.pr [a0, 3], ->x3, x3
    expect: {x3: 0xa96}
  - name: both results to one queue
    given: {a0: 0x6be, memory: {0x6c1: fd}}
    run: hl.lbui.pr [a0, 3], ->t, t
    expect: {t: [0x6c1, 0xfd]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xa: 17}}
    run: hl.lbui.pr [zero, 10], ->a0, a1
    expect: {a0: 23, a1: 10}
  - name: RegDst0 is zero
    given: {a0: 0x4a2, a1: -91, memory: {0x4ad: 49}}
    run: hl.lbui.pr [a0, 11], ->zero, a1
    expect: {a1: 0x4ad}
  - name: RegDst1 is zero
    given: {a0: 0x55a, a1: -91, memory: {0x556: a3}}
    run: hl.lbui.pr [a0, -4], ->a1, zero
    expect: {a1: 0xa3}
  - name: discard codes
    given: {a0: 0x93d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x931: 85}}
    run: |
      hl.lbui.pr [a0, -12], ->discard29, discard25
      hl.lbui.pr [a0, -12], ->discard24, discard29
      hl.lbui.pr [a0, -12], ->discard27, discard24
      hl.lbui.pr [a0, -12], ->discard26, discard27
      hl.lbui.pr [a0, -12], ->discard28, discard26
      hl.lbui.pr [a0, -12], ->discard25, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x8d9, a0: 0xaba, a1: 0x8d9, a2: 0x622, a3: 0xffffffffffff0af5, a4: 0x108fc, a5: 0x86a, memory: {0x621: 35, 0x86b: 97, 0x8d1: 15, 0x8da: b9, 0x8fc: 77, 0xaba: ef, 0xaf4: f9}}
    run: |
      hl.lbui.pr [sp, -8], ->a7, s6
      hl.lbui.pr [a0, 0], ->ra, s7
      hl.lbui.pr [a1, 1], ->s0, s8
      hl.lbui.pr [a2, -1], ->s1, x0
      hl.lbui.pr [a3, 0xffff], ->s2, x1
      hl.lbui.pr [a4, -0x10000], ->s3, x2
      hl.lbui.pr [a5, 1], ->s4, x3
    expect: {a7: 21, ra: 0xef, s0: 0xb9, s1: 53, s2: 0xf9, s3: 119, s4: 0x97, s6: 0x8d1, s7: 0xaba, s8: 0x8da, x0: 0x621, x1: 0xaf4, x2: 0x8fc, x3: 0x86b}
  - name: turns 7 to 13
    given: {a6: 0x5b0, a7: 0x79d, ra: 0xa44, s0: 0x967, s1: 0xa5e, s2: 0x766, s3: 0x748, memory: {0x5ae: f3, 0x743: 83, 0x773: 9d, 0x79f: 57, 0x975: f1, 0xa3a: 1f, 0xa53: 97}}
    run: |
      hl.lbui.pr [a6, -2], ->s5, sp
      hl.lbui.pr [a7, 2], ->s6, a0
      hl.lbui.pr [ra, -10], ->s7, a1
      hl.lbui.pr [s0, 14], ->s8, a2
      hl.lbui.pr [s1, -11], ->x0, a3
      hl.lbui.pr [s2, 13], ->x1, a4
      hl.lbui.pr [s3, -5], ->x2, a5
    expect: {sp: 0x5ae, a0: 0x79f, a1: 0xa3a, a2: 0x975, a3: 0xa53, a4: 0x773, a5: 0x743, s5: 0xf3, s6: 87, s7: 31, s8: 0xf1, x0: 0x97, x1: 0x9d, x2: 0x83}
  - name: turns 14 to 20
    given: {s4: 0xa85, s5: 0x592, s6: 0x834, s7: 0x8da, s8: 0x79c, x0: 0xa2d, x1: 0x6b7, memory: {0x59f: dd, 0x6ae: 17, 0x795: 1f, 0x839: d3, 0x8e9: f3, 0xa3b: 5f, 0xa7c: 99}}
    run: |
      hl.lbui.pr [s4, -9], ->x3, a6
      hl.lbui.pr [s5, 13], ->sp, a7
      hl.lbui.pr [s6, 5], ->a0, ra
      hl.lbui.pr [s7, 15], ->a1, s0
      hl.lbui.pr [s8, -7], ->a2, s1
      hl.lbui.pr [x0, 14], ->a3, s2
      hl.lbui.pr [x1, -9], ->a4, s3
    expect: {sp: 0xdd, a0: 0xd3, a1: 0xf3, a2: 31, a3: 95, a4: 23, a6: 0xa7c, a7: 0x59f, ra: 0x839, s0: 0x8e9, s1: 0x795, s2: 0xa3b, s3: 0x6ae, x3: 0x99}
  - name: turns 21 to 27
    given: {sp: 0x8b7, x2: 0xa46, x3: 0x695, t: [0x8c3, 0x5ce, 0xa24, 0x6a8], memory: {0x5cc: 69, 0x690: 05, 0x6ab: 3b, 0x8c5: 0b05, 0xa1f: f9, 0xa3e: 1b}}
    run: |
      hl.lbui.pr [x2, -8], ->a5, s4
      hl.lbui.pr [x3, -5], ->a6, s5
      hl.lbui.pr [sp, 15], ->a7, s6
      hl.lbui.pr [t#1, 2], ->ra, s7
      hl.lbui.pr [t#2, -2], ->s0, s8
      hl.lbui.pr [t#3, -5], ->s1, x0
      hl.lbui.pr [t#4, 3], ->s2, x1
    expect: {a5: 27, a6: 5, a7: 5, ra: 11, s0: 105, s1: 0xf9, s2: 59, s4: 0xa3e, s5: 0x690, s6: 0x8c6, s7: 0x8c5, s8: 0x5cc, x0: 0xa1f, x1: 0x6ab}
  - name: turns 28 to 31
    given: {u: [0x4be, 0x4de, 0xaa9, 0x664], memory: {0x4b9: d7, 0x4cf: cf, 0x65c: e7, 0xab5: b5}}
    run: hl.lbui.pr [u#1, -5], ->s3, x2; hl.lbui.pr [u#2, -15], ->s4, x3; hl.lbui.pr [u#3, 12], ->s5, sp; hl.lbui.pr [u#4, -8], ->s6, a0
    expect: {sp: 0xab5, a0: 0x65c, s3: 0xd7, s4: 0xcf, s5: 0xb5, s6: 0xe7, x2: 0x4b9, x3: 0x4cf}
