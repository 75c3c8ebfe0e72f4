id: PTO-AVS-BLOCK-TMATMUL-AUX-SHAPE-001
summary: "TMATMUL: output maxima, B.FPATR group widths"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows and groups of FP32
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.125
            1.5
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [5.5 -5 -0.75 3.75 1.75 -2 3.75 5.5 -5 -0.75]}
    run: |
      BSTART.TMATMUL E2M3
      B.FPATR F322BF16, Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<512B>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            5.625
            8.25
        U#2:
          dtype: FP32
          rows: |
            5.625 5.625
            8.25 -1.125
        N#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            -6.1875 5.625 0.84375 0xc087 0xbffc 2.25 0xc087 -6.1875 5.625 0.84375
            8.25 -7.5 -1.125 5.625 2.625 -3 5.625 8.25 -7.5 -1.125
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            6.5
            3
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-3.75 6 -2.75 1.625 -0.75 5 -2 -3.75 6 -2.75]}
    run: |
      BSTART.TMATMUL E2M3
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<1KB>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            39
            18
        U#2:
          dtype: FP32
          rows: |
            39 39
            18 18
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            -24.375 39 -17.875 10.5625 -4.875 32.5 -13 -24.375 39 -17.875
            -11.25 18 -8.25 4.875 -2.25 15 -6 -11.25 18 -8.25
- rule: GroupNCode gives the columns of a group
  cases:
  - name: B.FPATR, groups of 8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [1*7 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group8, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<1KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [1*7 2 3]}
