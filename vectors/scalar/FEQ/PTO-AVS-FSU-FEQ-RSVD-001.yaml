id: PTO-AVS-FSU-FEQ-RSVD-001
summary: "FEQ: encoding"
instruction: FEQ
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x400da98b46a65e45, a1: 0x3fe99f3a5a5d8154, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431025b
- name: SrcType of 3
  run: 0x0631025b
