id: PTO-AVS-AGU-LD-EXEC-001
summary: LD moves the right bytes
instruction: LD
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: ld [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x6bd, a1: -5, memory: {0x6b6: f8ec000000000000 0080c5c0}}
  expect: {a2: 0x8000000000000000}
- name: the largest
  given: {a0: 0x83c, a1: 4, memory: {0x83e: 1641ffffffffffff ff7f1e2e}}
  expect: {a2: 0x7fffffffffffffff}
- name: mixed bytes
  given: {a0: 0xa62, a1: -10, memory: {0xa56: 665926c7d93ff055 8888f1fc}}
  expect: {a2: 0x888855f03fd9c726}
- name: zero, from address 0
  given: {a0: 7, a1: -7}
  expect: {a2: 0}
