id: PTO-AVS-AGU-HL-LBUP-ALIAS-001
summary: HL.LBUP takes its operands from any register or queue, even one that it writes
instruction: HL.LBUP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x6e5, 25, 26, 27], u: [28, 29, 7, 31], memory: {0x6ec: a5ed}}
    run: hl.lbup [t#1, u#3], ->u, t
    expect: {t: [0xed, 0x6e5, 25, 26], u: [0xa5, 28, 29, 7]}
  - name: U to T
    given: {t: [15, 25, 26, 27], u: [28, 29, 0x6d2, 31], memory: {0x6e1: 6301}}
    run: hl.lbup [u#3, t#1], ->t, u
    expect: {t: [99, 15, 25, 26], u: [1, 28, 29, 0x6d2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 10, a1: -91, s0: 0xa7b, memory: {0xa85: 5763}}
    run: hl.lbup [s0, a0], ->s0, a1
    expect: {a1: 99, s0: 87}
  - name: RegDst1 is SrcR
    given: {a0: 0x9ff, a1: -91, s0: 12, memory: {0xa0b: c517}}
    run: hl.lbup [a0, s0], ->a1, s0
    expect: {a1: 0xc5, s0: 23}
  - name: RegDst1 is SrcL
    given: {a0: -10, a1: -91, s0: 0x7dc, memory: {0x7d2: bdb1}}
    run: hl.lbup [s0, a0], ->a1, s0
    expect: {a1: 0xbd, s0: 0xb1}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x238, memory: {0x470: 2ff8}}
    run: hl.lbup [s0, s0], ->a0, a1
    expect: {a0: 47, a1: 0xf8}
  - name: both results to one register
    given: {a0: 0x58c, a1: 7, s0: -91, memory: {0x593: 858d}}
    run: hl.lbup [a0, a1], ->s0, s0
    expect: {s0: 0x8d}
  - name: both results to one queue
    given: {a0: 0x663, a1: 5, memory: {0x668: 47e5}}
    run: hl.lbup [a0, a1], ->t, t
    expect: {t: [0xe5, 71]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x50d, a1: -91, memory: {0x50d: 850d}}
    run: hl.lbup [zero, a0], ->a1, a2
    expect: {a1: 0x85, a2: 13}
  - name: SrcR is zero
    given: {a0: 0x9fe, a1: -91, memory: {0x9fe: dfff}}
    run: hl.lbup [a0, zero], ->a1, a2
    expect: {a1: 0xdf, a2: 0xff}
  - name: RegDst0 is zero
    given: {a0: 0xaed, a1: 6, memory: {0xaf3: 6329}}
    run: hl.lbup [a0, a1], ->zero, a2
    expect: {a2: 41}
  - name: RegDst1 discards
    given: {a0: 0x471, a1: 8, memory: {0x479: 373b}}
    run: hl.lbup [a0, a1], ->a2, discard24
    expect: {a2: 55}
