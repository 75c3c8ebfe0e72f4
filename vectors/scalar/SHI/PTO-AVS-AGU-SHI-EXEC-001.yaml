id: PTO-AVS-AGU-SHI-EXEC-001
summary: SHI moves the right bytes
instruction: SHI
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x4064e86e06cd8000, a1: 0x55c, memory: {0x53c: 27c5ff7f7a1d}}
  run: shi a0, [a1, -15]
  expect: {memory: {0x53e: 0080}}
- name: the largest
  given: {a0: 0xdd35060d23df7fff, a1: 0x87e, memory: {0x87e: a920008063c9}}
  run: shi a0, [a1, 1]
  expect: {memory: {0x880: ff7f}}
- name: mixed bytes
  given: {a0: 0x75f0fd6e9f1ba268, a1: 0x6d0, memory: {0x6dc: 446a975d15e2}}
  run: shi a0, [a1, 7]
  expect: {memory: {0x6de: 68a2}}
