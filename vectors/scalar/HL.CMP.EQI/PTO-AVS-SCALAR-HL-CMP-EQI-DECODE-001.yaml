id: PTO-AVS-SCALAR-HL-CMP-EQI-DECODE-001
summary: "HL.CMP.EQI: encoding"
instruction: HL.CMP.EQI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.eqi a0, 0x4bf604, ->s2
    given: {a0: 0x4bf604, s2: -91}
    run: hl.cmp.eqi a0, 0x4bf604, ->s2
    expect: {s2: 1}
  - name: the fields of hl.cmp.eqi x3, -0x3bf12e, ->a2
    given: {a2: -91, x3: 0xffffffffffc40ed2}
    run: hl.cmp.eqi x3, -0x3bf12e, ->a2
    expect: {a2: 1}
  - name: the fields of hl.cmp.eqi s5, -0x4c9b96, ->s7
    given: {s5: 0xffffffffffb3646a, s7: -91}
    run: hl.cmp.eqi s5, -0x4c9b96, ->s7
    expect: {s7: 1}
  - name: the fields of hl.cmp.eqi a2, 0x5a11f1, ->s6
    given: {a2: 0x5a11f1, s6: -91}
    run: hl.cmp.eqi a2, 0x5a11f1, ->s6
    expect: {s6: 1}
  - name: the fields of hl.cmp.eqi ra, 0x350887, ->s0
    given: {ra: 0x350887, s0: -91}
    run: hl.cmp.eqi ra, 0x350887, ->s0
    expect: {s0: 1}
  - name: the fields of hl.cmp.eqi s2, -0x7f44d7, ->ra
    given: {ra: -91, s2: 0xffffffffff80bb29}
    run: hl.cmp.eqi s2, -0x7f44d7, ->ra
    expect: {ra: 1}
  - name: the fields of hl.cmp.eqi t#2, 0x2cc11c, ->x0
    given: {x0: -91, t: [24, 0x2cc11c]}
    run: hl.cmp.eqi t#2, 0x2cc11c, ->x0
    expect: {x0: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4f8cd4, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0xcd4101d44f8e
  - name: bit 17 inverted
    run: 0xcd4101d74f8e
  - name: bit 18 inverted
    run: 0xcd4101d14f8e
  - name: bit 19 inverted
    run: 0xcd4101dd4f8e
  - name: bit 20 inverted
    run: 0xcd4101c54f8e
