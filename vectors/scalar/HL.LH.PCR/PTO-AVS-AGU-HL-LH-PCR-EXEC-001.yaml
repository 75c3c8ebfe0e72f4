id: PTO-AVS-AGU-HL-LH-PCR-EXEC-001
summary: HL.LH.PCR moves the right bytes
instruction: HL.LH.PCR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x5ba: 939400800880}}
  run: hl.lh.pcr [0x12f], ->a0
  expect: {a0: 0xffffffffffff8000}
- name: the largest
  given: {memory: {0x8be: d4abff7fb849}}
  run: hl.lh.pcr [0x1f0], ->a0
  expect: {a0: 0x7fff}
- name: mixed bytes
  given: {memory: {0x69e: da08c9891c1b}}
  run: hl.lh.pcr [0x168], ->a0
  expect: {a0: 0xffffffffffff89c9}
- name: zero, from address 0
  run: hl.lh.pcr [-64], ->a0
  expect: {a0: 0}
