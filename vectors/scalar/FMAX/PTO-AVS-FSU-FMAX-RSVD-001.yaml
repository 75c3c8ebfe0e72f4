id: PTO-AVS-FSU-FMAX-RSVD-001
summary: FMAX refuses the other codes
instruction: FMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0xb656, t: [0x7f3d]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042161db
- name: SrcType 3
  run: 0x06216fdb
