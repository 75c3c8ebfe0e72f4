id: PTO-AVS-SCALAR-HL-CCATW-READINESS-001
summary: "HL.CCATW: missing entries"
instruction: HL.CCATW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
given: {a0: 0x4e699c9b808803f2, a1: 0x8131f284d9afc8fa, a2: -91, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcL is t#1
  given: {u: [28, 29, 30, 31]}
  run: hl.ccatw t#1, u#2, 12, ->a2, a3
- name: SrcL is t#2
  given: {t: [24]}
  run: hl.ccatw t#2, a1, 12, ->a2, a3
- name: SrcL is t#3
  given: {t: [24, 25]}
  run: hl.ccatw t#3, a1, 12, ->a2, a3
- name: SrcL is t#4
  given: {t: [24, 25, 26]}
  run: hl.ccatw t#4, a1, 12, ->a2, a3
- name: SrcL is u#1
  given: {t: [24, 25, 26, 27]}
  run: hl.ccatw u#1, t#2, 12, ->a2, a3
- name: SrcL is u#2
  given: {u: [28]}
  run: hl.ccatw u#2, a1, 12, ->a2, a3
- name: SrcL is u#3
  given: {u: [28, 29]}
  run: hl.ccatw u#3, a1, 12, ->a2, a3
- name: SrcL is u#4
  given: {u: [28, 29, 30]}
  run: hl.ccatw u#4, a1, 12, ->a2, a3
- name: SrcR is t#1
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, u: [28, 29, 30, 31]}
  run: hl.ccatw u#1, t#1, 4, ->a2, a3
- name: SrcR is t#2
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, t: [24]}
  run: hl.ccatw a0, t#2, 4, ->a2, a3
- name: SrcR is t#3
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, t: [24, 25]}
  run: hl.ccatw a0, t#3, 4, ->a2, a3
- name: SrcR is t#4
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, t: [24, 25, 26]}
  run: hl.ccatw a0, t#4, 4, ->a2, a3
- name: SrcR is u#1
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, t: [24, 25, 26, 27]}
  run: hl.ccatw t#1, u#1, 4, ->a2, a3
- name: SrcR is u#2
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, u: [28]}
  run: hl.ccatw a0, u#2, 4, ->a2, a3
- name: SrcR is u#3
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, u: [28, 29]}
  run: hl.ccatw a0, u#3, 4, ->a2, a3
- name: SrcR is u#4
  given: {a0: 0xeb15e25538d3947e, a1: 0x567aa812b3656210, u: [28, 29, 30]}
  run: hl.ccatw a0, u#4, 4, ->a2, a3
