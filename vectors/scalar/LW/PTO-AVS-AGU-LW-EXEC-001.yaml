id: PTO-AVS-AGU-LW-EXEC-001
summary: LW moves the right bytes
instruction: LW
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: lw [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x874, a1: 8, memory: {0x87a: 35ab0000008035b2}}
  expect: {a2: 0xffffffff80000000}
- name: the largest
  given: {a0: 0x53a, a1: 6, memory: {0x53e: d188ffffff7f7490}}
  expect: {a2: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x778, a1: 12, memory: {0x782: 13e1f2d72abcdbf3}}
  expect: {a2: 0xffffffffbc2ad7f2}
- name: zero, from address 0
  given: {a0: -7, a1: 7}
  expect: {a2: 0}
