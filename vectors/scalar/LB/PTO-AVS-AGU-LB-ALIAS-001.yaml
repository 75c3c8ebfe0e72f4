id: PTO-AVS-AGU-LB-ALIAS-001
summary: LB takes its operands from any register or queue, even one that it writes
instruction: LB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x67f, 26, 27], u: [-7, 29, 30, 31], memory: {0x678: bb}}
    run: lb [t#2, u#1], ->u
    expect: {u: [-69, -7, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 10, 27], u: [28, 0x935, 30, 31], memory: {0x93f: 21}}
    run: lb [u#2, t#3], ->t
    expect: {t: [33, 24, 25, 10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 2, s0: 0x89c, memory: {0x89e: 53}}
    run: lb [s0, a0], ->s0
    expect: {s0: 83}
  - name: RegDst is SrcR
    given: {a0: 0x7fb, s0: 1, memory: {0x7fc: c7}}
    run: lb [a0, s0], ->s0
    expect: {s0: -57}
  - name: one register in every source
    given: {a0: -91, s0: 0x260, memory: {0x4c0: f3}}
    run: lb [s0, s0], ->a0
    expect: {a0: -13}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x546, a1: -91, memory: {0x546: 45}}
    run: lb [zero, a0], ->a1
    expect: {a1: 69}
  - name: SrcR is zero
    given: {a0: 0xa21, a1: -91, memory: {0xa21: 2f}}
    run: lb [a0, zero], ->a1
    expect: {a1: 47}
  - name: RegDst is zero
    given: {a0: 0xab9, a1: -4, memory: {0xab5: ab}}
    run: lb [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xaa2, a1: -15, memory: {0xa93: 2f}}
    run: lb [a0, a1], ->discard29
    expect: {}
