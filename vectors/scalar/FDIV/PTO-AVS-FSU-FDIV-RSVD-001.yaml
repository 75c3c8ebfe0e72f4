id: PTO-AVS-FSU-FDIV-RSVD-001
summary: FDIV refuses the other codes
instruction: FDIV
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xe776, t: [0x66cb]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042131cb
- name: SrcType 3
  run: 0x06213fcb
