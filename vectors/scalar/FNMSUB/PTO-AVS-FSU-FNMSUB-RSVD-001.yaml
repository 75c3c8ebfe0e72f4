id: PTO-AVS-FSU-FNMSUB-RSVD-001
summary: FNMSUB refuses the other codes
instruction: FNMSUB
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x456c, t: [0x3bad]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142171cb
- name: SrcType 3
  run: 0x16217fcb
