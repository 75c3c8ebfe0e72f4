id: PTO-AVS-SCALAR-HL-ADDIW-READINESS-001
summary: "HL.ADDIW: missing entries"
instruction: HL.ADDIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x7d258467c1252bb1, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.addiw t#1, 0xcbed17, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.addiw t#2, 0xcbed17, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.addiw t#3, 0xcbed17, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.addiw t#4, 0xcbed17, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.addiw u#1, 0xcbed17, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.addiw u#2, 0xcbed17, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.addiw u#3, 0xcbed17, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.addiw u#4, 0xcbed17, ->a1
