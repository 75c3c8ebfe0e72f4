id: PTO-AVS-AGU-LHUI-EXEC-001
summary: LHUI moves the right bytes
instruction: LHUI
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x492, memory: {0x47c: 04480080a24e}}
  run: lhui [a0, -10], ->a1
  expect: {a1: 0x8000}
- name: the largest
  given: {a0: 0x684, memory: {0x67e: 03dcff7fc9b2}}
  run: lhui [a0, -2], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0x8b6, memory: {0x8bc: 21a2eeb50812}}
  run: lhui [a0, 4], ->a1
  expect: {a1: 0xb5ee}
- name: zero, from address 0
  given: {a0: -10}
  run: lhui [a0, 5], ->a1
  expect: {a1: 0}
