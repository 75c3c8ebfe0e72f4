id: PTO-AVS-SCALAR-BIS-READINESS-001
summary: "BIS: readiness, missing entries"
instruction: BIS
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {a0: -91, t: [24], u: [28, 29, 30, 31]}
  run: bis t#2, 11, 27, ->a0
- name: SrcL finds no u#4
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: bis u#4, 21, 1, ->a0
- name: SrcL is t#1
  given: {a0: 0xf22908f9781ed127, a1: -91}
  run: bis t#1, 9, 1, ->a1
- name: SrcL is t#2
  given: {a0: 0xf22908f9781ed127, a1: -91, t: [24]}
  run: bis t#2, 9, 1, ->a1
- name: SrcL is t#3
  given: {a0: 0xf22908f9781ed127, a1: -91, t: [24, 25]}
  run: bis t#3, 9, 1, ->a1
- name: SrcL is t#4
  given: {a0: 0xf22908f9781ed127, a1: -91, t: [24, 25, 26]}
  run: bis t#4, 9, 1, ->a1
- name: SrcL is u#1
  given: {a0: 0xf22908f9781ed127, a1: -91}
  run: bis u#1, 9, 1, ->a1
- name: SrcL is u#2
  given: {a0: 0xf22908f9781ed127, a1: -91, u: [28]}
  run: bis u#2, 9, 1, ->a1
- name: SrcL is u#3
  given: {a0: 0xf22908f9781ed127, a1: -91, u: [28, 29]}
  run: bis u#3, 9, 1, ->a1
- name: SrcL is u#4
  given: {a0: 0xf22908f9781ed127, a1: -91, u: [28, 29, 30]}
  run: bis u#4, 9, 1, ->a1
