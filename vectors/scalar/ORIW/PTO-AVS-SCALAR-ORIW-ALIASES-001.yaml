id: PTO-AVS-SCALAR-ORIW-ALIASES-001
summary: ORIW takes its sources from any register or queue, and sends its result to any
instruction: ORIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x94ef979a84aa6ea6], u: [28, 29, 30, 31]}
    run: oriw t#4, -0x1f0, ->u
    expect: {u: [0xfffffffffffffeb6, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x98bfb61a32f0030d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: oriw u#4, 0x6c7, ->t
    expect: {t: [0x32f007cf, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4446c86d64a473f4]}
    run: oriw u#1, 0x1f1, ->u
    expect: {u: [0x64a473f5, 0x4446c86d64a473f4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x1f90d0718b352f97}
    run: oriw x3, -0x7b5, ->x3
    expect: {x3: -33}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: oriw zero, 0x7e4, ->a0
    expect: {a0: 0x7e4}
  - name: RegDst is zero
    given: {a0: 0xf87224574bd3fa19}
    run: oriw a0, -0x7ce, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x75e4c12db266b67, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      oriw a0, 0x7c5, ->discard26
      oriw a0, 0x7c5, ->discard25
      oriw a0, 0x7c5, ->discard29
      oriw a0, 0x7c5, ->discard27
      oriw a0, 0x7c5, ->discard24
      oriw a0, 0x7c5, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xede580aed591ca15]}
    run: oriw t#1, 0x40b, ->t; oriw t#1, 0x40b, ->t
    expect: {t: [0xffffffffd591ce1f, 0xffffffffd591ce1f, 0xede580aed591ca15]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: oriw t#1, -0x141, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: oriw u#4, -0x763, ->a0
