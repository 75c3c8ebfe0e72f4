id: PTO-AVS-FSU-FSQRT-RSVD-001
summary: FSQRT refuses the other codes
instruction: FSQRT
origin: avs fill, with the model's results
rule: A reserved type code faults before any effect
breaks: field-not-reserved
given: {a0: 0x7ff000017f800001, a1: 0xfb69, t: [0x5beb]}
expect: {fault: IllegalInstruction}
cases:
- name: SrcType 2
  run: 0x040111fb
- name: SrcType 3
  run: 0x06011ffb
