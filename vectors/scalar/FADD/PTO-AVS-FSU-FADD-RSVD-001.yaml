id: PTO-AVS-FSU-FADD-RSVD-001
summary: "FADD: encoding"
instruction: FADD
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xbffeff20d1263d73, a1: 0x40138db808ac0428, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431024b
- name: SrcType of 3
  run: 0x0631024b
