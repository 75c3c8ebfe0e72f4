id: PTO-AVS-BLOCK-TMATMUL-AUX-SHAPE-001
summary: "TMATMUL: output maxima, B.FPATR group widths"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows and groups of FP32
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.125 | 1.5, M#1: E2M3 shape=16x16 layout=CUBE_N8 | 5.5 -5 -0.75 3.75 1.75 -2 3.75 5.5 -5 -0.75}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 5.625 | 8.25
        U#2: FP32 | 5.625 5.625 | 8.25 -1.125
        N#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -6.1875 5.625 0.84375 0xc087 0xbffc 2.25 0xc087
         | 8.25 -7.5 -1.125 5.625 2.625 -3 5.625
  - name: rows and groups of FP32, by magnitude
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 6.5 | 3, M#1: E2M3 shape=16x16 layout=CUBE_N8 | -3.75 6 -2.75 1.625 -0.75 5 -2 -3.75 6 -2.75}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 39 | 18
        U#2: FP32 | 39 39 | 18 18
        N#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -24.375 39 -17.875 10.5625 -4.875 32.5 -13
         | -11.25 18 -8.25 4.875 -2.25 15 -6
- rule: GroupNCode gives the columns of a group
  cases:
  - name: B.FPATR, groups of 8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 1, M#1: U8 shape=16x16 layout=CUBE_N8 | 1*7 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group8, GroupMax; C.B.DIMI 1, 9, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x10 layout=CUBE_M16 | 1*7 2 3}}
