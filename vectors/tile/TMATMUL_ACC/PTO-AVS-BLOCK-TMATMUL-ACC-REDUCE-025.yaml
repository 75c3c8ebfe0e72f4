id: PTO-AVS-BLOCK-TMATMUL-ACC-REDUCE-025
summary: "TMATMUL_ACC: output maxima, B.FPATR maxima"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows and groups of FP32
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            -3 -1.75 1.25 -2.5 -3.5 -2.5 -3.5 -3 -1.75 1.25
            2 -1.75 1.5 0.5 0.5 -3 -1.5 2 -1.75 1.5
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.875
            7.5
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [7 -1.5 -0.875 -0.625 -2 -2.5 -0.875 7 -1.5 -0.875]}
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.FPATR F322BF16, Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<512B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            -16.125 1.0625 0x4039 0xbfaa 0.25 2.1875 0xbfee -16.125 1.0625 0x4039
            54.5 -13 -5.0625 -4.1875 -14.5 -21.75 -8.0625 54.5 -13 -5.0625
        U#2:
          dtype: FP32
          rows: |
            0x40390000
            54.5
        M#2:
          dtype: FP32
          rows: |
            0x40390000 0x40390000
            54.5 -5.0625
  - name: rows and groups of S32
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            58 41 12 9 52 6 30 58 41 12
            2 25 35 24 23 4 38 2 25 35
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -65
            -82
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-119 30 123 -14 117 -57 110 -119 30 123]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            7793 -1909 -7983 919 -7553 3711 -7120 7793 -1909 -7983
            9760 -2435 -10051 1172 -9571 4678 -8982 9760 -2435 -10051
        U#2:
          dtype: S32
          rows: |
            7793
            9760
        M#2:
          dtype: S32
          rows: |
            7793 -1909
            9760 -2435
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows and groups of U32
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            4 2 37 40 7 6 43 4 2 37
            13 10 33 5 38 24 12 13 10 33
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            144
            20
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [188 233 3 211 191 217 38 188 233 3]}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            27076 33554 469 30424 27511 31254 5515 27076 33554 469
            3773 4670 93 4225 3858 4364 772 3773 4670 93
        U#2:
          dtype: U32
          rows: |
            33554
            4670
        M#2:
          dtype: U32
          rows: |
            33554 33554
            4670 4670
- rule: A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation
  cases:
  - name: B.FPATR, beside a conversion and ReLU
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-300 -500]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQF16, ReLU, Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 0]}
        U#2: {dtype: S32, rows: [-300]}
        M#2: {dtype: S32, rows: [-300]}
