id: PTO-AVS-SCALAR-C-SUB-READINESS-001
summary: "C.SUB: missing entries"
instruction: C.SUB
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xfdd583fffeb6083, a1: 0xb100b61d9fc9c608}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: c.sub t#1, u#2, ->t
- name: SrcL is t#2
  given: {t: [24]}
  run: c.sub t#2, a1, ->t
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: c.sub t#3, a1, ->t
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: c.sub t#4, a1, ->t
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: c.sub u#1, t#2, ->t
- name: SrcL is u#2
  given: {u: [28]}
  run: c.sub u#2, a1, ->t
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: c.sub u#3, a1, ->t
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: c.sub u#4, a1, ->t
- name: SrcR is t#1
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, u: [28, 29, 30, 31]}
  run: c.sub u#1, t#1, ->t
- name: SrcR is t#2
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, t: [24]}
  run: c.sub a0, t#2, ->t
- name: SrcR is t#3
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, t: [24, 25]}
  run: c.sub a0, t#3, ->t
- name: SrcR is t#4
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, t: [24, 25, 26]}
  run: c.sub a0, t#4, ->t
- name: SrcR is u#1
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, t: [24, 25, 26, 27]}
  run: c.sub t#1, u#1, ->t
- name: SrcR is u#2
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, u: [28]}
  run: c.sub a0, u#2, ->t
- name: SrcR is u#3
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, u: [28, 29]}
  run: c.sub a0, u#3, ->t
- name: SrcR is u#4
  given: {a0: 0xd2e30856b5a95512, a1: 0x42139eb76d9bf79d, u: [28, 29, 30]}
  run: c.sub a0, u#4, ->t
