id: PTO-AVS-AGU-HL-LBU-PCR-EXEC-001
summary: HL.LBU.PCR moves the right bytes
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x4fa: 10c0805b47}}
  run: hl.lbu.pcr [255], ->a0
  expect: {a0: 0x80}
- name: the largest
  given: {memory: {0x5be: c1d77f4592}}
  run: hl.lbu.pcr [0x130], ->a0
  expect: {a0: 127}
- name: mixed bytes
  given: {memory: {0x622: 3aba951e7c}}
  run: hl.lbu.pcr [0x149], ->a0
  expect: {a0: 0x95}
- name: zero, from address 0
  run: hl.lbu.pcr [-64], ->a0
  expect: {a0: 0}
