id: PTO-AVS-SCALAR-SRAW-MASKED-001
summary: SRAW takes the low bits of a count from any source
instruction: SRAW
origin: avs fill, with the model's results
run: sraw a0, a1, ->a2
cases:
- rule: The count is taken modulo 32
  given: {a2: -91}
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
  - name: negative, by twice the width
    given: {a0: 0x34174f25a716725b, a1: 64}
    expect: {a2: 0xffffffffa716725b}
  - name: positive, by twice the width
    given: {a0: 0xe665f3bb58e98da4, a1: 64}
    expect: {a2: 0x58e98da4}
  - name: negative, by bit 32 and 3
    given: {a0: 0xe296af1a524e719, a1: 0x100000003}
    expect: {a2: 0xfffffffff4a49ce3}
  - name: positive, by bit 32 and 3
    given: {a0: 0x8c029e735adb18e6, a1: 0x100000003}
    expect: {a2: 0xb5b631c}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x64c46a327953b203], u: [28, 29, 30, 0xb3edffc5d6838922]}
    run: sraw t#4, u#4, ->u
    expect: {u: [0x1e54ec80, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc2ae4a9862ba0e7e], u: [28, 29, 30, 0x6dbd0d65c6fe16b3], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: sraw u#4, t#4, ->t
    expect: {t: [-1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1a03a39e7a7a4b28, 0xa81ffbd00b734ae4]}
    run: sraw u#1, u#2, ->u
    expect: {u: [0x7a7a4b2, 0x1a03a39e7a7a4b28, 0xa81ffbd00b734ae4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x136eeb0ed6492b2e, x3: 0x49b255c5ecc18dbe}
    run: sraw x3, a0, ->x3
    expect: {x3: 0xffffffffffffb306}
  - name: RegDst is SrcR
    given: {a0: 0xde2911dde615ef98, x3: 0xa63ea9d003f719ce}
    run: sraw a0, x3, ->x3
    expect: {x3: 0xffffffffffff9857}
  - name: one register in every source
    given: {a0: -91, x3: 0xc4bd7e40ac0678f8}
    run: sraw x3, x3, ->a0
    expect: {a0: -84}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5b585a236e10857e, a1: -91}
    run: sraw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xc5a58b0097154e6e, a1: -91}
    run: sraw a0, zero, ->a1
    expect: {a1: 0xffffffff97154e6e}
  - name: RegDst is zero
    given: {a0: 0x698abe3e230a3d73, a1: 0xf455e8354450ea6e}
    run: sraw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4482ba45c3f047e8, a1: 0x266b751bac6d1a49, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sraw a0, a1, ->discard25
      sraw a0, a1, ->discard26
      sraw a0, a1, ->discard29
      sraw a0, a1, ->discard24
      sraw a0, a1, ->discard27
      sraw a0, a1, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x54aaea5512eab32f, t: [0x4e90099f943d28dd]}
    run: sraw t#1, a0, ->t; sraw t#1, a0, ->t
    expect: {t: [-2, 0xffffffffffff287a, 0x4e90099f943d28dd]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x8b36dc6052b9f9b6, 30, 31]}
    run: sraw t#3, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x9ec3a7872c661624, 25, 26, 27]}
    run: sraw t#1, u#1, ->a0
