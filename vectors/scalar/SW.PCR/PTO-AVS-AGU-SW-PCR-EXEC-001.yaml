id: PTO-AVS-AGU-SW-PCR-EXEC-001
summary: SW.PCR moves the right bytes
instruction: SW.PCR
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x137579780000000, memory: {0x77a: 8045ffffff7f8e42}}
  run: sw.pcr a0, [0x19f]
  expect: {memory: {0x77c: 00000080}}
- name: the largest
  given: {a0: 0xde0df1577fffffff, memory: {0x4fe: a482000000807261}}
  run: sw.pcr a0, [0x100]
  expect: {memory: {0x500: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x30c009f5a0df426c, memory: {0x7d2: 521193bd205f960e}}
  run: sw.pcr a0, [0x1b5]
  expect: {memory: {0x7d4: 6c42dfa0}}
