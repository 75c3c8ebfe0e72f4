id: PTO-AVS-SCALAR-SRAW-MAXIMUM-001
summary: SRAW at the largest count, and at others
instruction: SRAW
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a2: -91}
run: sraw a0, a1, ->a2
cases:
- name: negative, by 31
  given: {a0: 0x57ad3b93b7baf37f, a1: 31}
  expect: {a2: -1}
- name: positive, by 31
  given: {a0: 0xce8a334f48450c80, a1: 31}
  expect: {a2: 0}
- name: negative, by 30
  given: {a0: 0xc5e215d9f7f6d47, a1: 30}
  expect: {a2: -2}
- name: positive, by 30
  given: {a0: 0x90be34f7608092b8, a1: 30}
  expect: {a2: 1}
- name: negative, by 16
  given: {a0: 0x7ce64ec38999d37b, a1: 16}
  expect: {a2: 0xffffffffffff8999}
- name: positive, by 16
  given: {a0: 0xeeb27cb376662c84, a1: 16}
  expect: {a2: 0x7666}
- name: negative, by 15
  given: {a0: 0x685eb7ba9a2b5b5, a1: 15}
  expect: {a2: 0xffffffffffff5345}
- name: positive, by 15
  given: {a0: 0x85cea113565d4a4a, a1: 15}
  expect: {a2: 0xacba}
- name: negative, by 1
  given: {a0: 0x2a97b6f7ad68d115, a1: 1}
  expect: {a2: 0xffffffffd6b4688a}
- name: positive, by 1
  given: {a0: 0xf384d17552972eea, a1: 1}
  expect: {a2: 0x294b9775}
- name: all ones
  given: {a0: -1, a1: 31}
  expect: {a2: -1}
- name: the smallest
  given: {a0: 0xffffffff80000000, a1: 31}
  expect: {a2: -1}
- name: bit 31
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0xffffffffc0000000}
- name: zero
  given: {a1: 8}
  expect: {a2: 0}
