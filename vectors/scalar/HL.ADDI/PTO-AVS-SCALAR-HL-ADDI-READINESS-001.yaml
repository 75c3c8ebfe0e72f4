id: PTO-AVS-SCALAR-HL-ADDI-READINESS-001
summary: "HL.ADDI: readiness, missing entries"
instruction: HL.ADDI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#2
  given: {a0: -91, t: [24], u: [28, 29, 30, 31]}
  run: hl.addi t#2, 0x64efc6, ->a0
- name: SrcL finds no u#1
  given: {a0: -91, t: [24, 25, 26, 27]}
  run: hl.addi u#1, 0x75d7e5, ->a0
- name: SrcL is t#1
  given: {a0: 0x7b78392b65013a87, a1: -91}
  run: hl.addi t#1, 0x2304e5, ->a1
- name: SrcL is t#2
  given: {a0: 0x7b78392b65013a87, a1: -91, t: [24]}
  run: hl.addi t#2, 0x2304e5, ->a1
- name: SrcL is t#3
  given: {a0: 0x7b78392b65013a87, a1: -91, t: [24, 25]}
  run: hl.addi t#3, 0x2304e5, ->a1
- name: SrcL is t#4
  given: {a0: 0x7b78392b65013a87, a1: -91, t: [24, 25, 26]}
  run: hl.addi t#4, 0x2304e5, ->a1
- name: SrcL is u#1
  given: {a0: 0x7b78392b65013a87, a1: -91}
  run: hl.addi u#1, 0x2304e5, ->a1
- name: SrcL is u#2
  given: {a0: 0x7b78392b65013a87, a1: -91, u: [28]}
  run: hl.addi u#2, 0x2304e5, ->a1
- name: SrcL is u#3
  given: {a0: 0x7b78392b65013a87, a1: -91, u: [28, 29]}
  run: hl.addi u#3, 0x2304e5, ->a1
- name: SrcL is u#4
  given: {a0: 0x7b78392b65013a87, a1: -91, u: [28, 29, 30]}
  run: hl.addi u#4, 0x2304e5, ->a1
