id: PTO-AVS-SCALAR-MINU-BOUNDARY-001
summary: MINU across the sign boundaries
instruction: MINU
origin: avs fill, with the model's results
rule: All 64 bits are compared as unsigned numbers
given: {a2: -91}
run: minu a0, a1, ->a2
cases:
- name: zeros
  expect: {a2: 0}
- name: all ones
  given: {a0: -1, a1: -1}
  expect: {a2: -1}
- name: 0 and -1
  given: {a1: -1}
  expect: {a2: 0}
- name: "-1 and 0"
  given: {a0: -1}
  expect: {a2: 0}
- name: "-1 and 1"
  given: {a0: -1, a1: 1}
  expect: {a2: 1}
- name: the largest and 1
  given: {a0: 0x7fffffffffffffff, a1: 1}
  expect: {a2: 1}
- name: the largest and the smallest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
  expect: {a2: 0x7fffffffffffffff}
- name: the smallest and the largest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
  expect: {a2: 0x7fffffffffffffff}
- name: equal upper halves
  given: {a0: 0x822404887fffffff, a1: 0x8224048880000001}
  expect: {a2: 0x822404887fffffff}
- name: positive and negative
  given: {a0: 0x775057698e498e8d, a1: 0x85a5ead8c2858f9e}
  expect: {a2: 0x775057698e498e8d}
- name: negative and positive
  given: {a0: 0xb28230e058a3eb16, a1: 0x5115a5c62177b318}
  expect: {a2: 0x5115a5c62177b318}
- name: a carry into bit 31
  given: {a0: 0x7fffffff, a1: 1}
  expect: {a2: 1}
- name: a carry out of bit 31
  given: {a0: 0xffffffff, a1: 1}
  expect: {a2: 1}
- name: bit 31 twice
  given: {a0: 0x80000000, a1: 0x80000000}
  expect: {a2: 0x80000000}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000, a1: -1}
  expect: {a2: 0xffffffff80000000}
- name: bit 32 and 1
  given: {a0: 0x100000000, a1: 1}
  expect: {a2: 1}
- name: 1 and bit 32
  given: {a0: 1, a1: 0x100000000}
  expect: {a2: 1}
- name: the smallest doubleword twice
  given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
- name: 0 and the smallest doubleword
  given: {a1: 0x8000000000000000}
  expect: {a2: 0}
- name: only bit 0 differs
  given: {a0: 0x693f4057ce2a981d, a1: 0x693f4057ce2a981c}
  expect: {a2: 0x693f4057ce2a981c}
- name: only bit 31 differs
  given: {a0: 0x693f4057ce2a981d, a1: 0x693f40574e2a981d}
  expect: {a2: 0x693f40574e2a981d}
- name: only bit 32 differs
  given: {a0: 0x693f4057ce2a981d, a1: 0x693f4056ce2a981d}
  expect: {a2: 0x693f4056ce2a981d}
- name: only bit 62 differs
  given: {a0: 0x693f4057ce2a981d, a1: 0x293f4057ce2a981d}
  expect: {a2: 0x293f4057ce2a981d}
- name: only bit 63 differs
  given: {a0: 0x693f4057ce2a981d, a1: 0xe93f4057ce2a981d}
  expect: {a2: 0x693f4057ce2a981d}
- name: the largest twice
  given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
  expect: {a2: 0x7fffffffffffffff}
