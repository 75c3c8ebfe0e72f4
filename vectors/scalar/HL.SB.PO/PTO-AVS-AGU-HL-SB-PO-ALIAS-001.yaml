id: PTO-AVS-AGU-HL-SB-PO-ALIAS-001
summary: HL.SB.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SB.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [-12, 0x1621df7fcf162eb8, 26, 27], u: [28, 29, 30, 0x888], memory: {0x888: c3}}
    run: hl.sb.po t#2, [u#4, t#1], ->u
    expect: {u: [0x87c, 28, 29, 30], memory: {0x888: b8}}
  - name: U to T
    given: {t: [24, 25, 0xab8, 27], u: [15, 0xd6c4607204eaf4bf, 30, 31], memory: {0xab8: 85}}
    run: hl.sb.po u#2, [t#3, u#1], ->t
    expect: {t: [0xac7, 24, 25, 0xab8], memory: {0xab8: bf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x4ff, a1: -4, s0: 0x17bbb8bbd2d895aa, memory: {0x4ff: d5}}
    run: hl.sb.po s0, [a0, a1], ->s0
    expect: {s0: 0x4fb, memory: {0x4ff: aa}}
  - name: RegDst is SrcL
    given: {a0: 0x46b70619c0245c59, a1: 6, s0: 0x9ff, memory: {0x9ff: 9d}}
    run: hl.sb.po a0, [s0, a1], ->s0
    expect: {s0: 0xa05, memory: {0x9ff: 59}}
  - name: RegDst is SrcR
    given: {a0: 0xbfae5b2f3a6d8b57, a1: 0x9e8, s0: -7, memory: {0x9e8: f1}}
    run: hl.sb.po a0, [a1, s0], ->s0
    expect: {s0: 0x9e1, memory: {0x9e8: 57}}
  - name: one register in every source
    given: {a0: -91, s0: 0x8e0, memory: {0x8e0: 1f}}
    run: hl.sb.po s0, [s0, s0], ->a0
    expect: {a0: 0x11c0, memory: {0x8e0: e0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xaf6, a1: 10, a2: -91, memory: {0xaf6: af}}
    run: hl.sb.po zero, [a0, a1], ->a2
    expect: {a2: 0xb00, memory: {0xaf6: 00}}
  - name: SrcR is zero
    given: {a0: 0x65f837b5d9f5f98e, a1: 0x5f8, a2: -91, memory: {0x5f8: 8f}}
    run: hl.sb.po a0, [a1, zero], ->a2
    expect: {a2: 0x5f8, memory: {0x5f8: 8e}}
  - name: RegDst is zero
    given: {a0: 0x1ad0c9b90be74633, a1: 0x4b6, a2: 7, memory: {0x4b6: b5}}
    run: hl.sb.po a0, [a1, a2], ->zero
    expect: {memory: {0x4b6: 33}}
  - name: RegDst discards
    given: {a0: 0xc3b65d65b5c7fee, a1: 0x70d, a2: 13, memory: {0x70d: 2d}}
    run: hl.sb.po a0, [a1, a2], ->discard25
    expect: {memory: {0x70d: ee}}
