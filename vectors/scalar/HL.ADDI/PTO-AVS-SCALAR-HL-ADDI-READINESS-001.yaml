id: PTO-AVS-SCALAR-HL-ADDI-READINESS-001
summary: "HL.ADDI: missing entries"
instruction: HL.ADDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x7b78392b65013a87, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.addi t#1, 0x2304e5, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.addi t#2, 0x2304e5, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.addi t#3, 0x2304e5, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.addi t#4, 0x2304e5, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.addi u#1, 0x2304e5, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.addi u#2, 0x2304e5, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.addi u#3, 0x2304e5, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.addi u#4, 0x2304e5, ->a1
