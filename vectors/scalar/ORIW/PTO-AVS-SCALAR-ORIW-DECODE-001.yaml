id: PTO-AVS-SCALAR-ORIW-DECODE-001
summary: The fixed bits and the fields of ORIW
instruction: ORIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x0: -91, u: [0xed278fd8205d72a4]}
    run: oriw u#1, 0x46e, ->x0
    expect: {x0: 0x205d76ee}
  - name: pattern 2
    given: {a4: 0x8edac20d4b3ac12c, s1: -91}
    run: oriw a4, 26, ->s1
    expect: {s1: 0x4b3ac13e}
  - name: pattern 3
    given: {s8: -91, x2: 0xcdef2f171a968c58}
    run: oriw x2, -0x160, ->s8
    expect: {s8: 0xfffffffffffffef8}
  - name: pattern 4
    given: {a2: -91, a6: 0x737aab33a337ad42}
    run: oriw a6, -0x60f, ->a2
    expect: {a2: 0xfffffffffffffdf3}
  - name: pattern 5
    given: {sp: 0xc1ddcdd4ccf141c1, s7: -91}
    run: oriw sp, 0x394, ->s7
    expect: {s7: 0xffffffffccf143d5}
  - name: pattern 6
    given: {a7: -91, s0: 0x424de44a4f98131d}
    run: oriw s0, -253, ->a7
    expect: {a7: -225}
  - name: pattern 7
    given: {s0: -91, s6: 0x91f31e1264dfb4e6}
    run: oriw s6, 77, ->s0
    expect: {s0: 0x64dfb4ef}
  - name: pattern 8
    given: {a7: -91, s1: 0xaa0b0248adfc1cb2}
    run: oriw s1, -44, ->a7
    expect: {a7: -10}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4a6b1c579c78c802, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x7e6131b7
  - name: bit 2
    run: 0x7e6131b1
  - name: bit 3
    run: 0x7e6131bd
  - name: bit 14
    run: 0x7e6171b5
