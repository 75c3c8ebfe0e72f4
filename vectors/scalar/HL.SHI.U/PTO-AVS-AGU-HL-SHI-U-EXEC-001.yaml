id: PTO-AVS-AGU-HL-SHI-U-EXEC-001
summary: HL.SHI.U moves the right bytes
instruction: HL.SHI.U
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x56be3b7ba18f8000, a1: 0x983, memory: {0x97c: f6a5ff7f4a5e}}
  run: hl.shi.u a0, [a1, -5]
  expect: {memory: {0x97e: 0080}}
- name: the largest
  given: {a0: 0x8a4b967fa4337fff, a1: 0x8ca, memory: {0x8be: 70b50080779d}}
  run: hl.shi.u a0, [a1, -10]
  expect: {memory: {0x8c0: ff7f}}
- name: mixed bytes
  given: {a0: 0x16e6bb5f56d9992f, a1: 0x43c, memory: {0x440: 7ac0d0663591}}
  run: hl.shi.u a0, [a1, 6]
  expect: {memory: {0x442: 2f99}}
