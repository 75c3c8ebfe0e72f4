id: PTO-AVS-BLOCK-TGEMV-ACC-EXEC-001
summary: "BSTART.TGEMV.ACC: product header, product sizes, local operands"
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given:
      a1: 3
      a2: 1
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 28 37 11 22
        M#1: S16 shape=16x4 layout=CUBE_M16 | 57 28
        N#1: S8 shape=16x8 layout=CUBE_N8 | 57 18 12 13 | 6 53 15 9
    run: |
      BSTART.TGEMV.ACC S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 3445 2547 1115 1015}}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 | 59 51 43 21 10 52 9 59 51
        M#1: S16 shape=16x12 layout=CUBE_M16 | 18 45 17 12 39 23 56 18 45
        N#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 31 55 35 6 50 3 18
         | 10 52 36 14 59 4 33
         | 25 13 7 17 5 49 42
         | 38 12 24 11 15 53 27
         | 22 37 43 41 39 44 21
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect: {tiles: {T#1: S32 shape=16x10 layout=CUBE_M16 | 6239 10140 8404 4502 10570 7031 7908 6239 10140}}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 14, M#1: U8 shape=16x8 layout=CUBE_M16 | 55, N#1: U8 shape=16x8 layout=CUBE_N8 | 15}}
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: one row
    given:
      tiles:
        U#1: U32 shape=16x6 layout=CUBE_M16 | 42 58 26 20 36
        M#1: U8 shape=16x8 layout=CUBE_M16 | 50 33 57
        N#1: U8 shape=16x8 layout=CUBE_N8 | 27 51 35 28 52 | 36 45 10 21 31 | 8 20 3 40 54
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x6 layout=CUBE_M16 | 3036 5233 2277 4393 6737}}
  - name: two rows
    breaks: vector-product-one-row
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 35 | 55, M#1: U8 shape=16x8 layout=CUBE_M16 | 45 | 8, N#1: U8 shape=16x8 layout=CUBE_N8 | 54}}
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 2, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  cases:
  - name: B Shared
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 2, M#1: U8 shape=16x8 layout=CUBE_M16 | 24, S1: U8 | 8}}
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: AB Shared
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 9, S1: U8 | 42, S2: U8 | 39}}
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
