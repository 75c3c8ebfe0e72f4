id: PTO-AVS-AGU-HL-LHUIP-U-EXEC-001
summary: HL.LHUIP.U moves the right bytes
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0xa4b, memory: {0xa3c: a5d20080ff7f66a3}}
  run: hl.lhuip.u [a0, -13], ->a1, a2
  expect: {a1: 0x8000, a2: 0x7fff}
- name: the largest
  given: {a0: 0x6b4, memory: {0x6be: 42e0ff7f0080987c}}
  run: hl.lhuip.u [a0, 12], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x8000}
- name: mixed bytes
  given: {a0: 0x664, memory: {0x65e: 12a51390d44df367}}
  run: hl.lhuip.u [a0, -4], ->a1, a2
  expect: {a1: 0x9013, a2: 0x4dd4}
- name: zero, from address 0
  given: {a0: 8}
  run: hl.lhuip.u [a0, -8], ->a1, a2
  expect: {a1: 0, a2: 0}
