id: PTO-AVS-AGU-HL-LHUIP-ALIAS-001
summary: HL.LHUIP takes its operands from any register or queue, even one that it writes
instruction: HL.LHUIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6a8], u: [28, 29, 30, 31], memory: {0x6a0: ed1727f6}}
    run: hl.lhuip [t#4, -4], ->u, t
    expect: {t: [0xf627, 24, 25, 26], u: [0x17ed, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x920, 30, 31], memory: {0x926: 03999d18}}
    run: hl.lhuip [u#2, 3], ->t, u
    expect: {t: [0x9903, 24, 25, 26], u: [0x189d, 28, 0x920, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x484, memory: {0x490: 6f1adf8e}}
    run: hl.lhuip [s0, 6], ->s0, a0
    expect: {a0: 0x8edf, s0: 0x1a6f}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x9e8, memory: {0x9fc: fd1b6f06}}
    run: hl.lhuip [s0, 10], ->a0, s0
    expect: {a0: 0x1bfd, s0: 0x66f}
  - name: both results to one register
    given: {a0: 0x466, s0: -91, memory: {0x44a: 7d063197}}
    run: hl.lhuip [a0, -14], ->s0, s0
    expect: {s0: 0x9731}
  - name: both results to one queue
    given: {a0: 0x56c, memory: {0x574: fd6b8d02}}
    run: hl.lhuip [a0, 4], ->t, t
    expect: {t: [0x28d, 0x6bfd]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x780: 61ee1d83}}
    run: hl.lhuip [zero, 0x3c0], ->a0, a1
    expect: {a0: 0xee61, a1: 0x831d}
  - name: RegDst0 is zero
    given: {a0: 0x8b0, memory: {0x8ae: 65174b20}}
    run: hl.lhuip [a0, -1], ->zero, a1
    expect: {a1: 0x204b}
  - name: RegDst1 discards
    given: {a0: 0x84c, memory: {0x84e: 31e8b945}}
    run: hl.lhuip [a0, 1], ->a1, discard25
    expect: {a1: 0xe831}
