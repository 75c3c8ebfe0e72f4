id: PTO-AVS-SCALAR-HL-CCAT-READINESS-001
summary: HL.CCAT faults on a queue entry that is not available
instruction: HL.CCAT
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {u: [28, 0x571e6c1748bd744a, 30, 31]}
  run: hl.ccat t#1, u#2, 12, ->a0, a1
- name: SrcR finds no u#2
  given: {t: [0x725286564cfcbfff, 25, 26, 27], u: [28]}
  run: hl.ccat t#1, u#2, 72, ->a0, a1
