id: PTO-AVS-AGU-C-SWI-ALIAS-001
summary: C.SWI takes its operands from any register or queue, even one that it writes
instruction: C.SWI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
cases:
- name: full queues, T first
  given: {t: [0xf698361373de69fa, 25, 0x9c8, 27], u: [28, 29, 30, 31], memory: {0x9f8: 37f5fd68}}
  run: c.swi t#1, [t#3, 12]
  expect: {memory: {0x9f8: fa69de73}}
- name: full queues, U first
  given: {t: [0x332aedd993414c0b, 25, 26, 27], u: [0x4c4, 29, 30, 31], memory: {0x4c8: cf2b6092}}
  run: c.swi t#1, [u#1, 1]
  expect: {memory: {0x4c8: 0b4c4193}}
