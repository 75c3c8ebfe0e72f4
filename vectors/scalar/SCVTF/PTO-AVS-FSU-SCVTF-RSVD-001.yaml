id: PTO-AVS-FSU-SCVTF-RSVD-001
summary: SCVTF refuses the other codes
instruction: SCVTF
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xe862, t: [0xf5f7]}
cases:
- name: SrcType 2
  run: 0x040161eb
  expect:
  - {fault: IllegalInstruction}
  - {a1: 0x3ff0000000000000}
- name: SrcType 3
  run: 0x06016feb
  expect:
  - {fault: IllegalInstruction}
  - {t: [0x3ff0000000000000, 0xf5f7]}
- name: DstType 15
  run: 0x78016feb
  expect: {fault: IllegalInstruction}
- name: DstType 16
  run: 0x800161eb
  expect: {fault: IllegalInstruction}
- name: DstType 17
  run: 0x88016feb
  expect: {fault: IllegalInstruction}
- name: DstType 18
  run: 0x900161eb
  expect: {fault: IllegalInstruction}
- name: DstType 19
  run: 0x98016feb
  expect: {fault: IllegalInstruction}
- name: DstType 20
  run: 0xa00161eb
  expect: {fault: IllegalInstruction}
- name: DstType 21
  run: 0xa8016feb
  expect: {fault: IllegalInstruction}
- name: DstType 22
  run: 0xb00161eb
  expect: {fault: IllegalInstruction}
- name: DstType 23
  run: 0xb8016feb
  expect: {fault: IllegalInstruction}
- name: DstType 24
  run: 0xc00161eb
  expect: {fault: IllegalInstruction}
- name: DstType 25
  run: 0xc8016feb
  expect: {fault: IllegalInstruction}
- name: DstType 26
  run: 0xd00161eb
  expect: {fault: IllegalInstruction}
- name: DstType 27
  run: 0xd8016feb
  expect: {fault: IllegalInstruction}
- name: DstType 28
  run: 0xe00161eb
  expect: {fault: IllegalInstruction}
- name: DstType 29
  run: 0xe8016feb
  expect: {fault: IllegalInstruction}
- name: DstType 30
  run: 0xf00161eb
  expect: {fault: IllegalInstruction}
- name: DstType 31
  run: 0xf8016feb
  expect: {fault: IllegalInstruction}
