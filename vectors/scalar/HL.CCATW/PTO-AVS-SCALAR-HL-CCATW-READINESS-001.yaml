id: PTO-AVS-SCALAR-HL-CCATW-READINESS-001
summary: HL.CCATW faults on a queue entry that is not available
instruction: HL.CCATW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: -91, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {t: [24, 25, 26], u: [28, 0x7aaa53422b648c58, 30, 31]}
  run: hl.ccatw t#4, u#2, 94, ->a0, a1
- name: SrcR finds no u#3
  given: {t: [0xd3db3f8e9fe2a13, 25, 26, 27], u: [28, 29]}
  run: hl.ccatw t#1, u#3, 28, ->a0, a1
