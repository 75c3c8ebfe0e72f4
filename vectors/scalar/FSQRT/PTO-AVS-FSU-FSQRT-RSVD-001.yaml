id: PTO-AVS-FSU-FSQRT-RSVD-001
summary: "FSQRT: encoding"
instruction: FSQRT
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x401e888da214c26a, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x040111fb
- name: SrcType of 3
  run: 0x060111fb
