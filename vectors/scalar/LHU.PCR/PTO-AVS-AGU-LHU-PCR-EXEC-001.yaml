id: PTO-AVS-AGU-LHU-PCR-EXEC-001
summary: LHU.PCR moves the right bytes
instruction: LHU.PCR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x93a: d43d00802d78}}
  run: lhu.pcr [0x20f], ->a0
  expect: {a0: 0x8000}
- name: the largest
  given: {memory: {0x87e: 0fd6ff7fb89e}}
  run: lhu.pcr [0x1e0], ->a0
  expect: {a0: 0x7fff}
- name: mixed bytes
  given: {memory: {0x85e: 7137ec8fb137}}
  run: lhu.pcr [0x1d8], ->a0
  expect: {a0: 0x8fec}
- name: zero, from address 0
  run: lhu.pcr [-64], ->a0
  expect: {a0: 0}
