id: PTO-AVS-SCALAR-HL-ANDIW-READINESS-001
summary: "HL.ANDIW: missing entries"
instruction: HL.ANDIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x571029fb6b1c43f, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.andiw t#1, 0x426356, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.andiw t#2, 0x426356, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.andiw t#3, 0x426356, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.andiw t#4, 0x426356, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.andiw u#1, 0x426356, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.andiw u#2, 0x426356, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.andiw u#3, 0x426356, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.andiw u#4, 0x426356, ->a1
