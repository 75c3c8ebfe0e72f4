id: PTO-AVS-BLOCK-MSCATTER-ZERO-001
summary: MSCATTER for no PE does nothing
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given:
  a0: 0x406
  memory: {0x408: bf827710084aef2e 5c1287a4}
  tiles:
    T#1:
      dtype: U32
      rows: |
        2 6
        4 10
    M#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        59006 799
        47712 12063
run: |
  BSTART.MSCATTER U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=0000, <last>
  B.IOR a0
  BSTOP
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000, <last>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000
      B.IOT N#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT M#1, T#1, mask=0000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
        M#1: none
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0000, <last>
      B.IOR a0
      BSTOP
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1000, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 7ee660ba1f03ef2e 1f2f}}
