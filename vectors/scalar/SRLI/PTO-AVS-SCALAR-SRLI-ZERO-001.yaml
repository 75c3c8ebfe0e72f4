id: PTO-AVS-SCALAR-SRLI-ZERO-001
summary: SRLI at a count of 0, and between any registers
instruction: SRLI
origin: avs fill, with the model's results
run: srli a0, 0, ->a1
cases:
- rule: A count of 0 moves no bit
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x84bfcc8a80cfaf8f}
    expect: {a1: 0x84bfcc8a80cfaf8f}
  - name: positive, by 0
    given: {a0: 0x7b4033757f305070}
    expect: {a1: 0x7b4033757f305070}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb6e049085b7dec64], u: [28, 29, 30, 31]}
    run: srli t#4, 38, ->u
    expect: {u: [0x2db8124, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6cf65538b1e27b27], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: srli u#4, 60, ->t
    expect: {t: [6, 24, 25, 26]}
  - name: U to U
    given: {u: [0x723b402330769d41]}
    run: srli u#1, 39, ->u
    expect: {u: [0xe47680, 0x723b402330769d41]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x1abdf1215dfe3299}
    run: srli x3, 46, ->x3
    expect: {x3: 0x6af7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srli zero, 16, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x74c371c976475a8d}
    run: srli a0, 19, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xf8bfc48264b05a07, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      srli a0, 38, ->discard26
      srli a0, 38, ->discard25
      srli a0, 38, ->discard29
      srli a0, 38, ->discard28
      srli a0, 38, ->discard24
      srli a0, 38, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x35d6568f927c869]}
    run: srli t#1, 16, ->t; srli t#1, 16, ->t
    expect: {t: [0x35d6568, 0x35d6568f927, 0x35d6568f927c869]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: srli t#3, 29, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: srli u#1, 31, ->a0
