id: PTO-AVS-FSU-FRECIP-RSVD-001
summary: FRECIP refuses the other codes
instruction: FRECIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 0x7ff000017f800001, a1: 0xe2e2, t: [0x58e3]}
rule: A reserved type code faults before any effect
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040121fb
- name: SrcType 3
  run: 0x06012ffb
