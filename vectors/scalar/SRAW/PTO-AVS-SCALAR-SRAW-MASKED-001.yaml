id: PTO-AVS-SCALAR-SRAW-MASKED-001
summary: SRAW takes the low bits of a count from any source
instruction: SRAW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The count is taken modulo 32
  given: {a2: -91}
  run: sraw a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x1d18fccbaabd2873}
    expect: {a2: 0xffffffffaabd2873}
  - name: positive, by 0
    given: {a0: 0xdbbe8ba35542d78c}
    expect: {a2: 0x5542d78c}
  - name: negative, by the width
    given: {a0: 0x2959a3fbf253a2b, a1: 32}
    expect: {a2: 0xffffffffbf253a2b}
  - name: positive, by the width
    given: {a0: 0xcdf130a740dac5d4, a1: 32}
    expect: {a2: 0x40dac5d4}
  - name: negative, by the width and 1
    given: {a0: 0x35e0d71daefc1653, a1: 33}
    expect: {a2: 0xffffffffd77e0b29}
  - name: positive, by the width and 1
    given: {a0: 0xc19505715103e9ac, a1: 33}
    expect: {a2: 0x2881f4d6}
  - name: negative, by -1
    given: {a0: 0x33e530e3ba61015d, a1: -1}
    expect: {a2: -1}
  - name: positive, by -1
    given: {a0: 0x9c739c9d459efea2, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0x3b4827ad985ff321, a1: 0x3875202a8a1475d5}
    expect: {a2: 0xfffffffffffffcc2}
  - name: positive, by any word
    given: {a0: 0x9f134af567a00cde, a1: 0x3875202a8a1475d5}
    expect: {a2: 0x33d}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6665f3bae100c152], u: [0x29fb335c6b6c6399, 29, 30, 31]}
    run: sraw t#4, u#1, ->u
    expect: {u: [-16, 0x29fb335c6b6c6399, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 0x9999cc413ea5e379, 27], u: [0xea51d4240c029e73, 29, 30, 31]}
    run: sraw u#1, t#3, ->t
    expect: {t: [6, 24, 25, 0x9999cc413ea5e379]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x14e839ed40e9318, s0: 0x8e516f228cf629ac}
    run: sraw s0, a0, ->s0
    expect: {s0: -116}
  - name: RegDst is SrcR
    given: {a0: 0x64c46a327953b203, s0: 0xb3edffc5d6838922}
    run: sraw a0, s0, ->s0
    expect: {s0: 0x1e54ec80}
  - name: one register in every source
    given: {a0: -91, s0: 0x27b42f63c6a25de7}
    run: sraw s0, s0, ->a0
    expect: {a0: 0xffffffffff8d44bb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8d5ce3900d4adc4, a1: -91}
    run: sraw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x5b585a236e10857e, a1: -91}
    run: sraw a0, zero, ->a1
    expect: {a1: 0x6e10857e}
  - name: RegDst is zero
    given: {a0: 0x333c487a555194bf, a1: 0x6abeccd4c9a59035}
    run: sraw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xf455e8354450ea6e, a1: 0xcef82d2424e4ae3b}
    run: sraw a0, a1, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xf4fab91d30c56edc, t: [0xf2532a9cd0d38452]}
    run: sraw t#1, a0, ->t; sraw t#1, a0, ->t
    expect: {t: [-1, -3, 0xf2532a9cd0d38452]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xc338bc88c6939d22, 30, 31]}
    run: sraw t#2, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xc3f047e87517a2ce, 25, 26, 27], u: [28, 29]}
    run: sraw t#1, u#3, ->a0
