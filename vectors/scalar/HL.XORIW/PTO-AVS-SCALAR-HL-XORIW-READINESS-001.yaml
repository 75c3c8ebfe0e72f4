id: PTO-AVS-SCALAR-HL-XORIW-READINESS-001
summary: "HL.XORIW: readiness, missing entries"
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#3
  given: {a0: -91, t: [24, 25], u: [28, 29, 30, 31]}
  run: hl.xoriw t#3, 0x48754d, ->a0
- name: SrcL finds no u#1
  given: {a0: -91, t: [24, 25, 26, 27]}
  run: hl.xoriw u#1, -0x567d2b, ->a0
- name: SrcL is t#1
  given: {a0: 0xe9e0e4bb7777510e, a1: -91}
  run: hl.xoriw t#1, -0x65bcf1, ->a1
- name: SrcL is t#2
  given: {a0: 0xe9e0e4bb7777510e, a1: -91, t: [24]}
  run: hl.xoriw t#2, -0x65bcf1, ->a1
- name: SrcL is t#3
  given: {a0: 0xe9e0e4bb7777510e, a1: -91, t: [24, 25]}
  run: hl.xoriw t#3, -0x65bcf1, ->a1
- name: SrcL is t#4
  given: {a0: 0xe9e0e4bb7777510e, a1: -91, t: [24, 25, 26]}
  run: hl.xoriw t#4, -0x65bcf1, ->a1
- name: SrcL is u#1
  given: {a0: 0xe9e0e4bb7777510e, a1: -91}
  run: hl.xoriw u#1, -0x65bcf1, ->a1
- name: SrcL is u#2
  given: {a0: 0xe9e0e4bb7777510e, a1: -91, u: [28]}
  run: hl.xoriw u#2, -0x65bcf1, ->a1
- name: SrcL is u#3
  given: {a0: 0xe9e0e4bb7777510e, a1: -91, u: [28, 29]}
  run: hl.xoriw u#3, -0x65bcf1, ->a1
- name: SrcL is u#4
  given: {a0: 0xe9e0e4bb7777510e, a1: -91, u: [28, 29, 30]}
  run: hl.xoriw u#4, -0x65bcf1, ->a1
