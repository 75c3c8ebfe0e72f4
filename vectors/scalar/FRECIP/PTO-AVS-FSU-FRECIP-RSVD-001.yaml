id: PTO-AVS-FSU-FRECIP-RSVD-001
summary: "FRECIP: encoding"
instruction: FRECIP
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xc036756ed381643d, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x040121fb
- name: SrcType of 3
  run: 0x060121fb
