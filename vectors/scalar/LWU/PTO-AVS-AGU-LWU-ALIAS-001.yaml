id: PTO-AVS-AGU-LWU-ALIAS-001
summary: LWU takes its operands from any register or queue, even one that it writes
instruction: LWU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4aa], u: [28, 29, 14, 31], memory: {0x4b8: 0b1c71d8}}
    run: lwu [t#4, u#3], ->u
    expect: {u: [0xd8711c0b, 28, 29, 14]}
  - name: U to T
    given: {t: [24, -14, 26, 27], u: [0x622, 29, 30, 31], memory: {0x614: d14608f1}}
    run: lwu [u#1, t#2], ->t
    expect: {t: [0xf10846d1, 24, -14, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 10, s0: 0x48a, memory: {0x494: 25e7f47f}}
    run: lwu [s0, a0], ->s0
    expect: {s0: 0x7ff4e725}
  - name: RegDst is SrcR
    given: {a0: 0x7a2, s0: -10, memory: {0x798: e70b125a}}
    run: lwu [a0, s0], ->s0
    expect: {s0: 0x5a120be7}
  - name: one register in every source
    given: {a0: -91, s0: 0x2e0, memory: {0x5c0: e58aa7e6}}
    run: lwu [s0, s0], ->a0
    expect: {a0: 0xe6a78ae5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8c4, a1: -91, memory: {0x8c4: f983b954}}
    run: lwu [zero, a0], ->a1
    expect: {a1: 0x54b983f9}
  - name: SrcR is zero
    given: {a0: 0xa34, a1: -91, memory: {0xa34: 7131fb68}}
    run: lwu [a0, zero], ->a1
    expect: {a1: 0x68fb3171}
  - name: RegDst is zero
    given: {a0: 0x88b, a1: 9, memory: {0x894: b5c7210b}}
    run: lwu [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x681, a1: 11, memory: {0x68c: cf46a318}}
    run: lwu [a0, a1], ->discard27
    expect: {}
