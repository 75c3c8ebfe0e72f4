id: PTO-AVS-FSU-FGES-RSVD-001
summary: "FGES: encoding"
instruction: FGES
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x403bedd0fbdf1449, a1: 0xc0149b73eb020314, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0c31325b
- name: SrcType of 3
  run: 0x0e31325b
