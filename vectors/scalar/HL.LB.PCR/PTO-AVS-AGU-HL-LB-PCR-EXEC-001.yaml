id: PTO-AVS-AGU-HL-LB-PCR-EXEC-001
summary: HL.LB.PCR moves the right bytes
instruction: HL.LB.PCR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x7ba: fafb80ebc6}}
  run: hl.lb.pcr [0x1af], ->a0
  expect: {a0: -128}
- name: the largest
  given: {memory: {0x5be: 25417f9395}}
  run: hl.lb.pcr [0x130], ->a0
  expect: {a0: 127}
- name: mixed bytes
  given: {memory: {0x61a: e5ca9c355f}}
  run: hl.lb.pcr [0x147], ->a0
  expect: {a0: -100}
- name: zero, from address 0
  run: hl.lb.pcr [-64], ->a0
  expect: {a0: 0}
