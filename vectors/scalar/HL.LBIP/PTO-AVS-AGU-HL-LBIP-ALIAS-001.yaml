id: PTO-AVS-AGU-HL-LBIP-ALIAS-001
summary: HL.LBIP takes its operands from any register or queue, even one that it writes
instruction: HL.LBIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x87b], u: [28, 29, 30, 31], memory: {0x877: 09f5}}
    run: hl.lbip [t#4, -4], ->u, t
    expect: {t: [-11, 24, 25, 26], u: [9, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x73a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x72e: 7d5f}}
    run: hl.lbip [u#4, -12], ->t, u
    expect: {t: [125, 24, 25, 26], u: [95, 28, 29, 30]}
  - name: U to U
    given: {u: [0x61f], memory: {0x62c: 85e1}}
    run: hl.lbip [u#1, 13], ->u, u
    expect: {u: [-31, -123, 0x61f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x7c3, memory: {0x7b7: d34b}}
    run: hl.lbip [x3, -12], ->x3, a0
    expect: {a0: 75, x3: -45}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x6d6, memory: {0x6e2: 7d03}}
    run: hl.lbip [x3, 12], ->a0, x3
    expect: {a0: 125, x3: 3}
  - name: both results to one register
    given: {a0: 0x71e, x3: -91, memory: {0x725: f3c9}}
    run: hl.lbip [a0, 7], ->x3, x3
    expect: {x3: -55}
  - name: both results to one queue
    given: {a0: 0x670, memory: {0x678: 5f5f}}
    run: hl.lbip [a0, 8], ->t, t
    expect: {t: [95, 95]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xa01: 651f}}
    run: hl.lbip [zero, 0xa01], ->a0, a1
    expect: {a0: 101, a1: 31}
  - name: RegDst0 is zero
    given: {a0: 0xa7c, a1: -91, memory: {0xa6e: fbbf}}
    run: hl.lbip [a0, -14], ->zero, a1
    expect: {a1: -65}
  - name: RegDst1 is zero
    given: {a0: 0x5f4, a1: -91, memory: {0x600: 5341}}
    run: hl.lbip [a0, 12], ->a1, zero
    expect: {a1: 83}
  - name: discard codes
    given: {a0: 0x783, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x77d: 6dd1}}
    run: |
      hl.lbip [a0, -6], ->discard25, discard24
      hl.lbip [a0, -6], ->discard27, discard28
      hl.lbip [a0, -6], ->discard26, discard29
    expect: {}
