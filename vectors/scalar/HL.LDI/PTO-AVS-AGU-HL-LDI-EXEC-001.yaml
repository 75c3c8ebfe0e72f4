id: PTO-AVS-AGU-HL-LDI-EXEC-001
summary: HL.LDI moves the right bytes
instruction: HL.LDI
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x738, memory: {0x776: b455000000000000 0080b693}}
  run: hl.ldi [a0, 8], ->a1
  expect: {a1: 0x8000000000000000}
- name: the largest
  given: {a0: 0xa58, memory: {0xa7e: 9d0affffffffffff ff7fdd93}}
  run: hl.ldi [a0, 5], ->a1
  expect: {a1: 0x7fffffffffffffff}
- name: mixed bytes
  given: {a0: 0x808, memory: {0x78e: b58071926fe8178b 4ea0f993}}
  run: hl.ldi [a0, -15], ->a1
  expect: {a1: 0xa04e8b17e86f9271}
- name: zero, from address 0
  given: {a0: -32}
  run: hl.ldi [a0, 4], ->a1
  expect: {a1: 0}
