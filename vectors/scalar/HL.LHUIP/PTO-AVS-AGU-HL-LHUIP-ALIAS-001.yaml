id: PTO-AVS-AGU-HL-LHUIP-ALIAS-001
summary: HL.LHUIP takes its operands from any register or queue, even one that it writes
instruction: HL.LHUIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8fc], u: [28, 29, 30, 31], memory: {0x8f4: ed1727f6}}
    run: hl.lhuip [t#4, -4], ->u, t
    expect: {t: [0xf627, 24, 25, 26], u: [0x17ed, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x920], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x926: 03999d18}}
    run: hl.lhuip [u#4, 3], ->t, u
    expect: {t: [0x9903, 24, 25, 26], u: [0x189d, 28, 29, 30]}
  - name: U to U
    given: {u: [0x484], memory: {0x490: 6f1adf8e}}
    run: hl.lhuip [u#1, 6], ->u, u
    expect: {u: [0x8edf, 0x1a6f, 0x484]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x9e8, memory: {0x9fc: fd1b6f06}}
    run: hl.lhuip [x3, 10], ->x3, a0
    expect: {a0: 0x66f, x3: 0x1bfd}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x466, memory: {0x44a: 7d063197}}
    run: hl.lhuip [x3, -14], ->a0, x3
    expect: {a0: 0x67d, x3: 0x9731}
  - name: both results to one register
    given: {a0: 0x56c, x3: -91, memory: {0x574: fd6b8d02}}
    run: hl.lhuip [a0, 4], ->x3, x3
    expect: {x3: 0x28d}
  - name: both results to one queue
    given: {a0: 0x5f4, memory: {0x610: 11e2c104}}
    run: hl.lhuip [a0, 14], ->t, t
    expect: {t: [0x4c1, 0xe211]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x8ee: e10abbf1}}
    run: hl.lhuip [zero, 0x477], ->a0, a1
    expect: {a0: 0xae1, a1: 0xf1bb}
  - name: RegDst0 is zero
    given: {a0: 0xa2e, a1: -91, memory: {0xa30: 31e8b945}}
    run: hl.lhuip [a0, 1], ->zero, a1
    expect: {a1: 0x45b9}
  - name: RegDst1 is zero
    given: {a0: 0x864, a1: -91, memory: {0x86c: 9f543dc4}}
    run: hl.lhuip [a0, 4], ->a1, zero
    expect: {a1: 0x549f}
  - name: discard codes
    given: {a0: 0x9a4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x988: cd61a729}}
    run: |
      hl.lhuip [a0, -14], ->discard28, discard25
      hl.lhuip [a0, -14], ->discard29, discard27
      hl.lhuip [a0, -14], ->discard26, discard24
    expect: {}
