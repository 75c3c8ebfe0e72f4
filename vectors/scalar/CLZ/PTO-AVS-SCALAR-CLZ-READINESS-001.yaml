id: PTO-AVS-SCALAR-CLZ-READINESS-001
summary: "CLZ: readiness, missing entries"
instruction: CLZ
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {a0: -91, u: [28, 29, 30, 31]}
  run: clz t#1, 16, 56, ->a0
- name: SrcL finds no u#2
  given: {a0: -91, t: [24, 25, 26, 27], u: [28]}
  run: clz u#2, 57, 56, ->a0
- name: SrcL is t#1
  given: {a0: 1, a1: -91}
  run: clz t#1, 53, 4, ->a1
- name: SrcL is t#2
  given: {a0: 1, a1: -91, t: [24]}
  run: clz t#2, 53, 4, ->a1
- name: SrcL is t#3
  given: {a0: 1, a1: -91, t: [24, 25]}
  run: clz t#3, 53, 4, ->a1
- name: SrcL is t#4
  given: {a0: 1, a1: -91, t: [24, 25, 26]}
  run: clz t#4, 53, 4, ->a1
- name: SrcL is u#1
  given: {a0: 1, a1: -91}
  run: clz u#1, 53, 4, ->a1
- name: SrcL is u#2
  given: {a0: 1, a1: -91, u: [28]}
  run: clz u#2, 53, 4, ->a1
- name: SrcL is u#3
  given: {a0: 1, a1: -91, u: [28, 29]}
  run: clz u#3, 53, 4, ->a1
- name: SrcL is u#4
  given: {a0: 1, a1: -91, u: [28, 29, 30]}
  run: clz u#4, 53, 4, ->a1
