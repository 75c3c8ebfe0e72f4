id: PTO-AVS-AGU-C-LWI-ALIAS-001
summary: C.LWI takes its operands from any register or queue, even one that it writes
instruction: C.LWI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
cases:
- name: full queues, T first
  given: {t: [24, 0x7e8, 26, 27], u: [28, 29, 30, 31], memory: {0x7f0: f7a1b073}}
  run: c.lwi [t#2, 2], ->t
  expect: {t: [0x73b0a1f7, 24, 0x7e8, 26]}
- name: full queues, U first
  given: {t: [24, 25, 26, 27], u: [28, 29, 0x8e8, 31], memory: {0x8fc: d9f95ded}}
  run: c.lwi [u#3, 5], ->t
  expect: {t: [0xffffffffed5df9d9, 24, 25, 26]}
