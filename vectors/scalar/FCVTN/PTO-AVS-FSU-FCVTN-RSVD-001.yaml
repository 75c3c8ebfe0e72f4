id: PTO-AVS-FSU-FCVTN-RSVD-001
summary: "FCVTN: encoding"
instruction: FCVTN
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0x3f5964e6, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x5c0131eb
- name: SrcType of 3
  run: 0x5e0131eb
- name: DstType of 15
  run: 0x7a0131eb
- name: DstType of 16
  run: 0x820131eb
- name: DstType of 17
  run: 0x8a0131eb
- name: DstType of 18
  run: 0x920131eb
- name: DstType of 19
  run: 0x9a0131eb
- name: DstType of 20
  run: 0xa20131eb
- name: DstType of 21
  run: 0xaa0131eb
- name: DstType of 22
  run: 0xb20131eb
- name: DstType of 23
  run: 0xba0131eb
- name: DstType of 24
  run: 0xc20131eb
- name: DstType of 25
  run: 0xca0131eb
- name: DstType of 26
  run: 0xd20131eb
- name: DstType of 27
  run: 0xda0131eb
- name: DstType of 28
  run: 0xe20131eb
- name: DstType of 29
  run: 0xea0131eb
- name: DstType of 30
  run: 0xf20131eb
- name: DstType of 31
  run: 0xfa0131eb
