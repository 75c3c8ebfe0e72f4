id: PTO-AVS-FSU-UCVTF-RSVD-001
summary: "UCVTF: encoding"
instruction: UCVTF
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xcfbeecb627e65b4c, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x040171eb
- name: SrcType of 3
  run: 0x060171eb
- name: DstType of 15
  run: 0x780171eb
- name: DstType of 16
  run: 0x800171eb
- name: DstType of 17
  run: 0x880171eb
- name: DstType of 18
  run: 0x900171eb
- name: DstType of 19
  run: 0x980171eb
- name: DstType of 20
  run: 0xa00171eb
- name: DstType of 21
  run: 0xa80171eb
- name: DstType of 22
  run: 0xb00171eb
- name: DstType of 23
  run: 0xb80171eb
- name: DstType of 24
  run: 0xc00171eb
- name: DstType of 25
  run: 0xc80171eb
- name: DstType of 26
  run: 0xd00171eb
- name: DstType of 27
  run: 0xd80171eb
- name: DstType of 28
  run: 0xe00171eb
- name: DstType of 29
  run: 0xe80171eb
- name: DstType of 30
  run: 0xf00171eb
- name: DstType of 31
  run: 0xf80171eb
