id: PTO-AVS-AGU-LBU-PCR-EXEC-001
summary: LBU.PCR moves the right bytes
instruction: LBU.PCR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x47a: 5b7d80ed79}}
  run: lbu.pcr [223], ->a0
  expect: {a0: 0x80}
- name: the largest
  given: {memory: {0x6be: 6e1e7f65d8}}
  run: lbu.pcr [0x170], ->a0
  expect: {a0: 127}
- name: mixed bytes
  given: {memory: {0x9c2: 18e397edbe}}
  run: lbu.pcr [0x231], ->a0
  expect: {a0: 0x97}
- name: zero, from address 0
  run: lbu.pcr [-64], ->a0
  expect: {a0: 0}
