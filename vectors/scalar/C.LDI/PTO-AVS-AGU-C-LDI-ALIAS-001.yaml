id: PTO-AVS-AGU-C-LDI-ALIAS-001
summary: C.LDI takes its operands from any register or queue, even one that it writes
instruction: C.LDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
cases:
- name: full queues, T first
  given: {t: [24, 25, 26, 0x6d8], u: [28, 29, 30, 31], memory: {0x6a8: 518f85247bc4ae2d}}
  run: c.ldi [t#4, -6], ->t
  expect: {t: [0x2daec47b24858f51, 24, 25, 26]}
- name: full queues, U first
  given: {t: [24, 25, 26, 27], u: [28, 29, 0x968, 31], memory: {0x9a0: 017c1e3502e6baf9}}
  run: c.ldi [u#3, 7], ->t
  expect: {t: [0xf9bae602351e7c01, 24, 25, 26]}
