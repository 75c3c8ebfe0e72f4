id: PTO-AVS-SCALAR-C-SRLI-READINESS-001
summary: "C.SRLI: missing entries"
instruction: C.SRLI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
cases:
- name: t#1 is t#1
  breaks: queue-source-available
  given: {u: [28, 29, 30, 31]}
  run: c.srli t#1, 24, ->t
  expect: {fault: IllegalInstruction}
