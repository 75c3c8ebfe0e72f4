id: PTO-AVS-SCALAR-MINU-ALIASES-001
summary: MINU takes its sources from any register or queue, and sends its result to any
instruction: MINU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa19a3db93fc26a4e], u: [28, 29, 30, 0xd335da193ea56e64]}
    run: minu t#4, u#4, ->u
    expect: {u: [0xa19a3db93fc26a4e, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xacc0073a956c4f3a], u: [28, 29, 30, 0x305a860a4f594187], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: minu u#4, t#4, ->t
    expect: {t: [0x305a860a4f594187, 24, 25, 26]}
  - name: U to U
    given: {u: [0x36e395d9536f5f28, 0xf05377631c14fdff]}
    run: minu u#1, u#2, ->u
    expect: {u: [0x36e395d9536f5f28, 0x36e395d9536f5f28, 0xf05377631c14fdff]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x707d8d8d21c01865, x3: 0xd97157850affa01b}
    run: minu x3, a0, ->x3
    expect: {x3: 0x707d8d8d21c01865}
  - name: RegDst is SrcR
    given: {a0: 0xae7691616f5e745d, x3: 0x9b05f6d083cfcd6a}
    run: minu a0, x3, ->x3
    expect: {}
  - name: one register in every source
    given: {a0: -91, x3: 0xcec73d3a08d322b4}
    run: minu x3, x3, ->a0
    expect: {a0: 0xcec73d3a08d322b4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xab3207c268e2a73c, a1: -91}
    run: minu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x8447b0ccbd330490, a1: -91}
    run: minu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xd9cc6e21c66128f4, a1: 0x9cfcf319d9ca56e4}
    run: minu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xd463fa6efa3d47d6, a1: 0x57e9e2cfccdeaea1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      minu a0, a1, ->discard29
      minu a0, a1, ->discard25
      minu a0, a1, ->discard26
      minu a0, a1, ->discard28
      minu a0, a1, ->discard27
      minu a0, a1, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x7f92b226c33b1a0, t: [0x211ce380e760fe74]}
    run: minu t#1, a0, ->t; minu t#1, a0, ->t
    expect: {t: [0x7f92b226c33b1a0, 0x7f92b226c33b1a0, 0x211ce380e760fe74]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x5cec94531b915eb1, 30, 31]}
    run: minu t#3, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x52fac7b9d33b5c93, 25, 26, 27], u: [28, 29]}
    run: minu t#1, u#3, ->a0
