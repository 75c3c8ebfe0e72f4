id: PTO-AVS-AGU-LWU-EXEC-001
summary: LWU moves the right bytes
instruction: LWU
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: lwu [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x507, a1: -11, memory: {0x4fa: d9d40000008028ac}}
  expect: {a2: 0x80000000}
- name: the largest
  given: {a0: 0x906, a1: -6, memory: {0x8fe: 4427ffffff7f036b}}
  expect: {a2: 0x7fffffff}
- name: mixed bytes
  given: {a0: 0x996, a1: -6, memory: {0x98e: dd06f3a7e6ad9aab}}
  expect: {a2: 0xade6a7f3}
- name: zero, from address 0
  given: {a0: 5, a1: -5}
  expect: {a2: 0}
