id: PTO-AVS-AGU-HL-LHI-UPO-EXEC-001
summary: HL.LHI.UPO moves the right bytes
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x53e, memory: {0x53c: 83090080980a}}
  run: hl.lhi.upo [a0, 13], ->a1, a2
  expect: {a1: 0xffffffffffff8000, a2: 0x54b}
- name: the largest
  given: {a0: 0x9c0, memory: {0x9be: f509ff7f435d}}
  run: hl.lhi.upo [a0, 15], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x9cf}
- name: mixed bytes
  given: {a0: 0x66a, memory: {0x668: 9d22d79ece01}}
  run: hl.lhi.upo [a0, 5], ->a1, a2
  expect: {a1: 0xffffffffffff9ed7, a2: 0x66f}
- name: zero, from address 0
  run: hl.lhi.upo [a0, 1], ->a1, a2
  expect: {a1: 0, a2: 1}
