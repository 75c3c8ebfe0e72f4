id: PTO-AVS-SCALAR-LHUI-DECODE-001
summary: "LHUI: encoding"
instruction: LHUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lhui [a0, 0x4e8], ->a1
    given: {a0: 0xfffffffffffffbf6, a1: -91, memory: {0x5c6: 4dc7}}
    run: lhui [a0, 0x4e8], ->a1
    expect: {a1: 0xc74d}
  - name: the fields of lhui [u#4, 0x502], ->s1
    given: {s1: -91, u: [28, 29, 30, 0xfffffffffffffd0c], memory: {0x710: 0f62}}
    run: lhui [u#4, 0x502], ->s1
    expect: {s1: 0x620f}
  - name: the fields of lhui [s5, 0x675], ->s3
    given: {s3: -91, s5: 0xfffffffffffff8f2, memory: {0x5dc: 6560}}
    run: lhui [s5, 0x675], ->s3
    expect: {s3: 0x6065}
  - name: the fields of lhui [s3, -0x4d7], ->x0
    given: {s3: 0x1458, x0: -91, memory: {0xaaa: d58f}}
    run: lhui [s3, -0x4d7], ->x0
    expect: {x0: 0x8fd5}
  - name: the fields of lhui [a7, 0x286], ->s5
    given: {a7: 0x276, s5: -91, memory: {0x782: eb6a}}
    run: lhui [a7, 0x286], ->s5
    expect: {s5: 0x6aeb}
  - name: the fields of lhui [a2, -0x7a2], ->a7
    given: {a2: 0x13b4, a7: -91, memory: {0x470: 371a}}
    run: lhui [a2, -0x7a2], ->a7
    expect: {a7: 0x1a37}
  - name: the fields of lhui [s6, -0x66f], ->s8
    given: {s6: 0x13c6, s8: -91, memory: {0x6e8: ab4c}}
    run: lhui [s6, -0x66f], ->s8
    expect: {s8: 0x4cab}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x928, a1: -91, memory: {0x93c: eb43}}
  cases:
  - name: bit 1 inverted
    run: 0x00a1519b
  - name: bit 2 inverted
    run: 0x00a1519d
  - name: bit 13 inverted
    run: 0x00a17199
