id: PTO-AVS-AGU-HL-SHP-U-EXEC-001
summary: HL.SHP.U moves the right bytes
instruction: HL.SHP.U
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
run: hl.shp.u a0, a1, [a2, a3]
cases:
- name: the smallest
  given: {a0: 0x1c0edd2176018000, a1: 0x9fb1694a8fa17fff, a2: 0x801, a3: -3, memory: {0x7fc: 40b7ff7f0080ddd1}}
  expect: {memory: {0x7fe: 0080ff7f}}
- name: the largest
  given: {a0: 0xa26a561aadc97fff, a1: 0x36a809ada61d8000, a2: 0x432, a3: 14, memory: {0x43e: fc010080ff7f8c30}}
  expect: {memory: {0x440: ff7f0080}}
- name: mixed bytes
  given: {a0: 0x30d674450423b2cb, a1: 0xed4109ffaf255127, a2: 0x7aa, a3: -2, memory: {0x7a6: 1232344dd8ae4196}}
  expect: {memory: {0x7a8: cbb22751}}
