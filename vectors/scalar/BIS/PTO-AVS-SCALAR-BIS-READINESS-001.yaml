id: PTO-AVS-SCALAR-BIS-READINESS-001
summary: BIS faults on a queue entry that is not available
instruction: BIS
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {t: [24], u: [28, 29, 30, 31]}
  run: bis t#2, 35, 10, ->a0
- name: SrcL finds no u#3
  given: {t: [24, 25, 26, 27], u: [28, 29]}
  run: bis u#3, 31, 22, ->a0
