id: PTO-AVS-AGU-LWI-U-EXEC-001
summary: LWI.U moves the right bytes
instruction: LWI.U
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
run: lwi.u [a0, -4], ->a1
cases:
- name: the smallest
  given: {a0: 0x740, memory: {0x73a: 3b53000000809434}}
  expect: {a1: 0xffffffff80000000}
- name: the largest
  given: {a0: 0x704, memory: {0x6fe: 6e99ffffff7fefe5}}
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x8ad, memory: {0x8aa: a7ad4ce1ee87db86}}
  run: lwi.u [a0, -1], ->a1
  expect: {a1: 0xffffffff87eee14c}
- name: zero, from address 0
  given: {a0: -5}
  run: lwi.u [a0, 5], ->a1
  expect: {a1: 0}
