id: PTO-AVS-AGU-HL-SW-PCR-EXEC-001
summary: HL.SW.PCR moves the right bytes
instruction: HL.SW.PCR
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x41d0d8a180000000, memory: {0x6ba: fc24ffffff7f66c3}}
  run: hl.sw.pcr a0, [0x16f]
  expect: {memory: {0x6bc: 00000080}}
- name: the largest
  given: {a0: 0x81eea21d7fffffff, memory: {0x63e: 575b000000800574}}
  run: hl.sw.pcr a0, [0x150]
  expect: {memory: {0x640: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x6d9313b9ad4ba7be, memory: {0x802: 2a084158b452b1a4}}
  run: hl.sw.pcr a0, [0x1c1]
  expect: {memory: {0x804: bea74bad}}
