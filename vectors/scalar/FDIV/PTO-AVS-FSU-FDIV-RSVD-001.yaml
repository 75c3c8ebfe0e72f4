id: PTO-AVS-FSU-FDIV-RSVD-001
summary: FDIV refuses the other codes
instruction: FDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0xe776, t: [0x66cb]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042131cb
- name: SrcType 3
  run: 0x06213fcb
