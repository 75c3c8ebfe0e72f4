id: PTO-AVS-SCALAR-MAX-BOUNDARY-001
summary: MAX across the sign boundaries
instruction: MAX
origin: avs fill, with the model's results
rule: All 64 bits are compared as signed numbers
given: {a2: -91}
run: max a0, a1, ->a2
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
  expect: {a2: 0x7fffffffffffffff}
- name: the largest and the smallest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
  expect: {a2: 0x7fffffffffffffff}
- name: the smallest and the largest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
  expect: {a2: 0x7fffffffffffffff}
- name: equal upper halves
  given: {a0: 0x87dc0eed7fffffff, a1: 0x87dc0eed80000001}
  expect: {a2: 0x87dc0eed80000001}
- name: positive and negative
  given: {a0: 0x631996932a89559c, a1: 0xa4a3fbe80b4c181e}
  expect: {a2: 0x631996932a89559c}
- name: negative and positive
  given: {a0: 0x8cb33274ef1a7cc3, a1: 0x6de3aa724b216cf1}
  expect: {a2: 0x6de3aa724b216cf1}
- name: a carry into bit 31
  given: {a0: 0x7fffffff, a1: 1}
  expect: {a2: 0x7fffffff}
- name: a carry out of bit 31
  given: {a0: 0xffffffff, a1: 1}
  expect: {a2: 0xffffffff}
- name: bit 31 twice
  given: {a0: 0x80000000, a1: 0x80000000}
  expect: {a2: 0x80000000}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000, a1: -1}
  expect: {a2: -1}
- name: bit 32 and 1
  given: {a0: 0x100000000, a1: 1}
  expect: {a2: 0x100000000}
- name: 1 and bit 32
  given: {a0: 1, a1: 0x100000000}
  expect: {a2: 0x100000000}
- name: the smallest doubleword twice
  given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
- name: 0 and the smallest doubleword
  given: {a1: 0x8000000000000000}
  expect: {a2: 0}
- name: only bit 0 differs
  given: {a0: 0x62f8d7cada1791a1, a1: 0x62f8d7cada1791a0}
  expect: {a2: 0x62f8d7cada1791a1}
- name: only bit 31 differs
  given: {a0: 0x62f8d7cada1791a1, a1: 0x62f8d7ca5a1791a1}
  expect: {a2: 0x62f8d7cada1791a1}
- name: only bit 32 differs
  given: {a0: 0x62f8d7cada1791a1, a1: 0x62f8d7cbda1791a1}
  expect: {a2: 0x62f8d7cbda1791a1}
- name: only bit 62 differs
  given: {a0: 0x62f8d7cada1791a1, a1: 0x22f8d7cada1791a1}
  expect: {a2: 0x62f8d7cada1791a1}
- name: only bit 63 differs
  given: {a0: 0x62f8d7cada1791a1, a1: 0xe2f8d7cada1791a1}
  expect: {a2: 0x62f8d7cada1791a1}
- name: the largest twice
  given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
  expect: {a2: 0x7fffffffffffffff}
