id: PTO-AVS-SCALAR-REM-TOTALITY-001
summary: REM with every sign, zero and overflow
instruction: REM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  run: rem a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0x76e3b120082bf605, a1: 0xe7d7b}
    expect: {a2: 0xda08e}
  - name: positive by negative
    given: {a0: 0x65802a2ad42e0b46, a1: 0xfffffffffff76dfc}
    expect: {a2: 0x57ece}
  - name: negative by positive
    given: {a0: 0xa0980b4099838325, a1: 0x8a668}
    expect: {a2: 0xfffffffffffb2e55}
  - name: negative by negative
    given: {a0: 0x8bbcf9e69624e502, a1: 0xfffffffffff4318f}
    expect: {a2: 0xfffffffffff6ca37}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0}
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
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: -1}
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
  run: rem a0, a1, ->a2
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
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x11a663c5e081266e, 25, 26, 27], u: [28, 29, 30, 0x55ec]}
    run: rem t#1, u#4, ->u
    expect: {u: [0x3e8a, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x483f], u: [28, 0x32699bfb87805d30, 30, 31]}
    run: rem u#2, t#4, ->t
    expect: {t: [0x14d2, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x57c5, s0: 0x5b6f686805746931}
    run: rem s0, a0, ->s0
    expect: {s0: 0x5417}
  - name: RegDst is SrcR
    given: {a0: 0xb27211538626b502, s0: 0x6610}
    run: rem a0, s0, ->s0
    expect: {s0: 0xffffffffffffb672}
  - name: one register in every source
    given: {a0: -91, s0: 0xd09d485b72e36b6b}
    run: rem s0, s0, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4e6c, a1: -91}
    run: rem zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x9003a18bae518cfb, a1: -91}
    run: rem a0, zero, ->a1
    expect: {a1: 0x9003a18bae518cfb}
  - name: RegDst is zero
    given: {a0: 0xb67353081b633a8e, a1: 0x6de8}
    run: rem a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x2a18d045151c877f, a1: 0x47c5}
    run: rem a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xa1cee0c4660dce79, 30, 31]}
    run: rem t#1, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xac6536f80af812e7, 25, 26, 27]}
    run: rem t#1, u#1, ->a0
