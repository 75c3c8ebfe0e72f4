id: PTO-AVS-BRU-CMP-EQ-BOUND-001
summary: CMP.EQ at the limits of its operands, and where it faults
instruction: CMP.EQ
origin: avs fill, with the model's results
rule: All 64 bits count, and an immediate has the sign of its comparison
given: {a2: -91}
run: cmp.eq a0, a1, ->a2
cases:
- name: equal to 0
  expect: {a2: 1}
- name: one less than 0
  given: {a0: -1}
  expect: {a2: 0}
- name: equal to 1
  given: {a0: 1, a1: 1}
  expect: {a2: 1}
- name: one less than 1
  given: {a1: 1}
  expect: {a2: 0}
- name: equal to -1
  given: {a0: -1, a1: -1}
  expect: {a2: 1}
- name: one less than -1
  given: {a0: -2, a1: -1}
  expect: {a2: 0}
- name: equal to the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
  expect: {a2: 1}
- name: one less than the largest
  given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
  expect: {a2: 0}
- name: equal to the smallest
  given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  expect: {a2: 1}
- name: one less than the smallest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
  expect: {a2: 0}
- name: only bit 1 differs
  given: {a0: 0x685c3a6954d6cb37, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 8 differs
  given: {a0: 0x685c3a6954d6ca35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 20 differs
  given: {a0: 0x685c3a6954c6cb35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 31 differs
  given: {a0: 0x685c3a69d4d6cb35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 32 differs
  given: {a0: 0x685c3a6854d6cb35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 46 differs
  given: {a0: 0x685c7a6954d6cb35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 55 differs
  given: {a0: 0x68dc3a6954d6cb35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: only bit 63 differs
  given: {a0: 0xe85c3a6954d6cb35, a1: 0x685c3a6954d6cb35}
  expect: {a2: 0}
- name: the smallest against the largest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
  expect: {a2: 0}
- name: the largest against 1
  given: {a0: 0x7fffffffffffffff, a1: 1}
  expect: {a2: 0}
- name: bit 31 against 1
  given: {a0: 0x80000000, a1: 1}
  expect: {a2: 0}
- name: a carry into bit 31
  given: {a0: 0x7fffffff, a1: 1}
  expect: {a2: 0}
- name: a carry out of bit 31
  given: {a0: 0xffffffff, a1: 1}
  expect: {a2: 0}
- name: bit 31 twice
  given: {a0: 0x80000000, a1: 0x80000000}
  expect: {a2: 1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000, a1: -1}
  expect: {a2: 0}
- name: bit 32 and 1
  given: {a0: 0x100000000, a1: 1}
  expect: {a2: 0}
- name: 1 and bit 32
  given: {a0: 1, a1: 0x100000000}
  expect: {a2: 0}
- name: the smallest doubleword twice
  given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  expect: {a2: 1}
- name: 0 and the smallest doubleword
  given: {a1: 0x8000000000000000}
  expect: {a2: 0}
