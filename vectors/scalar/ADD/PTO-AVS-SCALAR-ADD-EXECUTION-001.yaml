id: PTO-AVS-SCALAR-ADD-EXECUTION-001
summary: ADD at the limits of its sources
instruction: ADD
origin: avs fill, with the model's results
rule: The result wraps at 64 bits
given: {a2: -91}
run: add a0, a1, ->a2
cases:
- name: zeros
  expect: {a2: 0}
- name: all ones
  given: {a0: -1, a1: -1}
  expect: {a2: -2}
- name: 0 and -1
  given: {a1: -1}
  expect: {a2: -1}
- name: "-1 and 0"
  given: {a0: -1}
  expect: {a2: -1}
- name: "-1 and 1"
  given: {a0: -1, a1: 1}
  expect: {a2: 0}
- name: the largest and 1
  given: {a0: 0x7fffffffffffffff, a1: 1}
  expect: {a2: 0x8000000000000000}
- name: the largest and the smallest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
  expect: {a2: -1}
- name: the smallest and the largest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
  expect: {a2: -1}
- name: equal upper halves
  given: {a0: 0xc2bbeb887fffffff, a1: 0xc2bbeb8880000001}
  expect: {a2: 0x8577d71100000000}
- name: positive and negative
  given: {a0: 0x7a17e9df62187087, a1: 0xb5e8c98a12e8f7a5}
  expect: {a2: 0x3000b3697501682c}
- name: negative and positive
  given: {a0: 0xaf6c4339f0862637, a1: 0x61f047e11f69cf0e}
  expect: {a2: 0x115c8b1b0feff545}
- name: a carry into bit 31
  given: {a0: 0x7fffffff, a1: 1}
  expect: {a2: 0x80000000}
- name: a carry out of bit 31
  given: {a0: 0xffffffff, a1: 1}
  expect: {a2: 0x100000000}
- name: bit 31 twice
  given: {a0: 0x80000000, a1: 0x80000000}
  expect: {a2: 0x100000000}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000, a1: -1}
  expect: {a2: 0xffffffff7fffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000, a1: 1}
  expect: {a2: 0x100000001}
- name: 1 and bit 32
  given: {a0: 1, a1: 0x100000000}
  expect: {a2: 0x100000001}
- name: the smallest doubleword twice
  given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  expect: {a2: 0}
- name: 0 and the smallest doubleword
  given: {a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
