id: PTO-AVS-TILE-TCMPS-BUNDLE-001
summary: "TCMPS: large tiles"
instruction: TCMPS
origin: avs fill, with the model's results
cases:
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 13
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 4 48 19 23 13}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, NE
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 1*4 0, pad: 0}
  - name: many rows and columns
    given:
      a0: 0xc000
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2.5 -0.75 -3 1.75 -2}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, NE
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1*4 0, pad: 0}
  - name: no padding
    given:
      a0: 9
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -2 6 -10 21
            9 -2 6 -10
            21 9 -2 6
            -10 21 9 -2
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 1100
          rows: |
            1*4
            0 1 1 1
            1 0 1 1
            1 1 0 1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 24
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 42 59 46 3 24}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 1*4 0, pad: 0}
