id: PTO-AVS-AGU-LWI-EXEC-001
summary: LWI moves the right bytes
instruction: LWI
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x900, memory: {0x93a: 5b02000000803562}}
  run: lwi [a0, 15], ->a1
  expect: {a1: 0xffffffff80000000}
- name: the largest
  given: {a0: 0xa90, memory: {0xabe: e409ffffff7f615f}}
  run: lwi [a0, 12], ->a1
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x5cc, memory: {0x58e: 5309ab172c88c570}}
  run: lwi [a0, -15], ->a1
  expect: {a1: 0xffffffff882c17ab}
- name: zero, from address 0
  given: {a0: 24}
  run: lwi [a0, -6], ->a1
  expect: {a1: 0}
