id: PTO-AVS-SCALAR-HL-ORIW-SELECTORS-001
summary: HL.ORIW takes its sources from any register or queue, and sends its result to any
instruction: HL.ORIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xba506d697f8951e, 26, 27], u: [28, 29, 30, 31]}
    run: hl.oriw t#2, -0x3aac4, ->u
    expect: {u: [0xfffffffffffcd53e, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbb6d697761a574f2]}
    run: hl.oriw u#4, -0x761cd9, ->t
    expect: {t: [0xffffffffffadf7f7, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x78d265abee1873c8}
    run: hl.oriw s0, 0x10815f, ->s0
    expect: {s0: 0xffffffffee18f3df}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.oriw zero, -0x26fcff, ->a0
    expect: {a0: 0xffffffffffd90301}
  - name: RegDst is zero
    given: {a0: 0x7be12222615c1bd0}
    run: hl.oriw a0, -0x56c4e7, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xde0115357c950a64}
    run: hl.oriw a0, 0xa90e6, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xbf5d08e82b3df471]}
    run: hl.oriw t#1, -0x30032e, ->t; hl.oriw t#1, -0x30032e, ->t
    expect: {t: [0xfffffffffffffcf3, 0xfffffffffffffcf3, 0xbf5d08e82b3df471]}
