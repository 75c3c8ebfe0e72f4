id: PTO-AVS-SCALAR-MULUW-DECODE-001
summary: "MULUW: encoding"
instruction: MULUW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of muluw s8, a3, ->s6
    given: {a3: 0xe82593e9bb903af7, s6: -91, s8: 0xb565ed121279aa43}
    run: muluw s8, a3, ->s6
    expect: {s6: 0x1aa674a5}
  - name: the fields of muluw t#2, u#4, ->a6
    given: {a6: -91, t: [24, 0xd210039f4c9787dc], u: [28, 29, 30, 0x853a837b26d06800]}
    run: muluw t#2, u#4, ->a6
    expect: {a6: 0xffffffff99f16000}
  - name: the fields of muluw s1, x0, ->discard28
    given: {s1: 0xcb2c8aaae64d90a7, x0: 0xdb0f5bc2ba5818b1}
    run: muluw s1, x0, ->discard28
    expect: {}
  - name: the fields of muluw u#3, a0, ->s7
    given: {a0: 0xeae662e7f7f9fd4d, s7: -91, u: [28, 29, 0xab44f6458d3dad2f]}
    run: muluw u#3, a0, ->s7
    expect: {s7: 0x3b6b8a23}
  - name: the fields of muluw a2, a7, ->s4
    given: {a2: 0xaf1e5d92b5873cbe, a7: 0x5ce64819c12f0d42, s4: -91}
    run: muluw a2, a7, ->s4
    expect: {s4: 0xfd54efc}
  - name: the fields of muluw a1, t#3, ->a5
    given: {a1: 0x285b2032f49b30f5, a5: -91, t: [24, 25, 0x2aa445312f55d2f3]}
    run: muluw a1, t#3, ->a5
    expect: {a5: 0xffffffffb9d1728f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9a6432a6da72fe52, a1: 0xfb2735a2e6128e4e, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00313243
  - name: bit 25 inverted
    run: 0x02313247
  - name: bit 26 inverted
    run: 0x04313247
  - name: bit 27 inverted
    run: 0x08313247
  - name: bit 28 inverted
    run: 0x10313247
  - name: bit 29 inverted
    run: 0x20313247
  - name: bit 30 inverted
    run: 0x40313247
  - name: bit 31 inverted
    run: 0x80313247
