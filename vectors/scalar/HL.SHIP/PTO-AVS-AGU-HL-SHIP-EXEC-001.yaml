id: PTO-AVS-AGU-HL-SHIP-EXEC-001
summary: HL.SHIP moves the right bytes
instruction: HL.SHIP
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x5c8722f4d38b8000, a1: 0x994f0754d3437fff, a2: 0x6e6, memory: {0x6fc: 720eff7f0080d6e0}}
  run: hl.ship a0, a1, [a2, 12]
  expect: {memory: {0x6fe: 0080ff7f}}
- name: the largest
  given: {a0: 0xe73e07d136257fff, a1: 0x26b40e16d58b8000, a2: 0x476, memory: {0x47e: 7a020080ff7f4f84}}
  run: hl.ship a0, a1, [a2, 5]
  expect: {memory: {0x480: ff7f0080}}
- name: mixed bytes
  given: {a0: 0x211f7d1601f3b7f5, a1: 0xe23712a528e955d8, a2: 0x5a2, memory: {0x58a: 9fac0a4827aa252a}}
  run: hl.ship a0, a1, [a2, -11]
  expect: {memory: {0x58c: f5b7d855}}
