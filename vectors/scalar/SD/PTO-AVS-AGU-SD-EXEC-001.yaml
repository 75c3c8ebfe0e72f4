id: PTO-AVS-AGU-SD-EXEC-001
summary: SD moves the right bytes
instruction: SD
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
run: sd a0, [a1, a2<<3]
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x9b0, a2: 1, memory: {0x9b6: 29a2ffffffffffff ff7fc98e}}
  expect: {memory: {0x9b8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x750, a2: 14, memory: {0x7be: 6b09000000000000 00804d4e}}
  expect: {memory: {0x7c0: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x8b13913d534ee1e2, a1: 0xa98, a2: -4, memory: {0xa76: 3a641d1eb1acc26e ec742ed9}}
  expect: {memory: {0xa78: e2e14e533d91138b}}
