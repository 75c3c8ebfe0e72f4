id: PTO-AVS-AGU-HL-LD-PR-EXEC-001
summary: HL.LD.PR moves the right bytes
instruction: HL.LD.PR
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.ld.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x7c0, a1: -8, memory: {0x7b6: 5ffc000000000000 00800e3a}}
  expect: {a2: 0x8000000000000000, a3: 0x7b8}
- name: the largest
  given: {a0: 0x7ca, a1: -10, memory: {0x7be: efd3ffffffffffff ff7f552c}}
  expect: {a2: 0x7fffffffffffffff, a3: 0x7c0}
- name: mixed bytes
  given: {a0: 0x8f8, a1: -8, memory: {0x8ee: bff6f851ee6ab301 449f5c63}}
  expect: {a2: 0x9f4401b36aee51f8, a3: 0x8f0}
- name: zero, from address 0
  given: {a0: -5, a1: 5}
  expect: {a2: 0, a3: 0}
