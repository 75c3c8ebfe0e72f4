id: PTO-AVS-BLOCK-HL-QPOP-RESERVED-001
summary: "HL.QPOP: second source"
instruction: HL.QPOP
origin: avs fill, with the model's results
rule: Bits 40:36, where its siblings have SrcR, are zero
breaks: word-decodes
given: {a0: 0x400, a1: -91, a2: -91, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
expect: {fault: IllegalInstruction, x2: 4, x3: 3}
cases:
- name: code 1
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x041121fd200e
- name: code 2
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x042121fd200e
- name: code 3
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x043121fd200e
- name: code 4
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x044121fd200e
- name: code 8
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x048121fd200e
- name: code 16
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x050121fd200e
- name: code 24
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x058121fd200e
- name: code 31
  run: |
    addi zero, 0x400, ->x3
    c.movi 5, ->x2
    HL.QMT.i x3, x2, ->zero
    HL.QPUSH x3, x2, ->x2
    HL.QPUSH x3, x2, ->x3
    0x05f121fd200e
