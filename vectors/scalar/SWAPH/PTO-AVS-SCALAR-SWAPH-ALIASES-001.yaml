id: PTO-AVS-SCALAR-SWAPH-ALIASES-001
summary: SWAPH takes its operands from any register or queue, with any hints
instruction: SWAPH
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x508, 25, 26, 27], u: [28, 29, 30, 0x76981ab5cd944fc5], memory: {0x508: a69a}}
    run: swaph.aqrl [t#1], u#4, ->u
    expect: {u: [0x9aa6, 28, 29, 30], memory: {0x508: c54f}}
  - name: U to T
    given: {t: [24, 25, 26, 0x3ed9350700e19130], u: [0x6fe, 29, 30, 31], memory: {0x6fe: 21d9}}
    run: swaph.aqrl [u#1], t#4, ->t
    expect: {t: [0xd921, 24, 25, 26], memory: {0x6fe: 3091}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xc2735ad0948cef7, s0: 0x47c, memory: {0x47c: 6bd7}}
    run: swaph.aqrl [s0], a0, ->s0
    expect: {s0: 0xd76b, memory: {0x47c: f7ce}}
  - name: RegDst is SrcR
    given: {a0: 0x976, s0: 0xf6934be9c3cb1ab3, memory: {0x976: 5fa1}}
    run: swaph.rl [a0], s0, ->s0
    expect: {s0: 0xa15f, memory: {0x976: b31a}}
  - name: one register in every source
    given: {a0: -91, s0: 0x6fa, memory: {0x6fa: e923}}
    run: swaph.aqrlf [s0], s0, ->a0
    expect: {a0: 0x23e9, memory: {0x6fa: fa06}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6a6, a1: -91, memory: {0x6a6: 654a}}
    run: swaph.aq [a0], zero, ->a1
    expect: {a1: 0x4a65, memory: {0x6a6: 0000}}
  - name: RegDst is zero
    given: {a0: 0x9b0, a1: 0xc9ef697999ef3a61, memory: {0x9b0: 4cc0}}
    run: swaph.aqrlf [a0], a1, ->zero
    expect: {memory: {0x9b0: 613a}}
  - name: RegDst discards
    given: {a0: 0x7ee, a1: 0x9bc5569c03ea0a46, memory: {0x7ee: 319f}}
    run: swaph.aqrlf [a0], a1, ->discard24
    expect: {memory: {0x7ee: 460a}}
