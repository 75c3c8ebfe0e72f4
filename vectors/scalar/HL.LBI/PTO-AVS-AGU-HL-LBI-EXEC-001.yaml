id: PTO-AVS-AGU-HL-LBI-EXEC-001
summary: HL.LBI moves the right bytes
instruction: HL.LBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a1: -91}
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
cases:
- name: the smallest
  given: {a0: 0x5cd, memory: {0x5bf: de8a803919}}
  run: hl.lbi [a0, -12], ->a1
  expect: {a1: -128}
- name: the largest
  given: {a0: 0x988, memory: {0x994: 64957fe59c}}
  run: hl.lbi [a0, 14], ->a1
  expect: {a1: 127}
- name: mixed bytes
  given: {a0: 0x7fc, memory: {0x7eb: 5e7b9951ac}}
  run: hl.lbi [a0, -15], ->a1
  expect: {a1: -103}
