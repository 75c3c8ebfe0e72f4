id: PTO-AVS-AGU-LHI-U-EXEC-001
summary: LHI.U moves the right bytes
instruction: LHI.U
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x646, memory: {0x63c: 9f970080ad40}}
  run: lhi.u [a0, -8], ->a1
  expect: {a1: 0xffffffffffff8000}
- name: the largest
  given: {a0: 0x5f2, memory: {0x5fe: a776ff7f46c4}}
  run: lhi.u [a0, 14], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0x6fd, memory: {0x6f6: 8b512d891e7f}}
  run: lhi.u [a0, -5], ->a1
  expect: {a1: 0xffffffffffff892d}
- name: zero, from address 0
  given: {a0: -13}
  run: lhi.u [a0, 13], ->a1
  expect: {a1: 0}
