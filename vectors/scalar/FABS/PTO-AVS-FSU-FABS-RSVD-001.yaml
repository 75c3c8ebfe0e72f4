id: PTO-AVS-FSU-FABS-RSVD-001
summary: "FABS: encoding"
instruction: FABS
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x402e7ac7, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x040101fb
- name: SrcType of 3
  run: 0x060101fb
