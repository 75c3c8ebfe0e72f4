id: PTO-AVS-SCALAR-SRLIW-ZERO-001
summary: SRLIW at a count of 0, and between any registers
instruction: SRLIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A count of 0 moves no bit, but the word is still sign-extended
  given: {a1: -91}
  run: srliw a0, 0, ->a1
  cases:
  - name: negative, by 0
    given: {a0: 0x36b87f8fa934df09}
    expect: {a1: 0xffffffffa934df09}
  - name: positive, by 0
    given: {a0: 0xa8eadb5956cb20f6}
    expect: {a1: 0x56cb20f6}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xbe8e974032e22db2, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srliw t#1, 25, ->u
    expect: {u: [25, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xef713c76a3333286, 29, 30, 31]}
    run: srliw u#1, 16, ->t
    expect: {t: [0xa333, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xfb6c6e684b4de3e}
    run: srliw s0, 10, ->s0
    expect: {s0: 0x212d37}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srliw zero, 11, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x856aeea0ce47b3a4}
    run: srliw a0, 1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x7ac5f6d68239b076}
    run: srliw a0, 11, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xb6fd6406df3b82b9]}
    run: srliw t#1, 22, ->t; srliw t#1, 22, ->t
    expect: {t: [0, 0x37c, 0xb6fd6406df3b82b9]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: srliw t#2, 24, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: srliw u#2, 0, ->a0
