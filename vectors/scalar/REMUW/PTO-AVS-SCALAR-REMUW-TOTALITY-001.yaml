id: PTO-AVS-SCALAR-REMUW-TOTALITY-001
summary: "REMUW: quotients, totality, routing, readiness"
instruction: REMUW
origin: avs fill, with the model's results
run: remuw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x89ed064d5dacba4e, a1: 0x9fa7b60700000141}
    expect: {a2: 61}
  - name: positive by negative
    given: {a0: 0xaa5beb4742433b92, a1: 0xf7b68cdfffffe67}
    expect: {a2: 0x42433b92}
  - name: negative by positive
    given: {a0: 0x7b34fb6baf67f8be, a1: 0x8bbf78cf000001d3}
    expect: {a2: 34}
  - name: negative by negative
    given: {a0: 0x773f4badb05aa9b1, a1: 0x7097ec7dfffffe3a}
    expect: {a2: 0xffffffffb05aa9b1}
  - name: "-7 by 2"
    given: {a0: 0x10bd433dfffffff9, a1: 0xc241cea500000002}
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 0xac41a8b500000007, a1: 0x6de9459bfffffffe}
    expect: {a2: 7}
  - name: "-3 by 7"
    given: {a0: 0x49706c19fffffffd, a1: 0xa2212ccf00000007}
    expect: {a2: 1}
  - name: "-1 by -1"
    given: {a0: 0x2f8bc1bdffffffff, a1: 0x521c1783ffffffff}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0x79f365fbffff8533, a1: 0xc29de703000001f3}
    expect: {a2: 0x1bc}
  - name: 0 by 1
    given: {a0: 0xa13c394300000000, a1: 0xb4f03e9300000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x3fb2e82bffffffff, a1: 0x8250515100000001}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: 0x7aef3519fffffffe, a1: 0x6089213ffffffff}
    expect: {a2: -2}
  - name: "-1 by the largest"
    given: {a0: 0x78adf5afffffffff, a1: 0xd95381d57fffffff}
    expect: {a2: 1}
  - name: the largest by 2
    given: {a0: 0xf7ba0c7d7fffffff, a1: 0xa90c548f00000002}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0x9930142f7fffffff, a1: 0x91f411b57fffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0x993223bf7fffffff, a1: 0x5e575a8b80000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x62e9cb9980000000, a1: 0xa290607900000001}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x14179fa780000000, a1: 0xeec1201b00000003}
    expect: {a2: 2}
  - name: a wide divisor
    given: {a0: 0x9627360d4130ef50, a1: 0xc9a495bb005b1611}
    expect: {a2: 0x142929}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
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
    given: {a0: 0x9eb1ad0b00000000, a1: 0xfb2b35f100000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 0xffb2aac300000007, a1: 0x8f97d9ad00000000}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: 0x1b4479fbffffffff, a1: 0x89cee4fb00000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xb1739e297fffffff, a1: 0xaa10e25700000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0xbc0d00780000000, a1: 0x8d9a4a1900000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x21d0f10380000000, a1: 0x7271b23ffffffff}
    expect: {a2: 0xffffffff80000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5a62d4539f1757bc], u: [28, 29, 30, 0x5dac]}
    run: remuw t#4, u#4, ->u
    expect: {u: [0x33b0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x72fb], u: [28, 29, 30, 0x1aa91fba3637f159]}
    run: remuw u#4, t#4, ->t
    expect: {t: [0x17ec, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9d0aa6d8b3cc6495, 0x4ab6]}
    run: remuw u#1, u#2, ->u
    expect: {u: [0x8f1, 0x9d0aa6d8b3cc6495, 0x4ab6]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x4a1b, 30, 31]}
    run: remuw t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xaeadb2d30237bf0f, 25, 26, 27], u: [28]}
    run: remuw t#1, u#2, ->a0
