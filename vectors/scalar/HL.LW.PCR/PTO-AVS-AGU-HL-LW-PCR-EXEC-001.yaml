id: PTO-AVS-AGU-HL-LW-PCR-EXEC-001
summary: HL.LW.PCR moves the right bytes
instruction: HL.LW.PCR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x7ba: 18d40000008095ad}}
  run: hl.lw.pcr [0x1af], ->a0
  expect: {a0: 0xffffffff80000000}
- name: the largest
  given: {memory: {0x43e: f5a7ffffff7f9491}}
  run: hl.lw.pcr [208], ->a0
  expect: {a0: 0x7fffffff}
- name: mixed bytes
  given: {memory: {0x9f2: 1ba11fb5b8a89555}}
  run: hl.lw.pcr [0x23d], ->a0
  expect: {a0: 0xffffffffa8b8b51f}
- name: zero, from address 0
  run: hl.lw.pcr [-64], ->a0
  expect: {a0: 0}
