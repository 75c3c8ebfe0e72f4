id: PTO-AVS-AGU-PRF-EXEC-001
summary: PRF is only a hint
instruction: PRF
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: A prefetch changes nothing
cases:
- name: level 1
  given: {a0: 0x738, a1: 8}
  run: prf [a0, a1]
  expect: {}
