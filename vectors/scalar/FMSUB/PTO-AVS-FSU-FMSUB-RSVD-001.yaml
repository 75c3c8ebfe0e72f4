id: PTO-AVS-FSU-FMSUB-RSVD-001
summary: FMSUB refuses the other codes
instruction: FMSUB
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xb7cd, t: [0xed0b]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x142151cb
- name: SrcType 3
  run: 0x16215fcb
