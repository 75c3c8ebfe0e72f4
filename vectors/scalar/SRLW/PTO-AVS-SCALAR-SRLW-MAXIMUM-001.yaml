id: PTO-AVS-SCALAR-SRLW-MAXIMUM-001
summary: SRLW at the largest count, and at others
instruction: SRLW
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a2: -91}
run: srlw a0, a1, ->a2
cases:
- name: negative, by 31
  given: {a0: 0xf1b2fc78bf70723, a1: 31}
  expect: {a2: 1}
- name: positive, by 31
  given: {a0: 0xaacec0997408f8dc, a1: 31}
  expect: {a2: 0}
- name: negative, by 30
  given: {a0: 0x177744a3ace68df5, a1: 30}
  expect: {a2: 2}
- name: positive, by 30
  given: {a0: 0xb28ed73b5319720a, a1: 30}
  expect: {a2: 1}
- name: negative, by 16
  given: {a0: 0x3ae6d04bac4c08cd, a1: 16}
  expect: {a2: 0xac4c}
- name: positive, by 16
  given: {a0: 0xe711d2e353b3f732, a1: 16}
  expect: {a2: 0x53b3}
- name: negative, by 15
  given: {a0: 0x633a48c3b45ba3b9, a1: 15}
  expect: {a2: 0x168b7}
- name: positive, by 15
  given: {a0: 0xa2631be54ba45c46, a1: 15}
  expect: {a2: 0x9748}
- name: negative, by 1
  given: {a0: 0x362d5c53bead2d0b, a1: 1}
  expect: {a2: 0x5f569685}
- name: positive, by 1
  given: {a0: 0xa59e50c74152d2f4, a1: 1}
  expect: {a2: 0x20a9697a}
- name: all ones
  given: {a0: -1, a1: 31}
  expect: {a2: 1}
- name: the smallest
  given: {a0: 0xffffffff80000000, a1: 31}
  expect: {a2: 1}
- name: bit 31
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0x40000000}
- name: zero
  given: {a1: 8}
  expect: {a2: 0}
