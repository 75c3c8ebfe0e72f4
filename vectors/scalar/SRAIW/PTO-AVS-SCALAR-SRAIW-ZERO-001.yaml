id: PTO-AVS-SCALAR-SRAIW-ZERO-001
summary: SRAIW at a count of 0, and between any registers
instruction: SRAIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A count of 0 moves no bit, but the word is still sign-extended
  given: {a1: -91}
  run: sraiw a0, 0, ->a1
  cases:
  - name: negative, by 0
    given: {a0: 0x758153d9bdcb8957}
    expect: {a1: 0xffffffffbdcb8957}
  - name: positive, by 0
    given: {a0: 0xf4625163423476a8}
    expect: {a1: 0x423476a8}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xf2af374f063ac384, 26, 27], u: [28, 29, 30, 31]}
    run: sraiw t#2, 22, ->u
    expect: {u: [24, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x46246fe5a29c74bc, 31]}
    run: sraiw u#3, 2, ->t
    expect: {t: [0xffffffffe8a71d2f, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x6a61a64a36b0cf9b}
    run: sraiw s0, 24, ->s0
    expect: {s0: 54}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: sraiw zero, 3, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xdbd97319a9bce357}
    run: sraiw a0, 23, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xed13a3390140c749}
    run: sraiw a0, 15, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x2e7e9d32267995f5]}
    run: sraiw t#1, 16, ->t; sraiw t#1, 16, ->t
    expect: {t: [0, 0x2679, 0x2e7e9d32267995f5]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: sraiw t#2, 18, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: sraiw u#2, 13, ->a0
