id: PTO-AVS-FSU-FEQ-RSVD-001
summary: FEQ refuses the other codes
instruction: FEQ
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x9e26, t: [0xbfaf]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042101db
- name: SrcType 3
  run: 0x06210fdb
