id: PTO-AVS-AGU-HL-LBUIP-ALIAS-001
summary: HL.LBUIP takes its operands from any register or queue, even one that it writes
instruction: HL.LBUIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9cd], u: [28, 29, 30, 31], memory: {0x9cf: dbbd}}
    run: hl.lbuip [t#4, 2], ->u, t
    expect: {t: [0xbd, 24, 25, 26], u: [0xdb, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x8fe, 30, 31], memory: {0x902: b7af}}
    run: hl.lbuip [u#2, 4], ->t, u
    expect: {t: [0xb7, 24, 25, 26], u: [0xaf, 28, 0x8fe, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x93f, memory: {0x948: dfb1}}
    run: hl.lbuip [s0, 9], ->s0, a0
    expect: {a0: 0xb1, s0: 0xdf}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x716, memory: {0x712: 4311}}
    run: hl.lbuip [s0, -4], ->a0, s0
    expect: {a0: 67, s0: 17}
  - name: both results to one register
    given: {a0: 0x51e, s0: -91, memory: {0x52d: 95df}}
    run: hl.lbuip [a0, 15], ->s0, s0
    expect: {s0: 0xdf}
  - name: both results to one queue
    given: {a0: 0x919, memory: {0x91f: cfe9}}
    run: hl.lbuip [a0, 6], ->t, t
    expect: {t: [0xe9, 0xcf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x4d3: 892b}}
    run: hl.lbuip [zero, 0x4d3], ->a0, a1
    expect: {a0: 0x89, a1: 43}
  - name: RegDst0 is zero
    given: {a0: 0x4a5, memory: {0x4b0: 27cb}}
    run: hl.lbuip [a0, 11], ->zero, a1
    expect: {a1: 0xcb}
  - name: RegDst1 discards
    given: {a0: 0x4b1, memory: {0x4b7: 05f7}}
    run: hl.lbuip [a0, 6], ->a1, discard24
    expect: {a1: 5}
