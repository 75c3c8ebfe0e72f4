id: PTO-AVS-AGU-HL-SW-UPR-EXEC-001
summary: HL.SW.UPR moves the right bytes
instruction: HL.SW.UPR
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sw.upr a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x5ca1233780000000, a1: 0x4ef, a2: 13, memory: {0x4fa: e463ffffff7f4cdc}}
  expect: {a3: 0x4fc, memory: {0x4fc: 00000080}}
- name: the largest
  given: {a0: 0xf98a36e97fffffff, a1: 0xa0d, a2: -13, memory: {0x9fe: b088000000807889}}
  expect: {a3: 0xa00, memory: {0xa00: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x33f960b3b1723141, a1: 0xa4a, a2: 2, memory: {0xa4a: 7c43bece8d4eafdd}}
  expect: {a3: 0xa4c, memory: {0xa4c: 413172b1}}
