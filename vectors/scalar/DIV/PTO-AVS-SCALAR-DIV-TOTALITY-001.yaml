id: PTO-AVS-SCALAR-DIV-TOTALITY-001
summary: DIV with every sign, zero and overflow
instruction: DIV
origin: avs fill, with the model's results
run: div a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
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
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 0xd555555555555556}
  - name: a wide divisor
    given: {a0: 0x66087e424270f336, a1: 0x4bbf60f24f9a}
    expect: {a2: 0x158d6}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: 0}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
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
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x54ad908f2cb9e999], u: [28, 29, 30, 0x58d4]}
    run: div t#4, u#4, ->u
    expect: {u: [0xf40a17db65ed, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x42ba], u: [28, 29, 30, 0xb115322631065d58], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: div u#4, t#4, ->t
    expect: {t: [0xfffed13ade8d8c57, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1142a29384194e11, 0x47b0]}
    run: div u#1, u#2, ->u
    expect: {u: [0x3da330421f27, 0x1142a29384194e11, 0x47b0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4caa, x3: 0x3b5ff65b59a3bebc}
    run: div x3, a0, ->x3
    expect: {x3: 0xc64461820461}
  - name: RegDst is SrcR
    given: {a0: 0xd8a2d355aff1344b, x3: 0x71bc}
    run: div a0, x3, ->x3
    expect: {x3: 0xffffa765b46f6ac1}
  - name: one register in every source
    given: {a0: -91, x3: 0x34b2174b4ede26ae}
    run: div x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6df5, a1: -91}
    run: div zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xe6f9a7749596e9c, a1: -91}
    run: div a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x1aafc66f7c0dae4d, a1: 0x7355}
    run: div a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9a59f5e351475f30, a1: 0x5705, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      div a0, a1, ->discard26
      div a0, a1, ->discard29
      div a0, a1, ->discard27
      div a0, a1, ->discard25
      div a0, a1, ->discard28
      div a0, a1, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xc861dbb025913636, 30, 31]}
    run: div t#4, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xdebafe4c95cc8815, 25, 26, 27], u: [28, 29]}
    run: div t#1, u#3, ->a0
