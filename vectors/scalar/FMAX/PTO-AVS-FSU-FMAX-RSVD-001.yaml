id: PTO-AVS-FSU-FMAX-RSVD-001
summary: FMAX refuses the other codes
instruction: FMAX
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xb656, t: [0x7f3d]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042161db
- name: SrcType 3
  run: 0x06216fdb
