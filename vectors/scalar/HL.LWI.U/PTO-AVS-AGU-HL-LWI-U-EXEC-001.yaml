id: PTO-AVS-AGU-HL-LWI-U-EXEC-001
summary: HL.LWI.U moves the right bytes
instruction: HL.LWI.U
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
run: hl.lwi.u [a0, -1], ->a1
cases:
- name: the smallest
  given: {a0: 0x5b8, memory: {0x5ba: d60a000000808d83}}
  run: hl.lwi.u [a0, 4], ->a1
  expect: {a1: 0xffffffff80000000}
- name: the largest
  given: {a0: 0x781, memory: {0x77e: d04cffffff7f1ff8}}
  expect: {a1: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x9b5, memory: {0x9b6: e68426700c9d81a7}}
  run: hl.lwi.u [a0, 3], ->a1
  expect: {a1: 0xffffffff9d0c7026}
- name: zero, from address 0
  given: {a0: 1}
  expect: {a1: 0}
