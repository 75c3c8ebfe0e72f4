id: PTO-AVS-BLOCK-HL-QMT-CONTROL-001
summary: "HL.QMT: suspension"
instruction: HL.QMT
origin: avs fill, with the model's results
rule: "`s` suspends and `r` resumes, after any initialization; `e` changes nothing that this core sees"
given: {a0: 0x400, a1: 3, a2: 0x60b883a6aa6017b1, a3: 0xad93456759602d8c, a4: 11, x0: -1}
expect: {s0: 2, s3: 24}
cases:
- name: i on no queue
  run: HL.QMT.i a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
- name: ie on no queue
  run: HL.QMT.ie a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
- name: is on no queue
  run: HL.QMT.is a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 24}
- name: ir on no queue
  run: HL.QMT.ir a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
- name: ies on no queue
  run: HL.QMT.ies a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 24}
- name: ier on no queue
  run: HL.QMT.ier a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
- name: s on no queue
  run: HL.QMT.s a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x8000000000000000, s3: 0x4000000000000000}
- name: s after i
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.s a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: es after i
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.es a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: r after i
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.r a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 3}
- name: r after is
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.r a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 3}
- name: er after is
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.er a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 3}
- name: e after is
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.e a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: s after is
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.s a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: the entries outlast a suspension
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT.s a0, ->s3; HL.QMT.r a0, ->s2; HL.QPOP a0, ->x0, s4
  expect: {s0: 2, s2: 2, s3: 2, x0: 0x60b883a6aa6017b1}
