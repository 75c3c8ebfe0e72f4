id: PTO-AVS-SCALAR-SLLIW-ZERO-001
summary: SLLIW at a count of 0, and between any registers
instruction: SLLIW
origin: avs fill, with the model's results
run: slliw a0, 0, ->a1
cases:
- rule: A count of 0 moves no bit, but the word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x4f2ad723b5737f95}
    expect: {a1: 0xffffffffb5737f95}
  - name: positive, by 0
    given: {a0: 0x982d6f194a8c806a}
    expect: {a1: 0x4a8c806a}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8bfb0aae2b655dc7], u: [28, 29, 30, 31]}
    run: slliw t#4, 30, ->u
    expect: {u: [0xffffffffc0000000, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8e7ce216c7258f29], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: slliw u#4, 4, ->t
    expect: {t: [0x7258f290, 24, 25, 26]}
  - name: U to U
    given: {u: [0x990c680c30c139c6]}
    run: slliw u#1, 9, ->u
    expect: {u: [0xffffffff82738c00, 0x990c680c30c139c6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x26d37226cb0f5b7c}
    run: slliw x3, 22, ->x3
    expect: {x3: 0xffffffffdf000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: slliw zero, 0, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x870f98380b2b96d5}
    run: slliw a0, 5, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x64a3635d60361d52, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      slliw a0, 27, ->discard25
      slliw a0, 27, ->discard24
      slliw a0, 27, ->discard27
      slliw a0, 27, ->discard29
      slliw a0, 27, ->discard28
      slliw a0, 27, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xbffd452cc49aa6c]}
    run: slliw t#1, 22, ->t; slliw t#1, 22, ->t
    expect: {t: [0, 0xffffffff9b000000, 0xbffd452cc49aa6c]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: slliw t#1, 26, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: slliw u#2, 17, ->a0
