id: PTO-AVS-FSU-FCVTP-RSVD-001
summary: "FCVTP: encoding"
instruction: FCVTP
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x40000000, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x640141eb
- name: SrcType of 3
  run: 0x660141eb
- name: DstType of 15
  run: 0x7a0141eb
- name: DstType of 16
  run: 0x820141eb
- name: DstType of 17
  run: 0x8a0141eb
- name: DstType of 18
  run: 0x920141eb
- name: DstType of 19
  run: 0x9a0141eb
- name: DstType of 20
  run: 0xa20141eb
- name: DstType of 21
  run: 0xaa0141eb
- name: DstType of 22
  run: 0xb20141eb
- name: DstType of 23
  run: 0xba0141eb
- name: DstType of 24
  run: 0xc20141eb
- name: DstType of 25
  run: 0xca0141eb
- name: DstType of 26
  run: 0xd20141eb
- name: DstType of 27
  run: 0xda0141eb
- name: DstType of 28
  run: 0xe20141eb
- name: DstType of 29
  run: 0xea0141eb
- name: DstType of 30
  run: 0xf20141eb
- name: DstType of 31
  run: 0xfa0141eb
