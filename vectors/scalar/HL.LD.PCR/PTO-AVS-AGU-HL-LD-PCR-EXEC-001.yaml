id: PTO-AVS-AGU-HL-LD-PCR-EXEC-001
summary: HL.LD.PCR moves the right bytes
instruction: HL.LD.PCR
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x5b6: f264000000000000 0080cea6}}
  run: hl.ld.pcr [0x12e], ->a0
  expect: {a0: 0x8000000000000000}
- name: the largest
  given: {memory: {0xabe: 73e0ffffffffffff ff7f5c2f}}
  run: hl.ld.pcr [0x270], ->a0
  expect: {a0: 0x7fffffffffffffff}
- name: mixed bytes
  given: {memory: {0xae6: e16abcd068f00d66 038109f9}}
  run: hl.ld.pcr [0x27a], ->a0
  expect: {a0: 0x8103660df068d0bc}
- name: zero, from address 0
  run: hl.ld.pcr [-64], ->a0
  expect: {a0: 0}
