id: PTO-AVS-SCALAR-BCNT-READINESS-001
summary: "BCNT: missing entries"
instruction: BCNT
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xf11a51fbd1dd8bdf, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: bcnt t#1, 59, 38, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: bcnt t#2, 59, 38, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: bcnt t#3, 59, 38, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: bcnt t#4, 59, 38, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: bcnt u#1, 59, 38, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: bcnt u#2, 59, 38, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: bcnt u#3, 59, 38, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: bcnt u#4, 59, 38, ->a1
