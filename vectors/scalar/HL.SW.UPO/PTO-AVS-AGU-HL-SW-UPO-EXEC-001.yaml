id: PTO-AVS-AGU-HL-SW-UPO-EXEC-001
summary: HL.SW.UPO moves the right bytes
instruction: HL.SW.UPO
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sw.upo a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x6aebe91180000000, a1: 0x9fc, a2: 5, memory: {0x9fa: 6cd1ffffff7fd7b6}}
  expect: {a3: 0xa01, memory: {0x9fc: 00000080}}
- name: the largest
  given: {a0: 0xdeabc7a77fffffff, a1: 0xa80, a2: 10, memory: {0xa7e: 2bc000000080978b}}
  expect: {a3: 0xa8a, memory: {0xa80: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x1c9e926d9e0b22f8, a1: 0x46c, a2: 8, memory: {0x46a: 463907ddf4616ba2}}
  expect: {a3: 0x474, memory: {0x46c: f8220b9e}}
