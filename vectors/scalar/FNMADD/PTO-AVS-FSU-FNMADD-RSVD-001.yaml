id: PTO-AVS-FSU-FNMADD-RSVD-001
summary: "FNMADD: encoding"
instruction: FNMADD
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x40847b51, a1: 0xc07bca77, a2: 0x420a3d3f, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x243162cb
- name: SrcType of 3
  run: 0x263162cb
