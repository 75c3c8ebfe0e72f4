id: PTO-AVS-FSU-FCVTA-RSVD-001
summary: "FCVTA: encoding"
instruction: FCVTA
origin: avs fill, with the model's results
rule: A reserved code is illegal
tags: [numeric-profile]
breaks: field-not-reserved
given: {a0: 0xc04f744997283c93, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType of 2
  run: 0x4c0111eb
- name: SrcType of 3
  run: 0x4e0111eb
- name: DstType of 15
  run: 0x780111eb
- name: DstType of 16
  run: 0x800111eb
- name: DstType of 17
  run: 0x880111eb
- name: DstType of 18
  run: 0x900111eb
- name: DstType of 19
  run: 0x980111eb
- name: DstType of 20
  run: 0xa00111eb
- name: DstType of 21
  run: 0xa80111eb
- name: DstType of 22
  run: 0xb00111eb
- name: DstType of 23
  run: 0xb80111eb
- name: DstType of 24
  run: 0xc00111eb
- name: DstType of 25
  run: 0xc80111eb
- name: DstType of 26
  run: 0xd00111eb
- name: DstType of 27
  run: 0xd80111eb
- name: DstType of 28
  run: 0xe00111eb
- name: DstType of 29
  run: 0xe80111eb
- name: DstType of 30
  run: 0xf00111eb
- name: DstType of 31
  run: 0xf80111eb
