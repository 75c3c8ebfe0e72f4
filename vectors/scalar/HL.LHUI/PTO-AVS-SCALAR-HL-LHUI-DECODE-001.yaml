id: PTO-AVS-SCALAR-HL-LHUI-DECODE-001
summary: The fixed bits and the fields of HL.LHUI
instruction: HL.LHUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: -91, u: [28, 0xfffffffffff74010], memory: {0x880: e520}}
    run: hl.lhui [u#2, 0x46438], ->s3
    expect: {s3: 0x20e5}
  - name: pattern 2
    given: {sp: 0xffffffffffcf5a7c, x3: -91, memory: {0xaca: 131f}}
    run: hl.lhui [sp, 0x185827], ->x3
    expect: {x3: 0x1f13}
  - name: pattern 3
    given: {a4: 0xffffffffffeef666, s5: -91, memory: {0x442: b352}}
    run: hl.lhui [a4, 0x886ee], ->s5
    expect: {s5: 0x52b3}
  - name: pattern 4
    given: {a0: -91, s5: 0x2a23c, memory: {0x93c: b3b1}}
    run: hl.lhui [s5, -0x14c80], ->a0
    expect: {a0: 0xb1b3}
  - name: pattern 5
    given: {a7: -91, t: [24, 25, 26, 0x3de542], memory: {0x858: 9db9}}
    run: hl.lhui [t#4, -0x1eee75], ->a7
    expect: {a7: 0xb99d}
  - name: pattern 6
    given: {s1: 0xffffffffffd83216, s6: -91, memory: {0x4b6: 1185}}
    run: hl.lhui [s1, 0x13e950], ->s6
    expect: {s6: 0x8511}
  - name: pattern 7
    given: {a0: 0x31e7b2, s1: -91, memory: {0x45c: a39b}}
    run: hl.lhui [a0, -0x18f1ab], ->s1
    expect: {s1: 0x9ba3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4e6, a1: -91, memory: {0x4de: 4d5a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffc15198ffce
  - name: bit 17
    run: 0xffc1519bffce
  - name: bit 19
    run: 0xffc15191ffce
  - name: bit 20
    run: 0xffc15189ffce
  - name: bit 29
    run: 0xffc17199ffce
