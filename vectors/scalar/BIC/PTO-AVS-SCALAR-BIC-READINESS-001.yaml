id: PTO-AVS-SCALAR-BIC-READINESS-001
summary: "BIC: missing entries"
instruction: BIC
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xe4ea68c6aae3b923, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: bic t#1, 58, 52, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: bic t#2, 58, 52, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: bic t#3, 58, 52, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: bic t#4, 58, 52, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: bic u#1, 58, 52, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: bic u#2, 58, 52, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: bic u#3, 58, 52, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: bic u#4, 58, 52, ->a1
