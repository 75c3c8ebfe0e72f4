id: PTO-AVS-FSU-FCVT-RSVD-001
summary: "FCVT: encoding"
instruction: FCVT
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xc01b28932e900fbe, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x040101eb
- name: SrcType of 3
  run: 0x060101eb
- name: DstType of 15
  run: 0x780101eb
- name: DstType of 16
  run: 0x800101eb
- name: DstType of 17
  run: 0x880101eb
- name: DstType of 18
  run: 0x900101eb
- name: DstType of 19
  run: 0x980101eb
- name: DstType of 20
  run: 0xa00101eb
- name: DstType of 21
  run: 0xa80101eb
- name: DstType of 22
  run: 0xb00101eb
- name: DstType of 23
  run: 0xb80101eb
- name: DstType of 24
  run: 0xc00101eb
- name: DstType of 25
  run: 0xc80101eb
- name: DstType of 26
  run: 0xd00101eb
- name: DstType of 27
  run: 0xd80101eb
- name: DstType of 28
  run: 0xe00101eb
- name: DstType of 29
  run: 0xe80101eb
- name: DstType of 30
  run: 0xf00101eb
- name: DstType of 31
  run: 0xf80101eb
