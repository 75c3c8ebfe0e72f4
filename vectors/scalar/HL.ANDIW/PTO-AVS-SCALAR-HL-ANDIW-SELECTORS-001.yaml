id: PTO-AVS-SCALAR-HL-ANDIW-SELECTORS-001
summary: HL.ANDIW takes its sources from any register or queue, and sends its result to any
instruction: HL.ANDIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xc8d03b75c7676d67, 27], u: [28, 29, 30, 31]}
    run: hl.andiw t#3, -0x39b629, ->u
    expect: {u: [0xffffffffc7464947, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3d4fe2deeff8c9c0]}
    run: hl.andiw u#4, 0x775c75, ->t
    expect: {t: [0x704840, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x331061dccb6298d7}
    run: hl.andiw s0, 0x74ab46, ->s0
    expect: {s0: 0x608846}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.andiw zero, 0x40cb0e, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x8a35d6c2a7b41244}
    run: hl.andiw a0, -0x3bf57c, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x64975fd73cc77ad6}
    run: hl.andiw a0, -0x6a31d2, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x83c4a2c433453f54]}
    run: hl.andiw t#1, -0x70d5bc, ->t; hl.andiw t#1, -0x70d5bc, ->t
    expect: {t: [0x33052a44, 0x33052a44, 0x83c4a2c433453f54]}
