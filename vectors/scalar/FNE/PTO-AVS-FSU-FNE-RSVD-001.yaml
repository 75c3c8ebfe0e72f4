id: PTO-AVS-FSU-FNE-RSVD-001
summary: "FNE: encoding"
instruction: FNE
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {a0: 0xc00890d68a90becd, a1: 0xc00890d68a90becd, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x0431125b
- name: SrcType of 3
  run: 0x0631125b
