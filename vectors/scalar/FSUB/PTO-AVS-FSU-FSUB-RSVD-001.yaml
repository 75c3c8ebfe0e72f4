id: PTO-AVS-FSU-FSUB-RSVD-001
summary: FSUB refuses the other codes
instruction: FSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x446d, t: [0xec58]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042111cb
- name: SrcType 3
  run: 0x06211fcb
