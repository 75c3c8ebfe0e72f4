id: PTO-AVS-SCALAR-HL-SUBI-READINESS-001
summary: HL.SUBI faults on a queue entry that is not available
instruction: HL.SUBI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 29, 30, 31]}
  run: hl.subi t#3, 0x5b6c24, ->a0
- name: SrcL finds no u#3
  given: {t: [24, 25, 26, 27], u: [28, 29]}
  run: hl.subi u#3, 0x5af3c3, ->a0
