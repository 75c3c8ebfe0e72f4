id: PTO-AVS-BLOCK-TLOAD-CUBE-RETRY-004
summary: A CUBE load that faults leaves the state from which it can run again
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD FP16
  B.DATR ND2M16, Zero
  B.DIM zero, 1, ->LB0
  B.DIM zero, 2, ->LB1
  B.IOT mask=1000, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
cases:
- rule: A load that faults takes no register and no capacity, so the same bundle can be issued again
  tags: [tile-capacity]
  given: {tile_capacity: 128}
  cases:
  - name: CUBE_M16, first
    breaks: access-aligned
    given: {a0: 0x456, a1: 7, memory: {0x456: 017c5398a4e12b65 e18565a4}}
    expect: {fault: DataAlignment, address: 0x45d}
  - name: CUBE_M16, again with the stride mended
    given: {a0: 0x456, a1: 8, memory: {0x456: 017c5398a4e12b65 e18565a4}}
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          pad: 0
          rows: |
            snan
            0x85e1
  - name: CUBE_N8, first
    breaks: access-aligned
    given: {a0: 0x4ec, a1: 7, memory: {0x4ec: 0100807f3aa3f221 fc532bdef631c2ff}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x4f3}
  - name: CUBE_N8, again with the stride mended
    given: {a0: 0x4ec, a1: 8, memory: {0x4ec: 0100807f3aa3f221 fc532bdef631c2ff}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1000, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          pad: 0
          rows: |
            snan
            0xde2b53fc
- rule: Only the faulting bundle is undone
  breaks: access-aligned
  cases:
  - name: after a load that succeeded
    given: {a0: 0x400, a1: 6, a2: 0x401, memory: {0x400: 017c9454}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a1
      BSTOP
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a2, a1
      BSTOP
    expect:
      fault: DataAlignment
      address: 0x401
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [snan], pad: 0}
