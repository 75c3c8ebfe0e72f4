id: PTO-AVS-FSU-FADD-RSVD-001
summary: FADD refuses the other codes
instruction: FADD
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x488b, t: [0x761b]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x042101cb
- name: SrcType 3
  run: 0x06210fcb
