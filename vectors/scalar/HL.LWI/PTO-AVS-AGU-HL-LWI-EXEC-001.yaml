id: PTO-AVS-AGU-HL-LWI-EXEC-001
summary: HL.LWI moves the right bytes
instruction: HL.LWI
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x9d0, memory: {0x9ba: 8497000000809f87}}
  run: hl.lwi [a0, -5], ->a1
  expect: {a1: 0xffffffff80000000}
- name: the largest
  given: {a0: 0x4f4, memory: {0x4be: da43ffffff7fcd41}}
  run: hl.lwi [a0, -13], ->a1
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x4bc, memory: {0x48a: 0a5423141486a2fd}}
  run: hl.lwi [a0, -12], ->a1
  expect: {a1: 0xffffffff86141423}
- name: zero, from address 0
  given: {a0: -24}
  run: hl.lwi [a0, 6], ->a1
  expect: {a1: 0}
