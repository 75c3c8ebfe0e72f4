id: PTO-AVS-SCALAR-C-ADDI-READINESS-001
summary: C.ADDI faults on a queue entry that is not available
instruction: C.ADDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {t: [24], u: [28, 29, 30, 31]}
  run: c.addi t#2, -16, ->t
- name: SrcL finds no u#3
  given: {t: [24, 25, 26, 27], u: [28, 29]}
  run: c.addi u#3, -12, ->t
