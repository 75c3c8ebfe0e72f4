id: PTO-AVS-SCALAR-DIV-TOTALITY-001
summary: "DIV: quotients, totality, routing, readiness"
instruction: DIV
origin: avs fill, with the model's results
run: div a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x716b76044699e81a, a1: 0xbc47f}
    expect: {a2: 0x9a36a3cbbe0}
  - name: positive by negative
    given: {a0: 0x719b3ddd53bb01fa, a1: 0xfffffffffff7beba}
    expect: {a2: 0xfffff23ce2034179}
  - name: negative by positive
    given: {a0: 0xbe1666bb0f86dc33, a1: 0xf7eab}
    expect: {a2: 0xfffffbbf03e1c1c2}
  - name: negative by negative
    given: {a0: 0x9e6d2ef857c44f39, a1: 0xfffffffffff17c9d}
    expect: {a2: 0x6b91b51aa1d}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: -3}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: -63}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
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
    given: {a0: 0x474c82ada4b586fc, a1: 0x7965b61ac384}
    expect: {a2: 0x965a}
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
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x164ea59f7979675f], u: [28, 29, 30, 0x470b]}
    run: div t#4, u#4, ->u
    expect: {u: [0x50620c4b863b, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x41b5], u: [28, 29, 30, 0xde1a6f54e3211ca7]}
    run: div u#4, t#4, ->t
    expect: {t: [0xffff7bef7e0ae9ff, 24, 25, 26]}
  - name: U to U
    given: {u: [0x161e8815083101b1, 0x5bd0]}
    run: div u#1, u#2, ->u
    expect: {u: [0x3dacc9aee156, 0x161e8815083101b1, 0x5bd0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x795a, 30, 31]}
    run: div t#2, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xce26782b64b6e2ef, 25, 26, 27]}
    run: div t#1, u#1, ->a0
