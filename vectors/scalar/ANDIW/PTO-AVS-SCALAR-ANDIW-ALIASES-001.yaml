id: PTO-AVS-SCALAR-ANDIW-ALIASES-001
summary: ANDIW takes its sources from any register or queue, and sends its result to any
instruction: ANDIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x159caa777330fa38, 26, 27], u: [28, 29, 30, 31]}
    run: andiw t#2, 0x733, ->u
    expect: {u: [0x230, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x41f782f0a01ed9c8, 31]}
    run: andiw u#3, -0x5bd, ->t
    expect: {t: [0xffffffffa01ed840, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xb7a426ba28d49179}
    run: andiw s0, -0x42b, ->s0
    expect: {s0: 0x28d49151}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: andiw zero, -0x19a, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x4cc1c7ba39dc226e}
    run: andiw a0, 0x3ed, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x567ca54c0f8aa9ba}
    run: andiw a0, -67, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xaf4e7ed4802ada29]}
    run: andiw t#1, -7, ->t; andiw t#1, -7, ->t
    expect: {t: [0xffffffff802ada29, 0xffffffff802ada29, 0xaf4e7ed4802ada29]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: andiw t#2, -0x338, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: andiw u#1, -129, ->a0
