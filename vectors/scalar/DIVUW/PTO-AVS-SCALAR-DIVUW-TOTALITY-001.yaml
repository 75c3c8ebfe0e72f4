id: PTO-AVS-SCALAR-DIVUW-TOTALITY-001
summary: "DIVUW: quotients, totality, routing, readiness"
instruction: DIVUW
origin: avs fill, with the model's results
run: divuw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xb5ce1697646b48cb, a1: 0xbeb87e9f000001a3}
    expect: {a2: 0x3d5a99}
  - name: positive by negative
    given: {a0: 0xa02040f96395d498, a1: 0x57ebcfaffffffecc}
    expect: {a2: 0}
  - name: negative by positive
    given: {a0: 0xb78152f9f15e039, a1: 0x866c4d4900000120}
    expect: {a2: 0x8d68c7}
  - name: negative by negative
    given: {a0: 0x7f35a4738b5f6914, a1: 0x4786876ffffffef0}
    expect: {a2: 0}
  - name: "-7 by 2"
    given: {a0: 0x5e7c1e99fffffff9, a1: 0xc9c0b29300000002}
    expect: {a2: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0x840e10eb00000007, a1: 0x363b9253fffffffe}
    expect: {a2: 0}
  - name: "-3 by 7"
    given: {a0: 0x40f2c8a5fffffffd, a1: 0xac9b4d2300000007}
    expect: {a2: 0x24924924}
  - name: "-1 by -1"
    given: {a0: 0x585d9667ffffffff, a1: 0x555bfe75ffffffff}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0x3870413dffff8533, a1: 0xb99e7c25000001f3}
    expect: {a2: 0x83556d}
  - name: 0 by 1
    given: {a0: 0xbc40740f00000000, a1: 0xb6ad491100000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x4aa4a34dffffffff, a1: 0xca10bd4100000001}
    expect: {a2: -1}
  - name: "-2 by -1"
    given: {a0: 0x4eff18c7fffffffe, a1: 0x1fc369f9ffffffff}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: 0x491f20c3ffffffff, a1: 0xff5e20637fffffff}
    expect: {a2: 2}
  - name: the largest by 2
    given: {a0: 0xd4a1314b7fffffff, a1: 0x90a8068300000002}
    expect: {a2: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0x9b5235637fffffff, a1: 0x95db110b7fffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0x9c60c9697fffffff, a1: 0x6028627980000000}
    expect: {a2: 0}
  - name: the smallest by 1
    given: {a0: 0x7fba05a780000000, a1: 0xe04f935100000001}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x2f6249eb80000000, a1: 0xedeab26300000003}
    expect: {a2: 0x2aaaaaaa}
  - name: a wide divisor
    given: {a0: 0xf09dd30b7384711b, a1: 0xa91026990079a3f3}
    expect: {a2: 0xf3}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  expect: {a2: 0}
  cases:
  - name: 0 by 0
    given: {a0: 0xa73f0bc700000000, a1: 0x8669698100000000}
  - name: 7 by 0
    given: {a0: 0x93f0377900000007, a1: 0xb31e797b00000000}
  - name: "-1 by 0"
    given: {a0: 0xd3ad57dffffffff, a1: 0xc6c23c6500000000}
  - name: the largest by 0
    given: {a0: 0xa4f2439f7fffffff, a1: 0x9a99f2ef00000000}
  - name: the smallest by 0
    given: {a0: 0x3cd8000580000000, a1: 0xf73a8a0b00000000}
  - name: the smallest by -1
    given: {a0: 0x6c1c6a5d80000000, a1: 0x693a7573ffffffff}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5a9fc86b08673623], u: [28, 29, 30, 0x5b10]}
    run: divuw t#4, u#4, ->u
    expect: {u: [0x179f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5d65], u: [28, 29, 30, 0x6069c378288acfe6]}
    run: divuw u#4, t#4, ->t
    expect: {t: [0x6f20, 24, 25, 26]}
  - name: U to U
    given: {u: [0x3beb8277700d9b46, 0x6def]}
    run: divuw u#1, u#2, ->u
    expect: {u: [0x104ef, 0x3beb8277700d9b46, 0x6def]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x6560, 30, 31]}
    run: divuw t#1, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x69c32d9e879e0236, 25, 26, 27], u: [28, 29]}
    run: divuw t#1, u#3, ->a0
