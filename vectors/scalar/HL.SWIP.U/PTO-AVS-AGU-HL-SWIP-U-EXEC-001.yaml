id: PTO-AVS-AGU-HL-SWIP-U-EXEC-001
summary: HL.SWIP.U moves the right bytes
instruction: HL.SWIP.U
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x2c92e95980000000, a1: 0xe2bd798b7fffffff, a2: 0xa4a, memory: {0xa3a: 7708ffffff7f0000 0080ca1e}}
  run: hl.swip.u a0, a1, [a2, -14]
  expect: {memory: {0xa3c: 00000080ffffff7f}}
- name: the largest
  given: {a0: 0x99671ecf7fffffff, a1: 0x3a1d412b80000000, a2: 0x53c, memory: {0x53e: b7c500000080ffff ff7ffd7a}}
  run: hl.swip.u a0, a1, [a2, 4]
  expect: {memory: {0x540: ffffff7f00000080}}
- name: mixed bytes
  given: {a0: 0x6d6face79861b84a, a1: 0xa064ba4f7fe9a5fd, a2: 0x4b9, memory: {0x4be: 228fb5479e67025a 16801a61}}
  run: hl.swip.u a0, a1, [a2, 7]
  expect: {memory: {0x4c0: 4ab86198fda5e97f}}
