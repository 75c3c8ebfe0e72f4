id: PTO-AVS-AGU-LWU-PCR-EXEC-001
summary: LWU.PCR moves the right bytes
instruction: LWU.PCR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0xa3a: debf00000080c07c}}
  run: lwu.pcr [0x24f], ->a0
  expect: {a0: 0x80000000}
- name: the largest
  given: {memory: {0xa3e: d2c3ffffff7f0588}}
  run: lwu.pcr [0x250], ->a0
  expect: {a0: 0x7fffffff}
- name: mixed bytes
  given: {memory: {0x43e: 65d2aaab9c87274c}}
  run: lwu.pcr [208], ->a0
  expect: {a0: 0x879cabaa}
- name: zero, from address 0
  run: lwu.pcr [-64], ->a0
  expect: {a0: 0}
