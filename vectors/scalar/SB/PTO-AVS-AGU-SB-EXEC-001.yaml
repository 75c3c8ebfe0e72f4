id: PTO-AVS-AGU-SB-EXEC-001
summary: SB moves the right bytes
instruction: SB
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
run: sb a0, [a1, a2]
cases:
- name: the smallest
  given: {a0: 0x241a0e102b2cb380, a1: 0x70d, a2: -14, memory: {0x6fd: 17107ffee4}}
  expect: {memory: {0x6ff: 80}}
- name: the largest
  given: {a0: 0xe4e6c8381d15e57f, a1: 0x509, a2: -9, memory: {0x4fe: 5c418031b0}}
  expect: {memory: {0x500: 7f}}
- name: mixed bytes
  given: {a0: 0x6c529b1fb9dd99b4, a1: 0x9bb, a2: 12, memory: {0x9c5: 151a4b3807}}
  expect: {memory: {0x9c7: b4}}
