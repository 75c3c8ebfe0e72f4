id: PTO-AVS-SCALAR-MAX-ALIASES-001
summary: MAX takes its sources from any register or queue, and sends its result to any
instruction: MAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xf12533b2171cf3c2, 26, 27], u: [28, 29, 0xc84ad18521ce105e, 31]}
    run: max t#2, u#3, ->u
    expect: {u: [0xf12533b2171cf3c2, 28, 29, 0xc84ad18521ce105e]}
  - name: U to T
    given: {t: [0xd0908038bde8c757, 25, 26, 27], u: [28, 0xca2553c1b4ab7c12, 30, 31]}
    run: max u#2, t#1, ->t
    expect: {t: [0xd0908038bde8c757, 0xd0908038bde8c757, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa1cbeb3cd852d874, s0: 0xe473e88b89664eea}
    run: max s0, a0, ->s0
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0xb54435f306386b17, s0: 0xf825d13398a76578}
    run: max a0, s0, ->s0
    expect: {}
  - name: one register in every source
    given: {a0: -91, s0: 0xd00c894bfcefc7d5}
    run: max s0, s0, ->a0
    expect: {a0: 0xd00c894bfcefc7d5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb899bde33e13193b, a1: -91}
    run: max zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x3841cad9603cd836, a1: -91}
    run: max a0, zero, ->a1
    expect: {a1: 0x3841cad9603cd836}
  - name: RegDst is zero
    given: {a0: 0xd052efd914678f93, a1: 0xfc056c0a227193f2}
    run: max a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x889e47ac751b086, a1: 0x27de9aafcbb48249}
    run: max a0, a1, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x44c34003fcf2a164, t: [0xae90949cca6ebfcf]}
    run: max t#1, a0, ->t; max t#1, a0, ->t
    expect: {t: [0x44c34003fcf2a164, 0x44c34003fcf2a164, 0xae90949cca6ebfcf]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x70049738e5922dcc, 30, 31]}
    run: max t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xbcacd6ba2ec46fe9, 25, 26, 27], u: [28]}
    run: max t#1, u#2, ->a0
