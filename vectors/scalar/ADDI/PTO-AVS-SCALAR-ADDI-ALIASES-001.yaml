id: PTO-AVS-SCALAR-ADDI-ALIASES-001
summary: ADDI takes its sources from any register or queue, and sends its result to any
instruction: ADDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x98a1c5f111da64d4, 27], u: [28, 29, 30, 31]}
    run: addi t#3, 0x7cd, ->u
    expect: {u: [0x98a1c5f111da6ca1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xe9e8319a1af28dc0, 29, 30, 31]}
    run: addi u#1, 0xa26, ->t
    expect: {t: [0xe9e8319a1af297e6, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x6823aee70f3b66c7}
    run: addi s0, 0x30b, ->s0
    expect: {s0: 0x6823aee70f3b69d2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: addi zero, 160, ->a0
    expect: {a0: 0xa0}
  - name: RegDst is zero
    given: {a0: 0x58b7f2d85a1aea74}
    run: addi a0, 0xe7d, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x93c6e98efd5403c5}
    run: addi a0, 0xd59, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xe3ff6c1295dc84af]}
    run: addi t#1, 0xb61, ->t; addi t#1, 0xb61, ->t
    expect: {t: [0xe3ff6c1295dc9b71, 0xe3ff6c1295dc9010, 0xe3ff6c1295dc84af]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: addi t#1, 0x981, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: addi u#1, 0x286, ->a0
