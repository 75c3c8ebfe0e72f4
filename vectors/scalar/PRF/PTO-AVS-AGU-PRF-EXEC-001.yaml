id: PTO-AVS-AGU-PRF-EXEC-001
summary: "PRF: hints"
instruction: PRF
origin: avs fill, with the model's results
rule: A prefetch gives its address, if it has a destination, and changes nothing else
cases:
- name: level 1
  given: {a0: 0x7d0, a1: 8}
  run: prf [a0, a1]
  expect: {}
