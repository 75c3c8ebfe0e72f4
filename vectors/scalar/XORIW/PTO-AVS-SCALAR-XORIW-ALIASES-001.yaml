id: PTO-AVS-SCALAR-XORIW-ALIASES-001
summary: XORIW takes its sources from any register or queue, and sends its result to any
instruction: XORIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xc02b3d08b71c4d4b, 27], u: [28, 29, 30, 31]}
    run: xoriw t#3, -0x385, ->u
    expect: {u: [0x48e3b130, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb91df59dbf2699b0]}
    run: xoriw u#4, 0x1c4, ->t
    expect: {t: [0xffffffffbf269874, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x11fb4f1b07f04aa9}
    run: xoriw s0, -0x16b, ->s0
    expect: {s0: 0xfffffffff80fb43c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: xoriw zero, 0x644, ->a0
    expect: {a0: 0x644}
  - name: RegDst is zero
    given: {a0: 0x49f187ba27eb2328}
    run: xoriw a0, 0x1d8, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xffb3fe9fe9ba5e69}
    run: xoriw a0, -0x237, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x5332e455360934fb]}
    run: xoriw t#1, -0x272, ->t; xoriw t#1, -0x272, ->t
    expect: {t: [0x360934fb, 0xffffffffc9f6c975, 0x5332e455360934fb]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: xoriw t#3, -0x27a, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: xoriw u#4, -0x78c, ->a0
