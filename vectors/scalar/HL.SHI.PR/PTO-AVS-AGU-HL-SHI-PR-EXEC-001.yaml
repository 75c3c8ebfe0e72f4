id: PTO-AVS-AGU-HL-SHI-PR-EXEC-001
summary: HL.SHI.PR moves the right bytes
instruction: HL.SHI.PR
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x6753f92a53398000, a1: 0xa94, memory: {0xa7c: 1daeff7fb5a2}}
  run: hl.shi.pr a0, [a1, -11], ->a2
  expect: {a2: 0xa7e, memory: {0xa7e: 0080}}
- name: the largest
  given: {a0: 0xbc4b93b6809f7fff, a1: 0x7c6, memory: {0x7be: 69fc008088e5}}
  run: hl.shi.pr a0, [a1, -3], ->a2
  expect: {a2: 0x7c0, memory: {0x7c0: ff7f}}
- name: mixed bytes
  given: {a0: 0xe0f19fd5159298, a1: 0x4bc, memory: {0x4ac: e2a8676d696b}}
  run: hl.shi.pr a0, [a1, -7], ->a2
  expect: {a2: 0x4ae, memory: {0x4ae: 9892}}
