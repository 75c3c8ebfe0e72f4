id: PTO-AVS-TILE-TCMP-BUNDLE-001
summary: "TCMP: large tiles"
instruction: TCMP
origin: avs fill, with the model's results
cases:
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 45 15 11 28 36}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 36 45 15 11 28}
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LT
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0 1 1 0 0, pad: 0}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 0.5 1.75 -2 -3.5}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3.5 3 0.5 1.75 -2}
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LT
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0 1 0 1 1, pad: 0}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -38 14 -40 -19
            -26 -38 14 -40
            -19 -26 -38 14
            -40 -19 -26 -38
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -26 -38 14 -40
            -19 -26 -38 14
            -40 -19 -26 -38
            14 -40 -19 -26
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 1100
          rows: |
            1 0 1 0
            1 1 0 1
            0 1 1 0
            1 0 1 1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 2 56 17 58 42}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 42 2 56 17 58}
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 1 0 1 0 1, pad: 0}
