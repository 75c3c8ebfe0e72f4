id: PTO-AVS-AGU-HL-SWI-PR-EXEC-001
summary: HL.SWI.PR moves the right bytes
instruction: HL.SWI.PR
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x1d74317180000000, a1: 0x914, memory: {0x93a: 7471ffffff7fbae5}}
  run: hl.swi.pr a0, [a1, 10], ->a2
  expect: {a2: 0x93c, memory: {0x93c: 00000080}}
- name: the largest
  given: {a0: 0x8c212a5b7fffffff, a1: 0xa24, memory: {0xa3e: 620d00000080391e}}
  run: hl.swi.pr a0, [a1, 7], ->a2
  expect: {a2: 0xa40, memory: {0xa40: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x3439c6af82c35e82, a1: 0x7c0, memory: {0x7c2: 414d7da13c7dd6fc}}
  run: hl.swi.pr a0, [a1, 1], ->a2
  expect: {a2: 0x7c4, memory: {0x7c4: 825ec382}}
