id: PTO-AVS-SCALAR-CMP-LTI-DECODE-001
summary: "CMP.LTI: encoding"
instruction: CMP.LTI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.lti sp, -0x3d4, ->s7
    given: {sp: 0xfffffffffffffc2c, s7: -91}
    run: cmp.lti sp, -0x3d4, ->s7
    expect: {s7: 0}
  - name: the fields of cmp.lti s4, -0x7bd, ->a2
    given: {a2: -91, s4: 0xfffffffffffff843}
    run: cmp.lti s4, -0x7bd, ->a2
    expect: {a2: 0}
  - name: the fields of cmp.lti t#1, 0x330, ->x1
    given: {x1: -91, t: [0x330]}
    run: cmp.lti t#1, 0x330, ->x1
    expect: {x1: 0}
  - name: the fields of cmp.lti a6, 0x21f, ->s0
    given: {a6: 0x21f, s0: -91}
    run: cmp.lti a6, 0x21f, ->s0
    expect: {s0: 0}
  - name: the fields of cmp.lti x2, -0x270, ->u
    given: {x2: 0xfffffffffffffd90}
    run: cmp.lti x2, -0x270, ->u
    expect: {u: [0]}
  - name: the fields of cmp.lti x0, 234, ->sp
    given: {sp: -91, x0: 0xea}
    run: cmp.lti x0, 234, ->sp
    expect: {sp: 0}
  - name: the fields of cmp.lti a1, 0x7c5, ->a6
    given: {a1: 0x7c5, a6: -91}
    run: cmp.lti a1, 0x7c5, ->a6
    expect: {a6: 0}
  - name: the fields of cmp.lti s4, -44, ->a6
    given: {a6: -91, s4: -45}
    run: cmp.lti s4, -44, ->a6
    expect: {a6: 1}
  - name: the fields of cmp.lti a6, 0x5fe, ->t
    given: {a6: 0x5fd}
    run: cmp.lti a6, 0x5fe, ->t
    expect: {t: [1]}
  - name: the fields of cmp.lti a1, -0x397, ->a0
    given: {a0: -91, a1: 0xfffffffffffffc68}
    run: cmp.lti a1, -0x397, ->a0
    expect: {a0: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1e4, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x1e4141d7
  - name: bit 2 inverted
    run: 0x1e4141d1
  - name: bit 3 inverted
    run: 0x1e4141dd
  - name: bit 4 inverted
    run: 0x1e4141c5
