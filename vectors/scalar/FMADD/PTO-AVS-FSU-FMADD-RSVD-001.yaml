id: PTO-AVS-FSU-FMADD-RSVD-001
summary: FMADD refuses the other codes
instruction: FMADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x72cf, t: [0x5fbd]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142141cb
- name: SrcType 3
  run: 0x16214fcb
