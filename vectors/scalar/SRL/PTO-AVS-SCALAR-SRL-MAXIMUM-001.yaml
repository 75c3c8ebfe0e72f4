id: PTO-AVS-SCALAR-SRL-MAXIMUM-001
summary: SRL at the largest count, and at others
instruction: SRL
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a2: -91}
run: srl a0, a1, ->a2
cases:
- name: negative, by 63
  given: {a0: 0xa1c24d39e467bddb, a1: 63}
  expect: {a2: 1}
- name: positive, by 63
  given: {a0: 0x5e3db2c61b984224, a1: 63}
  expect: {a2: 0}
- name: negative, by 62
  given: {a0: 0xa083f05b4198013d, a1: 62}
  expect: {a2: 2}
- name: positive, by 62
  given: {a0: 0x5f7c0fa4be67fec2, a1: 62}
  expect: {a2: 1}
- name: negative, by 32
  given: {a0: 0xb8441f6c09cb96f9, a1: 32}
  expect: {a2: 0xb8441f6c}
- name: positive, by 32
  given: {a0: 0x47bbe093f6346906, a1: 32}
  expect: {a2: 0x47bbe093}
- name: negative, by 31
  given: {a0: 0x83b25fc40d3d21b9, a1: 31}
  expect: {a2: 0x10764bf88}
- name: positive, by 31
  given: {a0: 0x7c4da03bf2c2de46, a1: 31}
  expect: {a2: 0xf89b4077}
- name: negative, by 1
  given: {a0: 0x926861ae39e0071f, a1: 1}
  expect: {a2: 0x493430d71cf0038f}
- name: positive, by 1
  given: {a0: 0x6d979e51c61ff8e0, a1: 1}
  expect: {a2: 0x36cbcf28e30ffc70}
- name: all ones
  given: {a0: -1, a1: 63}
  expect: {a2: 1}
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 63}
  expect: {a2: 1}
- name: bit 31
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0x40000000}
- name: zero
  given: {a1: 8}
  expect: {a2: 0}
