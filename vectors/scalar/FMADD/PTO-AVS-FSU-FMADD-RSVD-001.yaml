id: PTO-AVS-FSU-FMADD-RSVD-001
summary: FMADD refuses the other codes
instruction: FMADD
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x72cf, t: [0x5fbd]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142141cb
- name: SrcType 3
  run: 0x16214fcb
