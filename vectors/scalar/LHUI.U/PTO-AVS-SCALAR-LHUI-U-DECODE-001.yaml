id: PTO-AVS-SCALAR-LHUI-U-DECODE-001
summary: The fixed bits and the fields of LHUI.U
instruction: LHUI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x3ee, s6: -91, memory: {0x7aa: 0327}}
    run: lhui.u [a7, 0x3bc], ->s6
    expect: {s6: 0x2703}
  - name: pattern 2
    given: {a6: 0x94b, ra: -91, memory: {0x5de: 231e}}
    run: lhui.u [a6, -0x36d], ->ra
    expect: {ra: 0x1e23}
  - name: pattern 3
    given: {a2: 0xfffffffffffffefc, s2: -91, memory: {0x5bc: 3716}}
    run: lhui.u [a2, 0x6c0], ->s2
    expect: {s2: 0x1637}
  - name: pattern 4
    given: {a5: 0xe6b, x0: -91, memory: {0x97c: 111b}}
    run: lhui.u [a5, -0x4ef], ->x0
    expect: {x0: 0x1b11}
  - name: pattern 5
    given: {s7: -91, t: [24, 25, 0x8c6], memory: {0x914: ddc5}}
    run: lhui.u [t#3, 78], ->s7
    expect: {s7: 0xc5dd}
  - name: pattern 6
    given: {sp: -91, x3: 0x84a, memory: {0x4b0: 61be}}
    run: lhui.u [x3, -0x39a], ->sp
    expect: {sp: 0xbe61}
  - name: pattern 7
    given: {s3: -91, s5: 0x64d, memory: {0x776: 8540}}
    run: lhui.u [s5, 0x129], ->s3
    expect: {s3: 0x4085}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x712, a1: -91, memory: {0x71a: 1f60}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x008151ab
  - name: bit 2
    run: 0x008151ad
  - name: bit 6
    run: 0x008151e9
  - name: bit 12
    run: 0x008141a9
