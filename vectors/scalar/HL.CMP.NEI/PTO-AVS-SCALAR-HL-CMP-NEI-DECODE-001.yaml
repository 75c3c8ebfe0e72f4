id: PTO-AVS-SCALAR-HL-CMP-NEI-DECODE-001
summary: "HL.CMP.NEI: encoding"
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.nei a2, -0x17ab47, ->s1
    given: {a2: 0xffffffffffe854b9, s1: -91}
    run: hl.cmp.nei a2, -0x17ab47, ->s1
    expect: {s1: 0}
  - name: the fields of hl.cmp.nei a1, 0x527e62, ->sp
    given: {sp: -91, a1: 0x527e62}
    run: hl.cmp.nei a1, 0x527e62, ->sp
    expect: {sp: 0}
  - name: the fields of hl.cmp.nei t#1, -0x78f2e5, ->s6
    given: {s6: -91, t: [0xffffffffff870d1b]}
    run: hl.cmp.nei t#1, -0x78f2e5, ->s6
    expect: {s6: 0}
  - name: the fields of hl.cmp.nei a5, 0x4fa188, ->a0
    given: {a0: -91, a5: 0x4fa188}
    run: hl.cmp.nei a5, 0x4fa188, ->a0
    expect: {a0: 0}
  - name: the fields of hl.cmp.nei a6, 0x28ab74, ->discard26
    given: {a6: 0x28ab73}
    run: hl.cmp.nei a6, 0x28ab74, ->discard26
    expect: {}
  - name: the fields of hl.cmp.nei x1, -0x4bbfba, ->x2
    given: {x1: 0xffffffffffb44046, x2: -91}
    run: hl.cmp.nei x1, -0x4bbfba, ->x2
    expect: {x2: 0}
  - name: the fields of hl.cmp.nei t#3, 0x119285, ->s2
    given: {s2: -91, t: [24, 25, 0x119285]}
    run: hl.cmp.nei t#3, 0x119285, ->s2
    expect: {s2: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x699a5a, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0xa5a111d4699e
  - name: bit 17 inverted
    run: 0xa5a111d7699e
  - name: bit 18 inverted
    run: 0xa5a111d1699e
  - name: bit 19 inverted
    run: 0xa5a111dd699e
  - name: bit 20 inverted
    run: 0xa5a111c5699e
