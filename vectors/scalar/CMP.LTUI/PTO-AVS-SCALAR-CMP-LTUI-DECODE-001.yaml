id: PTO-AVS-SCALAR-CMP-LTUI-DECODE-001
summary: "CMP.LTUI: encoding"
instruction: CMP.LTUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.ltui t#1, 78, ->a4
    given: {a4: -91, t: [78]}
    run: cmp.ltui t#1, 78, ->a4
    expect: {a4: 0}
  - name: the fields of cmp.ltui a2, 0x895, ->x2
    given: {a2: 0x894, x2: -91}
    run: cmp.ltui a2, 0x895, ->x2
    expect: {x2: 1}
  - name: the fields of cmp.ltui s5, 0xf17, ->a7
    given: {a7: -91, s5: 0xf16}
    run: cmp.ltui s5, 0xf17, ->a7
    expect: {a7: 1}
  - name: the fields of cmp.ltui a1, 0xac0, ->s1
    given: {a1: 0xac0, s1: -91}
    run: cmp.ltui a1, 0xac0, ->s1
    expect: {s1: 0}
  - name: the fields of cmp.ltui s4, 0x120, ->a7
    given: {a7: -91, s4: 0x120}
    run: cmp.ltui s4, 0x120, ->a7
    expect: {a7: 0}
  - name: the fields of cmp.ltui a3, 0x56b, ->s5
    given: {a3: 0x56b, s5: -91}
    run: cmp.ltui a3, 0x56b, ->s5
    expect: {s5: 0}
  - name: the fields of cmp.ltui t#3, 0x6b8, ->s8
    given: {s8: -91, t: [24, 25, 0x6b8]}
    run: cmp.ltui t#3, 0x6b8, ->s8
    expect: {s8: 0}
  - name: the fields of cmp.ltui s7, 0x32d, ->s5
    given: {s5: -91, s7: 0x32c}
    run: cmp.ltui s7, 0x32d, ->s5
    expect: {s5: 1}
  - name: the fields of cmp.ltui s7, 0xf49, ->a5
    given: {a5: -91, s7: 0xf48}
    run: cmp.ltui s7, 0xf49, ->a5
    expect: {a5: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd21, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xd21161d7
  - name: bit 2 inverted
    run: 0xd21161d1
  - name: bit 3 inverted
    run: 0xd21161dd
  - name: bit 4 inverted
    run: 0xd21161c5
  - name: bit 6 inverted
    run: 0xd2116195
