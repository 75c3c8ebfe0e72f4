id: PTO-AVS-FSU-FMIN-RSVD-001
summary: FMIN refuses the other codes
instruction: FMIN
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xe9f6, t: [0x71a6]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042171db
- name: SrcType 3
  run: 0x06217fdb
