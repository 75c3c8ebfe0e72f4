id: PTO-AVS-SCALAR-CTZ-READINESS-001
summary: CTZ faults on a queue entry that is not available
instruction: CTZ
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: ctz t#3, 14, 37, ->a0
- name: SrcL finds no u#4
  given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: ctz u#4, 48, 41, ->a0
