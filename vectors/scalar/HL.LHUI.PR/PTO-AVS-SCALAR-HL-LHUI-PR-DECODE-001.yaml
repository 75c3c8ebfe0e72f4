id: PTO-AVS-SCALAR-HL-LHUI-PR-DECODE-001
summary: "HL.LHUI.PR: encoding"
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhui.pr [a2, -0x39b4], ->discard24, a0
    given: {a0: -91, a2: 0x7b6a, memory: {0x802: 4594}}
    run: hl.lhui.pr [a2, -0x39b4], ->discard24, a0
    expect: {a0: 0x802}
  - name: the fields of hl.lhui.pr [t#3, 0x289d], ->discard28, s5
    given: {s5: -91, t: [24, 25, 0xffffffffffffb796], memory: {0x8d0: dfc7}}
    run: hl.lhui.pr [t#3, 0x289d], ->discard28, s5
    expect: {s5: 0x8d0}
  - name: the fields of hl.lhui.pr [u#2, 0xd225], ->a5, sp
    given: {sp: -91, a5: -91, u: [28, 0xfffffffffffe60d8], memory: {0x522: c339}}
    run: hl.lhui.pr [u#2, 0xd225], ->a5, sp
    expect: {sp: 0x522, a5: 0x39c3}
  - name: the fields of hl.lhui.pr [a3, 0xde2], ->s3, x0
    given: {a3: 0xffffffffffffe9f6, s3: -91, x0: -91, memory: {0x5ba: cbf9}}
    run: hl.lhui.pr [a3, 0xde2], ->s3, x0
    expect: {s3: 0xf9cb, x0: 0x5ba}
  - name: the fields of hl.lhui.pr [a0, 0x5171], ->s6, u
    given: {a0: 0xffffffffffff669a, s6: -91, memory: {0x97c: ef5b}}
    run: hl.lhui.pr [a0, 0x5171], ->s6, u
    expect: {s6: 0x5bef, u: [0x97c]}
  - name: the fields of hl.lhui.pr [s6, -0xdd6e], ->sp, s4
    given: {sp: -91, s4: -91, s6: 0x1c4a8, memory: {0x9cc: e59e}}
    run: hl.lhui.pr [s6, -0xdd6e], ->sp, s4
    expect: {sp: 0x9ee5, s4: 0x9cc}
  - name: the fields of hl.lhui.pr [ra, -0x42f6], ->a0, a7
    given: {a0: -91, a7: -91, ra: 0x8c34, memory: {0x648: 95f9}}
    run: hl.lhui.pr [ra, -0x42f6], ->a0, a7
    expect: {a0: 0xf995, a7: 0x648}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x70c, a1: -91, a2: -91, memory: {0x700: 9f32}}
  cases:
  - name: bit 16 inverted
    run: 0xffa1519827ee
  - name: bit 17 inverted
    run: 0xffa1519b27ee
  - name: bit 19 inverted
    run: 0xffa1519127ee
  - name: bit 20 inverted
    run: 0xffa1518927ee
  - name: bit 29 inverted
    run: 0xffa1719927ee
