id: PTO-AVS-FSU-FEQS-RSVD-001
summary: FEQS refuses the other codes
instruction: FEQS
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x50c1, t: [0x749e]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2101db
- name: SrcType 3
  run: 0x0e210fdb
