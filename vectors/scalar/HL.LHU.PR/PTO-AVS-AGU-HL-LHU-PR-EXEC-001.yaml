id: PTO-AVS-AGU-HL-LHU-PR-EXEC-001
summary: HL.LHU.PR moves the right bytes
instruction: HL.LHU.PR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lhu.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x988, a1: -10, memory: {0x97c: 58e40080f473}}
  expect: {a2: 0x8000, a3: 0x97e}
- name: the largest
  given: {a0: 0x4cf, a1: -15, memory: {0x4be: ed35ff7f7824}}
  expect: {a2: 0x7fff, a3: 0x4c0}
- name: mixed bytes
  given: {a0: 0x69a, a1: -12, memory: {0x68c: 9cc56f82cd3d}}
  expect: {a2: 0x826f, a3: 0x68e}
- name: zero, from address 0
  given: {a0: 5, a1: -5}
  expect: {a2: 0, a3: 0}
