id: PTO-AVS-AGU-LDI-U-EXEC-001
summary: LDI.U moves the right bytes
instruction: LDI.U
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x5e9, memory: {0x5f6: 64cb000000000000 008036f4}}
  run: ldi.u [a0, 15], ->a1
  expect: {a1: 0x8000000000000000}
- name: the largest
  given: {a0: 0xa0e, memory: {0x9fe: d46bffffffffffff ff7fbf66}}
  run: ldi.u [a0, -14], ->a1
  expect: {a1: 0x7fffffffffffffff}
- name: mixed bytes
  given: {a0: 0x9a3, memory: {0x9ae: 872b51f6bbde63d7 62914d7d}}
  run: ldi.u [a0, 13], ->a1
  expect: {a1: 0x9162d763debbf651}
- name: zero, from address 0
  given: {a0: 11}
  run: ldi.u [a0, -11], ->a1
  expect: {a1: 0}
