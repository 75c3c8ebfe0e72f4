id: PTO-AVS-FSU-UCVTF-RSVD-001
summary: UCVTF refuses the other codes
instruction: UCVTF
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x1a5a, t: [0x33f0]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040171eb
- name: SrcType 3
  run: 0x06017feb
- name: DstType 15
  run: 0x78017feb
- name: DstType 16
  run: 0x800171eb
- name: DstType 17
  run: 0x88017feb
- name: DstType 18
  run: 0x900171eb
- name: DstType 19
  run: 0x98017feb
- name: DstType 20
  run: 0xa00171eb
- name: DstType 21
  run: 0xa8017feb
- name: DstType 22
  run: 0xb00171eb
- name: DstType 23
  run: 0xb8017feb
- name: DstType 24
  run: 0xc00171eb
- name: DstType 25
  run: 0xc8017feb
- name: DstType 26
  run: 0xd00171eb
- name: DstType 27
  run: 0xd8017feb
- name: DstType 28
  run: 0xe00171eb
- name: DstType 29
  run: 0xe8017feb
- name: DstType 30
  run: 0xf00171eb
- name: DstType 31
  run: 0xf8017feb
