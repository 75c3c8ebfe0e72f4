id: PTO-AVS-AGU-HL-LDI-UPR-EXEC-001
summary: HL.LDI.UPR moves the right bytes
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
run: hl.ldi.upr [a0, 5], ->a1, a2
cases:
- name: the smallest
  given: {a0: 0x5c6, memory: {0x5b6: 729c000000000000 0080936a}}
  run: hl.ldi.upr [a0, -14], ->a1, a2
  expect: {a1: 0x8000000000000000, a2: 0x5b8}
- name: the largest
  given: {a0: 0x67b, memory: {0x67e: 916bffffffffffff ff7fda0b}}
  expect: {a1: 0x7fffffffffffffff, a2: 0x680}
- name: mixed bytes
  given: {a0: 0x493, memory: {0x496: 8bc2e4eecab46acd 4e9d034c}}
  expect: {a1: 0x9d4ecd6ab4caeee4, a2: 0x498}
- name: zero, from address 0
  given: {a0: -13}
  run: hl.ldi.upr [a0, 13], ->a1, a2
  expect: {a1: 0, a2: 0}
