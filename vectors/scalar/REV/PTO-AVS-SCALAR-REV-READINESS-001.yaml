id: PTO-AVS-SCALAR-REV-READINESS-001
summary: "REV: missing entries"
instruction: REV
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xb01e777f99c4f1bd, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: rev t#1, 13, 48, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: rev t#2, 13, 48, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: rev t#3, 13, 48, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: rev t#4, 13, 48, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: rev u#1, 13, 48, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: rev u#2, 13, 48, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: rev u#3, 13, 48, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: rev u#4, 13, 48, ->a1
