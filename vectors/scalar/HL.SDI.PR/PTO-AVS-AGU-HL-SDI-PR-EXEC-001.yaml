id: PTO-AVS-AGU-HL-SDI-PR-EXEC-001
summary: HL.SDI.PR moves the right bytes
instruction: HL.SDI.PR
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a2: -91}
run: hl.sdi.pr a0, [a1, -6], ->a2
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x628, memory: {0x5f6: 3b3fffffffffffff ff7f876c}}
  expect: {a2: 0x5f8, memory: {0x5f8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x730, memory: {0x6fe: e1bf000000000000 0080b1a1}}
  expect: {a2: 0x700, memory: {0x700: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xa32b011b88454480, a1: 0x800, memory: {0x82e: 031d7fbbba77e4fe d45c8702}}
  run: hl.sdi.pr a0, [a1, 6], ->a2
  expect: {a2: 0x830, memory: {0x830: 804445881b012ba3}}
