id: PTO-AVS-SCALAR-MIN-BOUNDARY-001
summary: MIN across the sign boundaries
instruction: MIN
origin: avs fill, with the model's results
rule: All 64 bits are compared as signed numbers
given: {a2: -91}
run: min a0, a1, ->a2
cases:
- name: zeros
  expect: {a2: 0}
- name: all ones
  given: {a0: -1, a1: -1}
  expect: {a2: -1}
- name: 0 and -1
  given: {a1: -1}
  expect: {a2: -1}
- name: "-1 and 0"
  given: {a0: -1}
  expect: {a2: -1}
- name: "-1 and 1"
  given: {a0: -1, a1: 1}
  expect: {a2: -1}
- name: the largest and 1
  given: {a0: 0x7fffffffffffffff, a1: 1}
  expect: {a2: 1}
- name: the largest and the smallest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
- name: the smallest and the largest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
  expect: {a2: 0x8000000000000000}
- name: equal upper halves
  given: {a0: 0x174a7d1e7fffffff, a1: 0x174a7d1e80000001}
  expect: {a2: 0x174a7d1e7fffffff}
- name: positive and negative
  given: {a0: 0x7cab92a5e214e07a, a1: 0xbe5d598c3b7f3e71}
  expect: {a2: 0xbe5d598c3b7f3e71}
- name: negative and positive
  given: {a0: 0x97a773d973012e3d, a1: 0x7171d16f5ce62102}
  expect: {a2: 0x97a773d973012e3d}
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
  expect: {a2: 0x8000000000000000}
- name: only bit 0 differs
  given: {a0: 0xb059f16554d51a3d, a1: 0xb059f16554d51a3c}
  expect: {a2: 0xb059f16554d51a3c}
- name: only bit 31 differs
  given: {a0: 0xb059f16554d51a3d, a1: 0xb059f165d4d51a3d}
  expect: {a2: 0xb059f16554d51a3d}
- name: only bit 32 differs
  given: {a0: 0xb059f16554d51a3d, a1: 0xb059f16454d51a3d}
  expect: {a2: 0xb059f16454d51a3d}
- name: only bit 62 differs
  given: {a0: 0xb059f16554d51a3d, a1: 0xf059f16554d51a3d}
  expect: {a2: 0xb059f16554d51a3d}
- name: only bit 63 differs
  given: {a0: 0xb059f16554d51a3d, a1: 0x3059f16554d51a3d}
  expect: {a2: 0xb059f16554d51a3d}
- name: the largest twice
  given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
  expect: {a2: 0x7fffffffffffffff}
