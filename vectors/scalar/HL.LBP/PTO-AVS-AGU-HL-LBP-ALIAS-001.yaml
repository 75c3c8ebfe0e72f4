id: PTO-AVS-AGU-HL-LBP-ALIAS-001
summary: HL.LBP takes its operands from any register or queue, even one that it writes
instruction: HL.LBP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x54f], u: [28, 29, 30, -14], memory: {0x541: 1353}}
    run: hl.lbp [t#4, u#4], ->u, t
    expect: {t: [83, 24, 25, 26], u: [19, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 13], u: [28, 29, 30, 0x7a5], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7b2: a767}}
    run: hl.lbp [u#4, t#4], ->t, u
    expect: {t: [-89, 24, 25, 26], u: [103, 28, 29, 30]}
  - name: U to U
    given: {u: [0x86b, -3], memory: {0x868: 1511}}
    run: hl.lbp [u#1, u#2], ->u, u
    expect: {u: [17, 21, 0x86b, -3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -10, a1: -91, x3: 0xa3c, memory: {0xa32: 3105}}
    run: hl.lbp [x3, a0], ->x3, a1
    expect: {a1: 5, x3: 49}
  - name: RegDst1 is SrcR
    given: {a0: 0x68d, a1: -91, x3: -15, memory: {0x67e: 513f}}
    run: hl.lbp [a0, x3], ->a1, x3
    expect: {a1: 81, x3: 63}
  - name: RegDst1 is SrcL
    given: {a0: 7, a1: -91, x3: 0x4ed, memory: {0x4f4: fdc7}}
    run: hl.lbp [x3, a0], ->a1, x3
    expect: {a1: -3, x3: -57}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x4e8, memory: {0x9d0: 704f}}
    run: hl.lbp [x3, x3], ->a0, a1
    expect: {a0: 112, a1: 79}
  - name: both results to one register
    given: {a0: 0xac2, a1: -10, x3: -91, memory: {0xab8: ad63}}
    run: hl.lbp [a0, a1], ->x3, x3
    expect: {x3: 99}
  - name: both results to one queue
    given: {a0: 0x509, a1: 4, memory: {0x50d: 891d}}
    run: hl.lbp [a0, a1], ->t, t
    expect: {t: [29, -119]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa46, a1: -91, a2: -91, memory: {0xa46: b9e7}}
    run: hl.lbp [zero, a0], ->a1, a2
    expect: {a1: -71, a2: -25}
  - name: SrcR is zero
    given: {a0: 0xa46, a1: -91, a2: -91, memory: {0xa46: 6d27}}
    run: hl.lbp [a0, zero], ->a1, a2
    expect: {a1: 109, a2: 39}
  - name: RegDst0 is zero
    given: {a0: 0x8fe, a1: 14, a2: -91, memory: {0x90c: 2161}}
    run: hl.lbp [a0, a1], ->zero, a2
    expect: {a2: 97}
  - name: RegDst1 is zero
    given: {a0: 0x513, a1: 4, a2: -91, memory: {0x517: 6719}}
    run: hl.lbp [a0, a1], ->a2, zero
    expect: {a2: 103}
  - name: discard codes
    given: {a0: 0xa48, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa43: 5b1f}}
    run: |
      hl.lbp [a0, a1], ->discard25, discard27
      hl.lbp [a0, a1], ->discard26, discard29
      hl.lbp [a0, a1], ->discard24, discard28
    expect: {}
