id: PTO-AVS-TILE-MODEL-EXECUTION-POSTPROCESS-AUX-EXECUTION-001
summary: "TMATMUL: output maxima, B.FPATR group widths"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows and groups of FP32
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -7 | -4.5, M#1: E2M3 shape=16x16 layout=CUBE_N8 | -1.125 2.25 2.25 -1 -1.5 0.75 -1.625 -1.125 2.25 2.25}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 11.375 | 7.3125
        U#2: FP32 | 11.375 -15.75 | 7.3125 -10.125
        N#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 7.875 -15.75 -15.75 7 10.5 -5.25 11.375
         | 5.0625 -10.125 -10.125 4.5 6.75 -3.375 7.3125
  - name: rows and groups of FP32, by magnitude
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -3.25 | -0.25, M#1: E2M3 shape=16x16 layout=CUBE_N8 | 1.25 0.5 1 1.5 2.75 -0.5 -2.5 1.25 0.5 1}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 8.9375 | 0.6875
        U#2: FP32 | 8.9375 3.25 | 0.6875 0.25
        N#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -4.0625 -1.625 -3.25 -4.875 -8.9375 1.625 8.125
         | -0.3125 -0.125 -0.25 -0.375 -0.6875 0.125 0.625
- rule: GroupNCode gives the columns of a group
  cases:
  - name: B.FPATR, groups of 8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 1, M#1: U8 shape=16x16 layout=CUBE_N8 | 1*7 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group8, GroupMax; C.B.DIMI 1, 9, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x10 layout=CUBE_M16 | 1*7 2 3}}
