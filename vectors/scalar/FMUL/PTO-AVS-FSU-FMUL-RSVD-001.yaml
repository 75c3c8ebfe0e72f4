id: PTO-AVS-FSU-FMUL-RSVD-001
summary: FMUL refuses the other codes
instruction: FMUL
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xa666, t: [0x52bf]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042121cb
- name: SrcType 3
  run: 0x06212fcb
