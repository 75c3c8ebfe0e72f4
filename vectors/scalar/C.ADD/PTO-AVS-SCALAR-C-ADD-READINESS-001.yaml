id: PTO-AVS-SCALAR-C-ADD-READINESS-001
summary: C.ADD faults on a queue entry that is not available
instruction: C.ADD
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {t: [24, 25, 26], u: [28, 0xc86e8f5205826aac, 30, 31]}
  run: c.add t#4, u#2, ->t
- name: SrcR finds no u#1
  given: {t: [0x6a7af4b1f9e1bf43, 25, 26, 27]}
  run: c.add t#1, u#1, ->t
