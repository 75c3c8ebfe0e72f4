id: PTO-AVS-SCALAR-CTZ-READINESS-001
summary: "CTZ: readiness, missing entries"
instruction: CTZ
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {a0: -91, t: [24, 25, 26], u: [28, 29, 30, 31]}
  run: ctz t#4, 63, 41, ->a0
- name: SrcL finds no u#4
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: ctz u#4, 39, 41, ->a0
- name: SrcL is t#1
  given: {a0: 0x10000, a1: -91}
  run: ctz t#1, 52, 26, ->a1
- name: SrcL is t#2
  given: {a0: 0x10000, a1: -91, t: [24]}
  run: ctz t#2, 52, 26, ->a1
- name: SrcL is t#3
  given: {a0: 0x10000, a1: -91, t: [24, 25]}
  run: ctz t#3, 52, 26, ->a1
- name: SrcL is t#4
  given: {a0: 0x10000, a1: -91, t: [24, 25, 26]}
  run: ctz t#4, 52, 26, ->a1
- name: SrcL is u#1
  given: {a0: 0x10000, a1: -91}
  run: ctz u#1, 52, 26, ->a1
- name: SrcL is u#2
  given: {a0: 0x10000, a1: -91, u: [28]}
  run: ctz u#2, 52, 26, ->a1
- name: SrcL is u#3
  given: {a0: 0x10000, a1: -91, u: [28, 29]}
  run: ctz u#3, 52, 26, ->a1
- name: SrcL is u#4
  given: {a0: 0x10000, a1: -91, u: [28, 29, 30]}
  run: ctz u#4, 52, 26, ->a1
