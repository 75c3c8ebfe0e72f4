id: PTO-AVS-SCALAR-BXS-READINESS-001
summary: "BXS: readiness, missing entries"
instruction: BXS
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {a0: -91, t: [24, 25], u: [28, 29, 30, 31]}
  run: bxs t#3, 55, 21, ->a0
- name: SrcL finds no u#1
  given: {a0: -91, t: [24, 25, 26, 27]}
  run: bxs u#1, 0, 50, ->a0
- name: SrcL is t#1
  given: {a0: 0x8b1e2de5b7968488, a1: -91}
  run: bxs t#1, 39, 52, ->a1
- name: SrcL is t#2
  given: {a0: 0x8b1e2de5b7968488, a1: -91, t: [24]}
  run: bxs t#2, 39, 52, ->a1
- name: SrcL is t#3
  given: {a0: 0x8b1e2de5b7968488, a1: -91, t: [24, 25]}
  run: bxs t#3, 39, 52, ->a1
- name: SrcL is t#4
  given: {a0: 0x8b1e2de5b7968488, a1: -91, t: [24, 25, 26]}
  run: bxs t#4, 39, 52, ->a1
- name: SrcL is u#1
  given: {a0: 0x8b1e2de5b7968488, a1: -91}
  run: bxs u#1, 39, 52, ->a1
- name: SrcL is u#2
  given: {a0: 0x8b1e2de5b7968488, a1: -91, u: [28]}
  run: bxs u#2, 39, 52, ->a1
- name: SrcL is u#3
  given: {a0: 0x8b1e2de5b7968488, a1: -91, u: [28, 29]}
  run: bxs u#3, 39, 52, ->a1
- name: SrcL is u#4
  given: {a0: 0x8b1e2de5b7968488, a1: -91, u: [28, 29, 30]}
  run: bxs u#4, 39, 52, ->a1
