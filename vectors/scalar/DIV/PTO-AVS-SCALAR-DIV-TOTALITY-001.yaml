id: PTO-AVS-SCALAR-DIV-TOTALITY-001
summary: DIV with every sign, zero and overflow
instruction: DIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  run: div a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0x59df6eb4d9de0874, a1: 0x83458}
    expect: {a2: 0xaf441ace4fd}
  - name: positive by negative
    given: {a0: 0x6ee5bff44059960b, a1: 0xfffffffffff4f5c4}
    expect: {a2: 0xfffff5f475a683f4}
  - name: negative by positive
    given: {a0: 0xadd2d2fb0d9b91c0, a1: 0xc7a88}
    expect: {a2: 0xfffff96a2513aa56}
  - name: negative by negative
    given: {a0: 0xbb0e2538918de49c, a1: 0xfffffffffff64461}
    expect: {a2: 0x7156c43f348}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: -3}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: -63}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 0x3fffffffffffffff}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  run: div a0, a1, ->a2
  cases:
  - name: 0 by 0
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x1364cfd32efc9d80, 27], u: [28, 29, 30, 0x583c]}
    run: div t#3, u#4, ->u
    expect: {u: [0x3844b95c555e, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 0x4b2e, 26, 27], u: [28, 29, 30, 0x96ee4eb254ad908f]}
    run: div u#4, t#2, ->t
    expect: {t: [0xfffe9a38a59b8e6e, 24, 0x4b2e, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5172, s0: 0x31065d580aeb7625}
    run: div s0, a0, ->s0
    expect: {s0: 0x9a1879815fc9}
  - name: RegDst is SrcR
    given: {a0: 0x84194e111ec06b9c, s0: 0x6c45}
    run: div a0, s0, ->s0
    expect: {s0: 0xfffedb0a1d408f0e}
  - name: one register in every source
    given: {a0: -91, s0: 0x59a3bebc32a86c19}
    run: div s0, s0, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x71bc, a1: -91}
    run: div zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x63099957d9df9d65, a1: -91}
    run: div a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x1f823b497784a37b, a1: 0x67b0}
    run: div a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xcada5c40e7bf031c, a1: 0x6f35}
    run: div a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x787bb7c376a9d3f2, 30, 31]}
    run: div t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xcbb13e17aa5ec313, 25, 26, 27], u: [28]}
    run: div t#1, u#2, ->a0
