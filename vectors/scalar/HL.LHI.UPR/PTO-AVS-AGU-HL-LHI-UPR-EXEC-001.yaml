id: PTO-AVS-AGU-HL-LHI-UPR-EXEC-001
summary: HL.LHI.UPR moves the right bytes
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x436, memory: {0x43c: c9da0080fc36}}
  run: hl.lhi.upr [a0, 8], ->a1, a2
  expect: {a1: 0xffffffffffff8000, a2: 0x43e}
- name: the largest
  given: {a0: 0x839, memory: {0x83e: f6e3ff7fd2b5}}
  run: hl.lhi.upr [a0, 7], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x840}
- name: mixed bytes
  given: {a0: 0x64b, memory: {0x64e: 2e4369bf02ae}}
  run: hl.lhi.upr [a0, 5], ->a1, a2
  expect: {a1: 0xffffffffffffbf69, a2: 0x650}
- name: zero, from address 0
  given: {a0: 8}
  run: hl.lhi.upr [a0, -8], ->a1, a2
  expect: {a1: 0, a2: 0}
