id: PTO-AVS-BLOCK-TLOAD-ZERO-MASK-001
summary: TLOAD for no PE does nothing
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a0: 0x426, a1: 8, memory: {0x426: 2de0ed6b99cc8e6d 281ed566b7a3}}
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.TLOAD U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT N#1, mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          rows: |
            57389 27629
            7720 26325
