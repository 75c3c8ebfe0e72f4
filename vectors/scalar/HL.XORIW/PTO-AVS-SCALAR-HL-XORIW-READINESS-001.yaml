id: PTO-AVS-SCALAR-HL-XORIW-READINESS-001
summary: "HL.XORIW: missing entries"
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xe9e0e4bb7777510e, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.xoriw t#1, -0x65bcf1, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.xoriw t#2, -0x65bcf1, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.xoriw t#3, -0x65bcf1, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.xoriw t#4, -0x65bcf1, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.xoriw u#1, -0x65bcf1, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.xoriw u#2, -0x65bcf1, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.xoriw u#3, -0x65bcf1, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.xoriw u#4, -0x65bcf1, ->a1
