id: PTO-AVS-SCALAR-XORI-ALIASES-001
summary: XORI takes its sources from any register or queue, and sends its result to any
instruction: XORI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xcbf80a2c2725b5f7], u: [28, 29, 30, 31]}
    run: xori t#4, -0x470, ->u
    expect: {u: [0x3407f5d3d8da4e67, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xcb1df8656dc2768e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: xori u#4, -0x759, ->t
    expect: {t: [0x34e2079a923d8e29, 24, 25, 26]}
  - name: U to U
    given: {u: [0x559fa95cd2f2633f]}
    run: xori u#1, 0x47f, ->u
    expect: {u: [0x559fa95cd2f26740, 0x559fa95cd2f2633f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x587e34f0db402368}
    run: xori x3, 0x588, ->x3
    expect: {x3: 0x587e34f0db4026e0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: xori zero, 0x6c3, ->a0
    expect: {a0: 0x6c3}
  - name: RegDst is zero
    given: {a0: 0xac07ddd80e5e4344}
    run: xori a0, -0x142, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xe32bce2a1b4a1852, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xori a0, 0x19e, ->discard24
      xori a0, 0x19e, ->discard27
      xori a0, 0x19e, ->discard25
      xori a0, 0x19e, ->discard28
      xori a0, 0x19e, ->discard29
      xori a0, 0x19e, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x51e9eee2adbb526e]}
    run: xori t#1, -0x58d, ->t; xori t#1, -0x58d, ->t
    expect: {t: [0x51e9eee2adbb526e, 0xae16111d5244a81d, 0x51e9eee2adbb526e]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: xori t#2, 0x623, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: xori u#1, -0x344, ->a0
