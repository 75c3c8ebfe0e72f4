id: PTO-AVS-SCALAR-HL-ORIW-READINESS-001
summary: "HL.ORIW: missing entries"
instruction: HL.ORIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xce6ecdcbd03b098f, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.oriw t#1, -0x5a3043, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.oriw t#2, -0x5a3043, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.oriw t#3, -0x5a3043, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.oriw t#4, -0x5a3043, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.oriw u#1, -0x5a3043, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.oriw u#2, -0x5a3043, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.oriw u#3, -0x5a3043, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.oriw u#4, -0x5a3043, ->a1
