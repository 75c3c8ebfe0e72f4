id: PTO-AVS-SCALAR-HL-XORI-READINESS-001
summary: "HL.XORI: missing entries"
instruction: HL.XORI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x19f27b4fb39a81a7, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.xori t#1, -0x1c4d83, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.xori t#2, -0x1c4d83, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.xori t#3, -0x1c4d83, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.xori t#4, -0x1c4d83, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.xori u#1, -0x1c4d83, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.xori u#2, -0x1c4d83, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.xori u#3, -0x1c4d83, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.xori u#4, -0x1c4d83, ->a1
