id: PTO-AVS-AGU-HL-LHP-ALIAS-001
summary: HL.LHP takes its operands from any register or queue, even one that it writes
instruction: HL.LHP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x9b7, 26, 27], u: [7, 29, 30, 31], memory: {0x9be: b723490e}}
    run: hl.lhp [t#2, u#1], ->u, t
    expect: {t: [0xe49, 24, 0x9b7, 26], u: [0x23b7, 7, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, -8], u: [28, 29, 0x494, 31], memory: {0x48c: 39d66901}}
    run: hl.lhp [u#3, t#4], ->t, u
    expect: {t: [0xffffffffffffd639, 24, 25, 26], u: [0x169, 28, 29, 0x494]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 2, a1: -91, s0: 0x48c, memory: {0x48e: 21df436b}}
    run: hl.lhp [s0, a0], ->s0, a1
    expect: {a1: 0x6b43, s0: 0xffffffffffffdf21}
  - name: RegDst1 is SrcR
    given: {a0: 0x761, a1: -91, s0: 11, memory: {0x76c: 03a58d19}}
    run: hl.lhp [a0, s0], ->a1, s0
    expect: {a1: 0xffffffffffffa503, s0: 0x198d}
  - name: RegDst1 is SrcL
    given: {a0: 3, a1: -91, s0: 0x597, memory: {0x59a: 0b38e958}}
    run: hl.lhp [s0, a0], ->a1, s0
    expect: {a1: 0x380b, s0: 0x58e9}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x538, memory: {0xa70: fb8bb859}}
    run: hl.lhp [s0, s0], ->a0, a1
    expect: {a0: 0xffffffffffff8bfb, a1: 0x59b8}
  - name: both results to one register
    given: {a0: 0x98a, a1: 8, s0: -91, memory: {0x992: 778e8132}}
    run: hl.lhp [a0, a1], ->s0, s0
    expect: {s0: 0x3281}
  - name: both results to one queue
    given: {a0: 0x652, a1: 6, memory: {0x658: 354a6f55}}
    run: hl.lhp [a0, a1], ->t, t
    expect: {t: [0x556f, 0x4a35]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x686, a1: -91, memory: {0x686: 65d9339f}}
    run: hl.lhp [zero, a0], ->a1, a2
    expect: {a1: 0xffffffffffffd965, a2: 0xffffffffffff9f33}
  - name: SrcR is zero
    given: {a0: 0x72e, a1: -91, memory: {0x72e: 9f9ecbe9}}
    run: hl.lhp [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffff9e9f, a2: 0xffffffffffffe9cb}
  - name: RegDst0 is zero
    given: {a0: 0x6b0, a1: 4, memory: {0x6b4: a59a2305}}
    run: hl.lhp [a0, a1], ->zero, a2
    expect: {a2: 0x523}
  - name: RegDst1 discards
    given: {a0: 0x489, a1: -3, memory: {0x486: 435a776c}}
    run: hl.lhp [a0, a1], ->a2, discard29
    expect: {a2: 0x5a43}
