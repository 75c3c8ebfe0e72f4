id: PTO-AVS-FSU-FMIN-RSVD-001
summary: "FMIN: encoding"
instruction: FMIN
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x4000fd6b90cdb9df, a1: 0x4020cae6b1a37b02, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431725b
- name: SrcType of 3
  run: 0x0631725b
