id: PTO-AVS-SCALAR-HL-REM-PAIR-001
summary: HL.REM with every sign, zero and overflow
instruction: HL.REM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  run: hl.rem a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x52589fc757053e1d, a1: 0x9512e}
    expect: {a2: 0x5ae6b, a3: 0x8d69253310f}
  - name: positive by negative
    given: {a0: 0x5fc5a76068ee6e27, a1: 0xfffffffffff30b71}
    expect: {a2: 0x95024, a3: 0xfffff89b853afeb3}
  - name: negative by positive
    given: {a0: 0x87c37adeee87cf5e, a1: 0xdb027}
    expect: {a2: 0xfffffffffffdccab, a3: 0xfffff7374aeb2495}
  - name: negative by negative
    given: {a0: 0xa51971445e97655b, a1: 0xfffffffffff253bc}
    expect: {a2: 0xfffffffffff698a7, a3: 0x6a5f22691a3}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 1, a3: -3}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0, a3: -63}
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
    expect: {a2: 0, a3: 2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: -1, a3: 0}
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
  run: hl.rem a0, a1, ->a2, a3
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
    expect: {a2: 0, a3: 0x8000000000000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xc333f20bc803c4d1, 26, 27], u: [0x4294, 29, 30, 31]}
    run: hl.rem t#2, u#1, ->u, t
    expect: {t: [0xffff163a8c6737a2, 24, 0xc333f20bc803c4d1, 26], u: [0xffffffffffffd729, 0x4294, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 0x467c, 27], u: [28, 29, 30, 0x91be52cc3eadef40]}
    run: hl.rem u#4, t#3, ->t, u
    expect: {t: [0xffffffffffffcf0c, 24, 25, 0x467c], u: [0xfffe6f8c0ad7bed3, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x71bd, a1: -91, s0: 0xbf379d354b72a653}
    run: hl.rem s0, a0, ->s0, a1
    expect: {a1: 0xffff6e302c7fde1f, s0: 0xfffffffffffffa70}
  - name: RegDst1 is SrcR
    given: {a0: 0x2b932bff1e73fc73, a1: -91, s0: 0x5d10}
    run: hl.rem a0, s0, ->a1, s0
    expect: {a1: 0x2663, s0: 0x77de16575291}
  - name: RegDst1 is SrcL
    given: {a0: 0x586f, a1: -91, s0: 0x9506f62db28af296}
    run: hl.rem s0, a0, ->a1, s0
    expect: {a1: 0xffffffffffffae08, s0: 0xfffeca55099e9f52}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xfd397d808d929655}
    run: hl.rem s0, s0, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0x9d8788889a6ae061, a1: 0x64f3, s0: -91}
    run: hl.rem a0, a1, ->s0, s0
    expect: {s0: 0xffff06492193ca94}
  - name: both results to one queue
    given: {a0: 0xe6d3b68b0f77da3, a1: 0x47fa}
    run: hl.rem a0, a1, ->t, t
    expect: {t: [0x334fc48bb9bf, 0x201d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6127, a1: -91}
    run: hl.rem zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xfb56b312cee3c22d, a1: -91}
    run: hl.rem a0, zero, ->a1, a2
    expect: {a1: 0xfb56b312cee3c22d, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xcfc849112808e9f, a1: 0x6f10}
    run: hl.rem a0, a1, ->zero, a2
    expect: {a2: 0x1def0aab9a02}
  - name: RegDst1 discards
    given: {a0: 0xadaf531c22ee9ee6, a1: 0x76ca}
    run: hl.rem a0, a1, ->a2, discard28
    expect: {a2: 0xffffffffffffd650}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xa6712904af8fdb37, 30, 31]}
    run: hl.rem t#3, u#2, ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x2f540488c87c2f75, 25, 26, 27], u: [28]}
    run: hl.rem t#1, u#2, ->a0, a1
