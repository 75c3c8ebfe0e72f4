id: PTO-AVS-SCALAR-HL-XORIW-READINESS-001
summary: HL.XORIW faults on a queue entry that is not available
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
  run: hl.xoriw t#4, 0x40adf6, ->a0
- name: SrcL finds no u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.xoriw u#1, -0x26d83b, ->a0
