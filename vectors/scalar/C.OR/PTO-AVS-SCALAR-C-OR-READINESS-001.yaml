id: PTO-AVS-SCALAR-C-OR-READINESS-001
summary: C.OR faults on a queue entry that is not available
instruction: C.OR
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {t: [24], u: [28, 0x6dbf050b24e93308, 30, 31]}
  run: c.or t#2, u#2, ->t
- name: SrcR finds no u#1
  given: {t: [0x73a9996ba4bf8ffc, 25, 26, 27]}
  run: c.or t#1, u#1, ->t
