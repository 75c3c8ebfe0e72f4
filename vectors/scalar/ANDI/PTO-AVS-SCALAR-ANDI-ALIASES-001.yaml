id: PTO-AVS-SCALAR-ANDI-ALIASES-001
summary: ANDI takes its sources from any register or queue, and sends its result to any
instruction: ANDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x491b4addac7d36f7], u: [28, 29, 30, 31]}
    run: andi t#4, 0x6cc, ->u
    expect: {u: [0x6c4, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x5e94e8c8766a3e75, 29, 30, 31]}
    run: andi u#1, 0x6b0, ->t
    expect: {t: [0x630, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x6422dce0b538b9e7}
    run: andi s0, 0x5a9, ->s0
    expect: {s0: 0x1a1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: andi zero, 0x29f, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xa8a0aea962a7ddf7}
    run: andi a0, -0x370, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xdbb73f50f30fead0}
    run: andi a0, 0x3f7, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xb82c4c86e0cd37c0]}
    run: andi t#1, -0x7b3, ->t; andi t#1, -0x7b3, ->t
    expect: {t: [0xb82c4c86e0cd3040, 0xb82c4c86e0cd3040, 0xb82c4c86e0cd37c0]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: andi t#4, 0x4db, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: andi u#1, -218, ->a0
