id: PTO-AVS-SCALAR-ORIW-ALIASES-001
summary: ORIW takes its sources from any register or queue, and sends its result to any
instruction: ORIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4b78f023c3cb27e7], u: [28, 29, 30, 31]}
    run: oriw t#4, -0x2d7, ->u
    expect: {u: [-17, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x32f0030d6c7b4fbc, 29, 30, 31]}
    run: oriw u#1, 0x301, ->t
    expect: {t: [0x6c7b4fbd, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x64a473f41f1bff53}
    run: oriw s0, -0x675, ->s0
    expect: {s0: -37}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: oriw zero, -0x7b5, ->a0
    expect: {a0: 0xfffffffffffff84b}
  - name: RegDst is zero
    given: {a0: 0x2bc7ced5a29e938b}
    run: oriw a0, -0x620, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x91f914b6da79fff0}
    run: oriw a0, 70, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x227587132ed56a74]}
    run: oriw t#1, 5, ->t; oriw t#1, 5, ->t
    expect: {t: [0x2ed56a75, 0x2ed56a75, 0x227587132ed56a74]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: oriw t#4, -0x27d, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: oriw u#4, 0x40b, ->a0
