id: PTO-AVS-BLOCK-HL-QPOP-RESERVED-001
summary: HL.QPOP has no second source
instruction: HL.QPOP
origin: avs fill, with the model's results
rule: Bits 40:36, where its siblings have SrcR, are zero
breaks: word-decodes
given: {a0: 0x400, a1: 3, a2: 9, t: [1], u: [2, 2, 2, 2]}
expect: {fault: IllegalInstruction, s0: 2}
cases:
- name: code 1
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x00112a7d780e
- name: code 2
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x00212a7d780e
- name: code 3
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x00312a7d780e
- name: code 4
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x00412a7d780e
- name: code 8
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x00812a7d780e
- name: code 16
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x01012a7d780e
- name: code 24
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x01812a7d780e
- name: code 31
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; 0x01f12a7d780e
