id: PTO-AVS-SCALAR-HL-CCAT-READINESS-001
summary: "HL.CCAT: missing entries"
instruction: HL.CCAT
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x97d701b2e1433be6, a1: 0x325edc60f7932899, a2: -91, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.ccat t#1, u#2, 14, ->a2, a3
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.ccat t#2, a1, 14, ->a2, a3
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.ccat t#3, a1, 14, ->a2, a3
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.ccat t#4, a1, 14, ->a2, a3
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.ccat u#1, t#2, 14, ->a2, a3
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.ccat u#2, a1, 14, ->a2, a3
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.ccat u#3, a1, 14, ->a2, a3
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.ccat u#4, a1, 14, ->a2, a3
- name: SrcR is t#1
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, u: [28, 29, 30, 31]}
  run: hl.ccat u#1, t#1, 21, ->a2, a3
- name: SrcR is t#2
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, t: [24]}
  run: hl.ccat a0, t#2, 21, ->a2, a3
- name: SrcR is t#3
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, t: [24, 25]}
  run: hl.ccat a0, t#3, 21, ->a2, a3
- name: SrcR is t#4
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, t: [24, 25, 26]}
  run: hl.ccat a0, t#4, 21, ->a2, a3
- name: SrcR is u#1
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, t: [24, 25, 26, 27]}
  run: hl.ccat t#1, u#1, 21, ->a2, a3
- name: SrcR is u#2
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, u: [28]}
  run: hl.ccat a0, u#2, 21, ->a2, a3
- name: SrcR is u#3
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, u: [28, 29]}
  run: hl.ccat a0, u#3, 21, ->a2, a3
- name: SrcR is u#4
  given: {a0: 0xefa21f2d8dac9573, a1: 0x90e080246f0875f1, u: [28, 29, 30]}
  run: hl.ccat a0, u#4, 21, ->a2, a3
