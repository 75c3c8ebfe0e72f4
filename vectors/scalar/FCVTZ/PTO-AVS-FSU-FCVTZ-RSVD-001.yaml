id: PTO-AVS-FSU-FCVTZ-RSVD-001
summary: "FCVTZ: encoding"
instruction: FCVTZ
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xbff0000000000000, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x740151eb
- name: SrcType of 3
  run: 0x760151eb
- name: DstType of 15
  run: 0x780151eb
- name: DstType of 16
  run: 0x800151eb
- name: DstType of 17
  run: 0x880151eb
- name: DstType of 18
  run: 0x900151eb
- name: DstType of 19
  run: 0x980151eb
- name: DstType of 20
  run: 0xa00151eb
- name: DstType of 21
  run: 0xa80151eb
- name: DstType of 22
  run: 0xb00151eb
- name: DstType of 23
  run: 0xb80151eb
- name: DstType of 24
  run: 0xc00151eb
- name: DstType of 25
  run: 0xc80151eb
- name: DstType of 26
  run: 0xd00151eb
- name: DstType of 27
  run: 0xd80151eb
- name: DstType of 28
  run: 0xe00151eb
- name: DstType of 29
  run: 0xe80151eb
- name: DstType of 30
  run: 0xf00151eb
- name: DstType of 31
  run: 0xf80151eb
