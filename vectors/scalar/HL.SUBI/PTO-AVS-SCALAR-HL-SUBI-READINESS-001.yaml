id: PTO-AVS-SCALAR-HL-SUBI-READINESS-001
summary: "HL.SUBI: readiness, missing entries"
instruction: HL.SUBI
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {a0: -91, u: [28, 29, 30, 31]}
  run: hl.subi t#1, 0xa3b799, ->a0
- name: SrcL finds no u#2
  given: {a0: -91, t: [24, 25, 26, 27], u: [28]}
  run: hl.subi u#2, 0xe2a3e6, ->a0
- name: SrcL is t#1
  given: {a0: 0x725a6421d83ad5aa, a1: -91}
  run: hl.subi t#1, 0x3c3565, ->a1
- name: SrcL is t#2
  given: {a0: 0x725a6421d83ad5aa, a1: -91, t: [24]}
  run: hl.subi t#2, 0x3c3565, ->a1
- name: SrcL is t#3
  given: {a0: 0x725a6421d83ad5aa, a1: -91, t: [24, 25]}
  run: hl.subi t#3, 0x3c3565, ->a1
- name: SrcL is t#4
  given: {a0: 0x725a6421d83ad5aa, a1: -91, t: [24, 25, 26]}
  run: hl.subi t#4, 0x3c3565, ->a1
- name: SrcL is u#1
  given: {a0: 0x725a6421d83ad5aa, a1: -91}
  run: hl.subi u#1, 0x3c3565, ->a1
- name: SrcL is u#2
  given: {a0: 0x725a6421d83ad5aa, a1: -91, u: [28]}
  run: hl.subi u#2, 0x3c3565, ->a1
- name: SrcL is u#3
  given: {a0: 0x725a6421d83ad5aa, a1: -91, u: [28, 29]}
  run: hl.subi u#3, 0x3c3565, ->a1
- name: SrcL is u#4
  given: {a0: 0x725a6421d83ad5aa, a1: -91, u: [28, 29, 30]}
  run: hl.subi u#4, 0x3c3565, ->a1
