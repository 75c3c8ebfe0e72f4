id: PTO-AVS-BLOCK-TGEMV-BIAS-EXEC-001
summary: "BSTART.TGEMV.BIAS: product header, product sizes, local operands"
instruction: BSTART.TGEMV.BIAS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given: {a1: 3, a2: 1, tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 26 23, M#1: S8 shape=16x8 layout=CUBE_N8 | 39 50 43 49 | 57 24 45 47, N#1: S32 | 6 43 33 41}}
    run: |
      BSTART.TGEMV.BIAS S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2331 1895 2186 2396}}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: S16 shape=16x12 layout=CUBE_M16 | 35 36 22 15 2 9 50 35 36
        M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 14 18 34 47 11 28 51
         | 31 3 29 25 33 42 27
         | 5 20 43 16 6 55 30
         | 15 56 49 12 2 24 48
         | 9 22 8 35 36 19 7
        N#1: S32 | 59 23 13 55 7 24 38 59 23
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect: {tiles: {T#1: S32 shape=16x10 layout=CUBE_M16 | 4409 5113 8969 5867 3845 9265 8776 4409 5113}}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 20, M#1: U8 shape=16x8 layout=CUBE_N8 | 18, N#1: U32 | 38}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: one row
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 3 38 24
        M#1: U8 shape=16x8 layout=CUBE_N8 | 2 50 16 51 45 | 54 20 33 17 4 | 9 15 8 24 55
        N#1: U32 | 5 51 37 34 49
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x6 layout=CUBE_M16 | 2279 1321 1531 1409 1656}}
  - name: two rows
    breaks: vector-product-one-row
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 6 | 11, M#1: U8 shape=16x8 layout=CUBE_N8 | 41, N#1: U32 | 44}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 2, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  cases:
  - name: B Shared
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 32, M#1: U32 | 43, S1: U8 | 17}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: AB Shared
    given: {tiles: {U#1: U32 | 38, S1: U8 | 42, S2: U8 | 26}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
