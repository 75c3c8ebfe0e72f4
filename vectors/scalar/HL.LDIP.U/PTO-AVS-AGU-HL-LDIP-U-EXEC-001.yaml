id: PTO-AVS-AGU-HL-LDIP-U-EXEC-001
summary: HL.LDIP.U moves the right bytes
instruction: HL.LDIP.U
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
run: hl.ldip.u [a0, -12], ->a1, a2
cases:
- name: the smallest
  given: {a0: 0x9fe, memory: {0x9f6: 1b8d000000000000 0080ffffffffffff ff7f9bec}}
  run: hl.ldip.u [a0, -6], ->a1, a2
  expect: {a1: 0x8000000000000000, a2: 0x7fffffffffffffff}
- name: the largest
  given: {a0: 0x7cc, memory: {0x7be: 3d7affffffffffff ff7f000000000000 008026bd}}
  expect: {a1: 0x7fffffffffffffff, a2: 0x8000000000000000}
- name: mixed bytes
  given: {a0: 0x551, memory: {0x54e: 33d595c3dd255e2b 5faebbdeb6c37e5b d178c14e}}
  run: hl.ldip.u [a0, -1], ->a1, a2
  expect: {a1: 0xae5f2b5e25ddc395, a2: 0x78d15b7ec3b6debb}
- name: zero, from address 0
  given: {a0: 12}
  expect: {a1: 0, a2: 0}
