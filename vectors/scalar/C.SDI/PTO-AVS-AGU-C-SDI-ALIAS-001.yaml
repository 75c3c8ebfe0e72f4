id: PTO-AVS-AGU-C-SDI-ALIAS-001
summary: C.SDI takes its operands from any register or queue, even one that it writes
instruction: C.SDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
cases:
- name: full queues, T first
  given: {t: [0x6b9aa27351ac22b8, 0x9d8, 26, 27], u: [28, 29, 30, 31], memory: {0x9f0: b530d3a1f0bc9338}}
  run: c.sdi t#1, [t#2, 3]
  expect: {memory: {0x9f0: b822ac5173a29a6b}}
- name: full queues, U first
  given: {t: [0x675ebd5bb3cc84a6, 25, 26, 27], u: [0x770, 29, 30, 31], memory: {0x780: 8d51fee7d53f92fb}}
  run: c.sdi t#1, [u#1, 2]
  expect: {memory: {0x780: a684ccb35bbd5e67}}
