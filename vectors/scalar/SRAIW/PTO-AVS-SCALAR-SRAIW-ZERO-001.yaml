id: PTO-AVS-SCALAR-SRAIW-ZERO-001
summary: SRAIW at a count of 0, and between any registers
instruction: SRAIW
origin: avs fill, with the model's results
run: sraiw a0, 0, ->a1
cases:
- rule: A count of 0 moves no bit, but the word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x758153d9bdcb8957}
    expect: {a1: 0xffffffffbdcb8957}
  - name: positive, by 0
    given: {a0: 0xf4625163423476a8}
    expect: {a1: 0x423476a8}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x12b99c485ebb036b], u: [28, 29, 30, 31]}
    run: sraiw t#4, 30, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6a61a64a36b0cf9b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: sraiw u#4, 24, ->t
    expect: {t: [54, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1db9c26d18670a58]}
    run: sraiw u#1, 29, ->u
    expect: {u: [0, 0x1db9c26d18670a58]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xaf768bace563626c}
    run: sraiw x3, 26, ->x3
    expect: {x3: -7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: sraiw zero, 3, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xbdc0195685078e35}
    run: sraiw a0, 20, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6c9c1a2911d620b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sraiw a0, 24, ->discard26
      sraiw a0, 24, ->discard25
      sraiw a0, 24, ->discard29
      sraiw a0, 24, ->discard28
      sraiw a0, 24, ->discard24
      sraiw a0, 24, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x14aea87960d70766]}
    run: sraiw t#1, 1, ->t; sraiw t#1, 1, ->t
    expect: {t: [0x1835c1d9, 0x306b83b3, 0x14aea87960d70766]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: sraiw t#3, 8, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: sraiw u#3, 15, ->a0
