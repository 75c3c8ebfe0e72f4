id: PTO-AVS-FSU-FDIV-RSVD-001
summary: "FDIV: encoding"
instruction: FDIV
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xc020bf4e93e991e0, a1: 0x400b6934f68be825, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431324b
- name: SrcType of 3
  run: 0x0631324b
