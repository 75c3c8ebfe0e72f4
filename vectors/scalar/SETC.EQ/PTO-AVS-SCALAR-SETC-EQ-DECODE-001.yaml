id: PTO-AVS-SCALAR-SETC-EQ-DECODE-001
summary: "SETC.EQ: encoding"
instruction: SETC.EQ
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of setc.eq u#1, a3.sw
    given: {tpc: 0xfc, a3: 0x3b630871837518a5, x3: 0xffffffff837518a4}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.eq u#1, a3.sw; BSTOP
    expect: {tpc: 0x17c, u: [0xffffffff837518a5]}
  - name: the fields of setc.eq x3, a0.uw
    given: {a0: 0xb927124b040fdaaa, x3: 0x40fdaaa}
    run: BSTART COND, 64; setc.eq x3, a0.uw; BSTOP
  - name: the fields of setc.eq a2, s0.alias3
    given: {a2: 0xc4450e552061f07f, s0: 0xc4450e552061f07f}
    run: BSTART COND, 64; setc.eq a2, s0.alias3; BSTOP
  - name: the fields of setc.eq a7, x2.sw
    given: {a7: 0xfffffffff842a3a1, x2: 0xbb2c21bcf842a3a1}
    run: BSTART COND, 64; setc.eq a7, x2.sw; BSTOP
  - name: the fields of setc.eq a1, u#1.uw
    given: {tpc: 0xfc, a1: 0x6649b4cf, x3: 0x42b59e826649b4ce}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.eq a1, u#1.uw; BSTOP
    expect: {tpc: 0x17c, u: [0x42b59e826649b4cf]}
  - name: the fields of setc.eq t#3, t#2
    given: {tpc: 0xf4, x2: 0x75d9f7f33ba14c1c, x3: 0x75d9f7f33ba14c1c}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->t; addi zero, 24, ->t; setc.eq t#3, t#2; BSTOP
    expect: {tpc: 0x174, t: [24, 0x75d9f7f33ba14c1d, 0x75d9f7f33ba14c1d]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfb6e1487b353b236, a1: 0xfb6e1487b353b236}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x06310061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0631006d
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x063100e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x06310165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x06310265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x06310465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x06310865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x0e310065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x16310065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x26310065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x46310065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x86310065
