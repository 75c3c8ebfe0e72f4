id: PTO-AVS-BLOCK-TPREFETCH-DEFAULTS-001
summary: TPREFETCH tells an omitted B.IOR or dimension from a zero one
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
given: {a1: 1}
run: BSTART.TPREFETCH U32; B.IOR a0, a1; BSTOP
cases:
- rule: Without B.IOR the base is zero and the stride is LB2; the zero register gives a stride of zero
  tags: [memory-bound]
  given: {a0: 0x1001}
  cases:
  - name: 16 rows of 256 bytes
    run: BSTART.TPREFETCH U32; B.DIM zero, 1, ->LB0; B.DIM zero, 16, ->LB1; B.DIM zero, 64, ->LB2; BSTOP
    expect: {}
  - name: 17 rows and zero registers
    run: |
      BSTART.TPREFETCH U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 17, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOR
      BSTOP
    expect: {}
  - name: 17 rows of 256 bytes
    breaks: access-in-memory
    run: BSTART.TPREFETCH U32; B.DIM zero, 1, ->LB0; B.DIM zero, 17, ->LB1; B.DIM zero, 64, ->LB2; BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: LB0 and LB1 are 1 by default
  tags: [default-dimensions, memory-bound]
  cases:
  - name: no dimensions, at the end of memory
    given: {a0: 0xffc}
    expect: {}
  - name: no dimensions, one further
    breaks: access-in-memory
    given: {a0: 0x1000}
    expect: {fault: DataPage, address: 0x1000}
- rule: LB2 is LB0 by default
  tags: [default-dimensions]
  cases:
  - name: 4 columns and no LB2
    run: BSTART.TPREFETCH U32; B.DIM zero, 4, ->LB0; B.DIM zero, 1, ->LB1; BSTOP
    expect: {}
  - name: 3 columns and no LB2
    breaks: columns-power-of-two
    run: BSTART.TPREFETCH U32; B.DIM zero, 3, ->LB0; B.DIM zero, 1, ->LB1; BSTOP
    expect: {fault: TileLegality}
