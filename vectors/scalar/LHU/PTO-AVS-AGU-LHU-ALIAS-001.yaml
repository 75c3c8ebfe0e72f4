id: PTO-AVS-AGU-LHU-ALIAS-001
summary: LHU takes its operands from any register or queue, even one that it writes
instruction: LHU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x80c, 27], u: [28, 14, 30, 31], memory: {0x81a: 7d78}}
    run: lhu [t#3, u#2], ->u
    expect: {u: [0x787d, 28, 14, 30]}
  - name: U to T
    given: {t: [24, 25, 12, 27], u: [0x84c, 29, 30, 31], memory: {0x858: a54d}}
    run: lhu [u#1, t#3], ->t
    expect: {t: [0x4da5, 24, 25, 12]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -2, s0: 0x574, memory: {0x572: 93f8}}
    run: lhu [s0, a0], ->s0
    expect: {s0: 0xf893}
  - name: RegDst is SrcR
    given: {a0: 0x89a, s0: 14, memory: {0x8a8: 510c}}
    run: lhu [a0, s0], ->s0
    expect: {s0: 0xc51}
  - name: one register in every source
    given: {a0: -91, s0: 0x470, memory: {0x8e0: b239}}
    run: lhu [s0, s0], ->a0
    expect: {a0: 0x39b2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x69e, a1: -91, memory: {0x69e: 1f6d}}
    run: lhu [zero, a0], ->a1
    expect: {a1: 0x6d1f}
  - name: SrcR is zero
    given: {a0: 0x89e, a1: -91, memory: {0x89e: 5736}}
    run: lhu [a0, zero], ->a1
    expect: {a1: 0x3657}
  - name: RegDst is zero
    given: {a0: 0x845, a1: -9, memory: {0x83c: 3541}}
    run: lhu [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x4e9, a1: -9, memory: {0x4e0: 315e}}
    run: lhu [a0, a1], ->discard25
    expect: {}
