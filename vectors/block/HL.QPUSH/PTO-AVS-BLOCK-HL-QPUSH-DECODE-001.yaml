id: PTO-AVS-BLOCK-HL-QPUSH-DECODE-001
summary: "HL.QPUSH: encoding"
instruction: HL.QPUSH
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction, x2: 4, x3: 3}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of HL.QPUSH.hr x2, a0, ->s7
    given: {a0: 88, s7: -91, x2: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPUSH.hr x2, a0, ->s7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {s7: 2, s8: 3, x0: 88, x1: 1, x3: 0x400}
  - name: the fields of HL.QPUSH.e ra, u#3, ->a1
    given: {a1: -91, ra: 0x400, u: [28, 29, 61]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e ra, u#3, ->a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: the fields of HL.QPUSH x1, u#4, ->discard24
    given: {x1: 0x400, u: [28, 29, 30, 16]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH x1, u#4, ->discard24
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {s8: 3, x0: 5, x2: 1, x3: 0x400}
  - name: the fields of HL.QPUSH.he s0, a3, ->x0
    given: {a3: 26, s0: 0x400, x0: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.he s0, a3, ->x0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s8: 3, x0: 2, x1: 26, x2: 1, x3: 0x400}
  - name: the fields of HL.QPUSH.er a2, a7, ->s4
    given: {a2: 0x400, a7: 87, s4: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.er a2, a7, ->s4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s4: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: the fields of HL.QPUSH.hr t#2, s5, ->s2
    given: {s2: -91, s5: 27, t: [24, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr t#2, s5, ->s2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s2: 2, x0: 3, x1: 27, x2: 1, x3: 0x400}
  - name: the fields of HL.QPUSH.h t#3, a7, ->discard26
    given: {a7: 76, t: [24, 25, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.h t#3, a7, ->discard26
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 76, x2: 1, x3: 0x400}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: 51, a2: -91}
  cases:
  - name: bit 4 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d001e
  - name: bit 5 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d002e
  - name: bit 6 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d004e
  - name: bit 7 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d008e
  - name: bit 8 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d010e
  - name: bit 9 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d020e
  - name: bit 10 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d040e
  - name: bit 11 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d080e
  - name: bit 12 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d100e
  - name: bit 13 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d200e
  - name: bit 14 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d400e
  - name: bit 15 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127d800e
  - name: bit 16 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127c000e
  - name: bit 17 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831127f000e
  - name: bit 18 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x08311279000e
  - name: bit 20 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831126d000e
  - name: bit 22 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831123d000e
  - name: bit 29 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831327d000e
  - name: bit 30 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0831527d000e
  - name: bit 44 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x1831127d000e
  - name: bit 45 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x2831127d000e
  - name: bit 46 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x4831127d000e
  - name: bit 47 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x8831127d000e
