id: PTO-AVS-SCALAR-BXU-READINESS-001
summary: BXU faults on a queue entry that is not available
instruction: BXU
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: bxu t#3, 58, 30, ->a0
- name: SrcL finds no u#4
  given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: bxu u#4, 37, 14, ->a0
