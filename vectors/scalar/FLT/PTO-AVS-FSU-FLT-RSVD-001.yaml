id: PTO-AVS-FSU-FLT-RSVD-001
summary: FLT refuses the other codes
instruction: FLT
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x600f, t: [0xfa7]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042121db
- name: SrcType 3
  run: 0x06212fdb
