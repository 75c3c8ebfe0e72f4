id: PTO-AVS-AGU-HL-LHI-PO-EXEC-001
summary: HL.LHI.PO moves the right bytes
instruction: HL.LHI.PO
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
run: hl.lhi.po [a0, 9], ->a1, a2
cases:
- name: the smallest
  given: {a0: 0x8fe, memory: {0x8fc: 8664008028e0}}
  run: hl.lhi.po [a0, 13], ->a1, a2
  expect: {a1: 0xffffffffffff8000, a2: 0x918}
- name: the largest
  given: {a0: 0x4c0, memory: {0x4be: dcb8ff7fde3d}}
  expect: {a1: 0x7fff, a2: 0x4d2}
- name: mixed bytes
  given: {a0: 0x87e, memory: {0x87c: c446dc9bc15e}}
  expect: {a1: 0xffffffffffff9bdc, a2: 0x890}
- name: zero, from address 0
  run: hl.lhi.po [a0, -3], ->a1, a2
  expect: {a1: 0, a2: -6}
