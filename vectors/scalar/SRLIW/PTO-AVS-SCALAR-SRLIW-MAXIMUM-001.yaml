id: PTO-AVS-SCALAR-SRLIW-MAXIMUM-001
summary: SRLIW at the largest count, and at others
instruction: SRLIW
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a1: -91}
run: srliw a0, 31, ->a1
cases:
- name: negative, by 31
  given: {a0: 0x2ae7a7bf9dee1bcf}
  expect: {a1: 1}
- name: positive, by 31
  given: {a0: 0xedb02ced6211e430}
  expect: {a1: 0}
- name: negative, by 30
  given: {a0: 0x54f6f419ab1d8b91}
  run: srliw a0, 30, ->a1
  expect: {a1: 2}
- name: positive, by 30
  given: {a0: 0xe03a855b54e2746e}
  run: srliw a0, 30, ->a1
  expect: {a1: 1}
- name: negative, by 16
  given: {a0: 0xf9275e9b3a3a3f7}
  run: srliw a0, 16, ->a1
  expect: {a1: 0xb3a3}
- name: positive, by 16
  given: {a0: 0xcaeeea954c5c5c08}
  run: srliw a0, 16, ->a1
  expect: {a1: 0x4c5c}
- name: negative, by 15
  given: {a0: 0x56d57221813ce97f}
  run: srliw a0, 15, ->a1
  expect: {a1: 0x10279}
- name: positive, by 15
  given: {a0: 0xfe254b937ec31680}
  run: srliw a0, 15, ->a1
  expect: {a1: 0xfd86}
- name: negative, by 1
  given: {a0: 0x5fa3caf7baad1203}
  run: srliw a0, 1, ->a1
  expect: {a1: 0x5d568901}
- name: positive, by 1
  given: {a0: 0xf4f8cb214552edfc}
  run: srliw a0, 1, ->a1
  expect: {a1: 0x22a976fe}
- name: all ones
  given: {a0: -1}
  expect: {a1: 1}
- name: the smallest
  given: {a0: 0xffffffff80000000}
  expect: {a1: 1}
- name: bit 31
  given: {a0: 0x80000000}
  run: srliw a0, 1, ->a1
  expect: {a1: 0x40000000}
- name: zero
  run: srliw a0, 8, ->a1
  expect: {a1: 0}
