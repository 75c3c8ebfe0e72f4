id: PTO-AVS-AGU-LHU-EXEC-001
summary: LHU moves the right bytes
instruction: LHU
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: lhu [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x834, a1: 10, memory: {0x83c: 675b008045e0}}
  expect: {a2: 0x8000}
- name: the largest
  given: {a0: 0x58d, a1: -13, memory: {0x57e: 50b9ff7f805a}}
  expect: {a2: 0x7fff}
- name: mixed bytes
  given: {a0: 0x87e, a1: 14, memory: {0x88a: c88ba38e80cb}}
  expect: {a2: 0x8ea3}
- name: zero, from address 0
  given: {a0: -13, a1: 13}
  expect: {a2: 0}
