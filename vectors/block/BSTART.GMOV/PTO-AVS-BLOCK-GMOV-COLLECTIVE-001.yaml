id: PTO-AVS-BLOCK-GMOV-COLLECTIVE-001
summary: GMOV gives a copy to each PE of its mask
instruction: BSTART.GMOV
origin: avs fill, with the model's results
given:
  a0: 2
  tiles:
    T#1:
      dtype: FP16
      rows: |
        snan 0x888f -0.6577
        0x139f 0x51d1 1217
cases:
- rule: Only the PEs of the mask get a destination
  cases:
  - name: mask 1000
    run: BSTART.GMOV FP16; B.IOT T#1, mask=1000, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
  - name: mask 0100
    run: BSTART.GMOV FP16; B.IOT T#1, mask=0100, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
  - name: mask 0010
    run: BSTART.GMOV FP16; B.IOT T#1, mask=0010, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
  - name: mask 0001
    run: BSTART.GMOV FP16; B.IOT T#1, mask=0001, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
  - name: mask 1100
    run: BSTART.GMOV FP16; B.IOT T#1, mask=1100, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 1100
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
  - name: mask 1110
    run: BSTART.GMOV FP16; B.IOT T#1, mask=1110, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 1110
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
  - name: mask 1111
    run: BSTART.GMOV FP16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          rows: |
            snan 0x888f -0.6577
            0x139f 0x51d1 1217
- rule: GMOV has no dimensions, not even its source's
  breaks: no-dimensions
  expect: {fault: TileLegality}
  cases:
  - name: LB0
    run: BSTART.GMOV FP16; B.DIM zero, 3, ->LB0; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: LB1
    run: BSTART.GMOV FP16; B.DIM zero, 2, ->LB1; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: LB2
    run: BSTART.GMOV FP16; B.DIM zero, 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
