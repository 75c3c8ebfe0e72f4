id: PTO-AVS-AGU-HL-LBUP-ALIAS-001
summary: HL.LBUP takes its operands from any register or queue, even one that it writes
instruction: HL.LBUP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8f0], u: [28, 29, 30, 7], memory: {0x8f7: a5ed}}
    run: hl.lbup [t#4, u#4], ->u, t
    expect: {t: [0xed, 24, 25, 26], u: [0xa5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 15], u: [28, 29, 30, 0x6d2], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x6e1: 6301}}
    run: hl.lbup [u#4, t#4], ->t, u
    expect: {t: [99, 24, 25, 26], u: [1, 28, 29, 30]}
  - name: U to U
    given: {u: [0xa7b, 10], memory: {0xa85: 5763}}
    run: hl.lbup [u#1, u#2], ->u, u
    expect: {u: [99, 87, 0xa7b, 10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 12, a1: -91, x3: 0x9ff, memory: {0xa0b: c517}}
    run: hl.lbup [x3, a0], ->x3, a1
    expect: {a1: 23, x3: 0xc5}
  - name: RegDst1 is SrcR
    given: {a0: 0x7dc, a1: -91, x3: -10, memory: {0x7d2: bdb1}}
    run: hl.lbup [a0, x3], ->a1, x3
    expect: {a1: 0xbd, x3: 0xb1}
  - name: RegDst1 is SrcL
    given: {a0: 7, a1: -91, x3: 0x473, memory: {0x47a: 87ff}}
    run: hl.lbup [x3, a0], ->a1, x3
    expect: {a1: 0x87, x3: 0xff}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3b0, memory: {0x760: 858d}}
    run: hl.lbup [x3, x3], ->a0, a1
    expect: {a0: 0x85, a1: 0x8d}
  - name: both results to one register
    given: {a0: 0x663, a1: 5, x3: -91, memory: {0x668: 47e5}}
    run: hl.lbup [a0, a1], ->x3, x3
    expect: {x3: 0xe5}
  - name: both results to one queue
    given: {a0: 0xab7, a1: -2, memory: {0xab5: 850d}}
    run: hl.lbup [a0, a1], ->t, t
    expect: {t: [13, 0x85]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xae7, a1: -91, a2: -91, memory: {0xae7: 519f}}
    run: hl.lbup [zero, a0], ->a1, a2
    expect: {a1: 81, a2: 0x9f}
  - name: SrcR is zero
    given: {a0: 0x8cc, a1: -91, a2: -91, memory: {0x8cc: f34f}}
    run: hl.lbup [a0, zero], ->a1, a2
    expect: {a1: 0xf3, a2: 79}
  - name: RegDst0 is zero
    given: {a0: 0x471, a1: 8, a2: -91, memory: {0x479: 373b}}
    run: hl.lbup [a0, a1], ->zero, a2
    expect: {a2: 59}
  - name: RegDst1 is zero
    given: {a0: 0xa1a, a1: 11, a2: -91, memory: {0xa25: 2345}}
    run: hl.lbup [a0, a1], ->a2, zero
    expect: {a2: 35}
  - name: discard codes
    given: {a0: 0x96f, a1: 8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x977: 9d73}}
    run: |
      hl.lbup [a0, a1], ->discard29, discard24
      hl.lbup [a0, a1], ->discard28, discard26
      hl.lbup [a0, a1], ->discard25, discard27
    expect: {}
