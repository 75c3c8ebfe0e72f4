id: PTO-AVS-FSU-FGE-RSVD-001
summary: "FGE: encoding"
instruction: FGE
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x40abcc64, a1: 0x40abcc64, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431325b
- name: SrcType of 3
  run: 0x0631325b
