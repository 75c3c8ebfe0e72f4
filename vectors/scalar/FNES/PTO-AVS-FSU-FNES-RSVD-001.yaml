id: PTO-AVS-FSU-FNES-RSVD-001
summary: "FNES: encoding"
instruction: FNES
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0xbf15ab27, a1: 0xbf15ab27, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0c31125b
- name: SrcType of 3
  run: 0x0e31125b
