id: PTO-AVS-FSU-FLTS-RSVD-001
summary: FLTS refuses the other codes
instruction: FLTS
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x6faf, t: [0xba7a]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2121db
- name: SrcType 3
  run: 0x0e212fdb
