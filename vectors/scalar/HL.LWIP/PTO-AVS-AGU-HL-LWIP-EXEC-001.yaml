id: PTO-AVS-AGU-HL-LWIP-EXEC-001
summary: HL.LWIP moves the right bytes
instruction: HL.LWIP
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x734, memory: {0x6fa: c50900000080ffff ff7f7bd8}}
  run: hl.lwip [a0, -14], ->a1, a2
  expect: {a1: 0xffffffff80000000, a2: 0x7fffffff}
- name: the largest
  given: {a0: 0x490, memory: {0x4be: db22ffffff7f0000 0080ecb4}}
  run: hl.lwip [a0, 12], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0xffffffff80000000}
- name: mixed bytes
  given: {a0: 0xa08, memory: {0x9ee: 346d60d5b39ab2a8 db51749d}}
  run: hl.lwip [a0, -6], ->a1, a2
  expect: {a1: 0xffffffff9ab3d560, a2: 0x51dba8b2}
- name: zero, from address 0
  given: {a0: -32}
  run: hl.lwip [a0, 8], ->a1, a2
  expect: {a1: 0, a2: 0}
