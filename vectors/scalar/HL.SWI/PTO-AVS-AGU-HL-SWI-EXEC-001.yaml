id: PTO-AVS-AGU-HL-SWI-EXEC-001
summary: HL.SWI moves the right bytes
instruction: HL.SWI
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
run: hl.swi a0, [a1, 13]
cases:
- name: the smallest
  given: {a0: 0x6efede780000000, a1: 0x508, memory: {0x53a: 9807ffffff7fa310}}
  expect: {memory: {0x53c: 00000080}}
- name: the largest
  given: {a0: 0xd2bdc2f77fffffff, a1: 0x8a4, memory: {0x87e: 56cd000000807688}}
  run: hl.swi a0, [a1, -9]
  expect: {memory: {0x880: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x16c2e5f9871fcaf9, a1: 0x890, memory: {0x8c2: 15f40635e07822ae}}
  expect: {memory: {0x8c4: f9ca1f87}}
