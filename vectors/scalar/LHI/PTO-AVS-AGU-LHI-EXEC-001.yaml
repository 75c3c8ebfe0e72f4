id: PTO-AVS-AGU-LHI-EXEC-001
summary: LHI moves the right bytes
instruction: LHI
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x56c, memory: {0x57c: 8f9f0080501c}}
  run: lhi [a0, 9], ->a1
  expect: {a1: 0xffffffffffff8000}
- name: the largest
  given: {a0: 0x55e, memory: {0x53e: 631dff7f4773}}
  run: lhi [a0, -15], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0x5c4, memory: {0x5bc: a7b04cb429f0}}
  run: lhi [a0, -3], ->a1
  expect: {a1: 0xffffffffffffb44c}
- name: zero, from address 0
  given: {a0: -30}
  run: lhi [a0, 15], ->a1
  expect: {a1: 0}
