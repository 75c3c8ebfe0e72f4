id: PTO-AVS-FSU-FNMSUB-RSVD-001
summary: "FNMSUB: encoding"
instruction: FNMSUB
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xbfe76933fb6211e4, a1: 0x401f27dc72c0ac5f, a2: 0xc033d1310c941d69, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x243172cb
- name: SrcType of 3
  run: 0x263172cb
