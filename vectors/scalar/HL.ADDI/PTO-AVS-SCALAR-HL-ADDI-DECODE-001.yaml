id: PTO-AVS-SCALAR-HL-ADDI-DECODE-001
summary: "HL.ADDI: encoding"
instruction: HL.ADDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.addi u#1, 0x912271, ->x0
    given: {x0: -91, u: [0x4732f24ac64aa645]}
    run: hl.addi u#1, 0x912271, ->x0
    expect: {x0: 0x4732f24ac6dbc8b6}
  - name: the fields of hl.addi sp, 0xab04ec, ->s3
    given: {sp: 0xa1568e317fc645d6, s3: -91}
    run: hl.addi sp, 0xab04ec, ->s3
    expect: {s3: 0xa1568e3180714ac2}
  - name: the fields of hl.addi a0, 0xb0d515, ->a7
    given: {a0: 0x7939a630be0a9094, a7: -91}
    run: hl.addi a0, 0xb0d515, ->a7
    expect: {a7: 0x7939a630bebb65a9}
  - name: the fields of hl.addi a3, 0x467850, ->discard27
    given: {a3: 0x1f1ef4e34b19fdc6}
    run: hl.addi a3, 0x467850, ->discard27
    expect: {}
  - name: the fields of hl.addi s7, 0x4e43a7, ->s5
    given: {s5: -91, s7: 0x2894bb119f22d602}
    run: hl.addi s7, 0x4e43a7, ->s5
    expect: {s5: 0x2894bb119f7119a9}
  - name: the fields of hl.addi s2, 0x358b8a, ->sp
    given: {sp: -91, s2: 0xd54de5af34328218}
    run: hl.addi s2, 0x358b8a, ->sp
    expect: {sp: 0xd54de5af34680da2}
  - name: the fields of hl.addi t#3, 0x48bc0a, ->a4
    given: {a4: -91, t: [24, 25, 0x7ddd923a8a48b7d3]}
    run: hl.addi t#3, 0x48bc0a, ->a4
    expect: {a4: 0x7ddd923a8a9173dd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x46a7a170eb2e229c, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x98010194c30e
  - name: bit 18 inverted
    run: 0x98010191c30e
  - name: bit 20 inverted
    run: 0x98010185c30e
