id: PTO-AVS-AGU-SWI-EXEC-001
summary: SWI moves the right bytes
instruction: SWI
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x43ddc88b80000000, a1: 0x9f8, memory: {0x9ba: 891bffffff7ff4ef}}
  run: swi a0, [a1, -15]
  expect: {memory: {0x9bc: 00000080}}
- name: the largest
  given: {a0: 0xc92982197fffffff, a1: 0x494, memory: {0x4be: 9c5200000080feb6}}
  run: swi a0, [a1, 11]
  expect: {memory: {0x4c0: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x5f8eed43809a6414, a1: 0xa00, memory: {0x9ea: 3c4deb9b657f89a1}}
  run: swi a0, [a1, -5]
  expect: {memory: {0x9ec: 14649a80}}
