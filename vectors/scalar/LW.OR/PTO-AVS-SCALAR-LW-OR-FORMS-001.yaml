id: PTO-AVS-SCALAR-LW-OR-FORMS-001
summary: LW.OR takes its operands from any register or queue, with any hints
instruction: LW.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x7f0, 25, 26, 27], u: [28, 0x839b1e1467f16aa9, 30, 31], memory: {0x7f0: af9c5104}}
    run: lw.or.aqrl [t#1], u#2, ->u
    expect: {u: [0x4519caf, 28, 0x839b1e1467f16aa9, 30], memory: {0x7f1: fef167}}
  - name: U to T
    given: {t: [24, 0xbb72994a6caa87d1, 26, 27], u: [28, 29, 0x610, 31], memory: {0x610: 204df51e}}
    run: lw.or.aqf [u#3], t#2, ->t
    expect: {t: [0x1ef54d20, 24, 0xbb72994a6caa87d1, 26], memory: {0x610: f1cfff7e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xd888ec91603cb8a4, s0: 0x4f4, memory: {0x4f4: 678c2fe3}}
    run: lw.or.aqrl [s0], a0, ->s0
    expect: {s0: 0xffffffffe32f8c67, memory: {0x4f4: e7bc3f}}
  - name: RegDst is SrcR
    given: {a0: 0x994, s0: 0xe7d34a2244108b01, memory: {0x994: 73f1edd7}}
    run: lw.or.aqrlf [a0], s0, ->s0
    expect: {s0: 0xffffffffd7edf173, memory: {0x995: fbfd}}
  - name: one register in every source
    given: {a0: -91, s0: 0x634, memory: {0x634: be2431fe}}
    run: lw.or.rl [s0], s0, ->a0
    expect: {a0: 0xfffffffffe3124be, memory: {0x635: 26}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x840, a1: -91, memory: {0x840: ceb7e4a3}}
    run: lw.or.f [a0], zero, ->a1
    expect: {a1: 0xffffffffa3e4b7ce}
  - name: RegDst is zero
    given: {a0: 0x88c, a1: 0xe472360cf866de2d, memory: {0x88c: 6fb484d0}}
    run: lw.or.aqrlf [a0], a1, ->zero
    expect: {memory: {0x88d: fee6f8}}
  - name: RegDst discards
    given: {a0: 0x618, a1: 0x9a5b8a6dab537db, memory: {0x618: f812b854}}
    run: lw.or.f [a0], a1, ->discard26
    expect: {memory: {0x618: fb37bdde}}
