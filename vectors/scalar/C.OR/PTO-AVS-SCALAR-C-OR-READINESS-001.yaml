id: PTO-AVS-SCALAR-C-OR-READINESS-001
summary: "C.OR: missing entries"
instruction: C.OR
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xab0aed66e85d628c, a1: 0x1a4c5b97759a631b}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: c.or t#1, u#2, ->t
- name: SrcL is t#2
  given: {t: [24]}
  run: c.or t#2, a1, ->t
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: c.or t#3, a1, ->t
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: c.or t#4, a1, ->t
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: c.or u#1, t#2, ->t
- name: SrcL is u#2
  given: {u: [28]}
  run: c.or u#2, a1, ->t
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: c.or u#3, a1, ->t
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: c.or u#4, a1, ->t
- name: SrcR is t#1
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, u: [28, 29, 30, 31]}
  run: c.or u#1, t#1, ->t
- name: SrcR is t#2
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, t: [24]}
  run: c.or a0, t#2, ->t
- name: SrcR is t#3
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, t: [24, 25]}
  run: c.or a0, t#3, ->t
- name: SrcR is t#4
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, t: [24, 25, 26]}
  run: c.or a0, t#4, ->t
- name: SrcR is u#1
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, t: [24, 25, 26, 27]}
  run: c.or t#1, u#1, ->t
- name: SrcR is u#2
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, u: [28]}
  run: c.or a0, u#2, ->t
- name: SrcR is u#3
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, u: [28, 29]}
  run: c.or a0, u#3, ->t
- name: SrcR is u#4
  given: {a0: 0x3cd8a98ab2fd88ed, a1: 0x54ac50180cdf9ad9, u: [28, 29, 30]}
  run: c.or a0, u#4, ->t
