id: PTO-AVS-SCALAR-HL-REMU-PAIR-001
summary: HL.REMU with every sign, zero and overflow
instruction: HL.REMU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  run: hl.remu a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x6553765fd77deb00, a1: 0xec138}
    expect: {a2: 0x61b80, a3: 0x6de0a49fc90}
  - name: positive by negative
    given: {a0: 0x79777ce9d5f90e1f, a1: 0xfffffffffff34181}
    expect: {a2: 0x79777ce9d5f90e1f, a3: 0}
  - name: negative by positive
    given: {a0: 0x81f9dd0d9e1bcc33, a1: 0xaae7c}
    expect: {a2: 0x75e17, a3: 0xc2b11cf0719}
  - name: negative by negative
    given: {a0: 0xa83cad9151df3d54, a1: 0xfffffffffff20d95}
    expect: {a2: 0xa83cad9151df3d54, a3: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 1, a3: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 7, a3: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 31, a3: 0x8355ace3c8979c}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: -2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 2}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  run: hl.remu a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x725b86e8636d0e14, 26, 27], u: [28, 29, 30, 0x7851]}
    run: hl.remu t#2, u#4, ->u, t
    expect: {t: [0xf352373dac9c, 24, 0x725b86e8636d0e14, 26], u: [0x50b8, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 0x7f6b, 26, 27], u: [28, 29, 30, 0xfec2f6ab7f6f1693]}
    run: hl.remu u#4, t#2, ->t, u
    expect: {t: [0x5544, 24, 0x7f6b, 26], u: [0x1ffd9c0d172ad, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x623a, a1: -91, s0: 0xa259dbf28047a9b6}
    run: hl.remu s0, a0, ->s0, a1
    expect: {a1: 0x1a71f55ce8680, s0: 0x30b6}
  - name: RegDst1 is SrcR
    given: {a0: 0x4e429014e4579d22, a1: -91, s0: 0x5d1c}
    run: hl.remu a0, s0, ->a1, s0
    expect: {a1: 0x2efa, s0: 0xd72c1efbe126}
  - name: RegDst1 is SrcL
    given: {a0: 0x5f13, a1: -91, s0: 0xe5a6ee6a40d42bb3}
    run: hl.remu s0, a0, ->a1, s0
    expect: {a1: 0x2d3a, s0: 0x26a5e6a3181c3}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xdd76189b58a93f8b}
    run: hl.remu s0, s0, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xaa82cd239c1e6e40, a1: 0x6c9b, s0: -91}
    run: hl.remu a0, a1, ->s0, s0
    expect: {s0: 0x191ebbc3a6a13}
  - name: both results to one queue
    given: {a0: 0xe6d1c5d943501e84, a1: 0x6e4f}
    run: hl.remu a0, a1, ->t, t
    expect: {t: [0x217ad4da84211, 0x6d45]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7728, a1: -91}
    run: hl.remu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xb0654b4bd09b1485, a1: -91}
    run: hl.remu a0, zero, ->a1, a2
    expect: {a1: 0xb0654b4bd09b1485, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x55f7a79c3e51ebb4, a1: 0x783e}
    run: hl.remu a0, a1, ->zero, a2
    expect: {a2: 0xb707195e1457}
  - name: RegDst1 discards
    given: {a0: 0xf528e76dd98cd1cf, a1: 0x7b54}
    run: hl.remu a0, a1, ->a2, discard29
    expect: {a2: 0x199b}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x29edb6a116b12bde, 30, 31]}
    run: hl.remu t#4, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0xaa0c8e328eaa237b, 25, 26, 27], u: [28, 29]}
    run: hl.remu t#1, u#3, ->a0, a1
