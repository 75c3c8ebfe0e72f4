id: PTO-AVS-SCALAR-SLLI-MAXIMUM-001
summary: SLLI at the largest count, and at others
instruction: SLLI
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a1: -91}
run: slli a0, 63, ->a1
cases:
- name: negative, by 63
  given: {a0: 0x99fb8d7b8883e6db}
  expect: {a1: 0x8000000000000000}
- name: positive, by 63
  given: {a0: 0x66047284777c1924}
  expect: {a1: 0}
- name: negative, by 62
  given: {a0: 0x93987eb33fc5d0b7}
  run: slli a0, 62, ->a1
  expect: {a1: 0xc000000000000000}
- name: positive, by 62
  given: {a0: 0x6c67814cc03a2f48}
  run: slli a0, 62, ->a1
  expect: {a1: 0}
- name: negative, by 32
  given: {a0: 0x961c598d11f7e8cb}
  run: slli a0, 32, ->a1
  expect: {a1: 0x11f7e8cb00000000}
- name: positive, by 32
  given: {a0: 0x69e3a672ee081734}
  run: slli a0, 32, ->a1
  expect: {a1: 0xee08173400000000}
- name: negative, by 31
  given: {a0: 0x8ae06cb37356a669}
  run: slli a0, 31, ->a1
  expect: {a1: 0xb9ab533480000000}
- name: positive, by 31
  given: {a0: 0x751f934c8ca95996}
  run: slli a0, 31, ->a1
  expect: {a1: 0x4654accb00000000}
- name: negative, by 1
  given: {a0: 0x9291fe46053aa443}
  run: slli a0, 1, ->a1
  expect: {a1: 0x2523fc8c0a754886}
- name: positive, by 1
  given: {a0: 0x6d6e01b9fac55bbc}
  run: slli a0, 1, ->a1
  expect: {a1: 0xdadc0373f58ab778}
- name: all ones
  given: {a0: -1}
  expect: {a1: 0x8000000000000000}
- name: the smallest
  given: {a0: 0x8000000000000000}
  expect: {a1: 0}
- name: bit 31
  given: {a0: 0x80000000}
  run: slli a0, 1, ->a1
  expect: {a1: 0x100000000}
- name: zero
  run: slli a0, 8, ->a1
  expect: {a1: 0}
