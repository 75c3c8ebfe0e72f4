id: PTO-AVS-BLOCK-MGATHER-MASK-PRED-001
summary: The mask of MGATHER.MASK is a packed predicate
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        10 2 0
        4 6 14
run: |
  BSTART.MGATHER.MASK U16
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: A packed predicate is a mask
  cases:
  - name: a predicate
    given:
      a0: 0x44a
      memory: {0x44a: e3fcebf3cfaa838a daf73e3449283726 cdf4}
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 0
          rows: |
            13374 0 64739
            43727 0 9783
- rule: A mask is a packed predicate with the bundle's valid region and layout
  expect: {fault: TileLegality}
  cases:
  - name: U8 ones and zeros
    breaks: mask-is-predicate
    given:
      a0: 0x44a
      memory: {0x44a: e3fcebf3cfaa838a daf73e3449283726 cdf4}
      tiles:
        U#1:
          dtype: U8
          rows: |
            1 0 1
            1 0 1
  - name: U16 ones and zeros
    breaks: mask-is-predicate
    given:
      a0: 0x44a
      memory: {0x44a: e3fcebf3cfaa838a daf73e3449283726 cdf4}
      tiles:
        U#1:
          dtype: U16
          rows: |
            1 0 1
            1 0 1
  - name: U32 ones and zeros
    breaks: mask-is-predicate
    given:
      a0: 0x44a
      memory: {0x44a: e3fcebf3cfaa838a daf73e3449283726 cdf4}
      tiles:
        U#1:
          dtype: U32
          rows: |
            1 0 1
            1 0 1
  - name: a predicate with a column more
    breaks: source-region
    given:
      a0: 0x44a
      memory: {0x44a: e3fcebf3cfaa838a daf73e3449283726 cdf4}
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1*4
            1*4
  - name: a predicate with a row more
    breaks: source-region
    given:
      a0: 0x44a
      memory: {0x44a: e3fcebf3cfaa838a daf73e3449283726 cdf4}
      tiles:
        U#1:
          dtype: PRED
          shape: [3, 4]
          rows: |
            1 1 1
            1 1 1
            1 1 1
  - name: a column-major bundle
    breaks: source-layout
    given:
      a0: 0x47e
      memory: {0x480: 7b0252e6d71420e4 a21e3bd28fb1ab1a}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            6 14 8
            2 4 12
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
