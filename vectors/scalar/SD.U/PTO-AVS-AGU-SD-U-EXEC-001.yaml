id: PTO-AVS-AGU-SD-U-EXEC-001
summary: SD.U moves the right bytes
instruction: SD.U
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
run: sd.u a0, [a1, a2]
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x684, a2: -12, memory: {0x676: d369ffffffffffff ff7fec7a}}
  expect: {memory: {0x678: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x4ca, a2: -10, memory: {0x4be: 458e000000000000 0080bb57}}
  expect: {memory: {0x4c0: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xb0a10e21130d015f, a1: 0xa0d, a2: -5, memory: {0xa06: 7867a0fef2ecdef1 5e4f8588}}
  expect: {memory: {0xa08: 5f010d13210ea1b0}}
