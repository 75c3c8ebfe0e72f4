id: PTO-AVS-SCALAR-BXU-READINESS-001
summary: "BXU: readiness, missing entries"
instruction: BXU
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {a0: -91, u: [28, 29, 30, 31]}
  run: bxu t#1, 28, 35, ->a0
- name: SrcL finds no u#3
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29]}
  run: bxu u#3, 53, 52, ->a0
- name: SrcL is t#1
  given: {a0: 0xea028f5daa1136bf, a1: -91}
  run: bxu t#1, 35, 11, ->a1
- name: SrcL is t#2
  given: {a0: 0xea028f5daa1136bf, a1: -91, t: [24]}
  run: bxu t#2, 35, 11, ->a1
- name: SrcL is t#3
  given: {a0: 0xea028f5daa1136bf, a1: -91, t: [24, 25]}
  run: bxu t#3, 35, 11, ->a1
- name: SrcL is t#4
  given: {a0: 0xea028f5daa1136bf, a1: -91, t: [24, 25, 26]}
  run: bxu t#4, 35, 11, ->a1
- name: SrcL is u#1
  given: {a0: 0xea028f5daa1136bf, a1: -91}
  run: bxu u#1, 35, 11, ->a1
- name: SrcL is u#2
  given: {a0: 0xea028f5daa1136bf, a1: -91, u: [28]}
  run: bxu u#2, 35, 11, ->a1
- name: SrcL is u#3
  given: {a0: 0xea028f5daa1136bf, a1: -91, u: [28, 29]}
  run: bxu u#3, 35, 11, ->a1
- name: SrcL is u#4
  given: {a0: 0xea028f5daa1136bf, a1: -91, u: [28, 29, 30]}
  run: bxu u#4, 35, 11, ->a1
