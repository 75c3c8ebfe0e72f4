id: PTO-AVS-AGU-HL-LHI-PR-EXEC-001
summary: HL.LHI.PR moves the right bytes
instruction: HL.LHI.PR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
run: hl.lhi.pr [a0, 8], ->a1, a2
cases:
- name: the smallest
  given: {a0: 0x4ee, memory: {0x4fc: 96430080a68a}}
  expect: {a1: 0xffffffffffff8000, a2: 0x4fe}
- name: the largest
  given: {a0: 0xa2a, memory: {0xa3e: 822fff7f2cd2}}
  run: hl.lhi.pr [a0, 11], ->a1, a2
  expect: {a1: 0x7fff, a2: 0xa40}
- name: mixed bytes
  given: {a0: 0x676, memory: {0x684: 3ac6059b2cc3}}
  expect: {a1: 0xffffffffffff9b05, a2: 0x686}
- name: zero, from address 0
  given: {a0: 12}
  run: hl.lhi.pr [a0, -6], ->a1, a2
  expect: {a1: 0, a2: 0}
