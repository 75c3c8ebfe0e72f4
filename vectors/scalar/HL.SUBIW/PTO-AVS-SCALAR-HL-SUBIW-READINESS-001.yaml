id: PTO-AVS-SCALAR-HL-SUBIW-READINESS-001
summary: "HL.SUBIW: missing entries"
instruction: HL.SUBIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xda7ae2fa749fa3eb, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.subiw t#1, 0x2ba1a4, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.subiw t#2, 0x2ba1a4, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.subiw t#3, 0x2ba1a4, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.subiw t#4, 0x2ba1a4, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.subiw u#1, 0x2ba1a4, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.subiw u#2, 0x2ba1a4, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.subiw u#3, 0x2ba1a4, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.subiw u#4, 0x2ba1a4, ->a1
