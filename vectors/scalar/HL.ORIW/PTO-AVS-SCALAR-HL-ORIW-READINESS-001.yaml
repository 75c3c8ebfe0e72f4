id: PTO-AVS-SCALAR-HL-ORIW-READINESS-001
summary: "HL.ORIW: readiness, missing entries"
instruction: HL.ORIW
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {a0: -91, u: [28, 29, 30, 31]}
  run: hl.oriw t#1, -0x188aef, ->a0
- name: SrcL finds no u#2
  given: {a0: -91, t: [24, 25, 26, 27], u: [28]}
  run: hl.oriw u#2, -0x504fe4, ->a0
- name: SrcL is t#1
  given: {a0: 0xce6ecdcbd03b098f, a1: -91}
  run: hl.oriw t#1, -0x5a3043, ->a1
- name: SrcL is t#2
  given: {a0: 0xce6ecdcbd03b098f, a1: -91, t: [24]}
  run: hl.oriw t#2, -0x5a3043, ->a1
- name: SrcL is t#3
  given: {a0: 0xce6ecdcbd03b098f, a1: -91, t: [24, 25]}
  run: hl.oriw t#3, -0x5a3043, ->a1
- name: SrcL is t#4
  given: {a0: 0xce6ecdcbd03b098f, a1: -91, t: [24, 25, 26]}
  run: hl.oriw t#4, -0x5a3043, ->a1
- name: SrcL is u#1
  given: {a0: 0xce6ecdcbd03b098f, a1: -91}
  run: hl.oriw u#1, -0x5a3043, ->a1
- name: SrcL is u#2
  given: {a0: 0xce6ecdcbd03b098f, a1: -91, u: [28]}
  run: hl.oriw u#2, -0x5a3043, ->a1
- name: SrcL is u#3
  given: {a0: 0xce6ecdcbd03b098f, a1: -91, u: [28, 29]}
  run: hl.oriw u#3, -0x5a3043, ->a1
- name: SrcL is u#4
  given: {a0: 0xce6ecdcbd03b098f, a1: -91, u: [28, 29, 30]}
  run: hl.oriw u#4, -0x5a3043, ->a1
