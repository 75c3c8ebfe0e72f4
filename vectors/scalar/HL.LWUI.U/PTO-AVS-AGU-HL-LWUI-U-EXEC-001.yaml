id: PTO-AVS-AGU-HL-LWUI-U-EXEC-001
summary: HL.LWUI.U moves the right bytes
instruction: HL.LWUI.U
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x66f, memory: {0x67a: f257000000801424}}
  run: hl.lwui.u [a0, 13], ->a1
  expect: {a1: 0x80000000}
- name: the largest
  given: {a0: 0x484, memory: {0x47e: 0225ffffff7f8367}}
  run: hl.lwui.u [a0, -4], ->a1
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x54c, memory: {0x542: bb48594e57a48966}}
  run: hl.lwui.u [a0, -8], ->a1
  expect: {a1: 0xa4574e59}
- name: zero, from address 0
  given: {a0: -1}
  run: hl.lwui.u [a0, 1], ->a1
  expect: {a1: 0}
