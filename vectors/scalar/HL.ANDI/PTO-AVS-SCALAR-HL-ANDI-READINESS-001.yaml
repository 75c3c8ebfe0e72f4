id: PTO-AVS-SCALAR-HL-ANDI-READINESS-001
summary: "HL.ANDI: readiness, missing entries"
instruction: HL.ANDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {a0: -91, t: [24], u: [28, 29, 30, 31]}
  run: hl.andi t#2, 0x18a9d0, ->a0
- name: SrcL finds no u#4
  given: {a0: -91, t: [24, 25, 26, 27], u: [28, 29, 30]}
  run: hl.andi u#4, -0x7c9562, ->a0
- name: SrcL is t#1
  given: {a0: 0x809f3bb186324644, a1: -91}
  run: hl.andi t#1, -0x3367cd, ->a1
- name: SrcL is t#2
  given: {a0: 0x809f3bb186324644, a1: -91, t: [24]}
  run: hl.andi t#2, -0x3367cd, ->a1
- name: SrcL is t#3
  given: {a0: 0x809f3bb186324644, a1: -91, t: [24, 25]}
  run: hl.andi t#3, -0x3367cd, ->a1
- name: SrcL is t#4
  given: {a0: 0x809f3bb186324644, a1: -91, t: [24, 25, 26]}
  run: hl.andi t#4, -0x3367cd, ->a1
- name: SrcL is u#1
  given: {a0: 0x809f3bb186324644, a1: -91}
  run: hl.andi u#1, -0x3367cd, ->a1
- name: SrcL is u#2
  given: {a0: 0x809f3bb186324644, a1: -91, u: [28]}
  run: hl.andi u#2, -0x3367cd, ->a1
- name: SrcL is u#3
  given: {a0: 0x809f3bb186324644, a1: -91, u: [28, 29]}
  run: hl.andi u#3, -0x3367cd, ->a1
- name: SrcL is u#4
  given: {a0: 0x809f3bb186324644, a1: -91, u: [28, 29, 30]}
  run: hl.andi u#4, -0x3367cd, ->a1
