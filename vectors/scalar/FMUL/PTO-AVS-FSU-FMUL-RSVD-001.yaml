id: PTO-AVS-FSU-FMUL-RSVD-001
summary: "FMUL: encoding"
instruction: FMUL
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xc18d21e6, a1: 0xc24548ac, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431224b
- name: SrcType of 3
  run: 0x0631224b
