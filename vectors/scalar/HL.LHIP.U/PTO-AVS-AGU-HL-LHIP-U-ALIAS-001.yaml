id: PTO-AVS-AGU-HL-LHIP-U-ALIAS-001
summary: HL.LHIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x649], u: [28, 29, 30, 31], memory: {0x644: ff209193}}
    run: hl.lhip.u [t#4, -5], ->u, t
    expect: {t: [0xffffffffffff9391, 24, 25, 26], u: [0x20ff, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x563], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x556: 53667367}}
    run: hl.lhip.u [u#4, -13], ->t, u
    expect: {t: [0x6653, 24, 25, 26], u: [0x6773, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4e5], memory: {0x4de: 115d9bbc}}
    run: hl.lhip.u [u#1, -7], ->u, u
    expect: {u: [0xffffffffffffbc9b, 0x5d11, 0x4e5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x8ef, memory: {0x8f0: 8f9a1d26}}
    run: hl.lhip.u [x3, 1], ->x3, a0
    expect: {a0: 0x261d, x3: 0xffffffffffff9a8f}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x9a1, memory: {0x99c: b1526b40}}
    run: hl.lhip.u [x3, -5], ->a0, x3
    expect: {a0: 0x52b1, x3: 0x406b}
  - name: both results to one register
    given: {a0: 0x835, x3: -91, memory: {0x82e: 55411f3c}}
    run: hl.lhip.u [a0, -7], ->x3, x3
    expect: {x3: 0x3c1f}
  - name: both results to one queue
    given: {a0: 0xa1f, memory: {0xa1c: 8f13b10d}}
    run: hl.lhip.u [a0, -3], ->t, t
    expect: {t: [0xdb1, 0x138f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x9c8: 5da9bb7a}}
    run: hl.lhip.u [zero, 0x9c8], ->a0, a1
    expect: {a0: 0xffffffffffffa95d, a1: 0x7abb}
  - name: RegDst0 is zero
    given: {a0: 0x84d, a1: -91, memory: {0x84e: 2b70bb77}}
    run: hl.lhip.u [a0, 1], ->zero, a1
    expect: {a1: 0x77bb}
  - name: RegDst1 is zero
    given: {a0: 0x55d, a1: -91, memory: {0x556: ed984bad}}
    run: hl.lhip.u [a0, -7], ->a1, zero
    expect: {a1: 0xffffffffffff98ed}
  - name: discard codes
    given: {a0: 0x6cb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6be: 0d3e536b}}
    run: |
      hl.lhip.u [a0, -13], ->discard26, discard29
      hl.lhip.u [a0, -13], ->discard28, discard24
      hl.lhip.u [a0, -13], ->discard27, discard25
    expect: {}
