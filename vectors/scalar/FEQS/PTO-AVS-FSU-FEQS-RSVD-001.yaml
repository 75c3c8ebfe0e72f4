id: PTO-AVS-FSU-FEQS-RSVD-001
summary: "FEQS: encoding"
instruction: FEQS
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x4038bfcbb05b1b82, a1: 0x4038bfcbb05b1b82, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0c31025b
- name: SrcType of 3
  run: 0x0e31025b
