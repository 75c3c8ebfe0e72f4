id: PTO-AVS-SCALAR-SLLI-ZERO-001
summary: SLLI at a count of 0, and between any registers
instruction: SLLI
origin: avs fill, with the model's results
run: slli a0, 0, ->a1
cases:
- rule: A count of 0 moves no bit
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0xb7b31248055e33dd}
    expect: {a1: 0xb7b31248055e33dd}
  - name: positive, by 0
    given: {a0: 0x484cedb7faa1cc22}
    expect: {a1: 0x484cedb7faa1cc22}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xcdab83f2e12abe3a], u: [28, 29, 30, 31]}
    run: slli t#4, 17, ->u
    expect: {u: [0x7e5c2557c740000, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xc94e3a19e77d719b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: slli u#4, 7, ->t
    expect: {t: [0xa71d0cf3beb8cd80, 24, 25, 26]}
  - name: U to U
    given: {u: [0x31bbc025926c80cf]}
    run: slli u#1, 8, ->u
    expect: {u: [0xbbc025926c80cf00, 0x31bbc025926c80cf]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xf296a142bb45526}
    run: slli x3, 19, ->x3
    expect: {x3: 0x50a15da2a9300000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: slli zero, 54, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x12b2631b6274081e}
    run: slli a0, 57, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x2e54c17dc58f4ffb, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      slli a0, 9, ->discard24
      slli a0, 9, ->discard28
      slli a0, 9, ->discard27
      slli a0, 9, ->discard25
      slli a0, 9, ->discard26
      slli a0, 9, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xb52841c32c67b72c]}
    run: slli t#1, 41, ->t; slli t#1, 41, ->t
    expect: {t: [0, 0xcf6e580000000000, 0xb52841c32c67b72c]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: slli t#3, 25, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: slli u#3, 43, ->a0
