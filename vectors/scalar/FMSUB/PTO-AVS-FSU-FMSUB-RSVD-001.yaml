id: PTO-AVS-FSU-FMSUB-RSVD-001
summary: "FMSUB: encoding"
instruction: FMSUB
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x40380cfdb0ced6e7, a1: 0x40025e90c0a1c648, a2: 0x4029d89d0561fc24, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x243152cb
- name: SrcType of 3
  run: 0x263152cb
