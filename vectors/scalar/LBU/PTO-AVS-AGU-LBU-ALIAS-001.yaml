id: PTO-AVS-AGU-LBU-ALIAS-001
summary: LBU takes its operands from any register or queue, even one that it writes
instruction: LBU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x71b], u: [-2, 29, 30, 31], memory: {0x719: c9}}
    run: lbu [t#4, u#1], ->u
    expect: {u: [0xc9, -2, 29, 30]}
  - name: U to T
    given: {t: [24, 25, -6, 27], u: [28, 0x63b, 30, 31], memory: {0x635: 59}}
    run: lbu [u#2, t#3], ->t
    expect: {t: [89, 24, 25, -6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -13, s0: 0x827, memory: {0x81a: 69}}
    run: lbu [s0, a0], ->s0
    expect: {s0: 105}
  - name: RegDst is SrcR
    given: {a0: 0x5e8, s0: -13, memory: {0x5db: 7f}}
    run: lbu [a0, s0], ->s0
    expect: {s0: 127}
  - name: one register in every source
    given: {a0: -91, s0: 0x568, memory: {0xad0: e5}}
    run: lbu [s0, s0], ->a0
    expect: {a0: 0xe5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa36, a1: -91, memory: {0xa36: cb}}
    run: lbu [zero, a0], ->a1
    expect: {a1: 0xcb}
  - name: SrcR is zero
    given: {a0: 0x658, a1: -91, memory: {0x658: cf}}
    run: lbu [a0, zero], ->a1
    expect: {a1: 0xcf}
  - name: RegDst is zero
    given: {a0: 0xa29, a1: -4, memory: {0xa25: 35}}
    run: lbu [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x896, a1: -4, memory: {0x892: 15}}
    run: lbu [a0, a1], ->discard27
    expect: {}
