id: PTO-AVS-AGU-HL-LDI-U-EXEC-001
summary: HL.LDI.U moves the right bytes
instruction: HL.LDI.U
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x474, memory: {0x476: 22e8000000000000 0080844c}}
  run: hl.ldi.u [a0, 4], ->a1
  expect: {a1: 0x8000000000000000}
- name: the largest
  given: {a0: 0x4b4, memory: {0x4be: d2baffffffffffff ff7f569f}}
  run: hl.ldi.u [a0, 12], ->a1
  expect: {a1: 0x7fffffffffffffff}
- name: mixed bytes
  given: {a0: 0x9cf, memory: {0x9d6: 16f97d6a4b88dc88 03bb85d2}}
  run: hl.ldi.u [a0, 9], ->a1
  expect: {a1: 0xbb0388dc884b6a7d}
- name: zero, from address 0
  given: {a0: 1}
  run: hl.ldi.u [a0, -1], ->a1
  expect: {a1: 0}
