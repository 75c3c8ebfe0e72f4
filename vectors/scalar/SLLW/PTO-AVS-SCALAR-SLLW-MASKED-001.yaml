id: PTO-AVS-SCALAR-SLLW-MASKED-001
summary: SLLW takes the low bits of a count from any source
instruction: SLLW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The count is taken modulo 32
  given: {a2: -91}
  run: sllw a0, a1, ->a2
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x9ff32dfcd61cf824, 27], u: [28, 29, 30, 0xe4bfa2e15e41e80]}
    run: sllw t#3, u#4, ->u
    expect: {u: [0xffffffffd61cf824, 28, 29, 30]}
  - name: U to T
    given: {t: [0x341f45f1a4c44293, 25, 26, 27], u: [28, 29, 0xd3ba7a4d27ca2958, 31]}
    run: sllw u#3, t#1, ->t
    expect: {t: [0x4ac00000, 0x341f45f1a4c44293, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6333993aeef83fed, s0: 0x6609e847e8889531}
    run: sllw s0, a0, ->s0
    expect: {s0: 0x12a62000}
  - name: RegDst is SrcR
    given: {a0: 0xf63e5eb158484bce, s0: 0x750015f217211a42}
    run: sllw a0, s0, ->s0
    expect: {s0: 0x61212f38}
  - name: one register in every source
    given: {a0: -91, s0: 0x1139b1641b7aa2ff}
    run: sllw s0, s0, ->a0
    expect: {a0: 0xffffffff80000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6db6b680ca6258dd, a1: -91}
    run: sllw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xd99a05d6c14888c4, a1: -91}
    run: sllw a0, zero, ->a1
    expect: {a1: 0xffffffffc14888c4}
  - name: RegDst is zero
    given: {a0: 0x50ace42bd7f52b7b, a1: 0x310aede944e1a585}
    run: sllw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xeff7e5f95a0be937, a1: 0x995f101e85becfcd}
    run: sllw a0, a1, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x903482cdc4818f3, t: [0xb6468ca560c91cbf]}
    run: sllw t#1, a0, ->t; sllw t#1, a0, ->t
    expect: {t: [0, 0xffffffffe5f80000, 0xb6468ca560c91cbf]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x666846fa517a166c, 30, 31]}
    run: sllw t#2, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x344f150bc97ab16e, 25, 26, 27], u: [28, 29]}
    run: sllw t#1, u#3, ->a0
