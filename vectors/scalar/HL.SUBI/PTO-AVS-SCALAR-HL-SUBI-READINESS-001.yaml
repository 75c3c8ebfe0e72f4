id: PTO-AVS-SCALAR-HL-SUBI-READINESS-001
summary: "HL.SUBI: missing entries"
instruction: HL.SUBI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x725a6421d83ad5aa, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.subi t#1, 0x3c3565, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.subi t#2, 0x3c3565, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.subi t#3, 0x3c3565, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.subi t#4, 0x3c3565, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.subi u#1, 0x3c3565, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.subi u#2, 0x3c3565, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.subi u#3, 0x3c3565, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.subi u#4, 0x3c3565, ->a1
