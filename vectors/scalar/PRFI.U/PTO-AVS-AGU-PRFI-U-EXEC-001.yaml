id: PTO-AVS-AGU-PRFI-U-EXEC-001
summary: PRFI.U is only a hint
instruction: PRFI.U
origin: avs fill, with the model's results
rule: A prefetch changes nothing
cases:
- name: level 1
  given: {a0: 0xaf0}
  run: prfi.u [a0, 8]
  expect: {}
