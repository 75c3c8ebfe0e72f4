id: PTO-AVS-FSU-FLTS-RSVD-001
summary: FLTS refuses the other codes
instruction: FLTS
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x6faf, t: [0xba7a]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c2121db
- name: SrcType 3
  run: 0x0e212fdb
