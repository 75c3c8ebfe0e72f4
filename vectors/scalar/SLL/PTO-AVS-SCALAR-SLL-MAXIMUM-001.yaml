id: PTO-AVS-SCALAR-SLL-MAXIMUM-001
summary: SLL at the largest count, and at others
instruction: SLL
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a2: -91}
run: sll a0, a1, ->a2
cases:
- name: negative, by 63
  given: {a0: 0x9d22e998d486cb09, a1: 63}
  expect: {a2: 0x8000000000000000}
- name: positive, by 63
  given: {a0: 0x62dd16672b7934f6, a1: 63}
  expect: {a2: 0}
- name: negative, by 62
  given: {a0: 0x844009f755beeb5d, a1: 62}
  expect: {a2: 0x4000000000000000}
- name: positive, by 62
  given: {a0: 0x7bbff608aa4114a2, a1: 62}
  expect: {a2: 0x8000000000000000}
- name: negative, by 32
  given: {a0: 0x92fcffa1c057193f, a1: 32}
  expect: {a2: 0xc057193f00000000}
- name: positive, by 32
  given: {a0: 0x6d03005e3fa8e6c0, a1: 32}
  expect: {a2: 0x3fa8e6c000000000}
- name: negative, by 31
  given: {a0: 0xa9ee6a40e53de13b, a1: 31}
  expect: {a2: 0x729ef09d80000000}
- name: positive, by 31
  given: {a0: 0x561195bf1ac21ec4, a1: 31}
  expect: {a2: 0x8d610f6200000000}
- name: negative, by 1
  given: {a0: 0x9217d9ff546e292d, a1: 1}
  expect: {a2: 0x242fb3fea8dc525a}
- name: positive, by 1
  given: {a0: 0x6de82600ab91d6d2, a1: 1}
  expect: {a2: 0xdbd04c015723ada4}
- name: all ones
  given: {a0: -1, a1: 63}
  expect: {a2: 0x8000000000000000}
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 63}
  expect: {a2: 0}
- name: bit 31
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0x100000000}
- name: zero
  given: {a1: 8}
  expect: {a2: 0}
