id: PTO-AVS-BLOCK-TMATMUL-BIAS-EXEC-001
summary: "BSTART.TMATMUL.BIAS: product header, product sizes"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given:
      a0: 2
      a1: 3
      a2: 1
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 | 30 3 | 46 53 | 33 4
        M#1: S8 shape=16x8 layout=CUBE_N8 | 21 38 42 26 | 32 17 15 30
        N#1: S32 | 2 20 31 56
    run: |
      BSTART.TMATMUL.BIAS S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x4 layout=CUBE_M16
         | 728 1211 1336 926
         | 2664 2669 2758 2842
         | 823 1342 1477 1034
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: S16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | 54 59 45 30 20 12 17
         | 43 19 37 55 21 40 41
         | 28 51 38 46 29 57 10
        M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 54 6 32 15 47 34 5
         | 45 33 3 49 48 29 16
         | 40 9 28 12 53 17 30
         | 10 57 2 25 42 44 27
         | 55 36 37 59 52 4 43
        N#1: S32 | 35 46 14 2 20 49 57 35 46
    run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 12969 9634 6044 9309 16795 10176 7836
         | 12312 8218 6015 8236 15241 9311 6733
         | 12575 9736 6032 9194 16023 10214 7304
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 9, M#1: U8 shape=16x8 layout=CUBE_N8 | 14, N#1: U32 | 55}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 34 | 44 | 56, M#1: U32 | 35, S1: U8 | 41}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 3, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51, M#1: U32 | 45 20 46, S1: U8 | 57 50 58}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 34 44 54, M#1: U32 | 58, S1: U8 | 27 | 26 | 57}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 3; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: 16 rows in M16
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 35 | 54 | 30 | 17 | 28, M#1: U8 shape=16x8 layout=CUBE_N8 | 49, N#1: U32 | 25}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 1740 | 2671 | 1495 | 858 | 1397}}
  - name: 32 rows of a Shared A
    given: {tiles: {U#1: U32 | 36, S1: U8 valid=32x1 repeat | 59 | 49 | 29 | 39 | 44, S2: U8 | 44}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 2632 | 2192 | 1312 | 1752 | 1972}}
  - name: 64 rows
    breaks: result-layout
    given: {tiles: {U#1: U32 | 43, S1: U8 valid=64x1 repeat | 11 | 26 | 21 | 44 | 39, S2: U8 | 13}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 64, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
