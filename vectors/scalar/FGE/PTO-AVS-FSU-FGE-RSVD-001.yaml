id: PTO-AVS-FSU-FGE-RSVD-001
summary: FGE refuses the other codes
instruction: FGE
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xfc36, t: [0x919d]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042131db
- name: SrcType 3
  run: 0x06213fdb
