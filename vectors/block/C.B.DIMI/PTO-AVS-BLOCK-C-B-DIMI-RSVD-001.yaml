id: PTO-AVS-BLOCK-C-B-DIMI-RSVD-001
summary: "C.B.DIMI: fourth dimension"
instruction: C.B.DIMI
origin: avs fill, with the model's results
rule: There is no LB3, and that outranks placement
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: of 0
  run: BSTART.VEC TADD, U32; 0xc03c
- name: of 255
  run: BSTART.VEC TADD, U32; 0xfffc
- name: outside a bundle
  run: 0xc07c
