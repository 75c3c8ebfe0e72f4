id: PTO-AVS-AGU-HL-LBI-PR-ALIAS-001
summary: HL.LBI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LBI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6fd], u: [28, 29, 30, 31], memory: {0x708: ff}}
    run: hl.lbi.pr [t#4, 11], ->u, t
    expect: {t: [0x708, 24, 25, 26], u: [-1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8ad], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8b7: 6b}}
    run: hl.lbi.pr [u#4, 10], ->t, u
    expect: {t: [107, 24, 25, 26], u: [0x8b7, 28, 29, 30]}
  - name: U to U
    given: {u: [0xac5], memory: {0xac3: 0b}}
    run: hl.lbi.pr [u#1, -2], ->u, u
    expect: {u: [0xac3, 11, 0xac5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x4e7, memory: {0x4de: 4b}}
    run: hl.lbi.pr [x3, -9], ->x3, a0
    expect: {a0: 0x4de, x3: 75}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x9d3, memory: {0x9d1: c5}}
    run: hl.lbi.pr [x3, -2], ->a0, x3
    expect: {a0: -59, x3: 0x9d1}
  - name: both results to one register
    given: {a0: 0x4cb, x3: -91, memory: {0x4ce: c7}}
    run: hl.lbi.pr [a0, 3], ->x3, x3
    expect: {x3: 0x4ce}
  - name: both results to one queue
    given: {a0: 0x971, memory: {0x96b: db}}
    run: hl.lbi.pr [a0, -6], ->t, t
    expect: {t: [0x96b, -37]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x542: 97}}
    run: hl.lbi.pr [zero, 0x542], ->a0, a1
    expect: {a0: -105, a1: 0x542}
  - name: RegDst0 is zero
    given: {a0: 0xa5b, a1: -91, memory: {0xa5a: c1}}
    run: hl.lbi.pr [a0, -1], ->zero, a1
    expect: {a1: 0xa5a}
  - name: RegDst1 is zero
    given: {a0: 0x4ea, a1: -91, memory: {0x4f0: 77}}
    run: hl.lbi.pr [a0, 6], ->a1, zero
    expect: {a1: 119}
  - name: discard codes
    given: {a0: 0x4b8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4ab: a3}}
    run: |
      hl.lbi.pr [a0, -13], ->discard29, discard28
      hl.lbi.pr [a0, -13], ->discard24, discard26
      hl.lbi.pr [a0, -13], ->discard27, discard25
    expect: {}
