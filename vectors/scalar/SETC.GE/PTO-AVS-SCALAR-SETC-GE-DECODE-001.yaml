id: PTO-AVS-SCALAR-SETC-GE-DECODE-001
summary: "SETC.GE: encoding"
instruction: SETC.GE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of setc.ge s6, a5.sw
    given: {a5: 0x23523d86080026d9, s6: 0x80026d9}
    run: BSTART COND, 64; setc.ge s6, a5.sw; BSTOP
  - name: the fields of setc.ge a7, t#1.alias3
    given: {tpc: 0xfc, a7: 0x9a0792f1ef4b5bff, x3: 0x9a0792f1ef4b5bfe}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.ge a7, t#1.alias3; BSTOP
    expect: {tpc: 0x17c, t: [0x9a0792f1ef4b5bff]}
  - name: the fields of setc.ge x2, a7.uw
    given: {a7: 0x8ca26eb4b8e09d1f, x2: 0xb8e09d1e}
    run: BSTART COND, 64; setc.ge x2, a7.uw; BSTOP
    expect: {}
  - name: the fields of setc.ge s2, u#4
    given: {tpc: 0xf0, s2: 0x712b2cb2bfe14c4, x3: 0x712b2cb2bfe14c3}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge s2, u#4; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x712b2cb2bfe14c4]}
  - name: the fields of setc.ge u#3, a0.uw
    given: {tpc: 0xf4, a0: 0xd6061cc6491a1a14, x3: 0x491a1a12}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge u#3, a0.uw; BSTOP
    expect: {u: [28, 29, 0x491a1a13]}
  - name: the fields of setc.ge a0, x0.sw
    given: {a0: 0x4c36cd04, x0: 0x6e721ba64c36cd04}
    run: BSTART COND, 64; setc.ge a0, x0.sw; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x582da41d0e6a7c1a, a1: 0x582da41d0e6a7c1a}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x00315061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0031506d
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x003150e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x00315165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x00315265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x00315465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x00315865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x08315065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x10315065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x20315065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x40315065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x80315065
