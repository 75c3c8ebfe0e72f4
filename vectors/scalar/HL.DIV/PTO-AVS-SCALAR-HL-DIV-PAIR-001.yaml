id: PTO-AVS-SCALAR-HL-DIV-PAIR-001
summary: HL.DIV with every sign, zero and overflow
instruction: HL.DIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  run: hl.div a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x738aa30b62314e2e, a1: 0x8ccec}
    expect: {a2: 0xd2106e3788d, a3: 0x5d032}
  - name: positive by negative
    given: {a0: 0x5b24ea6fd8b37735, a1: 0xfffffffffff3a0bd}
    expect: {a2: 0xfffff8a21285cde8, a3: 0x172ed}
  - name: negative by positive
    given: {a0: 0x946019a5ed02b3d1, a1: 0x9aff1}
    expect: {a2: 0xfffff4e3dda03285, a3: 0xfffffffffffd399c}
  - name: negative by negative
    given: {a0: 0x8535fdadea55baa3, a1: 0xfffffffffff34ed1}
    expect: {a2: 0x9aca7a48b80, a3: 0xfffffffffffed723}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: -3, a3: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: -63, a3: 0}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: -1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 0x3fffffffffffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  run: hl.div a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xc2ec9dc0f27baab2, 27], u: [28, 0x59dc, 30, 31]}
    run: hl.div t#3, u#2, ->u, t
    expect: {t: [0xffffffffffffda62, 24, 25, 0xc2ec9dc0f27baab2], u: [0xffff52006b8e6d8c, 28, 0x59dc, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x7fd0], u: [28, 0x93722357e9bbd999, 30, 31]}
    run: hl.div u#2, t#4, ->t, u
    expect: {t: [0xffff2692bdb6f815, 24, 25, 26], u: [0xffffffffffffdd89, 28, 0x93722357e9bbd999, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x70dc, a1: -91, s0: 0x352528c3d937b68b}
    run: hl.div s0, a0, ->s0, a1
    expect: {a1: 0x387b, s0: 0x788cb67dc29c}
  - name: RegDst1 is SrcR
    given: {a0: 0x8abc46ce81e52385, a1: -91, s0: 0x4708}
    run: hl.div a0, s0, ->a1, s0
    expect: {a1: 0xfffe595f7d8eb975, s0: 0xffffffffffffe4dd}
  - name: RegDst1 is SrcL
    given: {a0: 0x7346, a1: -91, s0: 0x4661649ed4665ecf}
    run: hl.div s0, a0, ->a1, s0
    expect: {a1: 0x9c4d24ca0fe9, s0: 0x5a19}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xaff03dd5fac9e0f1}
    run: hl.div s0, s0, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x81648b8b78fc7d43, a1: 0x600d, s0: -91}
    run: hl.div a0, a1, ->s0, s0
    expect: {s0: 0xffffffffffffe9c2}
  - name: both results to one queue
    given: {a0: 0x9281d9836b4132bd, a1: 0x4d6f}
    run: hl.div a0, a1, ->t, t
    expect: {t: [0xffffffffffffdb08, 0xfffe9602ae0d231b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x47f3, a1: -91}
    run: hl.div zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xb2fdd1b5f3cc005e, a1: -91}
    run: hl.div a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0xb2fdd1b5f3cc005e}
  - name: RegDst0 is zero
    given: {a0: 0x399aab6b55c1e366, a1: 0x544f}
    run: hl.div a0, a1, ->zero, a2
    expect: {a2: 0x3f11}
  - name: RegDst1 discards
    given: {a0: 0x814580106e07f94f, a1: 0x745c}
    run: hl.div a0, a1, ->a2, discard29
    expect: {a2: 0xfffee92fe2fd793f}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x82d5e64805e101e8, 30, 31]}
    run: hl.div t#4, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0xb017137a120cf15f, 25, 26, 27], u: [28, 29, 30]}
    run: hl.div t#1, u#4, ->a0, a1
