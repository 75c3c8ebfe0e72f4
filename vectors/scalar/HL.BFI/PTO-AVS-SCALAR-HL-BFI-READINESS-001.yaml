id: PTO-AVS-SCALAR-HL-BFI-READINESS-001
summary: "HL.BFI: missing entries"
instruction: HL.BFI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x8431d77ce158829e, a1: 0x27e5d195d91bcdec, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.bfi t#1, u#2, 20, 19, ->a2
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.bfi t#2, a1, 20, 19, ->a2
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.bfi t#3, a1, 20, 19, ->a2
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.bfi t#4, a1, 20, 19, ->a2
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.bfi u#1, t#2, 20, 19, ->a2
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.bfi u#2, a1, 20, 19, ->a2
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.bfi u#3, a1, 20, 19, ->a2
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.bfi u#4, a1, 20, 19, ->a2
- name: SrcR is t#1
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, u: [28, 29, 30, 31]}
  run: hl.bfi u#1, t#1, 44, 11, ->a2
- name: SrcR is t#2
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, t: [24]}
  run: hl.bfi a0, t#2, 44, 11, ->a2
- name: SrcR is t#3
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, t: [24, 25]}
  run: hl.bfi a0, t#3, 44, 11, ->a2
- name: SrcR is t#4
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, t: [24, 25, 26]}
  run: hl.bfi a0, t#4, 44, 11, ->a2
- name: SrcR is u#1
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, t: [24, 25, 26, 27]}
  run: hl.bfi t#1, u#1, 44, 11, ->a2
- name: SrcR is u#2
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, u: [28]}
  run: hl.bfi a0, u#2, 44, 11, ->a2
- name: SrcR is u#3
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, u: [28, 29]}
  run: hl.bfi a0, u#3, 44, 11, ->a2
- name: SrcR is u#4
  given: {a0: 0xfe8d704a59f95aea, a1: 0xd7213e6324da5404, u: [28, 29, 30]}
  run: hl.bfi a0, u#4, 44, 11, ->a2
