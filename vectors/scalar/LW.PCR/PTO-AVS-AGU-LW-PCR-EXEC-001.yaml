id: PTO-AVS-AGU-LW-PCR-EXEC-001
summary: LW.PCR moves the right bytes
instruction: LW.PCR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x47a: 5ce600000080c697}}
  run: lw.pcr [223], ->a0
  expect: {a0: 0xffffffff80000000}
- name: the largest
  given: {memory: {0x8be: 6019ffffff7f0d27}}
  run: lw.pcr [0x1f0], ->a0
  expect: {a0: 0x7fffffff}
- name: mixed bytes
  given: {memory: {0x726: cfd8f68f019920c5}}
  run: lw.pcr [0x18a], ->a0
  expect: {a0: 0xffffffff99018ff6}
- name: zero, from address 0
  run: lw.pcr [-64], ->a0
  expect: {a0: 0}
