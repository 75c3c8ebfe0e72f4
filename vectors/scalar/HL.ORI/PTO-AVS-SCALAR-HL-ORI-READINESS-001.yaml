id: PTO-AVS-SCALAR-HL-ORI-READINESS-001
summary: "HL.ORI: missing entries"
instruction: HL.ORI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0xb0b0e6e88426b6dc, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.ori t#1, 0x4bf3ec, ->a1
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.ori t#2, 0x4bf3ec, ->a1
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.ori t#3, 0x4bf3ec, ->a1
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.ori t#4, 0x4bf3ec, ->a1
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.ori u#1, 0x4bf3ec, ->a1
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.ori u#2, 0x4bf3ec, ->a1
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.ori u#3, 0x4bf3ec, ->a1
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.ori u#4, 0x4bf3ec, ->a1
