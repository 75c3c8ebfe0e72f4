id: PTO-AVS-BLOCK-HL-QPOP-RESERVED-001
summary: "HL.QPOP: encoding"
instruction: HL.QPOP
origin: avs fill, with the model's results
rule: A word that differs in one fixed bit, and is no other instruction, is illegal
breaks: word-decodes
given: {a0: 0x400, a1: -91, a2: -91}
expect: {fault: IllegalInstruction, x2: 4, x3: 3}
cases:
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
