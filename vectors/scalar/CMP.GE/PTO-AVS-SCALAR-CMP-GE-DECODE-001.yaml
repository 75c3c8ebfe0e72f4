id: PTO-AVS-SCALAR-CMP-GE-DECODE-001
summary: "CMP.GE: encoding"
instruction: CMP.GE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.ge a2, s0.uw, ->s7
    given: {a2: 0x12bc4ffa, s0: 0x5a6d1aa312bc4ffa, s7: -91}
    run: cmp.ge a2, s0.uw, ->s7
    expect: {s7: 1}
  - name: the fields of cmp.ge x2, s6, ->s4
    given: {s4: -91, s6: 0x959b581da5b5c8fe, x2: 0x959b581da5b5c8fe}
    run: cmp.ge x2, s6, ->s4
    expect: {s4: 1}
  - name: the fields of cmp.ge a7, t#3.sw, ->x1
    given: {a7: 0x692ca5ea, x1: -91, t: [24, 25, 0x193d10fd692ca5eb]}
    run: cmp.ge a7, t#3.sw, ->x1
    expect: {x1: 0}
  - name: the fields of cmp.ge t#4, s2.uw, ->sp
    given: {sp: -91, s2: 0x3d0fe4edf559f6f4, t: [24, 25, 26, 0xf559f6f4]}
    run: cmp.ge t#4, s2.uw, ->sp
    expect: {sp: 1}
  - name: the fields of cmp.ge a1, a2.sw, ->u
    given: {a1: 0x4c62bb47, a2: 0x60c2f2a54c62bb47}
    run: cmp.ge a1, a2.sw, ->u
    expect: {u: [1]}
  - name: the fields of cmp.ge u#1, x2.alias3, ->a6
    given: {a6: -91, x2: 0xdf1a47f51e9c9ca6, u: [0xdf1a47f51e9c9ca6]}
    run: cmp.ge u#1, x2.alias3, ->a6
    expect: {a6: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe54bf323, a1: 0xcb0bb9b9e54bf324, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x04315247
  - name: bit 2 inverted
    run: 0x04315241
  - name: bit 3 inverted
    run: 0x0431524d
  - name: bit 5 inverted
    run: 0x04315265
  - name: bit 6 inverted
    run: 0x04315205
  - name: bit 27 inverted
    run: 0x0c315245
  - name: bit 28 inverted
    run: 0x14315245
  - name: bit 29 inverted
    run: 0x24315245
  - name: bit 30 inverted
    run: 0x44315245
  - name: bit 31 inverted
    run: 0x84315245
