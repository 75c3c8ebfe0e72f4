id: PTO-AVS-SCALAR-SRLIW-DECODE-001
summary: The fixed bits and the fields of SRLIW
instruction: SRLIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x2eacd558e3fbb94, s4: -91}
    run: srliw a7, 12, ->s4
    expect: {s4: 0x8e3fb}
  - name: pattern 2
    given: {x0: -91, u: [28, 29, 0x5936193e01a51d11]}
    run: srliw u#3, 12, ->x0
    expect: {x0: 0x1a51}
  - name: pattern 3
    given: {a1: 0xc5c459441fb7dbc6, x2: -91}
    run: srliw a1, 3, ->x2
    expect: {x2: 0x3f6fb78}
  - name: pattern 4
    given: {sp: -91, t: [24, 25, 26, 0x64e15c75b7468650]}
    run: srliw t#4, 18, ->sp
    expect: {sp: 0x2dd1}
  - name: pattern 5
    given: {a2: 0xe3981ae0d372408d, s0: -91}
    run: srliw a2, 27, ->s0
    expect: {s0: 26}
  - name: pattern 6
    given: {x0: 0x18cc974597d0ec2a}
    run: srliw x0, 21, ->discard24
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa9cba245579724c8, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x002151b7
  - name: bit 2
    run: 0x002151b1
  - name: bit 3
    run: 0x002151bd
  - name: bit 25
    run: 0x022151b5
  - name: bit 26
    run: 0x042151b5
  - name: bit 27
    run: 0x082151b5
  - name: bit 28
    run: 0x102151b5
  - name: bit 29
    run: 0x202151b5
  - name: bit 30
    run: 0x402151b5
  - name: bit 31
    run: 0x802151b5
