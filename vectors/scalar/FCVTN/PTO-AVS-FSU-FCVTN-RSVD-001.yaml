id: PTO-AVS-FSU-FCVTN-RSVD-001
summary: FCVTN refuses the other codes
instruction: FCVTN
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xf1a9, t: [0x4413]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x440131eb
- name: SrcType 3
  run: 0x46013feb
- name: DstType 15
  run: 0x78013feb
- name: DstType 16
  run: 0x800131eb
- name: DstType 17
  run: 0x88013feb
- name: DstType 18
  run: 0x900131eb
- name: DstType 19
  run: 0x98013feb
- name: DstType 20
  run: 0xa00131eb
- name: DstType 21
  run: 0xa8013feb
- name: DstType 22
  run: 0xb00131eb
- name: DstType 23
  run: 0xb8013feb
- name: DstType 24
  run: 0xc00131eb
- name: DstType 25
  run: 0xc8013feb
- name: DstType 26
  run: 0xd00131eb
- name: DstType 27
  run: 0xd8013feb
- name: DstType 28
  run: 0xe00131eb
- name: DstType 29
  run: 0xe8013feb
- name: DstType 30
  run: 0xf00131eb
- name: DstType 31
  run: 0xf8013feb
