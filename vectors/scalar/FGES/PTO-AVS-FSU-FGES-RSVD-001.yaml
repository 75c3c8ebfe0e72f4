id: PTO-AVS-FSU-FGES-RSVD-001
summary: FGES refuses the other codes
instruction: FGES
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x6eb8, t: [0xcb03]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2131db
- name: SrcType 3
  run: 0x0e213fdb
