id: PTO-AVS-AGU-HL-LWUI-EXEC-001
summary: HL.LWUI moves the right bytes
instruction: HL.LWUI
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
run: hl.lwui [a0, 4], ->a1
cases:
- name: the smallest
  given: {a0: 0x7ac, memory: {0x7ba: ce5600000080b0ed}}
  expect: {a1: 0x80000000}
- name: the largest
  given: {a0: 0x670, memory: {0x67e: cc88ffffff7ff5d5}}
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x490, memory: {0x45e: 42a228ba71afad24}}
  run: hl.lwui [a0, -12], ->a1
  expect: {a1: 0xaf71ba28}
- name: zero, from address 0
  given: {a0: -8}
  run: hl.lwui [a0, 2], ->a1
  expect: {a1: 0}
