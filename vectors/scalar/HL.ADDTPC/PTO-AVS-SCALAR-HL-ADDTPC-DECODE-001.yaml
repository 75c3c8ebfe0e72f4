id: PTO-AVS-SCALAR-HL-ADDTPC-DECODE-001
summary: "HL.ADDTPC: encoding"
instruction: HL.ADDTPC
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.addtpc 0x74bee71, ->a2
    given: {a2: -91}
    run: hl.addtpc 0x74bee71, ->a2
    expect: {a2: 0x74bee71100}
  - name: the fields of hl.addtpc -0x54c2df2c, ->x0
    given: {x0: -91}
    run: hl.addtpc -0x54c2df2c, ->x0
    expect: {x0: 0xfffffab3d20d4100}
  - name: the fields of hl.addtpc 0x7ee13d00, ->t
    run: hl.addtpc 0x7ee13d00, ->t
    expect: {t: [0x7ee13d00100]}
  - name: the fields of hl.addtpc -0x1ec5fec9, ->s3
    given: {s3: -91}
    run: hl.addtpc -0x1ec5fec9, ->s3
    expect: {s3: 0xfffffe13a0137100}
  - name: the fields of hl.addtpc 0x1e34d0f9, ->s0
    given: {s0: -91}
    run: hl.addtpc 0x1e34d0f9, ->s0
    expect: {s0: 0x1e34d0f9100}
  - name: the fields of hl.addtpc 0x20dcbb4f, ->a7
    given: {a7: -91}
    run: hl.addtpc 0x20dcbb4f, ->a7
    expect: {a7: 0x20dcbb4f100}
  - name: the fields of hl.addtpc -0x2a383872, ->s8
    given: {s8: -91}
    run: hl.addtpc -0x2a383872, ->s8
    expect: {s8: 0xfffffd5c7c78e100}
  - name: the fields of hl.addtpc -0x277da156, ->s5
    given: {s5: -91}
    run: hl.addtpc -0x277da156, ->s5
    expect: {s5: 0xfffffd8825eaa100}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 16 inverted
    run: 0x24d29106ec1e
  - name: bit 17 inverted
    run: 0x24d29105ec1e
  - name: bit 18 inverted
    run: 0x24d29103ec1e
  - name: bit 19 inverted
    run: 0x24d2910fec1e
  - name: bit 21 inverted
    run: 0x24d29127ec1e
  - name: bit 22 inverted
    run: 0x24d29147ec1e
