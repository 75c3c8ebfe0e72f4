id: PTO-AVS-FSU-FEXP-RSVD-001
summary: FEXP refuses the other codes
instruction: FEXP
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x76ef, t: [0xc404]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040131fb
- name: SrcType 3
  run: 0x06013ffb
