id: PTO-AVS-AGU-HL-LHU-PR-ALIAS-001
summary: HL.LHU.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LHU.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x81f, 25, 26, 27], u: [28, 29, 30, 3], memory: {0x822: 0fca}}
    run: hl.lhu.pr [t#1, u#4], ->u, t
    expect: {t: [0x822, 0x81f, 25, 26], u: [0xca0f, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 8, 27], u: [28, 0x52c, 30, 31], memory: {0x534: e143}}
    run: hl.lhu.pr [u#2, t#3], ->t, u
    expect: {t: [0x43e1, 24, 25, 8], u: [0x534, 28, 0x52c, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 9, a1: -91, s0: 0x70f, memory: {0x718: 6556}}
    run: hl.lhu.pr [s0, a0], ->s0, a1
    expect: {a1: 0x718, s0: 0x5665}
  - name: RegDst1 is SrcR
    given: {a0: 0xaf7, a1: -91, s0: -7, memory: {0xaf0: f5ac}}
    run: hl.lhu.pr [a0, s0], ->a1, s0
    expect: {a1: 0xacf5, s0: 0xaf0}
  - name: RegDst1 is SrcL
    given: {a0: -3, a1: -91, s0: 0x75b, memory: {0x758: 15a9}}
    run: hl.lhu.pr [s0, a0], ->a1, s0
    expect: {a1: 0xa915, s0: 0x758}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x280, memory: {0x500: 07f7}}
    run: hl.lhu.pr [s0, s0], ->a0, a1
    expect: {a0: 0xf707, a1: 0x500}
  - name: both results to one register
    given: {a0: 0x963, a1: -11, s0: -91, memory: {0x958: df49}}
    run: hl.lhu.pr [a0, a1], ->s0, s0
    expect: {s0: 0x958}
  - name: both results to one queue
    given: {a0: 0x547, a1: -13, memory: {0x53a: ebbc}}
    run: hl.lhu.pr [a0, a1], ->t, t
    expect: {t: [0x53a, 0xbceb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x962, a1: -91, memory: {0x962: 898c}}
    run: hl.lhu.pr [zero, a0], ->a1, a2
    expect: {a1: 0x8c89, a2: 0x962}
  - name: SrcR is zero
    given: {a0: 0x5be, a1: -91, memory: {0x5be: bfb0}}
    run: hl.lhu.pr [a0, zero], ->a1, a2
    expect: {a1: 0xb0bf, a2: 0x5be}
  - name: RegDst0 is zero
    given: {a0: 0xa23, a1: -11, memory: {0xa18: 2d50}}
    run: hl.lhu.pr [a0, a1], ->zero, a2
    expect: {a2: 0xa18}
  - name: RegDst1 discards
    given: {a0: 0x805, a1: -5, memory: {0x800: 57c2}}
    run: hl.lhu.pr [a0, a1], ->a2, discard26
    expect: {a2: 0xc257}
