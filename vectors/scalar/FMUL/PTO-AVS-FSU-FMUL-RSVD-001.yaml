id: PTO-AVS-FSU-FMUL-RSVD-001
summary: FMUL refuses the other codes
instruction: FMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0xa666, t: [0x52bf]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042121cb
- name: SrcType 3
  run: 0x06212fcb
