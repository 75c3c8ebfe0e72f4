id: PTO-AVS-BLOCK-HL-QPOP-STATUS-001
summary: "HL.QPOP: refused pops"
instruction: HL.QPOP
origin: avs fill, with the model's results
rule: Status 1 is an empty queue and status 2 no queue; the data is zero
given: {a0: 0x400, a1: 3, a2: 0x50136fecfe2a811e, a3: 0x9e43ce9125c72f28, a4: 19, x0: -1}
cases:
- name: no queue
  run: HL.QPOP a0, ->x0, s4; HL.QMT a0, ->s8
  expect: {s4: 0x8000000000000000, s8: 0x4000000000000000, x0: 0}
- name: a new queue
  run: HL.QMT.i a0, a1, ->zero; HL.QPOP a0, ->x0, s4; HL.QMT a0, ->s8
  expect: {s4: 0x4000000000000000, s8: 3, x0: 0}
- name: an emptied queue
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPOP a0, ->x1, s5; HL.QPOP a0, ->x0, s4; HL.QMT a0, ->s8
  expect: {s0: 2, s4: 0x4000000000000000, s8: 3, x0: 0, x1: 0x50136fecfe2a811e}
