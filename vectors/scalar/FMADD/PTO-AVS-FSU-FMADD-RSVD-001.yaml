id: PTO-AVS-FSU-FMADD-RSVD-001
summary: "FMADD: encoding"
instruction: FMADD
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x4034906cf9815d0f, a1: 0x3fef153bc7d54bd7, a2: 0xc01c349b03aecf3d, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x243142cb
- name: SrcType of 3
  run: 0x263142cb
