id: PTO-AVS-AGU-HL-LHUI-U-EXEC-001
summary: HL.LHUI.U moves the right bytes
instruction: HL.LHUI.U
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x7ef, memory: {0x7fc: 2a7c00807fc8}}
  run: hl.lhui.u [a0, 15], ->a1
  expect: {a1: 0x8000}
- name: the largest
  given: {a0: 0x58d, memory: {0x57e: 6889ff7f746e}}
  run: hl.lhui.u [a0, -13], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0x944, memory: {0x936: a21a78b06bf9}}
  run: hl.lhui.u [a0, -12], ->a1
  expect: {a1: 0xb078}
- name: zero, from address 0
  given: {a0: 11}
  run: hl.lhui.u [a0, -11], ->a1
  expect: {a1: 0}
