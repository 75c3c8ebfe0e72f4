id: PTO-AVS-SCALAR-BIS-READINESS-001
summary: "BIS: missing entries"
instruction: BIS
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xf22908f9781ed127, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: bis t#1, 9, 1, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: bis t#2, 9, 1, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: bis t#3, 9, 1, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: bis t#4, 9, 1, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: bis u#1, 9, 1, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: bis u#2, 9, 1, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: bis u#3, 9, 1, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: bis u#4, 9, 1, ->a1
