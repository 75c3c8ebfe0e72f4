id: PTO-AVS-FSU-FNE-RSVD-001
summary: FNE refuses the other codes
instruction: FNE
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x777f, t: [0xe878]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042111db
- name: SrcType 3
  run: 0x06211fdb
