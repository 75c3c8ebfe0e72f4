id: PTO-AVS-SCALAR-HL-ADDI-READINESS-001
summary: HL.ADDI faults on a queue entry that is not available
instruction: HL.ADDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: hl.addi t#3, 0x8ee4c3, ->a0
- name: SrcL finds no u#2
  given: {t: [24, 25, 26, 27], u: [28]}
  run: hl.addi u#2, 0xbfb9ce, ->a0
