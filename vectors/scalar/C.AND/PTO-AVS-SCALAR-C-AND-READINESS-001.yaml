id: PTO-AVS-SCALAR-C-AND-READINESS-001
summary: "C.AND: missing entries"
instruction: C.AND
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x61fd766d2a68fba8, a1: 0xef52a46f9195df26}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: c.and t#1, u#2, ->t
- name: SrcL is t#2
  given: {t: [24]}
  run: c.and t#2, a1, ->t
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: c.and t#3, a1, ->t
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: c.and t#4, a1, ->t
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: c.and u#1, t#2, ->t
- name: SrcL is u#2
  given: {u: [28]}
  run: c.and u#2, a1, ->t
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: c.and u#3, a1, ->t
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: c.and u#4, a1, ->t
- name: SrcR is t#1
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, u: [28, 29, 30, 31]}
  run: c.and u#1, t#1, ->t
- name: SrcR is t#2
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, t: [24]}
  run: c.and a0, t#2, ->t
- name: SrcR is t#3
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, t: [24, 25]}
  run: c.and a0, t#3, ->t
- name: SrcR is t#4
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, t: [24, 25, 26]}
  run: c.and a0, t#4, ->t
- name: SrcR is u#1
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, t: [24, 25, 26, 27]}
  run: c.and t#1, u#1, ->t
- name: SrcR is u#2
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, u: [28]}
  run: c.and a0, u#2, ->t
- name: SrcR is u#3
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, u: [28, 29]}
  run: c.and a0, u#3, ->t
- name: SrcR is u#4
  given: {a0: 0x9a2bfd1f5b1b465a, a1: 0x733f5743f4f8ee34, u: [28, 29, 30]}
  run: c.and a0, u#4, ->t
