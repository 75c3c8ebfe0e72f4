id: PTO-AVS-AGU-C-LDI-EXEC-001
summary: C.LDI moves the right bytes
instruction: C.LDI
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
cases:
- name: the smallest
  given: {a0: 0xab0, memory: {0xa76: f98f000000000000 00805ac1}}
  run: c.ldi [a0, -7], ->t
  expect: {t: [0x8000000000000000]}
- name: the largest
  given: {a0: 0x878, memory: {0x8be: bdf0ffffffffffff ff7fefda}}
  run: c.ldi [a0, 9], ->t
  expect: {t: [0x7fffffffffffffff]}
- name: mixed bytes
  given: {a0: 0x8b8, memory: {0x8f6: 24f481c27d795891 5ca26948}}
  run: c.ldi [a0, 8], ->t
  expect: {t: [0xa25c9158797dc281]}
- name: zero, from address 0
  given: {a0: 32}
  run: c.ldi [a0, -4], ->t
  expect: {t: [0]}
