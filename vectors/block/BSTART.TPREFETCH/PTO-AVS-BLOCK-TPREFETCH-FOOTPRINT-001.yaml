id: PTO-AVS-BLOCK-TPREFETCH-FOOTPRINT-001
summary: TPREFETCH covers the rows that its base and its stride of elements give
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
run: |
  BSTART.TPREFETCH U32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 3, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOR a0, a1
  BSTOP
cases:
- rule: The rows of a prefetch lie a stride of elements apart, not of bytes
  tags: [memory-bound]
  cases:
  - name: U32 rows 5 apart, at the end of memory
    given: {a0: 0xfd0, a1: 5}
    expect: {}
  - name: U16 rows 300 apart, at the end of memory
    given: {a0: 0x8f2, a1: 0x12c}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: rows at one address, at the end of memory
    given: {a0: 0xffe}
    run: |
      BSTART.TPREFETCH U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: U32 rows 5 apart, one further
    breaks: access-in-memory
    given: {a0: 0xfd4, a1: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: U16 rows 300 apart, one further
    breaks: access-in-memory
    given: {a0: 0x8f4, a1: 0x12c}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: rows at one address, one further
    breaks: access-in-memory
    given: {a0: 0xfff}
    run: |
      BSTART.TPREFETCH U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: No stride of elements can misalign a row
  expect: {}
  cases:
  - name: an odd stride
    given: {a0: 0x400, a1: 3}
  - name: a negative one
    given: {a0: 0x440, a1: -3}
