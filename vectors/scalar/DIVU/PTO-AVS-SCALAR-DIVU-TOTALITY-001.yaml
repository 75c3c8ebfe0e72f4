id: PTO-AVS-SCALAR-DIVU-TOTALITY-001
summary: "DIVU: quotients, totality, routing, readiness"
instruction: DIVU
origin: avs fill, with the model's results
run: divu a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x72900175946f6961, a1: 0x97f9b}
    expect: {a2: 0xc0fa8cdcee8}
  - name: positive by negative
    given: {a0: 0x748487a34d2ef99e, a1: 0xfffffffffff23fe5}
    expect: {a2: 0}
  - name: negative by positive
    given: {a0: 0xb8de5a49cb3ce990, a1: 0xceb18}
    expect: {a2: 0xe4f80a52cf4}
  - name: negative by negative
    given: {a0: 0xa982a4ce63a26a57, a1: 0xfffffffffff63bbc}
    expect: {a2: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 0}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: 0x2492492492492491}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0x8355ace3c8979c}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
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
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 0x2aaaaaaaaaaaaaaa}
  - name: a wide divisor
    given: {a0: 0x76e20838fbd09470, a1: 0x43c2a7961da1}
    expect: {a2: 0x1c124}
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
    expect: {a2: 0}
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
  expect: {a2: 0}
  cases:
  - name: 0 by 0
  - name: 7 by 0
    given: {a0: 7}
  - name: "-1 by 0"
    given: {a0: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xef13a215867c8209], u: [28, 29, 30, 0x4a3a]}
    run: divu t#4, u#4, ->u
    expect: {u: [0x3388d37a937dc, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x46f6], u: [28, 29, 30, 0x78e80c5905d40e44]}
    run: divu u#4, t#4, ->t
    expect: {t: [0x1b42f2f8fcb85, 24, 25, 26]}
  - name: U to U
    given: {u: [0x69f04f248c04f617, 0x47cd]}
    run: divu u#1, u#2, ->u
    expect: {u: [0x179b75093e8d6, 0x69f04f248c04f617, 0x47cd]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x51c2, 30, 31]}
    run: divu t#2, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x252afbbe93f50b3e, 25, 26, 27], u: [28]}
    run: divu t#1, u#2, ->a0
