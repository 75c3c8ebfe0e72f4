id: PTO-AVS-SCALAR-SETC-OR-DECODE-001
summary: "SETC.OR: encoding"
instruction: SETC.OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of setc.or s1, x2.uw
    given: {x2: -1}
    run: BSTART COND, 64; setc.or s1, x2.uw; BSTOP
  - name: the fields of setc.or s7, ra.not
    run: BSTART COND, 64; setc.or s7, ra.not; BSTOP
  - name: the fields of setc.or u#4, a1.sw
    given: {tpc: 0xf0, a1: 0x8b3c39a4914e4c42}
    run: BSTART COND, 64; addi zero, 0, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or u#4, a1.sw; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0]}
  - name: the fields of setc.or a3, s1.sw
    run: BSTART COND, 64; setc.or a3, s1.sw; BSTOP
    expect: {}
  - name: the fields of setc.or s5, u#2
    given: {tpc: 0xf8, x3: 0x2ee0b0f70cf762c5}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.or s5, u#2; BSTOP
    expect: {tpc: 0x178, u: [28, 0x2ee0b0f70cf762c6]}
  - name: the fields of setc.or s0, s6.uw
    given: {s6: -1}
    run: BSTART COND, 64; setc.or s0, s6.uw; BSTOP
  - name: the fields of setc.or x3, a3.sw
    given: {x3: 0x616f}
    run: BSTART COND, 64; setc.or x3, a3.sw; BSTOP
  - name: the fields of setc.or s1, x3.uw
    given: {s1: 0x2919}
    run: BSTART COND, 64; setc.or s1, x3.uw; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a1: -1}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x00313061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0031306d
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x003130e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x00313165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x00313265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x00313465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x00313865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x08313065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x10313065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x20313065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x40313065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x80313065
