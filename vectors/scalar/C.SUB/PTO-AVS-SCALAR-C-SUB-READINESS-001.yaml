id: PTO-AVS-SCALAR-C-SUB-READINESS-001
summary: C.SUB faults on a queue entry that is not available
instruction: C.SUB
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {u: [28, 0x6c2b59b14794dceb, 30, 31]}
  run: c.sub t#1, u#2, ->t
- name: SrcR finds no u#4
  given: {t: [0xef4f4aca23010a14, 25, 26, 27], u: [28, 29, 30]}
  run: c.sub t#1, u#4, ->t
