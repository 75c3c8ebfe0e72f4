id: PTO-AVS-SCALAR-HL-LBU-PCR-DECODE-001
summary: "HL.LBU.PCR: encoding"
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbu.pcr [-0xfcaace6], ->ra
    given: {tpc: 0x3f2abd88, ra: -91, memory: {0x9f0: 91}}
    run: hl.lbu.pcr [-0xfcaace6], ->ra
    expect: {ra: 0x91}
  - name: the fields of hl.lbu.pcr [-0x85f1fb0], ->x3
    given: {tpc: 0x217c884c, x3: -91, memory: {0x98c: 77}}
    run: hl.lbu.pcr [-0x85f1fb0], ->x3
    expect: {x3: 119}
  - name: the fields of hl.lbu.pcr [0xc1a3c68], ->s3
    given: {tpc: 0xffffffffcf971860, s3: -91, memory: {0xa00: 1d}}
    run: hl.lbu.pcr [0xc1a3c68], ->s3
    expect: {s3: 29}
  - name: the fields of hl.lbu.pcr [0x4728f86], ->s6
    given: {tpc: 0xffffffffee35c9ec, s6: -91, memory: {0x804: df}}
    run: hl.lbu.pcr [0x4728f86], ->s6
    expect: {s6: 0xdf}
  - name: the fields of hl.lbu.pcr [0x2cd8535], ->s1
    given: {tpc: 0xfffffffff4c9f064, s1: -91, memory: {0x538: 83}}
    run: hl.lbu.pcr [0x2cd8535], ->s1
    expect: {s1: 0x83}
  - name: the fields of hl.lbu.pcr [0xb0660af], ->sp
    given: {tpc: 0xffffffffd3e686d8, sp: -91, memory: {0x994: 4d}}
    run: hl.lbu.pcr [0xb0660af], ->sp
    expect: {sp: 77}
  - name: the fields of hl.lbu.pcr [-0x636e53f], ->s5
    given: {tpc: 0x18db9ef8, s5: -91, memory: {0x9fc: 27}}
    run: hl.lbu.pcr [-0x636e53f], ->s5
    expect: {s5: 39}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x734: 0b}}
  cases:
  - name: bit 16 inverted
    run: 0x00c6c138000e
  - name: bit 17 inverted
    run: 0x00c6c13b000e
  - name: bit 18 inverted
    run: 0x00c6c13d000e
  - name: bit 19 inverted
    run: 0x00c6c131000e
  - name: bit 20 inverted
    run: 0x00c6c129000e
  - name: bit 22 inverted
    run: 0x00c6c179000e
