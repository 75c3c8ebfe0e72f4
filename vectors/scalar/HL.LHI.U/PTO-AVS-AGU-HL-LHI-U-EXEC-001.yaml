id: PTO-AVS-AGU-HL-LHI-U-EXEC-001
summary: HL.LHI.U moves the right bytes
instruction: HL.LHI.U
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x945, memory: {0x93c: 7d5b008001b8}}
  run: hl.lhi.u [a0, -7], ->a1
  expect: {a1: 0xffffffffffff8000}
- name: the largest
  given: {a0: 0x677, memory: {0x67e: 082eff7ff302}}
  run: hl.lhi.u [a0, 9], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0xa08, memory: {0xa08: 04f91a99ddee}}
  run: hl.lhi.u [a0, 2], ->a1
  expect: {a1: 0xffffffffffff991a}
- name: zero, from address 0
  given: {a0: 14}
  run: hl.lhi.u [a0, -14], ->a1
  expect: {a1: 0}
