id: PTO-AVS-SCALAR-HL-XORI-READINESS-001
summary: HL.XORI faults on a queue entry that is not available
instruction: HL.XORI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
  run: hl.xori t#4, -0x581a56, ->a0
- name: SrcL finds no u#2
  given: {t: [24, 25, 26, 27], u: [28]}
  run: hl.xori u#2, -0x1cb2a7, ->a0
