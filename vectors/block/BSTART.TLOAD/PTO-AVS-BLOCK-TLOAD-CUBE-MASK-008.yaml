id: PTO-AVS-BLOCK-TLOAD-CUBE-MASK-008
summary: A CUBE load runs under every PE mask
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a1: 10, memory: {0x42e: 017c0eabf29b1be1 df13930163bba6d9 0971}}
cases:
- rule: The tile is in the PEs of the mask
  given: {a0: 0x42e}
  cases:
  - name: mask 1000
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
  - name: mask 0100
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=0100, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0100
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
  - name: mask 0010
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=0010, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
  - name: mask 0001
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=0001, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
  - name: mask 1100
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1100, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
  - name: mask 1110
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1110, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
  - name: mask 1111
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan -0.0551 0x9bf2
            2.4e-5 -0.9233 -180.75
- rule: A load for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
    given: {a0: 0x42e}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000, an LB2 and a bad address
    given: {a0: -1}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
