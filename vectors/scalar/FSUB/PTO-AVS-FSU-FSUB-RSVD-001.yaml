id: PTO-AVS-FSU-FSUB-RSVD-001
summary: FSUB refuses the other codes
instruction: FSUB
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x446d, t: [0xec58]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042111cb
- name: SrcType 3
  run: 0x06211fcb
