id: PTO-AVS-SCALAR-ANDIW-ALIASES-001
summary: ANDIW takes its sources from any register or queue, and sends its result to any
instruction: ANDIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xbdf5d3f6159caa77], u: [28, 29, 30, 31]}
    run: andiw t#4, 0x733, ->u
    expect: {u: [0x233, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb7a426ba28d49179], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: andiw u#4, -0x42b, ->t
    expect: {t: [0x28d49151, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7bffd4dde664f377]}
    run: andiw u#1, 0x110, ->u
    expect: {u: [0x110, 0x7bffd4dde664f377]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa957d3b9749a6b33}
    run: andiw x3, 0x3f9, ->x3
    expect: {x3: 0x331}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: andiw zero, -132, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xfca4b5b30d895a19}
    run: andiw a0, 0x6e2, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6fb1d3f84091389d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      andiw a0, 0x595, ->discard24
      andiw a0, 0x595, ->discard25
      andiw a0, 0x595, ->discard27
      andiw a0, 0x595, ->discard29
      andiw a0, 0x595, ->discard28
      andiw a0, 0x595, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x3a1bb8d0cff06a40]}
    run: andiw t#1, -252, ->t; andiw t#1, -252, ->t
    expect: {t: [0xffffffffcff06a00, 0xffffffffcff06a00, 0x3a1bb8d0cff06a40]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: andiw t#2, 0x59b, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: andiw u#1, -0x664, ->a0
