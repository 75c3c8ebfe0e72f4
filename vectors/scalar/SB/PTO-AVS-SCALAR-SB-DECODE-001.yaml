id: PTO-AVS-SCALAR-SB-DECODE-001
summary: The fixed bits and the fields of SB
instruction: SB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xffffffff0000056e, a1: -15, u: [28, 29, 0x3ca24eda43eeb3ab], memory: {0x55f: dd}}
    run: sb u#3, [sp, a1.uw]
    expect: {memory: {0x55f: ab}}
  - name: pattern 2
    given: {sp: 0x9f99267b7ac6b063, a7: 0x9bd, s4: -13, memory: {0x9b0: 71}}
    run: sb sp, [a7, s4.sw]
    expect: {memory: {0x9b0: 63}}
  - name: pattern 3
    given: {a4: 0x86f, s7: 0xa60332be1f226b72, t: [24, 25, 10], memory: {0x879: 91}}
    run: sb s7, [a4, t#3.sw]
    expect: {memory: {0x879: 72}}
  - name: pattern 4
    given: {a2: -13, a7: 0xd72ca0c8cdfdb89c, x2: 0xffffffff000005fd, memory: {0x5f0: 0f}}
    run: sb a7, [x2, a2.uw]
    expect: {memory: {0x5f0: 9c}}
  - name: pattern 5
    given: {s3: 0x7c3d1499eb283178, x0: 11, t: [24, 25, 26, 0x580], memory: {0x58b: eb}}
    run: sb s3, [t#4, x0.sw]
    expect: {memory: {0x58b: 78}}
  - name: pattern 6
    given: {x1: 0xa0bf06d312432195, t: [24, -12], u: [0xffffffff0000072f], memory: {0x723: 0b}}
    run: sb x1, [u#1, t#2.uw]
    expect: {memory: {0x723: 95}}
  - name: pattern 7
    given: {a2: 0x69848118426df25f, a4: 13, a6: 0x4c8, memory: {0x4bb: 13}}
    run: sb a2, [a6, a4.neg]
    expect: {memory: {0x4bb: 5f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf1e08ac85994b653, a1: 0x9b6, a2: 5, memory: {0x9bb: 87}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1041804b
  - name: bit 2
    run: 0x1041804d
  - name: bit 7
    run: 0x104180c9
  - name: bit 8
    run: 0x10418149
  - name: bit 9
    run: 0x10418249
  - name: bit 10
    run: 0x10418449
  - name: bit 11
    run: 0x10418849
  - name: bit 14
    run: 0x1041c049
