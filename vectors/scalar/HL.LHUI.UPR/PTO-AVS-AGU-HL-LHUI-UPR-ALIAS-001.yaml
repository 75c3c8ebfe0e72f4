id: PTO-AVS-AGU-HL-LHUI-UPR-ALIAS-001
summary: HL.LHUI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x758], u: [28, 29, 30, 31], memory: {0x754: e551}}
    run: hl.lhui.upr [t#4, -4], ->u, t
    expect: {t: [0x754, 24, 25, 26], u: [0x51e5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xac5], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xac4: 795f}}
    run: hl.lhui.upr [u#4, -1], ->t, u
    expect: {t: [0x5f79, 24, 25, 26], u: [0xac4, 28, 29, 30]}
  - name: U to U
    given: {u: [0x632], memory: {0x62c: c1eb}}
    run: hl.lhui.upr [u#1, -6], ->u, u
    expect: {u: [0x62c, 0xebc1, 0x632]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x889, memory: {0x888: 33e4}}
    run: hl.lhui.upr [x3, -1], ->x3, a0
    expect: {a0: 0x888, x3: 0xe433}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x805, memory: {0x7fa: d57d}}
    run: hl.lhui.upr [x3, -11], ->a0, x3
    expect: {a0: 0x7dd5, x3: 0x7fa}
  - name: both results to one register
    given: {a0: 0x5ee, x3: -91, memory: {0x5e0: f1bb}}
    run: hl.lhui.upr [a0, -14], ->x3, x3
    expect: {x3: 0x5e0}
  - name: both results to one queue
    given: {a0: 0xa00, memory: {0x9fc: 6b23}}
    run: hl.lhui.upr [a0, -4], ->t, t
    expect: {t: [0x9fc, 0x236b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x886: 2369}}
    run: hl.lhui.upr [zero, 0x886], ->a0, a1
    expect: {a0: 0x6923, a1: 0x886}
  - name: RegDst0 is zero
    given: {a0: 0x8b6, a1: -91, memory: {0x8ac: 518e}}
    run: hl.lhui.upr [a0, -10], ->zero, a1
    expect: {a1: 0x8ac}
  - name: RegDst1 is zero
    given: {a0: 0x85a, a1: -91, memory: {0x854: ebe8}}
    run: hl.lhui.upr [a0, -6], ->a1, zero
    expect: {a1: 0xe8eb}
  - name: discard codes
    given: {a0: 0x8e7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8e0: 91bf}}
    run: |
      hl.lhui.upr [a0, -7], ->discard26, discard29
      hl.lhui.upr [a0, -7], ->discard24, discard25
      hl.lhui.upr [a0, -7], ->discard28, discard27
    expect: {}
