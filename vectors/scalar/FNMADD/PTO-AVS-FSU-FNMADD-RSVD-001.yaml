id: PTO-AVS-FSU-FNMADD-RSVD-001
summary: FNMADD refuses the other codes
instruction: FNMADD
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x98f1, t: [0xd832]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142161cb
- name: SrcType 3
  run: 0x16216fcb
