id: PTO-AVS-SCALAR-LDI-DECODE-001
summary: "LDI: encoding"
instruction: LDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ldi [t#1, 0x360], ->x2
    given: {x2: -91, t: [0xffffffffffffee30], memory: {0x930: 738219bf50f16f0a}}
    run: ldi [t#1, 0x360], ->x2
    expect: {x2: 0xa6ff150bf198273}
  - name: the fields of ldi [s2, -0x232], ->s5
    given: {s2: 0x1768, s5: -91, memory: {0x5d8: 8fd27fe7f0264ba9}}
    run: ldi [s2, -0x232], ->s5
    expect: {s5: 0xa94b26f0e77fd28f}
  - name: the fields of ldi [a2, 0x515], ->s3
    given: {a2: 0xffffffffffffe118, s3: -91, memory: {0x9c0: 2f2e45e51d90b57b}}
    run: ldi [a2, 0x515], ->s3
    expect: {s3: 0x7bb5901de5452e2f}
  - name: the fields of ldi [a4, 58], ->s0
    given: {a4: 0x670, s0: -91, memory: {0x840: d1e3ca016667589c}}
    run: ldi [a4, 58], ->s0
    expect: {s0: 0x9c58676601cae3d1}
  - name: the fields of ldi [a1, -0x5bf], ->a6
    given: {a1: 0x3708, a6: -91, memory: {0x910: 6105cc911a100b4f}}
    run: ldi [a1, -0x5bf], ->a6
    expect: {a6: 0x4f0b101a91cc0561}
  - name: the fields of ldi [t#1, -0x754], ->a3
    given: {a3: -91, t: [0x3ff8], memory: {0x558: 6fee01a00b1a3b46}}
    run: ldi [t#1, -0x754], ->a3
    expect: {a3: 0x463b1a0ba001ee6f}
  - name: the fields of ldi [s8, 0x693], ->s6
    given: {s6: -91, s8: 0xffffffffffffd348, memory: {0x7e0: 058ddeb90255a55d}}
    run: ldi [s8, 0x693], ->s6
    expect: {s6: 0x5da55502b9de8d05}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5e8, a1: -91, memory: {0x5c8: 5f9ec3906fba2537}}
  cases:
  - name: bit 2 inverted
    run: 0xffc1319d
  - name: bit 14 inverted
    run: 0xffc17199
