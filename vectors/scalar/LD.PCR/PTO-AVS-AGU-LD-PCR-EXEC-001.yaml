id: PTO-AVS-AGU-LD-PCR-EXEC-001
summary: LD.PCR moves the right bytes
instruction: LD.PCR
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x5b6: b101000000000000 0080b6d1}}
  run: ld.pcr [0x12e], ->a0
  expect: {a0: 0x8000000000000000}
- name: the largest
  given: {memory: {0x63e: 7020ffffffffffff ff7fdb53}}
  run: ld.pcr [0x150], ->a0
  expect: {a0: 0x7fffffffffffffff}
- name: mixed bytes
  given: {memory: {0x62e: 10b74c65692c3296 8fbef0ea}}
  run: ld.pcr [0x14c], ->a0
  expect: {a0: 0xbe8f96322c69654c}
- name: zero, from address 0
  run: ld.pcr [-64], ->a0
  expect: {a0: 0}
