id: PTO-AVS-FSU-FNMSUB-RSVD-001
summary: FNMSUB refuses the other codes
instruction: FNMSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x456c, t: [0x3bad]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142171cb
- name: SrcType 3
  run: 0x16217fcb
