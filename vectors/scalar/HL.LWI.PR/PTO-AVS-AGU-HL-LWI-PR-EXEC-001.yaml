id: PTO-AVS-AGU-HL-LWI-PR-EXEC-001
summary: HL.LWI.PR moves the right bytes
instruction: HL.LWI.PR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x5cc, memory: {0x5fa: 416800000080a61a}}
  run: hl.lwi.pr [a0, 12], ->a1, a2
  expect: {a1: 0xffffffff80000000, a2: 0x5fc}
- name: the largest
  given: {a0: 0x830, memory: {0x83e: 2c0effffff7fae80}}
  run: hl.lwi.pr [a0, 4], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x840}
- name: mixed bytes
  given: {a0: 0x918, memory: {0x90e: ee6f73f4a39f0a3f}}
  run: hl.lwi.pr [a0, -2], ->a1, a2
  expect: {a1: 0xffffffff9fa3f473, a2: 0x910}
- name: zero, from address 0
  given: {a0: -52}
  run: hl.lwi.pr [a0, 13], ->a1, a2
  expect: {a1: 0, a2: 0}
