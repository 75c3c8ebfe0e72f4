id: PTO-AVS-SCALAR-BCNT-READINESS-001
summary: BCNT faults on a queue entry that is not available
instruction: BCNT
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: bcnt t#3, 50, 2, ->a0
- name: SrcL finds no u#1
  given: {t: [24, 25, 26, 27]}
  run: bcnt u#1, 50, 45, ->a0
