id: PTO-AVS-SCALAR-BXS-READINESS-001
summary: BXS faults on a queue entry that is not available
instruction: BXS
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: bxs t#3, 55, 29, ->a0
- name: SrcL finds no u#2
  given: {t: [24, 25, 26, 27], u: [28]}
  run: bxs u#2, 44, 2, ->a0
