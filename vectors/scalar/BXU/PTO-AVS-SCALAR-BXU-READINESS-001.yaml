id: PTO-AVS-SCALAR-BXU-READINESS-001
summary: "BXU: missing entries"
instruction: BXU
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xea028f5daa1136bf, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: bxu t#1, 35, 11, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: bxu t#2, 35, 11, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: bxu t#3, 35, 11, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: bxu t#4, 35, 11, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: bxu u#1, 35, 11, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: bxu u#2, 35, 11, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: bxu u#3, 35, 11, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: bxu u#4, 35, 11, ->a1
