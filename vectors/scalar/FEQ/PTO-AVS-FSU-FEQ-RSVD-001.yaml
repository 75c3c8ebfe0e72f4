id: PTO-AVS-FSU-FEQ-RSVD-001
summary: FEQ refuses the other codes
instruction: FEQ
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x9e26, t: [0xbfaf]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042101db
- name: SrcType 3
  run: 0x06210fdb
