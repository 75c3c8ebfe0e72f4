id: PTO-AVS-SCALAR-HL-ORI-DECODE-001
summary: "HL.ORI: encoding"
instruction: HL.ORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ori s1, -0x13a3e8, ->a7
    given: {a7: -91, s1: 0x8973512fd0024202}
    run: hl.ori s1, -0x13a3e8, ->a7
    expect: {a7: 0xffffffffffee5e1a}
  - name: the fields of hl.ori a5, -0x2e49e0, ->s5
    given: {a5: 0xcfd5c5752a6a5984, s5: -91}
    run: hl.ori a5, -0x2e49e0, ->s5
    expect: {s5: 0xfffffffffffbffa4}
  - name: the fields of hl.ori a6, -0x761f3d, ->x3
    given: {a6: 0x36f4e19a434522e8, x3: -91}
    run: hl.ori a6, -0x761f3d, ->x3
    expect: {x3: 0xffffffffffcde2eb}
  - name: the fields of hl.ori s6, 0x167b0b, ->a0
    given: {a0: -91, s6: 0x2b6518c04af71071}
    run: hl.ori s6, 0x167b0b, ->a0
    expect: {a0: 0x2b6518c04af77b7b}
  - name: the fields of hl.ori t#3, 0x5308d4, ->ra
    given: {ra: -91, t: [24, 25, 0xfdf634457744e406]}
    run: hl.ori t#3, 0x5308d4, ->ra
    expect: {ra: 0xfdf634457757ecd6}
  - name: the fields of hl.ori s5, 0x240776, ->x1
    given: {s5: 0x89e9b0ae4d946749, x1: -91}
    run: hl.ori s5, 0x240776, ->x1
    expect: {x1: 0x89e9b0ae4db4677f}
  - name: the fields of hl.ori a5, 0x2a81ad, ->s1
    given: {a5: 0x7533d0031c220162, s1: -91}
    run: hl.ori a5, 0x2a81ad, ->s1
    expect: {s1: 0x7533d0031c2a81ef}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x95efeee808a12df3, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x0ba131943c7e
  - name: bit 18 inverted
    run: 0x0ba131913c7e
  - name: bit 20 inverted
    run: 0x0ba131853c7e
  - name: bit 30 inverted
    run: 0x0ba171953c7e
