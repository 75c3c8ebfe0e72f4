id: PTO-AVS-FSU-FLTS-RSVD-001
summary: "FLTS: encoding"
instruction: FLTS
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0xbfde3afb, a1: 0xc0823d67, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0c31225b
- name: SrcType of 3
  run: 0x0e31225b
