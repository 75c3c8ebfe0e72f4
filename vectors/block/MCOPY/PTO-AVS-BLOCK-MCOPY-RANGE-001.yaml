id: PTO-AVS-BLOCK-MCOPY-RANGE-001
summary: "MCOPY: wrapping ranges"
instruction: MCOPY
origin: avs fill, with the model's results
rule: A range whose end does not fit 64 bits is illegal, and nothing is copied
breaks: copy-does-not-wrap
given: {a0: 0x600, a1: 0x400, a2: 8}
run: MCOPY [a0, a1, a2]
expect: {fault: IllegalInstruction}
cases:
- name: the destination wraps
  given: {a0: -4, memory: {0x400: f68a3baad092d76e 32}}
- name: the source wraps
  given: {a1: -4}
- name: the destination ends at the top
  given: {a0: -8, memory: {0x400: b8c8e3e0633c52c7 f2}}
- name: the source ends at the top
  given: {a1: -8}
- name: the largest length
  given: {a2: -1}
