id: PTO-AVS-SCALAR-ORI-ALIASES-001
summary: ORI takes its sources from any register or queue, and sends its result to any
instruction: ORI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9e1e9f9b8349d856], u: [28, 29, 30, 31]}
    run: ori t#4, -110, ->u
    expect: {u: [-42, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xcb8947f7be76728b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: ori u#4, -0x230, ->t
    expect: {t: [-37, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6af8af6fc9f6eafe]}
    run: ori u#1, -0x3f1, ->u
    expect: {u: [0xfffffffffffffeff, 0x6af8af6fc9f6eafe]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa7f8a66d03495407}
    run: ori x3, -0x28f, ->x3
    expect: {x3: 0xfffffffffffffd77}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ori zero, 0x6ad, ->a0
    expect: {a0: 0x6ad}
  - name: RegDst is zero
    given: {a0: 0x4b8542b9bdc2887d}
    run: ori a0, -0x37d, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9a163582c2c97bb5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      ori a0, -0x6c6, ->discard28
      ori a0, -0x6c6, ->discard29
      ori a0, -0x6c6, ->discard24
      ori a0, -0x6c6, ->discard27
      ori a0, -0x6c6, ->discard25
      ori a0, -0x6c6, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x6df09703ef558e75]}
    run: ori t#1, 79, ->t; ori t#1, 79, ->t
    expect: {t: [0x6df09703ef558e7f, 0x6df09703ef558e7f, 0x6df09703ef558e75]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: ori t#2, -0x3a5, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: ori u#4, -0x513, ->a0
