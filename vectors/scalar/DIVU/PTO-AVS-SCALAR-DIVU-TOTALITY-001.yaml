id: PTO-AVS-SCALAR-DIVU-TOTALITY-001
summary: DIVU with every sign, zero and overflow
instruction: DIVU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  run: divu a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0x4829f411cfbe7da7, a1: 0xb1bc6}
    expect: {a2: 0x67f0c519b62}
  - name: positive by negative
    given: {a0: 0x77fc77ffb58d78dd, a1: 0xfffffffffff471c4}
    expect: {a2: 0}
  - name: negative by positive
    given: {a0: 0xb4a9200ce69b0d0b, a1: 0x8295d}
    expect: {a2: 0x1622b0e3c529}
  - name: negative by negative
    given: {a0: 0x8a976c56eae01174, a1: 0xfffffffffff00eca}
    expect: {a2: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0x8355ace3c8979c}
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
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 2}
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
  run: divu a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: 0 by 0
  - name: "-1 by 0"
    given: {a0: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xd719f4ab7dd75f88, 27], u: [0x7ab1, 29, 30, 31]}
    run: divu t#3, u#1, ->u
    expect: {u: [0x1c0d11536310b, 0x7ab1, 29, 30]}
  - name: U to T
    given: {t: [24, 0x5047, 26, 27], u: [0xc60de99a42d4da8c, 29, 30, 31]}
    run: divu u#1, t#2, ->t
    expect: {t: [0x2779596c4a0f3, 24, 0x5047, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5af8, s0: 0x21de79918593522f}
    run: divu s0, a0, ->s0
    expect: {s0: 0x5f500b730079}
  - name: RegDst is SrcR
    given: {a0: 0x886a5c577a4a05a0, s0: 0x5ea2}
    run: divu a0, s0, ->s0
    expect: {s0: 0x17107b7b7118a}
  - name: one register in every source
    given: {a0: -91, s0: 0xff9eb0de7f6ff29b}
    run: divu s0, s0, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4b1d, a1: -91}
    run: divu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xcb990eacabfd9e74, a1: -91}
    run: divu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x52873317b7abeaf4, a1: 0x45de}
    run: divu a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x31a8e3b2a0fe8130, a1: 0x6c9a}
    run: divu a0, a1, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x8f7d81c19d0ad4fa, 30, 31]}
    run: divu t#3, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x65434318ea79ef09, 25, 26, 27], u: [28, 29]}
    run: divu t#1, u#3, ->a0
