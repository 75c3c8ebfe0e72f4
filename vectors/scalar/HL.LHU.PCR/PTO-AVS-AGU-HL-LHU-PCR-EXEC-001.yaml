id: PTO-AVS-AGU-HL-LHU-PCR-EXEC-001
summary: HL.LHU.PCR moves the right bytes
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x7ba: 7ec400800714}}
  run: hl.lhu.pcr [0x1af], ->a0
  expect: {a0: 0x8000}
- name: the largest
  given: {memory: {0x93e: 07b2ff7f2cec}}
  run: hl.lhu.pcr [0x210], ->a0
  expect: {a0: 0x7fff}
- name: mixed bytes
  given: {memory: {0xa06: 8a13f78da20d}}
  run: hl.lhu.pcr [0x242], ->a0
  expect: {a0: 0x8df7}
- name: zero, from address 0
  run: hl.lhu.pcr [-64], ->a0
  expect: {a0: 0}
