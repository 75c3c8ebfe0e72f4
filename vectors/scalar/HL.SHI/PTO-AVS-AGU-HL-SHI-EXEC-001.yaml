id: PTO-AVS-AGU-HL-SHI-EXEC-001
summary: HL.SHI moves the right bytes
instruction: HL.SHI
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
run: hl.shi a0, [a1, 4]
cases:
- name: the smallest
  given: {a0: 0x5eece5f21ee98000, a1: 0x6f6, memory: {0x6fc: efc1ff7fba06}}
  expect: {memory: {0x6fe: 0080}}
- name: the largest
  given: {a0: 0xd2d8416711937fff, a1: 0x43c, memory: {0x43e: 59110080ac9e}}
  run: hl.shi a0, [a1, 2]
  expect: {memory: {0x440: ff7f}}
- name: mixed bytes
  given: {a0: 0x4cd8f3a4a0d7bb55, a1: 0x91c, memory: {0x922: f905aa443a52}}
  expect: {memory: {0x924: 55bb}}
