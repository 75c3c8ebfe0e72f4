id: PTO-AVS-SCALAR-CASH-MISMATCH-001
summary: CASH only reads where it finds something else
instruction: CASH
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
given: {a3: -91}
run: cash [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x63e, a1: 0x55315ca3b8e7e35a, a2: 0xe840a067d2fd1ca4, memory: {0x63c: 3e685be3aac5}}
  expect: {a3: 0xe35b}
- name: only bit 11 differs
  given: {a0: 0x800, a1: 0x27b833f1abdfe56, a2: 0xd71842d511cd09a9, memory: {0x7fe: 8a8e56f63476}}
  expect: {a3: 0xf656}
- name: only bit 15 differs
  given: {a0: 0x564, a1: 0xfa5dc401cebf19aa, a2: 0xc48bc409402b6655, memory: {0x562: 885caa99b481}}
  expect: {a3: 0x99aa}
