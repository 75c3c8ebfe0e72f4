id: PTO-AVS-BLOCK-MGATHER-ZERO-001
summary: MGATHER for no PE does nothing
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given:
  a0: 0x43e
  memory: {0x43e: 8b2edab7c38eae7b 11a912a3}
  tiles:
    T#1:
      dtype: U32
      rows: |
        8 0
        4 2
run: |
  BSTART.MGATHER U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=0000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.MGATHER U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, N#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            43281 11915
            36547 47066
