id: PTO-AVS-SCALAR-C-ADD-READINESS-001
summary: "C.ADD: missing entries"
instruction: C.ADD
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x569b100a56175d47, a1: 0x3c1eea7c57e4dc6c}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: c.add t#1, u#2, ->t
- name: SrcL is t#2
  given: {t: [24]}
  run: c.add t#2, a1, ->t
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: c.add t#3, a1, ->t
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: c.add t#4, a1, ->t
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: c.add u#1, t#2, ->t
- name: SrcL is u#2
  given: {u: [28]}
  run: c.add u#2, a1, ->t
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: c.add u#3, a1, ->t
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: c.add u#4, a1, ->t
- name: SrcR is t#1
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, u: [28, 29, 30, 31]}
  run: c.add u#1, t#1, ->t
- name: SrcR is t#2
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, t: [24]}
  run: c.add a0, t#2, ->t
- name: SrcR is t#3
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, t: [24, 25]}
  run: c.add a0, t#3, ->t
- name: SrcR is t#4
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, t: [24, 25, 26]}
  run: c.add a0, t#4, ->t
- name: SrcR is u#1
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, t: [24, 25, 26, 27]}
  run: c.add t#1, u#1, ->t
- name: SrcR is u#2
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, u: [28]}
  run: c.add a0, u#2, ->t
- name: SrcR is u#3
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, u: [28, 29]}
  run: c.add a0, u#3, ->t
- name: SrcR is u#4
  given: {a0: 0x551509b8d7d63d19, a1: 0x8b4048d0d5505929, u: [28, 29, 30]}
  run: c.add a0, u#4, ->t
