id: PTO-AVS-BLOCK-HL-QPUSH-STATUS-001
summary: "HL.QPUSH: refused pushes"
instruction: HL.QPUSH
origin: avs fill, with the model's results
rule: Status 1 is a full or suspended queue, with its room, and status 2 no queue; nothing is pushed
given: {a0: 0x400, x0: -1}
cases:
- name: no queue
  given: {a1: 3, a2: 0x70fff80b2e71adf1, a3: 0xb2367cfa52dacd37, a4: 27}
  run: HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8
  expect: {s0: 0x8000000000000000, s8: 0x4000000000000000}
- name: a capacity of zero
  given: {a2: 0x4baefe55a4c52ae5, a3: 0xa01a76378f6c1d88, a4: 85}
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPOP a0, ->x0, s4
  expect: {s0: 0x4000000000000000, s4: 0x4000000000000000, x0: 0}
- name: full
  given: {a1: 1, a2: 0x75d4d512264a0757, a3: 0x96bf75b2d214035c, a4: 23}
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->x0, s4; HL.QPOP a0, ->x1, s5
  expect: {s1: 0x4000000000000000, s5: 0x4000000000000000, x0: 0x75d4d512264a0757}
- name: full.he
  given: {a1: 1, a2: 0x7da78e4954dba751, a3: 0x97579b04e6b8cf1b, a4: 66}
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH.he a0, a3, ->s1; HL.QPOP a0, ->x0, s4; HL.QPOP a0, ->x1, s5
  expect: {s1: 0x4000000000000000, s5: 0x4000000000000000, x0: 0x7da78e4954dba751}
- name: suspended
  given: {a1: 3, a2: 0x50c035d2bb8ea2a9, a3: 0x9dc36095ac5f4b5b, a4: 35}
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT.s a0, ->zero; HL.QPUSH a0, a3, ->s1; HL.QMT a0, ->s8
  expect: {s0: 2, s1: 0x4000000000000002, s8: 2}
