id: PTO-AVS-AGU-HL-LWI-UPR-EXEC-001
summary: HL.LWI.UPR moves the right bytes
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x487, memory: {0x47a: 43a50000008070b3}}
  run: hl.lwi.upr [a0, -11], ->a1, a2
  expect: {a1: 0xffffffff80000000, a2: 0x47c}
- name: the largest
  given: {a0: 0x47f, memory: {0x47e: 4c0effffff7f1c2a}}
  run: hl.lwi.upr [a0, 1], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x480}
- name: mixed bytes
  given: {a0: 0x4f6, memory: {0x4ee: dd74f0f74c961e9f}}
  run: hl.lwi.upr [a0, -6], ->a1, a2
  expect: {a1: 0xffffffff964cf7f0, a2: 0x4f0}
- name: zero, from address 0
  given: {a0: 9}
  run: hl.lwi.upr [a0, -9], ->a1, a2
  expect: {a1: 0, a2: 0}
