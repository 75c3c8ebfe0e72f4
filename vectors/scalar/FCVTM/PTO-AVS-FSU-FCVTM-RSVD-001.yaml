id: PTO-AVS-FSU-FCVTM-RSVD-001
summary: "FCVTM: encoding"
instruction: FCVTM
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xc000000000000000, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x640121eb
- name: SrcType of 3
  run: 0x660121eb
- name: DstType of 15
  run: 0x780121eb
- name: DstType of 16
  run: 0x800121eb
- name: DstType of 17
  run: 0x880121eb
- name: DstType of 18
  run: 0x900121eb
- name: DstType of 19
  run: 0x980121eb
- name: DstType of 20
  run: 0xa00121eb
- name: DstType of 21
  run: 0xa80121eb
- name: DstType of 22
  run: 0xb00121eb
- name: DstType of 23
  run: 0xb80121eb
- name: DstType of 24
  run: 0xc00121eb
- name: DstType of 25
  run: 0xc80121eb
- name: DstType of 26
  run: 0xd00121eb
- name: DstType of 27
  run: 0xd80121eb
- name: DstType of 28
  run: 0xe00121eb
- name: DstType of 29
  run: 0xe80121eb
- name: DstType of 30
  run: 0xf00121eb
- name: DstType of 31
  run: 0xf80121eb
