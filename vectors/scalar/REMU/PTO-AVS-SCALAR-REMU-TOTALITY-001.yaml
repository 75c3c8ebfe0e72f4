id: PTO-AVS-SCALAR-REMU-TOTALITY-001
summary: REMU with every sign, zero and overflow
instruction: REMU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  run: remu a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0x796af989a26e2d98, a1: 0x941b9}
    expect: {a2: 0x14d4b}
  - name: positive by negative
    given: {a0: 0x48fd75acf3e75bbc, a1: 0xfffffffffff636eb}
    expect: {a2: 0x48fd75acf3e75bbc}
  - name: negative by positive
    given: {a0: 0xb908335e2db8c046, a1: 0xe27b1}
    expect: {a2: 0xb5477}
  - name: negative by negative
    given: {a0: 0xaf12626805ebcf6e, a1: 0xfffffffffff1d2d9}
    expect: {a2: 0xaf12626805ebcf6e}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 7}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 31}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: -2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  run: remu a0, a1, ->a2
  cases:
  - name: 0 by 0
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xe57b4e24ffa5e87, 26, 27], u: [28, 29, 30, 0x7fa6]}
    run: remu t#2, u#4, ->u
    expect: {u: [0x142f, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 0x401a, 26, 27], u: [0x6855893d8941e09d, 29, 30, 31]}
    run: remu u#1, t#2, ->t
    expect: {t: [0x3c19, 24, 0x401a, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x48e6, s0: 0x2ce8d6ebca5a49ba}
    run: remu s0, a0, ->s0
    expect: {s0: 0x3bc}
  - name: RegDst is SrcR
    given: {a0: 0xa3ed621558b2e00c, s0: 0x4bef}
    run: remu a0, s0, ->s0
    expect: {s0: 0x1c86}
  - name: one register in every source
    given: {a0: -91, s0: 0x61be50b7aa2e72a1}
    run: remu s0, s0, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4981, a1: -91}
    run: remu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x617446fd5001fe52, a1: -91}
    run: remu a0, zero, ->a1
    expect: {a1: 0x617446fd5001fe52}
  - name: RegDst is zero
    given: {a0: 0x498a3ffc5540bfa, a1: 0x6ef4}
    run: remu a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x8c276bc8e228250, a1: 0x6598}
    run: remu a0, a1, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x9445c4098146d96c, 30, 31]}
    run: remu t#3, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x9675835c49db43d1, 25, 26, 27]}
    run: remu t#1, u#1, ->a0
