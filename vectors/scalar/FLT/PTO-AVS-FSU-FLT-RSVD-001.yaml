id: PTO-AVS-FSU-FLT-RSVD-001
summary: FLT refuses the other codes
instruction: FLT
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x600f, t: [0xfa7]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042121db
- name: SrcType 3
  run: 0x06212fdb
