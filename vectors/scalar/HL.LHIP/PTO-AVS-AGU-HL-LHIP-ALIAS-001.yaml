id: PTO-AVS-AGU-HL-LHIP-ALIAS-001
summary: HL.LHIP takes its operands from any register or queue, even one that it writes
instruction: HL.LHIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7ee], u: [28, 29, 30, 31], memory: {0x7dc: bf7d397f}}
    run: hl.lhip [t#4, -9], ->u, t
    expect: {t: [0x7f39, 24, 25, 26], u: [0x7dbf, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x81c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x820: 77444761}}
    run: hl.lhip [u#4, 2], ->t, u
    expect: {t: [0x4477, 24, 25, 26], u: [0x6147, 28, 29, 30]}
  - name: U to U
    given: {u: [0x932], memory: {0x92e: b57bff43}}
    run: hl.lhip [u#1, -2], ->u, u
    expect: {u: [0x43ff, 0x7bb5, 0x932]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x910, memory: {0x920: e3ce83c8}}
    run: hl.lhip [x3, 8], ->x3, a0
    expect: {a0: 0xffffffffffffc883, x3: 0xffffffffffffcee3}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x4d8, memory: {0x4ec: 51c43da0}}
    run: hl.lhip [x3, 10], ->a0, x3
    expect: {a0: 0xffffffffffffc451, x3: 0xffffffffffffa03d}
  - name: both results to one register
    given: {a0: 0x938, x3: -91, memory: {0x926: f970a199}}
    run: hl.lhip [a0, -9], ->x3, x3
    expect: {x3: 0xffffffffffff99a1}
  - name: both results to one queue
    given: {a0: 0x4a4, memory: {0x4ae: 9be73926}}
    run: hl.lhip [a0, 5], ->t, t
    expect: {t: [0x2639, 0xffffffffffffe79b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x93e: 31024558}}
    run: hl.lhip [zero, 0x49f], ->a0, a1
    expect: {a0: 0x231, a1: 0x5845}
  - name: RegDst0 is zero
    given: {a0: 0xa3e, a1: -91, memory: {0xa30: 218b5b5b}}
    run: hl.lhip [a0, -7], ->zero, a1
    expect: {a1: 0x5b5b}
  - name: RegDst1 is zero
    given: {a0: 0x9b4, a1: -91, memory: {0x9a8: 35175df8}}
    run: hl.lhip [a0, -6], ->a1, zero
    expect: {a1: 0x1735}
  - name: discard codes
    given: {a0: 0xa02, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9e4: df5b63f9}}
    run: |
      hl.lhip [a0, -15], ->discard24, discard29
      hl.lhip [a0, -15], ->discard26, discard28
      hl.lhip [a0, -15], ->discard25, discard27
    expect: {}
