id: PTO-AVS-SCALAR-HL-CMP-LTI-DECODE-001
summary: "HL.CMP.LTI: encoding"
instruction: HL.CMP.LTI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.lti u#3, -0x4e3d9c, ->a0
    given: {a0: -91, u: [28, 29, 0xffffffffffb1c264]}
    run: hl.cmp.lti u#3, -0x4e3d9c, ->a0
    expect: {a0: 0}
  - name: the fields of hl.cmp.lti s5, 0x5b05f, ->s6
    given: {s5: 0x5b05f, s6: -91}
    run: hl.cmp.lti s5, 0x5b05f, ->s6
    expect: {s6: 0}
  - name: the fields of hl.cmp.lti a2, 0x6e4572, ->x0
    given: {a2: 0x6e4572, x0: -91}
    run: hl.cmp.lti a2, 0x6e4572, ->x0
    expect: {x0: 0}
  - name: the fields of hl.cmp.lti t#4, 0x817a2, ->a7
    given: {a7: -91, t: [24, 25, 26, 0x817a2]}
    run: hl.cmp.lti t#4, 0x817a2, ->a7
    expect: {a7: 0}
  - name: the fields of hl.cmp.lti sp, -0x1d5f4, ->a7
    given: {sp: 0xfffffffffffe2a0b, a7: -91}
    run: hl.cmp.lti sp, -0x1d5f4, ->a7
    expect: {a7: 1}
  - name: the fields of hl.cmp.lti s1, 0x512c81, ->u
    given: {s1: 0x512c81}
    run: hl.cmp.lti s1, 0x512c81, ->u
    expect: {u: [0]}
  - name: the fields of hl.cmp.lti a1, -0x7d2667, ->a4
    given: {a1: 0xffffffffff82d998, a4: -91}
    run: hl.cmp.lti a1, -0x7d2667, ->a4
    expect: {a4: 1}
  - name: the fields of hl.cmp.lti s5, -0x44ae89, ->a0
    given: {a0: -91, s5: 0xffffffffffbb5176}
    run: hl.cmp.lti s5, -0x44ae89, ->a0
    expect: {a0: 1}
  - name: the fields of hl.cmp.lti x1, -0x77a0f0, ->s4
    given: {s4: -91, x1: 0xffffffffff885f0f}
    run: hl.cmp.lti x1, -0x77a0f0, ->s4
    expect: {s4: 1}
  - name: the fields of hl.cmp.lti x0, 0xd66eb, ->t
    given: {x0: 0xd66ea}
    run: hl.cmp.lti x0, 0xd66eb, ->t
    expect: {t: [1]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6f31a1, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x1a1141d46f3e
  - name: bit 17 inverted
    run: 0x1a1141d76f3e
  - name: bit 18 inverted
    run: 0x1a1141d16f3e
  - name: bit 19 inverted
    run: 0x1a1141dd6f3e
  - name: bit 20 inverted
    run: 0x1a1141c56f3e
