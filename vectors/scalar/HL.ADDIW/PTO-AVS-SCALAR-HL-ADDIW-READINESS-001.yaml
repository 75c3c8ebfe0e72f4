id: PTO-AVS-SCALAR-HL-ADDIW-READINESS-001
summary: "HL.ADDIW: readiness, missing entries"
instruction: HL.ADDIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {a0: -91, u: [28, 29, 30, 31]}
  run: hl.addiw t#1, 0x79ee94, ->a0
- name: SrcL finds no u#4
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: hl.addiw u#4, 0xf4d0f3, ->a0
- name: SrcL is t#1
  given: {a0: 0x7d258467c1252bb1, a1: -91}
  run: hl.addiw t#1, 0xcbed17, ->a1
- name: SrcL is t#2
  given: {a0: 0x7d258467c1252bb1, a1: -91, t: [24]}
  run: hl.addiw t#2, 0xcbed17, ->a1
- name: SrcL is t#3
  given: {a0: 0x7d258467c1252bb1, a1: -91, t: [24, 25]}
  run: hl.addiw t#3, 0xcbed17, ->a1
- name: SrcL is t#4
  given: {a0: 0x7d258467c1252bb1, a1: -91, t: [24, 25, 26]}
  run: hl.addiw t#4, 0xcbed17, ->a1
- name: SrcL is u#1
  given: {a0: 0x7d258467c1252bb1, a1: -91}
  run: hl.addiw u#1, 0xcbed17, ->a1
- name: SrcL is u#2
  given: {a0: 0x7d258467c1252bb1, a1: -91, u: [28]}
  run: hl.addiw u#2, 0xcbed17, ->a1
- name: SrcL is u#3
  given: {a0: 0x7d258467c1252bb1, a1: -91, u: [28, 29]}
  run: hl.addiw u#3, 0xcbed17, ->a1
- name: SrcL is u#4
  given: {a0: 0x7d258467c1252bb1, a1: -91, u: [28, 29, 30]}
  run: hl.addiw u#4, 0xcbed17, ->a1
