id: PTO-AVS-SCALAR-HL-BFI-READINESS-001
summary: HL.BFI faults on a queue entry that is not available
instruction: HL.BFI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {t: [24, 25], u: [28, 0xc372b95a0c3bfb3b, 30, 31]}
  run: hl.bfi t#3, u#2, 58, 61, ->a0
- name: SrcR finds no u#1
  given: {t: [0x7633b37da5abfe05, 25, 26, 27]}
  run: hl.bfi t#1, u#1, 59, 52, ->a0
