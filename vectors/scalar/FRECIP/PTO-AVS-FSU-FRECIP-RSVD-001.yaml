id: PTO-AVS-FSU-FRECIP-RSVD-001
summary: FRECIP refuses the other codes
instruction: FRECIP
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xe2e2, t: [0x58e3]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040121fb
- name: SrcType 3
  run: 0x06012ffb
