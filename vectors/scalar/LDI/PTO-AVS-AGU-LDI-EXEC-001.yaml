id: PTO-AVS-AGU-LDI-EXEC-001
summary: LDI moves the right bytes
instruction: LDI
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x700, memory: {0x776: b7af000000000000 00806a14}}
  run: ldi [a0, 15], ->a1
  expect: {a1: 0x8000000000000000}
- name: the largest
  given: {a0: 0x618, memory: {0x63e: 78e5ffffffffffff ff7fb7c3}}
  run: ldi [a0, 5], ->a1
  expect: {a1: 0x7fffffffffffffff}
- name: mixed bytes
  given: {a0: 0x678, memory: {0x60e: 58928d4975651028 26a6f8c6}}
  run: ldi [a0, -13], ->a1
  expect: {a1: 0xa62628106575498d}
- name: zero, from address 0
  given: {a0: -104}
  run: ldi [a0, 13], ->a1
  expect: {a1: 0}
