id: PTO-AVS-SCALAR-HL-REMUW-DECODE-001
summary: "HL.REMUW: encoding"
instruction: HL.REMUW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.remuw x3, ra, ->a5, s5
    given: {a5: -91, ra: 0x77fb, s5: -91, x3: 0xbbba4dcbf26f3aa0}
    run: hl.remuw x3, ra, ->a5, s5
    expect: {a5: 0xd03, s5: 0x20547}
  - name: the fields of hl.remuw s6, a3, ->discard25, x1
    given: {a3: 0x5cfd, s6: 0x1e837fa3fffcb941, x1: -91}
    run: hl.remuw s6, a3, ->discard25, x1
    expect: {x1: 0x2c0bd}
  - name: the fields of hl.remuw t#3, t#1, ->x0, s2
    given: {s2: -91, x0: -91, t: [0x591c, 25, 0xfc917f68d446f88d]}
    run: hl.remuw t#3, t#1, ->x0, s2
    expect: {s2: 0x261d8, x0: 0x2ced}
  - name: the fields of hl.remuw a7, a1, ->u, ra
    given: {a1: 0x4e83, a7: 0x65bbf4fcd84505e7, ra: -91}
    run: hl.remuw a7, a1, ->u, ra
    expect: {ra: 0x2c12e, u: [0x275d]}
  - name: the fields of hl.remuw s1, u#2, ->a0, s8
    given: {a0: -91, s1: 0xa24c6357737b497e, s8: -91, u: [28, 0x614d]}
    run: hl.remuw s1, u#2, ->a0, s8
    expect: {a0: 0x316d, s8: 0x12fd5}
  - name: the fields of hl.remuw a4, x2, ->a7, s3
    given: {a4: 0x3601dc2c79207ed7, a7: -91, s3: -91, x2: 0x44ab}
    run: hl.remuw a4, x2, ->a7, s3
    expect: {a7: 0x1451, s3: 0x1c392}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5918c71e40c05dd4, a1: 0x4648, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00317257281e
  - name: bit 5 inverted
    run: 0x00317257282e
  - name: bit 6 inverted
    run: 0x00317257284e
  - name: bit 7 inverted
    run: 0x00317257288e
  - name: bit 8 inverted
    run: 0x00317257290e
  - name: bit 9 inverted
    run: 0x003172572a0e
  - name: bit 10 inverted
    run: 0x003172572c0e
  - name: bit 16 inverted
    run: 0x00317256280e
  - name: bit 18 inverted
    run: 0x00317253280e
  - name: bit 19 inverted
    run: 0x0031725f280e
  - name: bit 21 inverted
    run: 0x00317277280e
  - name: bit 41 inverted
    run: 0x02317257280e
  - name: bit 42 inverted
    run: 0x04317257280e
  - name: bit 43 inverted
    run: 0x08317257280e
  - name: bit 44 inverted
    run: 0x10317257280e
  - name: bit 45 inverted
    run: 0x20317257280e
  - name: bit 46 inverted
    run: 0x40317257280e
  - name: bit 47 inverted
    run: 0x80317257280e
