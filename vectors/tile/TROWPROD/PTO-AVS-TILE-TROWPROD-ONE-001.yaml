id: PTO-AVS-TILE-TROWPROD-ONE-001
summary: "TROWPROD: a product starts from the type's own 1"
instruction: TROWPROD
origin: avs fill, with the model's results
cases:
- rule: A product starts from the type's own 1
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3
            -2
            1
    run: |
      BSTART.SFU TROWPROD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          rows: |
            3
            -2
            1
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3
            -2
            1
    run: |
      BSTART.SFU TROWPROD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          rows: |
            3
            -2
            1
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            3
            -2
            1
    run: |
      BSTART.SFU TROWPROD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            3
            -2
            1
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            3
            -2
            1
    run: |
      BSTART.SFU TROWPROD, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            3
            -2
            1
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            3
            -2
            1
    run: |
      BSTART.SFU TROWPROD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            3
            -2
            1
- rule: A product starts from the type's own 1
  cases:
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            3
            -2
            1
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            3
            -2
            1
