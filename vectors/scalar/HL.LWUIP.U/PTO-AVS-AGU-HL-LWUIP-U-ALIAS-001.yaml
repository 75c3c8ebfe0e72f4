id: PTO-AVS-AGU-HL-LWUIP-U-ALIAS-001
summary: HL.LWUIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6ab], u: [28, 29, 30, 31], memory: {0x6b0: 5b7509dfbb6d9e0b}}
    run: hl.lwuip.u [t#4, 5], ->u, t
    expect: {t: [0xb9e6dbb, 24, 25, 26], u: [0xdf09755b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7e2], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7e0: 8d96a9e0091d6761}}
    run: hl.lwuip.u [u#4, -2], ->t, u
    expect: {t: [0xe0a9968d, 24, 25, 26], u: [0x61671d09, 28, 29, 30]}
  - name: U to U
    given: {u: [0x937], memory: {0x928: f7ae1b80a7796684}}
    run: hl.lwuip.u [u#1, -15], ->u, u
    expect: {u: [0x846679a7, 0x801baef7, 0x937]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x5ba, memory: {0x5ac: ebf9bbf41991211a}}
    run: hl.lwuip.u [x3, -14], ->x3, a0
    expect: {a0: 0x1a219119, x3: 0xf4bbf9eb}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x913, memory: {0x910: 3b3c201cc91aaafa}}
    run: hl.lwuip.u [x3, -3], ->a0, x3
    expect: {a0: 0x1c203c3b, x3: 0xfaaa1ac9}
  - name: both results to one register
    given: {a0: 0x6b1, x3: -91, memory: {0x6b4: 895aab41c53542c3}}
    run: hl.lwuip.u [a0, 3], ->x3, x3
    expect: {x3: 0xc34235c5}
  - name: both results to one queue
    given: {a0: 0x782, memory: {0x78c: e58cc4f7213a892e}}
    run: hl.lwuip.u [a0, 10], ->t, t
    expect: {t: [0x2e893a21, 0xf7c48ce5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x6ac: 670235f45f4bed8b}}
    run: hl.lwuip.u [zero, 0x6ac], ->a0, a1
    expect: {a0: 0xf4350267, a1: 0x8bed4b5f}
  - name: RegDst0 is zero
    given: {a0: 0x79d, a1: -91, memory: {0x7ac: 49a1b320358af352}}
    run: hl.lwuip.u [a0, 15], ->zero, a1
    expect: {a1: 0x52f38a35}
  - name: RegDst1 is zero
    given: {a0: 0x983, a1: -91, memory: {0x974: 0f8eb7c351c780cf}}
    run: hl.lwuip.u [a0, -15], ->a1, zero
    expect: {a1: 0xc3b78e0f}
  - name: discard codes
    given: {a0: 0x952, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x960: 9f04ccadc5061331}}
    run: |
      hl.lwuip.u [a0, 14], ->discard27, discard28
      hl.lwuip.u [a0, 14], ->discard29, discard26
      hl.lwuip.u [a0, 14], ->discard24, discard25
    expect: {}
