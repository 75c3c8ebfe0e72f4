id: PTO-AVS-FSU-FNES-RSVD-001
summary: FNES refuses the other codes
instruction: FNES
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x13ab, t: [0x8f88]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2111db
- name: SrcType 3
  run: 0x0e211fdb
