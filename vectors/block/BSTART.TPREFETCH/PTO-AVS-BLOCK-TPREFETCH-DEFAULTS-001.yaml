id: PTO-AVS-BLOCK-TPREFETCH-DEFAULTS-001
summary: "BSTART.TPREFETCH: prefetch defaults"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
given: {a1: 1}
run: BSTART.TPREFETCH U32; B.IOR a0, a1; BSTOP
cases:
- rule: Without B.IOR the base is zero and the stride LB2; LB0 and LB1 are 1, and LB2 is LB0
  tags: [memory-bound]
  given: {a0: 0x1001}
  cases:
  - name: 16 rows of 256 bytes
    run: BSTART.TPREFETCH U32; C.B.DIMI 1, ->LB0; C.B.DIMI 16, ->LB1; C.B.DIMI 64, ->LB2; BSTOP
    expect: {}
  - name: 17 rows and zero registers
    run: BSTART.TPREFETCH U32; C.B.DIMI 1, ->LB0; C.B.DIMI 17, ->LB1; C.B.DIMI 64, ->LB2; B.IOR; BSTOP
    expect: {}
  - name: 17 rows of 256 bytes
    breaks: access-in-memory
    run: BSTART.TPREFETCH U32; C.B.DIMI 1, ->LB0; C.B.DIMI 17, ->LB1; C.B.DIMI 64, ->LB2; BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: Without B.IOR the base is zero and the stride LB2; LB0 and LB1 are 1, and LB2 is LB0
  tags: [default-dimensions, memory-bound]
  cases:
  - name: no dimensions
    given: {a0: 0xffc}
    expect: {}
  - name: no dimensions, one further
    breaks: access-in-memory
    given: {a0: 0x1000}
    expect: {fault: DataPage, address: 0x1000}
- rule: Without B.IOR the base is zero and the stride LB2; LB0 and LB1 are 1, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: 4 columns and no LB2
    given: {a0: 0x1001}
    run: BSTART.TPREFETCH U32; C.B.DIMI 4, ->LB0; C.B.DIMI 1, ->LB1; BSTOP
    expect: {}
- rule: Without B.IOR the base is zero and the stride LB2; LB0 and LB1 are 1, and LB2 is LB0
  cases:
  - name: a binding for no PE cancels the bundle
    given: {a0: 0x401}
    run: |
      BSTART.TPREFETCH U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
    expect: {}
