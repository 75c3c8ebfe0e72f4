id: PTO-AVS-AGU-HL-LHI-PR-ALIAS-001
summary: HL.LHI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x67c], u: [28, 29, 30, 31], memory: {0x694: 0b01}}
    run: hl.lhi.pr [t#4, 12], ->u, t
    expect: {t: [0x694, 24, 25, 26], u: [0x10b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xab4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xaca: 65ad}}
    run: hl.lhi.pr [u#4, 11], ->t, u
    expect: {t: [0xffffffffffffad65, 24, 25, 26], u: [0xaca, 28, 29, 30]}
  - name: U to U
    given: {u: [0x9b6], memory: {0x9a8: 59f4}}
    run: hl.lhi.pr [u#1, -7], ->u, u
    expect: {u: [0x9a8, 0xfffffffffffff459, 0x9b6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x77c, memory: {0x76e: f1fd}}
    run: hl.lhi.pr [x3, -7], ->x3, a0
    expect: {a0: 0x76e, x3: 0xfffffffffffffdf1}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0xa4e, memory: {0xa60: 6bfe}}
    run: hl.lhi.pr [x3, 9], ->a0, x3
    expect: {a0: 0xfffffffffffffe6b, x3: 0xa60}
  - name: both results to one register
    given: {a0: 0xa3e, x3: -91, memory: {0xa5a: 9f6b}}
    run: hl.lhi.pr [a0, 14], ->x3, x3
    expect: {x3: 0xa5a}
  - name: both results to one queue
    given: {a0: 0x744, memory: {0x74c: 85b7}}
    run: hl.lhi.pr [a0, 4], ->t, t
    expect: {t: [0x74c, 0xffffffffffffb785]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x89c: 5734}}
    run: hl.lhi.pr [zero, 0x44e], ->a0, a1
    expect: {a0: 0x3457, a1: 0x89c}
  - name: RegDst0 is zero
    given: {a0: 0x640, a1: -91, memory: {0x654: 7322}}
    run: hl.lhi.pr [a0, 10], ->zero, a1
    expect: {a1: 0x654}
  - name: RegDst1 is zero
    given: {a0: 0x56c, a1: -91, memory: {0x570: e514}}
    run: hl.lhi.pr [a0, 2], ->a1, zero
    expect: {a1: 0x14e5}
  - name: discard codes
    given: {a0: 0xa24, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa06: 7d71}}
    run: |
      hl.lhi.pr [a0, -15], ->discard28, discard25
      hl.lhi.pr [a0, -15], ->discard27, discard26
      hl.lhi.pr [a0, -15], ->discard29, discard24
    expect: {}
