id: PTO-AVS-BLOCK-HL-QPOP-DECODE-001
summary: "HL.QPOP: encoding"
instruction: HL.QPOP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of HL.QPOP s1, ->a3, x3
    given: {a3: -91, s1: 0x400, x1: 3, x2: 0x400, x3: -91}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPOP s1, ->a3, x3
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a3: 3, x1: 2, x3: 0}
  - name: the fields of HL.QPOP.r s7, ->x0, discard28
    given: {s7: 0x400, x0: -91, x2: 3, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.r s7, ->x0, discard28
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {x0: 3, x2: 2}
  - name: the fields of HL.QPOP s6, ->ra, s4
    given: {ra: -91, s4: -91, s6: 0x400, x2: 3, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP s6, ->ra, s4
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {ra: 3, s4: 0, x2: 2}
  - name: the fields of HL.QPOP.er s4, ->a0, s5
    given: {a0: -91, s4: 0x400, s5: -91, x2: 3, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.er s4, ->a0, s5
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 3, s5: 0, x2: 2}
  - name: the fields of HL.QPOP.e t#4, ->discard25, a0
    given: {a0: -91, x2: 3, x3: 0x400, t: [24, 25, 26, 0x400]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.e t#4, ->discard25, a0
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 0, x2: 2}
  - name: the fields of HL.QPOP.er a2, ->t, a7
    given: {a2: 0x400, a7: -91, x2: 3, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.er a2, ->t, a7
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a7: 0, x2: 2, t: [3]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: -91, a2: -91, x2: 3, x3: 0x400}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd201e
  - name: bit 5 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd202e
  - name: bit 6 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd204e
  - name: bit 7 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd208e
  - name: bit 8 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd210e
  - name: bit 9 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd220e
  - name: bit 10 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fd240e
  - name: bit 16 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121fc200e
  - name: bit 17 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121ff200e
  - name: bit 18 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121f9200e
  - name: bit 20 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121ed200e
  - name: bit 22 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040121bd200e
  - name: bit 28 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040131fd200e
  - name: bit 29 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040101fd200e
  - name: bit 30 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x040161fd200e
  - name: bit 36 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x041121fd200e
  - name: bit 37 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x042121fd200e
  - name: bit 38 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x044121fd200e
  - name: bit 39 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x048121fd200e
  - name: bit 40 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x050121fd200e
  - name: bit 43 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x0c0121fd200e
  - name: bit 44 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x140121fd200e
  - name: bit 45 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x240121fd200e
  - name: bit 46 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x440121fd200e
  - name: bit 47 inverted
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x840121fd200e
