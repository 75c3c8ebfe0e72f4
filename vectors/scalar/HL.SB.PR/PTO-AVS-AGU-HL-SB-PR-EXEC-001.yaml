id: PTO-AVS-AGU-HL-SB-PR-EXEC-001
summary: HL.SB.PR moves the right bytes
instruction: HL.SB.PR
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sb.pr a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x1786b87e939b8f80, a1: 0x909, a2: -10, memory: {0x8fd: efad7fbdaf}}
  expect: {a3: 0x8ff, memory: {0x8ff: 80}}
- name: the largest
  given: {a0: 0xfb4e1a40e8b55f7f, a1: 0x8be, a2: 2, memory: {0x8be: eecd80733a}}
  expect: {a3: 0x8c0, memory: {0x8c0: 7f}}
- name: mixed bytes
  given: {a0: 0x4b99135985a27aa, a1: 0x5c9, a2: -1, memory: {0x5c6: bdc755fb54}}
  expect: {a3: 0x5c8, memory: {0x5c8: aa}}
