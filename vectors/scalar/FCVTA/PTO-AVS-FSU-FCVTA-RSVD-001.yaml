id: PTO-AVS-FSU-FCVTA-RSVD-001
summary: FCVTA refuses the other codes
instruction: FCVTA
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xdeec, t: [0xa863]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x440111eb
- name: SrcType 3
  run: 0x46011feb
- name: DstType 15
  run: 0x78011feb
- name: DstType 16
  run: 0x800111eb
- name: DstType 17
  run: 0x88011feb
- name: DstType 18
  run: 0x900111eb
- name: DstType 19
  run: 0x98011feb
- name: DstType 20
  run: 0xa00111eb
- name: DstType 21
  run: 0xa8011feb
- name: DstType 22
  run: 0xb00111eb
- name: DstType 23
  run: 0xb8011feb
- name: DstType 24
  run: 0xc00111eb
- name: DstType 25
  run: 0xc8011feb
- name: DstType 26
  run: 0xd00111eb
- name: DstType 27
  run: 0xd8011feb
- name: DstType 28
  run: 0xe00111eb
- name: DstType 29
  run: 0xe8011feb
- name: DstType 30
  run: 0xf00111eb
- name: DstType 31
  run: 0xf8011feb
