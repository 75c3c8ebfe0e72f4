id: PTO-AVS-SCALAR-CTZ-READINESS-001
summary: "CTZ: missing entries"
instruction: CTZ
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x10000, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: ctz t#1, 52, 26, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: ctz t#2, 52, 26, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: ctz t#3, 52, 26, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: ctz t#4, 52, 26, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: ctz u#1, 52, 26, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: ctz u#2, 52, 26, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: ctz u#3, 52, 26, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: ctz u#4, 52, 26, ->a1
