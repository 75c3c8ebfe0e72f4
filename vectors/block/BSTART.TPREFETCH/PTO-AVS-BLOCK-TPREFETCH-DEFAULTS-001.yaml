id: PTO-AVS-BLOCK-TPREFETCH-DEFAULTS-001
summary: "BSTART.TPREFETCH: prefetch defaults"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
rule: Without B.IOR the base is zero and the stride LB2; LB0 and LB1 are 1, and LB2 is LB0
given: {a0: 0x1001, a1: 1}
run: BSTART.TPREFETCH U32; B.IOR a0, a1; BSTOP
expect: {}
cases:
- name: 16 rows of 256 bytes
  tags: [memory-bound]
  run: BSTART.TPREFETCH U32; C.B.DIMI 1, 16, 64; BSTOP
- name: 17 rows and zero registers
  tags: [memory-bound]
  run: BSTART.TPREFETCH U32; C.B.DIMI 1, 17, 64; B.IOR; BSTOP
- name: 17 rows of 256 bytes
  tags: [memory-bound]
  breaks: access-in-memory
  run: BSTART.TPREFETCH U32; C.B.DIMI 1, 17, 64; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: no dimensions
  tags: [default-dimensions, memory-bound]
  given: {a0: 0xffc}
- name: no dimensions, one further
  tags: [default-dimensions, memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000}
  expect: {fault: DataPage, address: 0x1000}
- name: 4 columns and no LB2
  tags: [default-dimensions]
  run: BSTART.TPREFETCH U32; C.B.DIMI 4, 1; BSTOP
- name: a binding for no PE cancels the bundle
  given: {a0: 0x401}
  run: BSTART.TPREFETCH U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
