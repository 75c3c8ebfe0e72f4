id: PTO-AVS-AGU-HL-LHUI-PR-ALIAS-001
summary: HL.LHUI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x89a], u: [28, 29, 30, 31], memory: {0x8a0: 398a}}
    run: hl.lhui.pr [t#4, 3], ->u, t
    expect: {t: [0x8a0, 24, 25, 26], u: [0x8a39, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x44c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x440: 0b8e}}
    run: hl.lhui.pr [u#4, -6], ->t, u
    expect: {t: [0x8e0b, 24, 25, 26], u: [0x440, 28, 29, 30]}
  - name: U to U
    given: {u: [0x856], memory: {0x852: d9f8}}
    run: hl.lhui.pr [u#1, -2], ->u, u
    expect: {u: [0x852, 0xf8d9, 0x856]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x574, memory: {0x55e: 9f93}}
    run: hl.lhui.pr [x3, -11], ->x3, a0
    expect: {a0: 0x55e, x3: 0x939f}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x914, memory: {0x904: e908}}
    run: hl.lhui.pr [x3, -8], ->a0, x3
    expect: {a0: 0x8e9, x3: 0x904}
  - name: both results to one register
    given: {a0: 0x618, x3: -91, memory: {0x5fe: 1fca}}
    run: hl.lhui.pr [a0, -13], ->x3, x3
    expect: {x3: 0x5fe}
  - name: both results to one queue
    given: {a0: 0x7d6, memory: {0x7c4: 2520}}
    run: hl.lhui.pr [a0, -9], ->t, t
    expect: {t: [0x7c4, 0x2025]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xa90: addc}}
    run: hl.lhui.pr [zero, 0x548], ->a0, a1
    expect: {a0: 0xdcad, a1: 0xa90}
  - name: RegDst0 is zero
    given: {a0: 0x746, a1: -91, memory: {0x758: a10c}}
    run: hl.lhui.pr [a0, 9], ->zero, a1
    expect: {a1: 0x758}
  - name: RegDst1 is zero
    given: {a0: 0x946, a1: -91, memory: {0x928: 91a1}}
    run: hl.lhui.pr [a0, -15], ->a1, zero
    expect: {a1: 0xa191}
  - name: discard codes
    given: {a0: 0x7a4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x79c: 4f0c}}
    run: |
      hl.lhui.pr [a0, -4], ->discard28, discard29
      hl.lhui.pr [a0, -4], ->discard24, discard26
      hl.lhui.pr [a0, -4], ->discard27, discard25
    expect: {}
