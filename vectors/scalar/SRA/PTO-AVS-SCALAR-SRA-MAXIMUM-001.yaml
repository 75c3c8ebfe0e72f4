id: PTO-AVS-SCALAR-SRA-MAXIMUM-001
summary: SRA at the largest count, and at others
instruction: SRA
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a2: -91}
run: sra a0, a1, ->a2
cases:
- name: negative, by 63
  given: {a0: 0x921af56d3db69ec7, a1: 63}
  expect: {a2: -1}
- name: positive, by 63
  given: {a0: 0x6de50a92c2496138, a1: 63}
  expect: {a2: 0}
- name: negative, by 62
  given: {a0: 0xa2e425b6c3e21083, a1: 62}
  expect: {a2: -2}
- name: positive, by 62
  given: {a0: 0x5d1bda493c1def7c, a1: 62}
  expect: {a2: 1}
- name: negative, by 32
  given: {a0: 0x966fe7b08becadef, a1: 32}
  expect: {a2: 0xffffffff966fe7b0}
- name: positive, by 32
  given: {a0: 0x6990184f74135210, a1: 32}
  expect: {a2: 0x6990184f}
- name: negative, by 31
  given: {a0: 0x96258c3f8277e111, a1: 31}
  expect: {a2: 0xffffffff2c4b187f}
- name: positive, by 31
  given: {a0: 0x69da73c07d881eee, a1: 31}
  expect: {a2: 0xd3b4e780}
- name: negative, by 1
  given: {a0: 0x807a4701ecdc1e8d, a1: 1}
  expect: {a2: 0xc03d2380f66e0f46}
- name: positive, by 1
  given: {a0: 0x7f85b8fe1323e172, a1: 1}
  expect: {a2: 0x3fc2dc7f0991f0b9}
- name: all ones
  given: {a0: -1, a1: 63}
  expect: {a2: -1}
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 63}
  expect: {a2: -1}
- name: bit 31
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0x40000000}
- name: zero
  given: {a1: 8}
  expect: {a2: 0}
