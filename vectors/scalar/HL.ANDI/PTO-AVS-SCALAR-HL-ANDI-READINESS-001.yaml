id: PTO-AVS-SCALAR-HL-ANDI-READINESS-001
summary: "HL.ANDI: missing entries"
instruction: HL.ANDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x809f3bb186324644, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.andi t#1, -0x3367cd, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.andi t#2, -0x3367cd, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.andi t#3, -0x3367cd, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.andi t#4, -0x3367cd, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.andi u#1, -0x3367cd, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.andi u#2, -0x3367cd, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.andi u#3, -0x3367cd, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.andi u#4, -0x3367cd, ->a1
