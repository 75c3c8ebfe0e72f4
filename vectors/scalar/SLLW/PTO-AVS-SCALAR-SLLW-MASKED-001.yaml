id: PTO-AVS-SCALAR-SLLW-MASKED-001
summary: SLLW takes the low bits of a count from any source
instruction: SLLW
origin: avs fill, with the model's results
run: sllw a0, a1, ->a2
cases:
- rule: The count is taken modulo 32
  given: {a2: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x1e8479b7aa3bfa2d}
    expect: {a2: 0xffffffffaa3bfa2d}
  - name: positive, by 0
    given: {a0: 0xe0aaab3f55c405d2}
    expect: {a2: 0x55c405d2}
  - name: negative, by the width
    given: {a0: 0x29f03c99857011d1, a1: 32}
    expect: {a2: 0xffffffff857011d1}
  - name: positive, by the width
    given: {a0: 0x9ae7c98f7a8fee2e, a1: 32}
    expect: {a2: 0x7a8fee2e}
  - name: negative, by the width and 1
    given: {a0: 0x747e21538e403873, a1: 33}
    expect: {a2: 0x1c8070e6}
  - name: positive, by the width and 1
    given: {a0: 0xd4d07e9b71bfc78c, a1: 33}
    expect: {a2: 0xffffffffe37f8f18}
  - name: negative, by -1
    given: {a0: 0x6e2edde99c188483, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: positive, by -1
    given: {a0: 0xc9ba9b5f63e77b7c, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0x1a64fe4595a73021, a1: 0xea49fa027d79615a}
    expect: {a2: 0xffffffff84000000}
  - name: positive, by any word
    given: {a0: 0xeb20a8396a58cfde, a1: 0xea49fa027d79615a}
    expect: {a2: 0x78000000}
  - name: negative, by twice the width
    given: {a0: 0x561cf825aca3457d, a1: 64}
    expect: {a2: 0xffffffffaca3457d}
  - name: positive, by twice the width
    given: {a0: 0x95e41e81535cba82, a1: 64}
    expect: {a2: 0x535cba82}
  - name: negative, by bit 32 and 3
    given: {a0: 0x7389dfabbc6d0175, a1: 0x100000003}
    expect: {a2: 0xffffffffe3680ba8}
  - name: positive, by bit 32 and 3
    given: {a0: 0xa7ca29594392fe8a, a1: 0x100000003}
    expect: {a2: 0x1c97f450}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6609e847e8889531], u: [28, 29, 30, 0x6333993aeef83fed]}
    run: sllw t#4, u#4, ->u
    expect: {u: [0x12a62000, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x1b7aa2ff813a8e9c], u: [28, 29, 30, 0xedf38a69750015f2], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: sllw u#4, t#4, ->t
    expect: {t: [0x20000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1cd154d11139b164, 0x72ab1682123df74e]}
    run: sllw u#1, u#2, ->u
    expect: {u: [0x6c590000, 0x1cd154d11139b164, 0x72ab1682123df74e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xf8ed08acf34cab35, x3: 0x6db6b680ca6258dd}
    run: sllw x3, a0, ->x3
    expect: {x3: 0x1ba00000}
  - name: RegDst is SrcR
    given: {a0: 0xfe0a20b913752072, x3: 0x9dff3055b4091790}
    run: sllw a0, x3, ->x3
    expect: {x3: 0x20720000}
  - name: one register in every source
    given: {a0: -91, x3: 0x6b9bd112ae6285e5}
    run: sllw x3, x3, ->a0
    expect: {a0: 0xffffffffcc50bca0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x3665685bc2942f56, a1: -91}
    run: sllw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x719a5e25fed925cc, a1: -91}
    run: sllw a0, zero, ->a1
    expect: {a1: 0xfffffffffed925cc}
  - name: RegDst is zero
    given: {a0: 0x120051307f7256f8, a1: 0xc623e0fbc5470628}
    run: sllw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xdc4818f3b6468ca5, a1: 0x96b67fb50903482c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sllw a0, a1, ->discard29
      sllw a0, a1, ->discard26
      sllw a0, a1, ->discard24
      sllw a0, a1, ->discard27
      sllw a0, a1, ->discard28
      sllw a0, a1, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x587c67301f3ff9ab, t: [0x4e9247bb2d2ba571]}
    run: sllw t#1, a0, ->t; sllw t#1, a0, ->t
    expect: {t: [0x5c400000, 0x5d2b8800, 0x4e9247bb2d2ba571]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  run: sllw t#1, u#2, ->a0
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xf1093ed17ddc24cb, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0x589d2a03d5f5b747, 25, 26, 27], u: [28]}
