id: PTO-AVS-SCALAR-HL-SETRET-DECODE-001
summary: "HL.SETRET: encoding"
instruction: HL.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.setret 0x6a8a54a4, ->ra
    run: hl.setret 0x6a8a54a4, ->ra
    expect: {ra: 0xd514aa48}
  - name: the fields of hl.setret 0x5f8dba, ->ra
    run: hl.setret 0x5f8dba, ->ra
    expect: {ra: 0xbf1c74}
  - name: the fields of hl.setret 0x95c09702, ->ra
    run: hl.setret 0x95c09702, ->ra
    expect: {ra: 0x12b812f04}
  - name: the fields of hl.setret 0x742570d2, ->ra
    run: hl.setret 0x742570d2, ->ra
    expect: {ra: 0xe84ae2a4}
  - name: the fields of hl.setret 0x8a98e259, ->ra
    run: hl.setret 0x8a98e259, ->ra
    expect: {ra: 0x11531c5b2}
  - name: the fields of hl.setret 0xcd340965, ->ra
    run: hl.setret 0xcd340965, ->ra
    expect: {ra: 0x19a6813ca}
  - name: the fields of hl.setret 0x33632a0d, ->ra
    run: hl.setret 0x33632a0d, ->ra
    expect: {ra: 0x66c6551a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 16 inverted
    run: 0x13597506f4ee
  - name: bit 17 inverted
    run: 0x13597505f4ee
  - name: bit 18 inverted
    run: 0x13597503f4ee
  - name: bit 19 inverted
    run: 0x1359750ff4ee
  - name: bit 21 inverted
    run: 0x13597527f4ee
  - name: bit 22 inverted
    run: 0x13597547f4ee
