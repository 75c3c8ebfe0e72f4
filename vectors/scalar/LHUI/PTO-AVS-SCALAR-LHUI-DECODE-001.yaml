id: PTO-AVS-SCALAR-LHUI-DECODE-001
summary: The fixed bits and the fields of LHUI
instruction: LHUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x1744, x0: -91, memory: {0xa92: 493e}}
    run: lhui [a3, -0x659], ->x0
    expect: {x0: 0x3e49}
  - name: pattern 2
    given: {a7: -91, u: [-30], memory: {0xa76: e99d}}
    run: lhui [u#1, 0x54a], ->a7
    expect: {a7: 0x9de9}
  - name: pattern 3
    given: {ra: 0xfffffffffffffb6a, s6: -91, memory: {0x80c: 6bf8}}
    run: lhui [ra, 0x651], ->s6
    expect: {s6: 0xf86b}
  - name: pattern 4
    given: {ra: 0x1874, s1: -91, memory: {0x8ba: 6dd2}}
    run: lhui [ra, -0x7dd], ->s1
    expect: {s1: 0xd26d}
  - name: pattern 5
    given: {sp: -250, ra: -91, memory: {0x5fe: 9787}}
    run: lhui [sp, 0x37c], ->ra
    expect: {ra: 0x8797}
  - name: pattern 6
    given: {a1: -91, x3: 0x155c, memory: {0xa6c: b749}}
    run: lhui [x3, -0x578], ->a1
    expect: {a1: 0x49b7}
  - name: pattern 7
    given: {s5: 0xfffffffffffffd56, x2: -91, memory: {0x67e: adc8}}
    run: lhui [s5, 0x494], ->x2
    expect: {x2: 0xc8ad}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x910, a1: -91, memory: {0x924: 81c6}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00a1519b
  - name: bit 2
    run: 0x00a1519d
  - name: bit 13
    run: 0x00a17199
