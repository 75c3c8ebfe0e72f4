id: PTO-AVS-SCALAR-C-ADDI-READINESS-001
summary: "C.ADDI: missing entries"
instruction: C.ADDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xd50164696c41fa15}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: c.addi t#1, 6, ->t
- name: SrcL is t#2
  given: {t: [24]}
  run: c.addi t#2, 6, ->t
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: c.addi t#3, 6, ->t
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: c.addi t#4, 6, ->t
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: c.addi u#1, 6, ->t
- name: SrcL is u#2
  given: {u: [28]}
  run: c.addi u#2, 6, ->t
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: c.addi u#3, 6, ->t
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: c.addi u#4, 6, ->t
