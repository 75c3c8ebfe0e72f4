id: PTO-AVS-SCALAR-REMW-TOTALITY-001
summary: REMW with every sign, zero and overflow
instruction: REMW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  run: remw a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0xab18c21b6f24005a, a1: 0xadbf4fb900000129}
    expect: {a2: 0xd2}
  - name: positive by negative
    given: {a0: 0x832c0c65400dc4b6, a1: 0x6a17291dfffffe76}
    expect: {a2: 88}
  - name: negative by positive
    given: {a0: 0xd53a75b9bdbb556, a1: 0xf45f5aad0000014d}
    expect: {a2: -125}
  - name: negative by negative
    given: {a0: 0x2936929b8824e897, a1: 0x5fafad83fffffe9d}
    expect: {a2: 0xfffffffffffffea6}
  - name: "-7 by 2"
    given: {a0: 0x705e3e6ffffffff9, a1: 0xfcb8f2cb00000002}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 0xde42129700000007, a1: 0x6dd0c571fffffffe}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0xd9cffd1ffff8533, a1: 0xdd26d32d000001f3}
    expect: {a2: 0}
  - name: 0 by 1
    given: {a0: 0xec476e0f00000000, a1: 0xeab74bd500000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x2d901f6bffffffff, a1: 0xfe3b5d8500000001}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: 0x5679c191ffffffff, a1: 0x38be64e1ffffffff}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: 0x832dce3fffffffe, a1: 0x42fb487dffffffff}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: 0x63ee0c6dffffffff, a1: 0x9ba721777fffffff}
    expect: {a2: -1}
  - name: the largest by 2
    given: {a0: 0xb214a2fd7fffffff, a1: 0x96dd1e2d00000002}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0xae0977837fffffff, a1: 0xd3e860197fffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0xc295b2957fffffff, a1: 0x78ad5b8f80000000}
    expect: {a2: 0x7fffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  run: remw a0, a1, ->a2
  cases:
  - name: 0 by 0
    given: {a0: 0xfd570d5d00000000, a1: 0x84a3746900000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x757ffafffffffff, a1: 0xea77e0d100000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xd62e3de17fffffff, a1: 0x9cb4be0500000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x3ad977d180000000, a1: 0x3c202eabffffffff}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x107d63bfa7a53996, 27], u: [28, 0x4e9b, 30, 31]}
    run: remw t#3, u#2, ->u
    expect: {u: [0xfffffffffffff2d6, 28, 0x4e9b, 30]}
  - name: U to T
    given: {t: [24, 0x5b0b, 26, 27], u: [28, 29, 30, 0xa1d2eac96e0d118b]}
    run: remw u#4, t#2, ->t
    expect: {t: [0x3fa5, 24, 0x5b0b, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6f3a, s0: 0x73b91109d9dfd5d2}
    run: remw s0, a0, ->s0
    expect: {s0: 0xfffffffffffff752}
  - name: RegDst is SrcR
    given: {a0: 0xdb2caea5e20ce2b5, s0: 0x7e8c}
    run: remw a0, s0, ->s0
    expect: {s0: 0xffffffffffffd8bd}
  - name: one register in every source
    given: {a0: -91, s0: 0x5788a06f9553c7e2}
    run: remw s0, s0, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6091, a1: -91}
    run: remw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x6aae0b0f3684927c, a1: -91}
    run: remw a0, zero, ->a1
    expect: {a1: 0x3684927c}
  - name: RegDst is zero
    given: {a0: 0x45a8c46ba7780919, a1: 0x7679}
    run: remw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xe25e928c37e7995c, a1: 0x79e5}
    run: remw a0, a1, ->discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x2763dace0f35a0c9, 30, 31]}
    run: remw t#2, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x4ed95f65903ad6c0, 25, 26, 27]}
    run: remw t#1, u#1, ->a0
