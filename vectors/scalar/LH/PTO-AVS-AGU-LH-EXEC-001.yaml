id: PTO-AVS-AGU-LH-EXEC-001
summary: LH moves the right bytes
instruction: LH
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: lh [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x485, a1: -7, memory: {0x47c: 773400808be8}}
  expect: {a2: 0xffffffffffff8000}
- name: the largest
  given: {a0: 0x63d, a1: 3, memory: {0x63e: 6a6eff7f256a}}
  expect: {a2: 0x7fff}
- name: mixed bytes
  given: {a0: 0x635, a1: -7, memory: {0x62c: f6ea19b81b79}}
  expect: {a2: 0xffffffffffffb819}
- name: zero, from address 0
  given: {a0: -4, a1: 4}
  expect: {a2: 0}
