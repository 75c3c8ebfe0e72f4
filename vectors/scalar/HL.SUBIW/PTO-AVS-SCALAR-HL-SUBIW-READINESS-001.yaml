id: PTO-AVS-SCALAR-HL-SUBIW-READINESS-001
summary: "HL.SUBIW: readiness, missing entries"
instruction: HL.SUBIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#4
  given: {a0: -91, t: [24, 25, 26], u: [28, 29, 30, 31]}
  run: hl.subiw t#4, 0x8b9e80, ->a0
- name: SrcL finds no u#3
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29]}
  run: hl.subiw u#3, 0xb46a59, ->a0
- name: SrcL is t#1
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91}
  run: hl.subiw t#1, 0x2ba1a4, ->a1
- name: SrcL is t#2
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91, t: [24]}
  run: hl.subiw t#2, 0x2ba1a4, ->a1
- name: SrcL is t#3
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91, t: [24, 25]}
  run: hl.subiw t#3, 0x2ba1a4, ->a1
- name: SrcL is t#4
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91, t: [24, 25, 26]}
  run: hl.subiw t#4, 0x2ba1a4, ->a1
- name: SrcL is u#1
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91}
  run: hl.subiw u#1, 0x2ba1a4, ->a1
- name: SrcL is u#2
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91, u: [28]}
  run: hl.subiw u#2, 0x2ba1a4, ->a1
- name: SrcL is u#3
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91, u: [28, 29]}
  run: hl.subiw u#3, 0x2ba1a4, ->a1
- name: SrcL is u#4
  given: {a0: 0xda7ae2fa749fa3eb, a1: -91, u: [28, 29, 30]}
  run: hl.subiw u#4, 0x2ba1a4, ->a1
