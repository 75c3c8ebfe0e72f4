id: PTO-AVS-FSU-FNMADD-RSVD-001
summary: FNMADD refuses the other codes
instruction: FNMADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x98f1, t: [0xd832]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142161cb
- name: SrcType 3
  run: 0x16216fcb
