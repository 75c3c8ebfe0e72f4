id: PTO-AVS-AGU-HL-LBI-ALIAS-001
summary: HL.LBI takes its operands from any register or queue, even one that it writes
instruction: HL.LBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x92e], u: [28, 29, 30, 31], memory: {0x924: 0f}}
    run: hl.lbi [t#4, -10], ->u
    expect: {u: [15, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6cf], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x6d9: ab}}
    run: hl.lbi [u#4, 10], ->t
    expect: {t: [-85, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4aa], memory: {0x4af: 6f}}
    run: hl.lbi [u#1, 5], ->u
    expect: {u: [111, 0x4aa]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa4c, memory: {0xa52: 65}}
    run: hl.lbi [x3, 6], ->x3
    expect: {x3: 101}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x9c6: 3d}}
    run: hl.lbi [zero, 0x9c6], ->a0
    expect: {a0: 61}
  - name: RegDst is zero
    given: {a0: 0x4d2, memory: {0x4cf: e3}}
    run: hl.lbi [a0, -3], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x7e7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7dd: 9d}}
    run: |
      hl.lbi [a0, -10], ->discard29
      hl.lbi [a0, -10], ->discard25
      hl.lbi [a0, -10], ->discard26
      hl.lbi [a0, -10], ->discard28
      hl.lbi [a0, -10], ->discard27
      hl.lbi [a0, -10], ->discard24
    expect: {}
