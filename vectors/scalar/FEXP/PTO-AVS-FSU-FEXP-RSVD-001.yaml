id: PTO-AVS-FSU-FEXP-RSVD-001
summary: FEXP refuses the other codes
instruction: FEXP
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0x76ef, t: [0xc404]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040131fb
- name: SrcType 3
  run: 0x06013ffb
