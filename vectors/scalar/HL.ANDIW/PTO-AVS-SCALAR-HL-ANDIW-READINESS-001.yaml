id: PTO-AVS-SCALAR-HL-ANDIW-READINESS-001
summary: HL.ANDIW faults on a queue entry that is not available
instruction: HL.ANDIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: hl.andiw t#3, 0x785faa, ->a0
- name: SrcL finds no u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.andiw u#1, -0x7293ad, ->a0
