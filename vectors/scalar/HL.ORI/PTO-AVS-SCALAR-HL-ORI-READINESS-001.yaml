id: PTO-AVS-SCALAR-HL-ORI-READINESS-001
summary: HL.ORI faults on a queue entry that is not available
instruction: HL.ORI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.ori t#1, -0x2edda7, ->a0
- name: SrcL finds no u#2
  given: {t: [24, 25, 26, 27], u: [28]}
  run: hl.ori u#2, 0x438701, ->a0
