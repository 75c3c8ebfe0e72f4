id: PTO-AVS-AGU-HL-LBI-PR-EXEC-001
summary: HL.LBI.PR moves the right bytes
instruction: HL.LBI.PR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x600, memory: {0x5fd: 7984806218}}
  run: hl.lbi.pr [a0, -1], ->a1, a2
  expect: {a1: -128, a2: 0x5ff}
- name: the largest
  given: {a0: 0x438, memory: {0x43e: f9137f6be6}}
  run: hl.lbi.pr [a0, 8], ->a1, a2
  expect: {a1: 127, a2: 0x440}
- name: mixed bytes
  given: {a0: 0x5f9, memory: {0x601: 2c0f990fa5}}
  run: hl.lbi.pr [a0, 10], ->a1, a2
  expect: {a1: -103, a2: 0x603}
- name: zero, from address 0
  given: {a0: 4}
  run: hl.lbi.pr [a0, -4], ->a1, a2
  expect: {a1: 0, a2: 0}
