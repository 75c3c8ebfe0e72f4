id: PTO-AVS-SCALAR-HL-CMP-LTUI-DECODE-001
summary: "HL.CMP.LTUI: encoding"
instruction: HL.CMP.LTUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {s5: 0}
  cases:
  - name: the fields of hl.cmp.ltui a3, 0xb06113, ->s4
    given: {a3: 0xb06113, s4: -91}
    run: hl.cmp.ltui a3, 0xb06113, ->s4
    expect: {s4: 0}
  - name: the fields of hl.cmp.ltui x1, 0x4b8c8, ->discard26
    given: {x1: 0x4b8c7}
    run: hl.cmp.ltui x1, 0x4b8c8, ->discard26
    expect: {}
  - name: the fields of hl.cmp.ltui ra, 0x8d9790, ->a4
    given: {a4: -91, ra: 0x8d9790}
    run: hl.cmp.ltui ra, 0x8d9790, ->a4
    expect: {a4: 0}
  - name: the fields of hl.cmp.ltui x2, 0x69812f, ->s5
    given: {s5: -91, x2: 0x69812f}
    run: hl.cmp.ltui x2, 0x69812f, ->s5
  - name: the fields of hl.cmp.ltui ra, 0xb22aac, ->sp
    given: {sp: -91, ra: 0xb22aac}
    run: hl.cmp.ltui ra, 0xb22aac, ->sp
    expect: {sp: 0}
  - name: the fields of hl.cmp.ltui t#1, 0x435c62, ->s2
    given: {s2: -91, t: [0x435c62]}
    run: hl.cmp.ltui t#1, 0x435c62, ->s2
    expect: {s2: 0}
  - name: the fields of hl.cmp.ltui sp, 0x5e4655, ->s5
    given: {sp: 0x5e4655, s5: -91}
    run: hl.cmp.ltui sp, 0x5e4655, ->s5
  - name: the fields of hl.cmp.ltui x0, 0xce774f, ->s2
    given: {s2: -91, x0: 0xce774e}
    run: hl.cmp.ltui x0, 0xce774f, ->s2
    expect: {s2: 1}
  - name: the fields of hl.cmp.ltui x3, 0xe58137, ->a3
    given: {a3: -91, x3: 0xe58136}
    run: hl.cmp.ltui x3, 0xe58137, ->a3
    expect: {a3: 1}
  - name: the fields of hl.cmp.ltui x1, 0x77de66, ->a3
    given: {a3: -91, x1: 0x77de65}
    run: hl.cmp.ltui x1, 0x77de66, ->a3
    expect: {a3: 1}
  - name: the fields of hl.cmp.ltui s4, 0xec8e95, ->s7
    given: {s4: 0xec8e94, s7: -91}
    run: hl.cmp.ltui s4, 0xec8e95, ->s7
    expect: {s7: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x360752, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x753161d4360e
  - name: bit 17 inverted
    run: 0x753161d7360e
  - name: bit 18 inverted
    run: 0x753161d1360e
  - name: bit 19 inverted
    run: 0x753161dd360e
  - name: bit 20 inverted
    run: 0x753161c5360e
  - name: bit 22 inverted
    run: 0x75316195360e
