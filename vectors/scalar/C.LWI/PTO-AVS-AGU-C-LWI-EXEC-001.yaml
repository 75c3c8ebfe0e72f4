id: PTO-AVS-AGU-C-LWI-EXEC-001
summary: C.LWI moves the right bytes
instruction: C.LWI
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
run: c.lwi [a0, -10], ->t
cases:
- name: the smallest
  given: {a0: 0x54c, memory: {0x57a: 9bd400000080d93c}}
  run: c.lwi [a0, 12], ->t
  expect: {t: [0xffffffff80000000]}
- name: the largest
  given: {a0: 0x654, memory: {0x63e: 4b89ffffff7f375a}}
  run: c.lwi [a0, -5], ->t
  expect: {t: [0x7fffffff]}
- name: mixed bytes
  given: {a0: 0x994, memory: {0x96a: 2cc096ca7d8dcccf}}
  expect: {t: [0xffffffff8d7dca96]}
- name: zero, from address 0
  given: {a0: 40}
  expect: {t: [0]}
