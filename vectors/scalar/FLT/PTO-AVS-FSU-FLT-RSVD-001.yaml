id: PTO-AVS-FSU-FLT-RSVD-001
summary: "FLT: encoding"
instruction: FLT
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x3f6ff442, a1: 0xc2335f03, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431225b
- name: SrcType of 3
  run: 0x0631225b
