id: PTO-AVS-BLOCK-TMATMUL-ACC-REDUCE-025
summary: "TMATMUL_ACC: output maxima, B.FPATR maxima"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows and groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -3 -1.75 1.25 -2.5 -3.5 -2.5 -3.5
         | 2 -1.75 1.5 0.5 0.5 -3 -1.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.875 | 7.5
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | 7 -1.5 -0.875 -0.625 -2 -2.5 -0.875 7 -1.5 -0.875
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -16.125 1.0625 0x4039 0xbfaa 0.25 2.1875 0xbfee
         | 54.5 -13 -5.0625 -4.1875 -14.5 -21.75 -8.0625
        U#2: FP32 | 0x40390000 | 54.5
        M#2: FP32 | 0x40390000*2 | 54.5 -5.0625
  - name: rows and groups of S32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 58 41 12 9 52 6 30 | 2 25 35 24 23 4 38
        M#1: S8 shape=16x8 layout=CUBE_M16 | -65 | -82
        N#1: S8 shape=16x16 layout=CUBE_N8 | -119 30 123 -14 117 -57 110 -119 30 123
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 7793 -1909 -7983 919 -7553 3711 -7120
         | 9760 -2435 -10051 1172 -9571 4678 -8982
        U#2: S32 | 7793 | 9760
        M#2: S32 | 7793 -1909 | 9760 -2435
  - name: rows and groups of U32
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 4 2 37 40 7 6 43 | 13 10 33 5 38 24 12
        M#1: U8 shape=16x8 layout=CUBE_M16 | 144 | 20
        N#1: U8 shape=16x16 layout=CUBE_N8 | 188 233 3 211 191 217 38 188 233 3
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 27076 33554 469 30424 27511 31254 5515
         | 3773 4670 93 4225 3858 4364 772
        U#2: U32 | 33554 | 4670
        M#2: U32 | 33554 33554 | 4670 4670
- rule: A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation
  cases:
  - name: B.FPATR, beside a conversion and ReLU
    given: {a0: 0x3f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -300 -500, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR DEQF16, ReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 0, U#2: S32 | -300, M#2: S32 | -300}}
