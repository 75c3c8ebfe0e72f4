id: PTO-AVS-FSU-FSUB-RSVD-001
summary: "FSUB: encoding"
instruction: FSUB
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x40340733f250ef15, a1: 0xc00f849abc8777a1, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431124b
- name: SrcType of 3
  run: 0x0631124b
