id: PTO-AVS-SCALAR-HL-ANDI-READINESS-001
summary: HL.ANDI faults on a queue entry that is not available
instruction: HL.ANDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {t: [24], u: [28, 29, 30, 31]}
  run: hl.andi t#2, 0x7f9c1e, ->a0
- name: SrcL finds no u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.andi u#1, 0x61553f, ->a0
