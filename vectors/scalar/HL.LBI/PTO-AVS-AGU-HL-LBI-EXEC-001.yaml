id: PTO-AVS-AGU-HL-LBI-EXEC-001
summary: HL.LBI moves the right bytes
instruction: HL.LBI
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x5cb, memory: {0x5bd: de8a803919}}
  run: hl.lbi [a0, -12], ->a1
  expect: {a1: -128}
- name: the largest
  given: {a0: 0x972, memory: {0x97e: 64957fe59c}}
  run: hl.lbi [a0, 14], ->a1
  expect: {a1: 127}
- name: mixed bytes
  given: {a0: 0x7fc, memory: {0x7eb: 5e7b9951ac}}
  run: hl.lbi [a0, -15], ->a1
  expect: {a1: -103}
- name: zero, from address 0
  given: {a0: 8}
  run: hl.lbi [a0, -8], ->a1
  expect: {a1: 0}
