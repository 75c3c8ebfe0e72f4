id: PTO-AVS-BLOCK-HL-QMT-CONTROL-001
summary: HL.QMT suspends and resumes a queue
instruction: HL.QMT
origin: avs fill, with the model's results
rule: "`s` suspends and `r` resumes, after any initialization; `e` changes nothing that this core sees"
given: {a0: 0x400, a1: 3}
cases:
- name: i on no queue
  given: {a2: 0x570411551c22120d, a3: 0xaad2fe18b82bcece, a4: 94}
  run: HL.QMT.i a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 24}
- name: ie on no queue
  given: {a2: 0x55f08fd8f190c6c1, a3: 0xa624ae7493845812, a4: 65}
  run: HL.QMT.ie a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 24}
- name: is on no queue
  given: {a2: 0x46f8ed9adde0c5d6, a3: 0xa86752082ccf1ee8, a4: 65}
  run: HL.QMT.is a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 24}
- name: ir on no queue
  given: {a2: 0x5864e1431eed753d, a3: 0xaf0d870b8f703d56, a4: 20}
  run: HL.QMT.ir a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 24}
- name: ies on no queue
  given: {a2: 0x46b5b89e823d6a89, a3: 0xbe0af46cf995e186, a4: 90}
  run: HL.QMT.ies a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 24}
- name: ier on no queue
  given: {a2: 0x42a7bf508a78aea0, a3: 0xa2b97172bae26cb0, a4: 66}
  run: HL.QMT.ier a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 24}
- name: s after i
  given: {a2: 0x4173894465092be3, a3: 0xbae46ca0ac7444d8, a4: 38}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.s a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: es after i
  given: {a2: 0x54a29ac1989c9c9c, a3: 0xba97f525c51b2ab7, a4: 13}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.es a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: r after i
  given: {a2: 0x51358480a8d9562f, a3: 0xadb7d30d78a6be11, a4: 68}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.r a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 3}
- name: r after is
  given: {a2: 0x47c3b5348d1a9d3f, a3: 0xa7edf2251f487825, a4: 77}
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.r a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 3}
- name: er after is
  given: {a2: 0x503c5062ff7530a2, a3: 0xaf50cd799f141b4f, a4: 48}
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.er a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 2, s3: 3}
- name: e after is
  given: {a2: 0x42ec73d99733b8e8, a3: 0xa51a7d01ba36efbb, a4: 66}
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.e a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: s after is
  given: {a2: 0x48eb043e434ddfb7, a3: 0xb925d2dcb5406204, a4: 34}
  run: HL.QMT.is a0, a1, ->zero; HL.QMT.s a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x4000000000000003, s3: 3}
- name: s on no queue
  given: {a2: 0x55c67822a3215047, a3: 0xb1ae5aff3437e3a2, a4: 42}
  run: HL.QMT.s a0, ->s3; HL.QPUSH a0, a2, ->s0
  expect: {s0: 0x8000000000000000, s3: 0x4000000000000000}
- name: the entries outlast a suspension
  given: {a2: 0x4891bda914e1dc05, a3: 0xb13a6b0a0207eea1, a4: 76}
  run: |
    HL.QMT.i a0, a1, ->zero
    HL.QPUSH a0, a2, ->s0
    HL.QMT.s a0, ->s3
    HL.QMT.r a0, ->s2
    HL.QPOP a0, ->x0, s4
  expect: {s0: 2, s2: 2, s3: 2, x0: 0x4891bda914e1dc05}
