id: PTO-AVS-FSU-FNES-RSVD-001
summary: FNES refuses the other codes
instruction: FNES
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x13ab, t: [0x8f88]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2111db
- name: SrcType 3
  run: 0x0e211fdb
