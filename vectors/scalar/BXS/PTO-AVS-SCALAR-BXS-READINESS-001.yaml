id: PTO-AVS-SCALAR-BXS-READINESS-001
summary: "BXS: missing entries"
instruction: BXS
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x8b1e2de5b7968488, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: bxs t#1, 39, 52, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: bxs t#2, 39, 52, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: bxs t#3, 39, 52, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: bxs t#4, 39, 52, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: bxs u#1, 39, 52, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: bxs u#2, 39, 52, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: bxs u#3, 39, 52, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: bxs u#4, 39, 52, ->a1
