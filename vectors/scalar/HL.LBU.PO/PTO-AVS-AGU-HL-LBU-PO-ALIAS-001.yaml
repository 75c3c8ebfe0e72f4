id: PTO-AVS-AGU-HL-LBU-PO-ALIAS-001
summary: HL.LBU.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LBU.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8e1], u: [28, 14, 30, 31], memory: {0x8e1: 35}}
    run: hl.lbu.po [t#4, u#2], ->u, t
    expect: {t: [0x8ef, 24, 25, 26], u: [53, 28, 14, 30]}
  - name: U to T
    given: {t: [-6, 25, 26, 27], u: [28, 29, 30, 0x95f], memory: {0x95f: c9}}
    run: hl.lbu.po [u#4, t#1], ->t, u
    expect: {t: [0xc9, -6, 25, 26], u: [0x959, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -7, a1: -91, s0: 0x4d3, memory: {0x4d3: 4f}}
    run: hl.lbu.po [s0, a0], ->s0, a1
    expect: {a1: 0x4cc, s0: 79}
  - name: RegDst1 is SrcR
    given: {a0: 0xafe, a1: -91, s0: 14, memory: {0xafe: c9}}
    run: hl.lbu.po [a0, s0], ->a1, s0
    expect: {a1: 0xc9, s0: 0xb0c}
  - name: RegDst1 is SrcL
    given: {a0: 10, a1: -91, s0: 0x6ea, memory: {0x6ea: 39}}
    run: hl.lbu.po [s0, a0], ->a1, s0
    expect: {a1: 57, s0: 0x6f4}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x620, memory: {0x620: ab}}
    run: hl.lbu.po [s0, s0], ->a0, a1
    expect: {a0: 0xab, a1: 0xc40}
  - name: both results to one register
    given: {a0: 0x91b, a1: -8, s0: -91, memory: {0x91b: d3}}
    run: hl.lbu.po [a0, a1], ->s0, s0
    expect: {s0: 0x913}
  - name: both results to one queue
    given: {a0: 0x70c, a1: 4, memory: {0x70c: 71}}
    run: hl.lbu.po [a0, a1], ->t, t
    expect: {t: [0x710, 113]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0xacb, a1: -91, memory: {0xacb: ef}}
    run: hl.lbu.po [a0, zero], ->a1, a2
    expect: {a1: 0xef, a2: 0xacb}
  - name: RegDst0 is zero
    given: {a0: 0x65a, a1: -10, memory: {0x65a: c7}}
    run: hl.lbu.po [a0, a1], ->zero, a2
    expect: {a2: 0x650}
  - name: RegDst1 discards
    given: {a0: 0x583, a1: -10, memory: {0x583: f3}}
    run: hl.lbu.po [a0, a1], ->a2, discard26
    expect: {a2: 0xf3}
