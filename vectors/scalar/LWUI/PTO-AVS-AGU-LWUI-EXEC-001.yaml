id: PTO-AVS-AGU-LWUI-EXEC-001
summary: LWUI moves the right bytes
instruction: LWUI
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x88c, memory: {0x87a: 9c060000008068d5}}
  run: lwui [a0, -4], ->a1
  expect: {a1: 0x80000000}
- name: the largest
  given: {a0: 0xa70, memory: {0xa3e: 539affffff7f0c8a}}
  run: lwui [a0, -12], ->a1
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0xa60, memory: {0xa3a: 60386e6b3d86ab89}}
  run: lwui [a0, -9], ->a1
  expect: {a1: 0x863d6b6e}
- name: zero, from address 0
  given: {a0: -60}
  run: lwui [a0, 15], ->a1
  expect: {a1: 0}
