id: PTO-AVS-FSU-FCVTM-RSVD-001
summary: FCVTM refuses the other codes
instruction: FCVTM
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xb385, t: [0x1517]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x440121eb
- name: SrcType 3
  run: 0x46012feb
- name: DstType 15
  run: 0x78012feb
- name: DstType 16
  run: 0x800121eb
- name: DstType 17
  run: 0x88012feb
- name: DstType 18
  run: 0x900121eb
- name: DstType 19
  run: 0x98012feb
- name: DstType 20
  run: 0xa00121eb
- name: DstType 21
  run: 0xa8012feb
- name: DstType 22
  run: 0xb00121eb
- name: DstType 23
  run: 0xb8012feb
- name: DstType 24
  run: 0xc00121eb
- name: DstType 25
  run: 0xc8012feb
- name: DstType 26
  run: 0xd00121eb
- name: DstType 27
  run: 0xd8012feb
- name: DstType 28
  run: 0xe00121eb
- name: DstType 29
  run: 0xe8012feb
- name: DstType 30
  run: 0xf00121eb
- name: DstType 31
  run: 0xf8012feb
