id: PTO-AVS-SCALAR-HL-BFI-ALIAS-001
summary: HL.BFI between any registers
instruction: HL.BFI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xe797b3618077b225], u: [28, 29, 30, 0xd8f9667f57119ac]}
    run: hl.bfi t#4, u#4, 40, 62, ->u
    expect: {u: [0xf119ac618077b225, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x1d610e5a6e2bda3], u: [28, 29, 30, 0x383ced49a955e5a1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.bfi u#4, t#4, 42, 56, ->t
    expect: {t: [0x38f68d49a955e5a1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xf2990ca87c55c0be, 0xcc5a85384933d6e3]}
    run: hl.bfi u#1, u#2, 61, 1, ->u
    expect: {u: [0x72990ca87c55c0bc, 0xf2990ca87c55c0be, 0xcc5a85384933d6e3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4f8611873cc9f1a7, x3: 0xc4ced7303f8884cb}
    run: hl.bfi x3, a0, 14, 6, ->x3
    expect: {x3: 0x8461cf327c69c4e1}
  - name: RegDst is SrcR
    given: {a0: 0xed8ad46f46509e, x3: 0xc4810e3e1308e071}
    run: hl.bfi a0, x3, 37, 47, ->x3
    expect: {x3: 0xed0e346f46509e}
  - name: one register in every source
    given: {a0: -91, x3: 0x33deb1ee517e6666}
    run: hl.bfi x3, x3, 63, 42, ->a0
    expect: {a0: 0x33deb0f728bf3333}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x78298922d18890e3, a1: -91}
    run: hl.bfi zero, a0, 8, 39, ->a1
    expect: {a1: 0xd18890e300}
  - name: SrcR is zero
    given: {a0: 0x781ed27da5418cbf, a1: -91}
    run: hl.bfi a0, zero, 32, 61, ->a1
    expect: {a1: 0x40000000a5418cbf}
  - name: RegDst is zero
    given: {a0: 0x4867d4a6b9ba4c29, a1: 0x9f4a2f9f3926a7a3}
    run: hl.bfi a0, a1, 4, 11, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xd988d8b2fb3187e3, a1: 0x3caa7cf2ac901ef9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.bfi a0, a1, 8, 0, ->discard24
      hl.bfi a0, a1, 8, 0, ->discard26
      hl.bfi a0, a1, 8, 0, ->discard28
      hl.bfi a0, a1, 8, 0, ->discard27
      hl.bfi a0, a1, 8, 0, ->discard29
      hl.bfi a0, a1, 8, 0, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x2f020829630aec56, t: [0x77a133ddac6101ed]}
    run: hl.bfi t#1, a0, 9, 16, ->t; hl.bfi t#1, a0, 9, 16, ->t
    expect: {t: [0x77a133ddac60aded, 0x77a133ddac60aded, 0x77a133ddac6101ed]}
