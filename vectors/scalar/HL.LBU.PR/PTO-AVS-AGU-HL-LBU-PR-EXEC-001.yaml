id: PTO-AVS-AGU-HL-LBU-PR-EXEC-001
summary: HL.LBU.PR moves the right bytes
instruction: HL.LBU.PR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lbu.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x8c4, a1: -5, memory: {0x8bd: 691c80ebf5}}
  expect: {a2: 0x80, a3: 0x8bf}
- name: the largest
  given: {a0: 0x845, a1: -5, memory: {0x83e: 970b7f293d}}
  expect: {a2: 127, a3: 0x840}
- name: mixed bytes
  given: {a0: 0x651, a1: -3, memory: {0x64c: 99d7b5edac}}
  expect: {a2: 0xb5, a3: 0x64e}
- name: zero, from address 0
  given: {a0: 9, a1: -9}
  expect: {a2: 0, a3: 0}
