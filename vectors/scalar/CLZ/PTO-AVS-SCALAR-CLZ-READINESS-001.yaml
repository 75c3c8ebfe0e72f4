id: PTO-AVS-SCALAR-CLZ-READINESS-001
summary: "CLZ: missing entries"
instruction: CLZ
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 1, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: clz t#1, 53, 4, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: clz t#2, 53, 4, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: clz t#3, 53, 4, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: clz t#4, 53, 4, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: clz u#1, 53, 4, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: clz u#2, 53, 4, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: clz u#3, 53, 4, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: clz u#4, 53, 4, ->a1
