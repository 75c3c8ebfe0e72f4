id: PTO-AVS-AGU-SW-EXEC-001
summary: SW moves the right bytes
instruction: SW
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
run: sw a0, [a1, a2<<2]
cases:
- name: the smallest
  given: {a0: 0x3b9aaafd80000000, a1: 0x4cc, a2: 12, memory: {0x4fa: a389ffffff7f9aa4}}
  expect: {memory: {0x4fc: 00000080}}
- name: the largest
  given: {a0: 0xca710e0b7fffffff, a1: 0x820, a2: 8, memory: {0x83e: b99100000080308e}}
  expect: {memory: {0x840: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x1126183194bba57b, a1: 0x468, a2: 3, memory: {0x472: da7b845a446bc043}}
  expect: {memory: {0x474: 7ba5bb94}}
