id: PTO-AVS-TILE-TEXPANDS-BUNDLE-001
summary: "TEXPANDS: large tiles"
instruction: TEXPANDS
origin: avs fill, with the model's results
cases:
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given: {a0: 22}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], repeat: true, rows: [22]}
  - name: many rows and columns
    given: {a0: 0xbd00}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT mask=0010, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], repeat: true, rows: [-1.25]}
  - name: no padding
    given: {a0: -46}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -46*4
            -46*4
            -46*4
            -46*4
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given: {a0: 34}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT mask=0001, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], repeat: true, rows: [34]}
