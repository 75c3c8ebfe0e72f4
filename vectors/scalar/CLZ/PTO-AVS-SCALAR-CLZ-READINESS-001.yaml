id: PTO-AVS-SCALAR-CLZ-READINESS-001
summary: CLZ faults on a queue entry that is not available
instruction: CLZ
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {t: [24], u: [28, 29, 30, 31]}
  run: clz t#2, 30, 53, ->a0
- name: SrcL finds no u#2
  given: {t: [24, 25, 26, 27], u: [28]}
  run: clz u#2, 52, 60, ->a0
