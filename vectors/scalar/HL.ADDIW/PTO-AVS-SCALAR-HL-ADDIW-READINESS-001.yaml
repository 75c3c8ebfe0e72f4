id: PTO-AVS-SCALAR-HL-ADDIW-READINESS-001
summary: HL.ADDIW faults on a queue entry that is not available
instruction: HL.ADDIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {t: [24], u: [28, 29, 30, 31]}
  run: hl.addiw t#2, 0x7185f0, ->a0
- name: SrcL finds no u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.addiw u#1, 0x25d28d, ->a0
