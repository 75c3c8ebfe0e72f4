id: PTO-AVS-AGU-PRFI-U-EXEC-001
summary: "PRFI.U: hints"
instruction: PRFI.U
origin: avs fill, with the model's results
rule: A prefetch gives its address, if it has a destination, and changes nothing else
cases:
- name: level 1
  given: {a0: 0x4e0}
  run: prfi.u [a0, 8]
  expect: {}
