id: PTO-AVS-FSU-FMAX-RSVD-001
summary: "FMAX: encoding"
instruction: FMAX
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0x41c87b50, a1: 0x41c87b50, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431625b
- name: SrcType of 3
  run: 0x0631625b
