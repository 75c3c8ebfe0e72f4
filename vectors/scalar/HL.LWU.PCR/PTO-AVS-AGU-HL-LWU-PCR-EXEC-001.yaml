id: PTO-AVS-AGU-HL-LWU-PCR-EXEC-001
summary: HL.LWU.PCR moves the right bytes
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x57a: bc7c00000080bb1f}}
  run: hl.lwu.pcr [0x11f], ->a0
  expect: {a0: 0x80000000}
- name: the largest
  given: {memory: {0x43e: 149cffffff7f07c0}}
  run: hl.lwu.pcr [208], ->a0
  expect: {a0: 0x7fffffff}
- name: mixed bytes
  given: {memory: {0x462: ca87218d748d2505}}
  run: hl.lwu.pcr [217], ->a0
  expect: {a0: 0x8d748d21}
- name: zero, from address 0
  run: hl.lwu.pcr [-64], ->a0
  expect: {a0: 0}
