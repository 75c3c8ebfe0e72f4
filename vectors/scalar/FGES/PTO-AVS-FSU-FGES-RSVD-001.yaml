id: PTO-AVS-FSU-FGES-RSVD-001
summary: FGES refuses the other codes
instruction: FGES
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x6eb8, t: [0xcb03]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2131db
- name: SrcType 3
  run: 0x0e213fdb
