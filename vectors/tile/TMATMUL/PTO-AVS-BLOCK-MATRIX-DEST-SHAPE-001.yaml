id: PTO-AVS-BLOCK-MATRIX-DEST-SHAPE-001
summary: "TMATMUL: output maxima, B.FPATR group widths"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows and groups of FP32
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.875 | -6, M#1: E2M3 shape=16x16 layout=CUBE_N8 | -0.375 2 -0.375 0.625 1.5 1.25 1.375 -0.375 2 -0.375}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 0x3f340000 | 2.25
        U#2: FP32 | 0x3f340000*2 | 2.25 2.25
        N#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 0x3f34 -3.75 0x3f34 0xbf96 -2.8125 0xc016 0xc025
         | 2.25 -12 2.25 -3.75 -9 -7.5 -8.25
  - name: rows and groups of FP32, by magnitude
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.375 | -2.5, M#1: E2M3 shape=16x16 layout=CUBE_N8 | -1.875 -1.625 3.25 -2 -2.25 -1 -1.75 -1.875 -1.625 3.25}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 4.46875 | 8.125
        U#2: FP32 | 4.46875 4.46875 | 8.125 8.125
        N#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 0x40250000 0x400f0000 0xc08f0000 2.75 3.09375 1.375 2.40625
         | 4.6875 4.0625 -8.125 5 5.625 2.5 4.375
- rule: GroupNCode gives the columns of a group
  cases:
  - name: B.FPATR, groups of 8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 1, M#1: U8 shape=16x16 layout=CUBE_N8 | 1*7 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group8, GroupMax; C.B.DIMI 1, 9, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x10 layout=CUBE_M16 | 1*7 2 3}}
