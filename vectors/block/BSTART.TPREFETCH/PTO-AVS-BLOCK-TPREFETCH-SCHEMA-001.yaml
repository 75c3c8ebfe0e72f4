id: PTO-AVS-BLOCK-TPREFETCH-SCHEMA-001
summary: TPREFETCH takes sound dimensions and no tile
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
given: {a1: 8}
cases:
- rule: A prefetch needs no tile
  cases:
  - name: no binding
    given: {a0: 0x428}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
- rule: No dimension is zero, and LB2 is a power of two that holds LB0
  given: {a0: 0x428}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 zero
    breaks: dimensions-nonzero
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: LB1 zero
    breaks: dimensions-nonzero
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: LB2 zero
    breaks: dimensions-nonzero
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: LB2 6
    breaks: columns-power-of-two
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 6, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: LB2 below LB0
    breaks: columns-hold-region
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: A prefetch binds no tile, and that is checked before its addresses
  given: {a0: 0x401}
  expect: {fault: TileLegality}
  cases:
  - name: a local destination
    breaks: destination-count
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a Shared destination
    breaks: no-shared-binding
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
- rule: A binding for no PE cancels the bundle
  cases:
  - name: mask 0000 and a bad address
    given: {a0: 0x401}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {}
