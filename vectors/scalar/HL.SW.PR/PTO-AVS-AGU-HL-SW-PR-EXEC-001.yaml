id: PTO-AVS-AGU-HL-SW-PR-EXEC-001
summary: HL.SW.PR moves the right bytes
instruction: HL.SW.PR
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sw.pr a0, [a1, a2<<2], ->a3
cases:
- name: the smallest
  given: {a0: 0x5805198980000000, a1: 0xae0, a2: -9, memory: {0xaba: 48b7ffffff7fabc4}}
  expect: {a3: 0xabc, memory: {0xabc: 00000080}}
- name: the largest
  given: {a0: 0xa6a965497fffffff, a1: 0x71c, a2: -7, memory: {0x6fe: ba9b0000008073b4}}
  expect: {a3: 0x700, memory: {0x700: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x54c5958f8b031cda, a1: 0x530, a2: 4, memory: {0x53e: c21725e3fc74bae7}}
  expect: {a3: 0x540, memory: {0x540: da1c038b}}
