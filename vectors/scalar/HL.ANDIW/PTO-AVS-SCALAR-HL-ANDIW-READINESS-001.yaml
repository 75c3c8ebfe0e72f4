id: PTO-AVS-SCALAR-HL-ANDIW-READINESS-001
summary: "HL.ANDIW: readiness, missing entries"
instruction: HL.ANDIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {a0: -91, t: [24], u: [28, 29, 30, 31]}
  run: hl.andiw t#2, -0x683c34, ->a0
- name: SrcL finds no u#4
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: hl.andiw u#4, 0x5642c, ->a0
- name: SrcL is t#1
  given: {a0: 0x571029fb6b1c43f, a1: -91}
  run: hl.andiw t#1, 0x426356, ->a1
- name: SrcL is t#2
  given: {a0: 0x571029fb6b1c43f, a1: -91, t: [24]}
  run: hl.andiw t#2, 0x426356, ->a1
- name: SrcL is t#3
  given: {a0: 0x571029fb6b1c43f, a1: -91, t: [24, 25]}
  run: hl.andiw t#3, 0x426356, ->a1
- name: SrcL is t#4
  given: {a0: 0x571029fb6b1c43f, a1: -91, t: [24, 25, 26]}
  run: hl.andiw t#4, 0x426356, ->a1
- name: SrcL is u#1
  given: {a0: 0x571029fb6b1c43f, a1: -91}
  run: hl.andiw u#1, 0x426356, ->a1
- name: SrcL is u#2
  given: {a0: 0x571029fb6b1c43f, a1: -91, u: [28]}
  run: hl.andiw u#2, 0x426356, ->a1
- name: SrcL is u#3
  given: {a0: 0x571029fb6b1c43f, a1: -91, u: [28, 29]}
  run: hl.andiw u#3, 0x426356, ->a1
- name: SrcL is u#4
  given: {a0: 0x571029fb6b1c43f, a1: -91, u: [28, 29, 30]}
  run: hl.andiw u#4, 0x426356, ->a1
