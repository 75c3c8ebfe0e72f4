id: PTO-AVS-TILE-TPARTADD-OVERLAP-001
summary: "TPARTADD: sources of different sizes"
instruction: TPARTADD
origin: avs fill, with the model's results
cases:
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 7
          rows: |
            -31 -41 22
            47 -42 -21
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -25
            54
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -56 -41 22
            101 -42 -21
  - name: a shorter right
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            37 3
            -51 -54
            -31 -49
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            49 33
            -23 -24
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            86 36
            -74 -78
            -31 -49
  - name: a smaller left
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -14 56
            -41 -7
        U#1:
          dtype: S16
          pad: 7
          rows: |
            -28 42 36 -31
            -5 19 13 58
            45 3 23 -52
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -42 98 36 -31
            -46 12 13 58
            45 3 23 -52
  - name: a long overlap
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 512], valid: [1, 270], repeat: true, rows: [7]}
        U#1: {dtype: S16, shape: [1, 512], valid: [1, 273], repeat: true, rows: [-3]}
    run: |
      BSTART.SFU TPARTADD, S16
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 512], rows: [4*270 -3 -3 -3]}
- rule: A copied element keeps its bits, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTADD, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [6 0xff800001 -0 0xffc00001]}
