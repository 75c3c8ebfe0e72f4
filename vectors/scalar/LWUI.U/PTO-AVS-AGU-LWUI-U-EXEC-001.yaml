id: PTO-AVS-AGU-LWUI-U-EXEC-001
summary: LWUI.U moves the right bytes
instruction: LWUI.U
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x743, memory: {0x73a: 5c2400000080a7b5}}
  run: lwui.u [a0, -7], ->a1
  expect: {a1: 0x80000000}
- name: the largest
  given: {a0: 0x903, memory: {0x8fe: bfe7ffffff7fdad1}}
  run: lwui.u [a0, -3], ->a1
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x999, memory: {0x99a: 79934d6ad7bca650}}
  run: lwui.u [a0, 3], ->a1
  expect: {a1: 0xbcd76a4d}
- name: zero, from address 0
  given: {a0: -5}
  run: lwui.u [a0, 5], ->a1
  expect: {a1: 0}
