id: PTO-AVS-BLOCK-HL-QMT-DECODE-001
summary: "HL.QMT: encoding"
instruction: HL.QMT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction, x2: 0x4000000000000005, x3: 0x4000000000000005}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of HL.QMT.r s6, u#3, ->a2
    given: {a2: -91, s6: 0x400, u: [28, 29, 8]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.r s6, u#3, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 5, x2: 4, x3: 0x400}
  - name: the fields of HL.QMT.is ra, t#2, ->s2
    given: {ra: 0x400, s2: -91, t: [24, 59]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is ra, t#2, ->s2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s2: 0x1d8, x0: 0x4000000000000000, x2: 0x400000000000003b, x3: 0x400}
  - name: the fields of HL.QMT.er s2, s8, ->ra
    given: {ra: -91, s2: 0x400, s8: 18}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s2, s8, ->ra
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {ra: 5, x2: 4, x3: 0x400}
  - name: the fields of HL.QMT.es t#4, a2, ->s8
    given: {a2: 76, s8: -91, t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.es t#4, a2, ->s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s8: 3, x0: 1, x1: 5, x2: 0x4000000000000003, x3: 0x400}
  - name: the fields of HL.QMT.i a4, s3, ->discard26
    given: {a4: 0x400, s3: 53}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.i a4, s3, ->discard26
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 52, x3: 0x400}
  - name: the fields of HL.QMT.ier x0, sp, ->x1
    given: {sp: 21, x0: 0x400, x1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.ier x0, sp, ->x1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->s8, s7
    expect: {x1: 0xa8, x2: 20, x3: 0x400}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: 61, a2: -91}
  cases:
  - name: bit 4 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d001e
  - name: bit 5 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d002e
  - name: bit 6 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d004e
  - name: bit 7 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d008e
  - name: bit 8 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d010e
  - name: bit 9 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d020e
  - name: bit 10 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d040e
  - name: bit 11 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d080e
  - name: bit 12 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d100e
  - name: bit 13 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d200e
  - name: bit 14 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d400e
  - name: bit 15 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027d800e
  - name: bit 16 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027c000e
  - name: bit 17 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431027f000e
  - name: bit 18 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x04310279000e
  - name: bit 20 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431026d000e
  - name: bit 21 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431025d000e
  - name: bit 22 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431023d000e
  - name: bit 29 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431227d000e
  - name: bit 30 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0431427d000e
  - name: bit 45 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x2431027d000e
  - name: bit 46 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x4431027d000e
  - name: bit 47 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x8431027d000e
