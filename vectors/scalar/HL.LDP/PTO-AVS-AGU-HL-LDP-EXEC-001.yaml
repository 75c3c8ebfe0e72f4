id: PTO-AVS-AGU-HL-LDP-EXEC-001
summary: HL.LDP moves the right bytes
instruction: HL.LDP
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.ldp [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x5ac, a1: 12, memory: {0x5b6: 4025000000000000 0080ffffffffffff ff7ffbca}}
  expect: {a2: 0x8000000000000000, a3: 0x7fffffffffffffff}
- name: the largest
  given: {a0: 0x6cf, a1: -15, memory: {0x6be: 3381ffffffffffff ff7f000000000000 0080978d}}
  expect: {a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
- name: mixed bytes
  given: {a0: 0x84f, a1: -7, memory: {0x846: c7e63ad1fa6051bc 83948ed1bc4eca14 0d550e0e}}
  expect: {a2: 0x9483bc5160fad13a, a3: 0x550d14ca4ebcd18e}
- name: zero, from address 0
  given: {a0: 15, a1: -15}
  expect: {a2: 0, a3: 0}
