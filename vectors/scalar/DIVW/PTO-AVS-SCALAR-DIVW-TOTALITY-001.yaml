id: PTO-AVS-SCALAR-DIVW-TOTALITY-001
summary: "DIVW: quotients, totality, routing, readiness"
instruction: DIVW
origin: avs fill, with the model's results
run: divw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xcd75ebf37ad4c596, a1: 0xfb819b4700000191}
    expect: {a2: 0x4e6a77}
  - name: positive by negative
    given: {a0: 0xc232aedf7120b90f, a1: 0x2e8cb50bfffffeea}
    expect: {a2: 0xffffffffff97d323}
  - name: negative by positive
    given: {a0: 0x74a319d5b00a1d39, a1: 0xcd7e95af000001d4}
    expect: {a2: 0xffffffffffd442cd}
  - name: negative by negative
    given: {a0: 0x39d6fae38febe8cc, a1: 0x62aa17fdfffffe52}
    expect: {a2: 0x42b9cd}
  - name: "-7 by 2"
    given: {a0: 0x233f525fffffff9, a1: 0x832614bd00000002}
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 0xb541885f00000007, a1: 0x7205f93fffffffe}
    expect: {a2: -3}
  - name: "-3 by 7"
    given: {a0: 0x6cb8ec25fffffffd, a1: 0x9982575300000007}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: 0x6b8fb14dffffffff, a1: 0x6008e41dffffffff}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0x33bfe435ffff8533, a1: 0x94abf559000001f3}
    expect: {a2: -63}
  - name: 0 by 1
    given: {a0: 0x8e6b907b00000000, a1: 0xe5d557a300000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x61932b1fffffffff, a1: 0xa4e0551900000001}
    expect: {a2: -1}
  - name: "-2 by -1"
    given: {a0: 0x1e6a28e1fffffffe, a1: 0x412715c7ffffffff}
    expect: {a2: 2}
  - name: "-1 by the largest"
    given: {a0: 0x77bce417ffffffff, a1: 0x9ae524177fffffff}
    expect: {a2: 0}
  - name: the largest by 2
    given: {a0: 0xed23ef217fffffff, a1: 0xabed620b00000002}
    expect: {a2: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xa650a7cd7fffffff, a1: 0x81140a317fffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0x8cfe96297fffffff, a1: 0x2d3e1caf80000000}
    expect: {a2: 0}
  - name: the smallest by 1
    given: {a0: 0x5a19da4580000000, a1: 0xcc653fbf00000001}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x4b25ee9d80000000, a1: 0xd747ec3900000003}
    expect: {a2: 0xffffffffd5555556}
  - name: a wide divisor
    given: {a0: 0xd7239af9513d1609, a1: 0x96b84e8900693336}
    expect: {a2: 0xc5}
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
    expect: {a2: 0xffffffff80000000}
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
  cases:
  - name: 0 by 0
    given: {a0: 0x932ec97100000000, a1: 0xb8172f1f00000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 0x8c419ab300000007, a1: 0xf957546900000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x3afcc927ffffffff, a1: 0xcd25ef1300000000}
    expect: {a2: 0}
  - name: the largest by 0
    given: {a0: 0xc5b7e2297fffffff, a1: 0x8a388c8f00000000}
    expect: {a2: 0}
  - name: the smallest by 0
    given: {a0: 0x3c08790f80000000, a1: 0xe7708e1f00000000}
    expect: {a2: 0}
  - name: the smallest by -1
    given: {a0: 0x669e423180000000, a1: 0x12c007d1ffffffff}
    expect: {a2: 0xffffffff80000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xdb09d35a811a2244], u: [28, 29, 30, 0x63d9]}
    run: divw t#4, u#4, ->u
    expect: {u: [0xfffffffffffebaa6, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4b5e], u: [28, 29, 30, 0x63970a2bcf6dd2ff]}
    run: divw u#4, t#4, ->t
    expect: {t: [0xffffffffffff5b05, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9729c34476f6a93d, 0x7eb0]}
    run: divw u#1, u#2, ->u
    expect: {u: [0xf064, 0x9729c34476f6a93d, 0x7eb0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x723d, 30, 31]}
    run: divw t#4, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x2eaa874529146f22, 25, 26, 27], u: [28, 29]}
    run: divw t#1, u#3, ->a0
