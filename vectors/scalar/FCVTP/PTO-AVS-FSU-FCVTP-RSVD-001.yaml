id: PTO-AVS-FSU-FCVTP-RSVD-001
summary: FCVTP refuses the other codes
instruction: FCVTP
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xbae9, t: [0x305]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x440141eb
- name: SrcType 3
  run: 0x46014feb
- name: DstType 15
  run: 0x78014feb
- name: DstType 16
  run: 0x800141eb
- name: DstType 17
  run: 0x88014feb
- name: DstType 18
  run: 0x900141eb
- name: DstType 19
  run: 0x98014feb
- name: DstType 20
  run: 0xa00141eb
- name: DstType 21
  run: 0xa8014feb
- name: DstType 22
  run: 0xb00141eb
- name: DstType 23
  run: 0xb8014feb
- name: DstType 24
  run: 0xc00141eb
- name: DstType 25
  run: 0xc8014feb
- name: DstType 26
  run: 0xd00141eb
- name: DstType 27
  run: 0xd8014feb
- name: DstType 28
  run: 0xe00141eb
- name: DstType 29
  run: 0xe8014feb
- name: DstType 30
  run: 0xf00141eb
- name: DstType 31
  run: 0xf8014feb
