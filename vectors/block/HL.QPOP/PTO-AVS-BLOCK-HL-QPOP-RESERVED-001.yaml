id: PTO-AVS-BLOCK-HL-QPOP-RESERVED-001
summary: "HL.QPOP: second source"
instruction: HL.QPOP
origin: avs fill, with the model's results
rule: Bits 40:36, where its siblings have SrcR, are zero
breaks: word-decodes
given: {a0: 0x400, a1: -91, a2: -91, x2: 3, x3: 0x400, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
expect: {fault: IllegalInstruction}
cases:
- name: code 1
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x041121fd200e
- name: code 2
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x042121fd200e
- name: code 3
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x043121fd200e
- name: code 4
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x044121fd200e
- name: code 8
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x048121fd200e
- name: code 16
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x050121fd200e
- name: code 24
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x058121fd200e
- name: code 31
  run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; 0x05f121fd200e
