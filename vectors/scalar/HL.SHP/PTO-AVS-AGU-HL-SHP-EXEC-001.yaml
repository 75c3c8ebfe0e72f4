id: PTO-AVS-AGU-HL-SHP-EXEC-001
summary: HL.SHP moves the right bytes
instruction: HL.SHP
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
run: hl.shp a0, a1, [a2, a3<<1]
cases:
- name: the smallest
  given: {a0: 0x4fe1ee0aea658000, a1: 0x8d7b7149180b7fff, a2: 0x508, a3: -5, memory: {0x4fc: 9333ff7f0080a665}}
  expect: {memory: {0x4fe: 0080ff7f}}
- name: the largest
  given: {a0: 0xc4b6081376ef7fff, a1: 0x1c3bdb33120d8000, a2: 0x7f6, a3: 5, memory: {0x7fe: 494f0080ff7f35ad}}
  expect: {memory: {0x800: ff7f0080}}
- name: mixed bytes
  given: {a0: 0x2f661acf849a2ba, a1: 0xad3552e7b3676093, a2: 0x626, a3: -8, memory: {0x614: a1ac455d6c9f7826}}
  expect: {memory: {0x616: baa29360}}
