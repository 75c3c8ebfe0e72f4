id: PTO-AVS-SCALAR-SETC-LTU-DECODE-001
summary: "SETC.LTU: encoding"
instruction: SETC.LTU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of setc.ltu u#4, a4
    given: {tpc: 0xf0, a4: 0xfd67292db54a3e7e, x3: 0xfd67292db54a3e7d}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu u#4, a4; BSTOP
    expect: {u: [28, 29, 30, 0xfd67292db54a3e7e]}
  - name: the fields of setc.ltu a5, s8
    given: {a5: 0xda030edde0303526, s8: 0xda030edde0303526}
    run: BSTART COND, 64; setc.ltu a5, s8; BSTOP
    expect: {}
  - name: the fields of setc.ltu a7, t#1.alias3
    given: {tpc: 0xfc, a7: 0x43d85e2f2bc83264, x3: 0x43d85e2f2bc83263}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.ltu a7, t#1.alias3; BSTOP
    expect: {t: [0x43d85e2f2bc83264]}
  - name: the fields of setc.ltu a0, s2.sw
    given: {a0: 0xffffffffb52e814a, s2: 0x2565f9ebb52e814b}
    run: BSTART COND, 64; setc.ltu a0, s2.sw; BSTOP
  - name: the fields of setc.ltu u#1, t#2.uw
    given: {tpc: 0xf4, x2: 0x184ff596, x3: 0x7d561515184ff596}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.ltu u#1, t#2.uw; BSTOP
    expect: {t: [24, 0x7d561515184ff597], u: [0x184ff597]}
  - name: the fields of setc.ltu s5, a4.alias3
    given: {a4: 0x45a01c86c8e9b27f, s5: 0x45a01c86c8e9b27e}
    run: BSTART COND, 64; setc.ltu s5, a4.alias3; BSTOP
  - name: the fields of setc.ltu x3, t#2.uw
    given: {tpc: 0xf8, x2: 0xe0b55f5c4948831b, x3: 0x4948831b}
    run: BSTART COND, 64; addi x2, 1, ->t; addi zero, 24, ->t; setc.ltu x3, t#2.uw; BSTOP
    expect: {tpc: 0x178, t: [24, 0xe0b55f5c4948831c]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc9aa0ee3, a1: 0xf14e28e4c9aa0ee4}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x04316061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0431606d
  - name: bit 6 inverted
    run: BSTART COND, 64; 0x04316025
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x043160e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x04316165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x04316265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x04316465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x04316865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x0c316065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x14316065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x24316065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x44316065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x84316065
