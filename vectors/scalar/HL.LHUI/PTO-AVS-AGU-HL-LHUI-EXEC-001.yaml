id: PTO-AVS-AGU-HL-LHUI-EXEC-001
summary: HL.LHUI moves the right bytes
instruction: HL.LHUI
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x8f6, memory: {0x8fc: 11660080bd2d}}
  run: hl.lhui [a0, 4], ->a1
  expect: {a1: 0x8000}
- name: the largest
  given: {a0: 0xa3c, memory: {0xa3e: 6436ff7f370b}}
  run: hl.lhui [a0, 2], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0x58e, memory: {0x596: 6064dbb31c61}}
  run: hl.lhui [a0, 5], ->a1
  expect: {a1: 0xb3db}
- name: zero, from address 0
  given: {a0: -2}
  run: hl.lhui [a0, 1], ->a1
  expect: {a1: 0}
