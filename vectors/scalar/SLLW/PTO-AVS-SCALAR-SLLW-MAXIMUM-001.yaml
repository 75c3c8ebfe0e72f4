id: PTO-AVS-SCALAR-SLLW-MAXIMUM-001
summary: SLLW at the largest count, and at others
instruction: SLLW
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a2: -91}
run: sllw a0, a1, ->a2
cases:
- name: negative, by 31
  given: {a0: 0x75b5ad0bbbd264a7, a1: 31}
  expect: {a2: 0xffffffff80000000}
- name: positive, by 31
  given: {a0: 0xde88fd3b442d9b58, a1: 31}
  expect: {a2: 0}
- name: negative, by 30
  given: {a0: 0x16c82f2d9a15861f, a1: 30}
  expect: {a2: 0xffffffffc0000000}
- name: positive, by 30
  given: {a0: 0xbed0d57565ea79e0, a1: 30}
  expect: {a2: 0}
- name: negative, by 16
  given: {a0: 0x571a75558c9f1ea9, a1: 16}
  expect: {a2: 0x1ea90000}
- name: positive, by 16
  given: {a0: 0x88b4aafb7360e156, a1: 16}
  expect: {a2: 0xffffffffe1560000}
- name: negative, by 15
  given: {a0: 0x7b9f48a58b8b9ecb, a1: 15}
  expect: {a2: 0xffffffffcf658000}
- name: positive, by 15
  given: {a0: 0xfd87d27774746134, a1: 15}
  expect: {a2: 0x309a0000}
- name: negative, by 1
  given: {a0: 0x345931eb8f2ea6d9, a1: 1}
  expect: {a2: 0x1e5d4db2}
- name: positive, by 1
  given: {a0: 0xf305801770d15926, a1: 1}
  expect: {a2: 0xffffffffe1a2b24c}
- name: all ones
  given: {a0: -1, a1: 31}
  expect: {a2: 0xffffffff80000000}
- name: the smallest
  given: {a0: 0xffffffff80000000, a1: 31}
  expect: {a2: 0}
- name: bit 31
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0}
- name: zero
  given: {a1: 8}
  expect: {a2: 0}
