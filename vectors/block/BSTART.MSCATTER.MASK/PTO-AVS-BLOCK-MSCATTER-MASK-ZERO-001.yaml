id: PTO-AVS-BLOCK-MSCATTER-MASK-ZERO-001
summary: MSCATTER_MASK for no PE does nothing
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  a0: 0x42a
  memory: {0x42a: eaec9bb09dbda07c e96a3504}
  tiles:
    T#1:
      dtype: U32
      rows: |
        8 6
        4 0
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 1
        0 1
    M#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        18535 5072
        61381 17339
run: |
  BSTART.MSCATTER.MASK U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=0000
  B.IOT U#1, mask=0000, <last>
  B.IOR a0
  BSTOP
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000
      B.IOT U#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000
      B.IOT U#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000
      B.IOT U#1, mask=0000, <last>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000
      B.IOT U#1, N#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT M#1, T#1, mask=0000
      B.IOT U#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
        U#1: none
        M#1: none
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000
      B.IOT U#1, mask=0000, <last>
      B.IOR a0
      BSTOP
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1000
      B.IOT U#1, mask=1000, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x42a: bb439bb09dbdd013}}
