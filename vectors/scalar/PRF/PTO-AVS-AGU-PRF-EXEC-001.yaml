id: PTO-AVS-AGU-PRF-EXEC-001
summary: PRF is only a hint
instruction: PRF
origin: avs fill, with the model's results
rule: A prefetch changes nothing
cases:
- name: level 1
  given: {a0: 0x738, a1: 8}
  run: prf [a0, a1]
  expect: {}
