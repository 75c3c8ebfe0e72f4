id: PTO-AVS-SCALAR-HL-XORI-READINESS-001
summary: "HL.XORI: readiness, missing entries"
instruction: HL.XORI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {a0: -91, t: [24], u: [28, 29, 30, 31]}
  run: hl.xori t#2, 0x44795, ->a0
- name: SrcL finds no u#2
  given: {a0: -91, t: [24, 25, 26, 27], u: [28]}
  run: hl.xori u#2, 0x4c2cf7, ->a0
- name: SrcL is t#1
  given: {a0: 0x19f27b4fb39a81a7, a1: -91}
  run: hl.xori t#1, -0x1c4d83, ->a1
- name: SrcL is t#2
  given: {a0: 0x19f27b4fb39a81a7, a1: -91, t: [24]}
  run: hl.xori t#2, -0x1c4d83, ->a1
- name: SrcL is t#3
  given: {a0: 0x19f27b4fb39a81a7, a1: -91, t: [24, 25]}
  run: hl.xori t#3, -0x1c4d83, ->a1
- name: SrcL is t#4
  given: {a0: 0x19f27b4fb39a81a7, a1: -91, t: [24, 25, 26]}
  run: hl.xori t#4, -0x1c4d83, ->a1
- name: SrcL is u#1
  given: {a0: 0x19f27b4fb39a81a7, a1: -91}
  run: hl.xori u#1, -0x1c4d83, ->a1
- name: SrcL is u#2
  given: {a0: 0x19f27b4fb39a81a7, a1: -91, u: [28]}
  run: hl.xori u#2, -0x1c4d83, ->a1
- name: SrcL is u#3
  given: {a0: 0x19f27b4fb39a81a7, a1: -91, u: [28, 29]}
  run: hl.xori u#3, -0x1c4d83, ->a1
- name: SrcL is u#4
  given: {a0: 0x19f27b4fb39a81a7, a1: -91, u: [28, 29, 30]}
  run: hl.xori u#4, -0x1c4d83, ->a1
