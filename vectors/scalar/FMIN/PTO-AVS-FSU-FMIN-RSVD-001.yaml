id: PTO-AVS-FSU-FMIN-RSVD-001
summary: FMIN refuses the other codes
instruction: FMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0xe9f6, t: [0x71a6]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042171db
- name: SrcType 3
  run: 0x06217fdb
