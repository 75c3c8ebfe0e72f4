id: PTO-AVS-FSU-FCVT-RSVD-001
summary: FCVT refuses the other codes
instruction: FCVT
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0x92e4, t: [0xc30e]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x0c0101eb
- name: SrcType 3
  run: 0x0e010feb
- name: DstType 15
  run: 0x78010feb
- name: DstType 16
  run: 0x800101eb
- name: DstType 17
  run: 0x88010feb
- name: DstType 18
  run: 0x900101eb
- name: DstType 19
  run: 0x98010feb
- name: DstType 20
  run: 0xa00101eb
- name: DstType 21
  run: 0xa8010feb
- name: DstType 22
  run: 0xb00101eb
- name: DstType 23
  run: 0xb8010feb
- name: DstType 24
  run: 0xc00101eb
- name: DstType 25
  run: 0xc8010feb
- name: DstType 26
  run: 0xd00101eb
- name: DstType 27
  run: 0xd8010feb
- name: DstType 28
  run: 0xe00101eb
- name: DstType 29
  run: 0xe8010feb
- name: DstType 30
  run: 0xf00101eb
- name: DstType 31
  run: 0xf8010feb
