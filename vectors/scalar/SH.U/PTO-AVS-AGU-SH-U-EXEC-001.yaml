id: PTO-AVS-AGU-SH-U-EXEC-001
summary: SH.U moves the right bytes
instruction: SH.U
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
run: sh.u a0, [a1, a2]
cases:
- name: the smallest
  given: {a0: 0x5b3b1c5a5f178000, a1: 0x54d, a2: -15, memory: {0x53c: 6a4dff7f9e12}}
  expect: {memory: {0x53e: 0080}}
- name: the largest
  given: {a0: 0xc31873e900457fff, a1: 0x9c1, a2: -1, memory: {0x9be: 427a008039ca}}
  expect: {memory: {0x9c0: ff7f}}
- name: mixed bytes
  given: {a0: 0x6830721f3df5a2b8, a1: 0x9d5, a2: 13, memory: {0x9e0: 229b475db567}}
  expect: {memory: {0x9e2: b8a2}}
