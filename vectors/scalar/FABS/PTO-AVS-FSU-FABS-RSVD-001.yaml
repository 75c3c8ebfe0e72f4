id: PTO-AVS-FSU-FABS-RSVD-001
summary: FABS refuses the other codes
instruction: FABS
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xfbe, t: [0x7f83]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040101fb
- name: SrcType 3
  run: 0x06010ffb
