id: PTO-AVS-SCALAR-C-ADDI-READINESS-001
summary: "C.ADDI: readiness, missing entries"
instruction: C.ADDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
  run: c.addi t#4, -13, ->t
- name: SrcL finds no u#2
  given: {t: [24, 25, 26, 27], u: [28]}
  run: c.addi u#2, 15, ->t
- name: SrcL is t#1
  given: {a0: 0xd50164696c41fa15}
  run: c.addi t#1, 6, ->t
- name: SrcL is t#2
  given: {a0: 0xd50164696c41fa15, t: [24]}
  run: c.addi t#2, 6, ->t
- name: SrcL is t#3
  given: {a0: 0xd50164696c41fa15, t: [24, 25]}
  run: c.addi t#3, 6, ->t
- name: SrcL is t#4
  given: {a0: 0xd50164696c41fa15, t: [24, 25, 26]}
  run: c.addi t#4, 6, ->t
- name: SrcL is u#1
  given: {a0: 0xd50164696c41fa15}
  run: c.addi u#1, 6, ->t
- name: SrcL is u#2
  given: {a0: 0xd50164696c41fa15, u: [28]}
  run: c.addi u#2, 6, ->t
- name: SrcL is u#3
  given: {a0: 0xd50164696c41fa15, u: [28, 29]}
  run: c.addi u#3, 6, ->t
- name: SrcL is u#4
  given: {a0: 0xd50164696c41fa15, u: [28, 29, 30]}
  run: c.addi u#4, 6, ->t
