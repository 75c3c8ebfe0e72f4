id: PTO-AVS-SCALAR-C-SLLI-READINESS-001
summary: "C.SLLI: missing entries"
instruction: C.SLLI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
cases:
- name: t#1 is t#1
  breaks: queue-source-available
  given: {u: [28, 29, 30, 31]}
  run: c.slli t#1, 31, ->t
  expect: {fault: IllegalInstruction}
