id: PTO-AVS-FSU-FEXP-RSVD-001
summary: "FEXP: encoding"
instruction: FEXP
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xff800000, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x040131fb
- name: SrcType of 3
  run: 0x060131fb
