id: PTO-AVS-BLOCK-HL-QPOP-DECODE-001
summary: "HL.QPOP: encoding"
instruction: HL.QPOP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction, x2: 4, x3: 3}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of HL.QPOP s1, ->a3, x3
    given: {a3: -91, s1: 0x400, x3: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP s1, ->a3, x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a3: 5, s8: 1, x0: 4, x1: 3, x2: 0x400, x3: 1}
  - name: the fields of HL.QPOP.r s7, ->x0, discard28
    given: {s7: 0x400, x0: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s7, ->x0, discard28
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s8: 1, x0: 5, x1: 4, x2: 3, x3: 0x400}
  - name: the fields of HL.QPOP s6, ->ra, s4
    given: {ra: -91, s4: -91, s6: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP s6, ->ra, s4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {ra: 5, s4: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: the fields of HL.QPOP.er s4, ->a0, s5
    given: {a0: -91, s4: 0x400, s5: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.er s4, ->a0, s5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 5, s5: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: the fields of HL.QPOP.e t#4, ->discard25, a0
    given: {a0: -91, t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e t#4, ->discard25, a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: the fields of HL.QPOP.er a2, ->t, a7
    given: {a2: 0x400, a7: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.er a2, ->t, a7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a7: 1, x0: 1, x1: 4, x2: 3, x3: 0x400, t: [5]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: -91, a2: -91}
  cases:
  - name: bit 4 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd201e
  - name: bit 5 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd202e
  - name: bit 6 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd204e
  - name: bit 7 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd208e
  - name: bit 8 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd210e
  - name: bit 9 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd220e
  - name: bit 10 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fd240e
  - name: bit 16 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121fc200e
  - name: bit 17 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121ff200e
  - name: bit 18 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121f9200e
  - name: bit 20 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121ed200e
  - name: bit 22 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040121bd200e
  - name: bit 28 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040131fd200e
  - name: bit 29 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040101fd200e
  - name: bit 30 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x040161fd200e
  - name: bit 36 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x041121fd200e
  - name: bit 37 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x042121fd200e
  - name: bit 38 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x044121fd200e
  - name: bit 39 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x048121fd200e
  - name: bit 40 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x050121fd200e
  - name: bit 43 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x0c0121fd200e
  - name: bit 44 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x140121fd200e
  - name: bit 45 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x240121fd200e
  - name: bit 46 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x440121fd200e
  - name: bit 47 inverted
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; 0x840121fd200e
