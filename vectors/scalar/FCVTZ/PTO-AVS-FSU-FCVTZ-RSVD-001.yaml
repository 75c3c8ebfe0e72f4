id: PTO-AVS-FSU-FCVTZ-RSVD-001
summary: FCVTZ refuses the other codes
instruction: FCVTZ
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x8afd, t: [0x877]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x440151eb
- name: SrcType 3
  run: 0x46015feb
- name: DstType 15
  run: 0x78015feb
- name: DstType 16
  run: 0x800151eb
- name: DstType 17
  run: 0x88015feb
- name: DstType 18
  run: 0x900151eb
- name: DstType 19
  run: 0x98015feb
- name: DstType 20
  run: 0xa00151eb
- name: DstType 21
  run: 0xa8015feb
- name: DstType 22
  run: 0xb00151eb
- name: DstType 23
  run: 0xb8015feb
- name: DstType 24
  run: 0xc00151eb
- name: DstType 25
  run: 0xc8015feb
- name: DstType 26
  run: 0xd00151eb
- name: DstType 27
  run: 0xd8015feb
- name: DstType 28
  run: 0xe00151eb
- name: DstType 29
  run: 0xe8015feb
- name: DstType 30
  run: 0xf00151eb
- name: DstType 31
  run: 0xf8015feb
