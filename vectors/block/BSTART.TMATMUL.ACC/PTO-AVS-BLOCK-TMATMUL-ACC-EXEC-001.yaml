id: PTO-AVS-BLOCK-TMATMUL-ACC-EXEC-001
summary: "BSTART.TMATMUL.ACC: product header, product sizes, shared inputs"
instruction: BSTART.TMATMUL.ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 2 49 59 32 | 10 34 16 5}}
run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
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
        U#1: S32 shape=16x4 layout=CUBE_M16 | 20 35 56 31 | 55 18 51 23 | 21 43 41 32
        M#1: S16 shape=16x4 layout=CUBE_M16 | 3 41 | 58 47 | 52 20
        N#1: S8 shape=16x8 layout=CUBE_N8 | 39 26 51 29 | 38 50 27 17
    run: |
      BSTART.TMATMUL.ACC S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x4 layout=CUBE_M16
         | 1695 2163 1316 815
         | 4103 3876 4278 2504
         | 2809 2395 3233 1880
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 19 39 17 30 3 24 50
         | 12 47 32 25 41 56 44
         | 42 45 5 59 22 34 27
        M#1: S16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | 44 21 11 25 2 8 13
         | 4 7 34 54 27 28 47
         | 22 49 41 12 56 51 46
        N#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 29 45 56 26 50 8 44
         | 23 22 4 48 35 25 32
         | 7 2 13 15 11 20 27
         | 12 21 28 17 40 54 5
         | 10 43 42 46 14 47 55
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 3266 4289 5152 4713 6266 4968 5251
         | 3450 5193 5376 6298 6767 6985 5996
         | 6077 9235 9352 11075 10914 10179 11365
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44, M#1: U8 shape=16x8 layout=CUBE_M16 | 21, N#1: U8 shape=16x8 layout=CUBE_N8 | 34}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 20 | 29 | 52, M#1: U8 shape=16x8 layout=CUBE_M16 | 54 | 37 | 42, S1: U8 | 44}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 3, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 42 12 9, M#1: U8 shape=16x8 layout=CUBE_M16 | 16, S1: U8 | 21 59 51}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 24, M#1: U8 shape=16x8 layout=CUBE_M16 | 27 6 51, S1: U8 | 14 | 11 | 29}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 1, 3; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: 16 rows in M16
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 44 | 36 | 38 | 15 | 29
        M#1: U8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 32 | 56 | 44 | 18 | 51
        N#1: U8 shape=16x8 layout=CUBE_N8 | 47
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 1548 | 2668 | 2106 | 861 | 2426}}
  - name: 32 rows of a Shared A
    given: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 37 | 47 | 43 | 23 | 28, S1: U8 valid=32x1 repeat | 34 | 28 | 55 | 53 | 42, S2: U8 | 22}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 785 | 663 | 1253 | 1189 | 952}}
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  given: {tiles: {S1: U8 | 57}}
  cases:
  - name: any Shared registers
    given: {tiles: {U#1: &tile1 U32 shape=16x4 layout=CUBE_M16 | 48 13 42 41 | 43 27 8 26, S66: U8 | 52 12 27 30 | 9 44 41 20, S116: U8 | 34 17 | 36 28, S1: none}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S116, mask=1111; B.IOS S66, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x4 layout=CUBE_M16 | 1969 1169 1657 1401 | 2167 1691 2128 1666}}
  - name: more valid rows than are read
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 valid=4x4 repeat | 20 26 33 3 | 48 27 53 17}}
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 3026 2281 3791 956 | 2866 1906 3366 943}}
  - name: three Shared inputs
    breaks: shared-input-count
    given:
      tiles:
        U#1: *tile1
        S0: U8 | 20 26 33 3 | 48 27 53 17
        S1: U8 | 34 17 | 36 28
        S2: U8 | 52 12 27 30 | 9 44 41 20
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a Shared input unpublished
    breaks: shared-input-published
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 published=false | 20 26 33 3 | 48 27 53 17}}
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 pe_mask=1110 | 20 26 33 3 | 48 27 53 17}}
  - name: a Shared input of another type
    breaks: shared-source-type
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: HiF8 | 3 0.625 4.5 1e-6 | 0.25 0.6875 0.40625 2.25}}
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 shape=32x4 | 20}}
  - name: a Shared input by columns
    breaks: shared-source-layout
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 layout=ColumnMajor | 20 26 33 3 | 48 27 53 17}}
  - name: a narrower mask in B.IOS
    breaks: shared-input-mask
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 | 20 26 33 3 | 48 27 53 17}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 2 49 59 32 | 10 34 16 5
        M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 36 48 | 18 52
        S1: U8 | 20 26 33 3 | 48 27 53 17
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36 48 | 18 52, S1: U8 | 20 26 33 3 | 48 27 53 17}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: S1 is wider
    breaks: shared-source-shape
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44, S1: U8 shape=64x2 | 57, S2: U8 | 32}}
    run: &run2 BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44, S2: U8 | 32, S1: none}}
    run: *run2
  - name: S1 is a destination
    breaks: no-shared-result
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44, S2: U8 | 32}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS mask=1111, ->S1<128B>; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S2 is wider
    breaks: shared-source-shape
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44, S2: U8 shape=64x2 | 32}}
    run: *run2
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44}}
    run: *run2
  - name: S2 is a destination
    breaks: no-shared-result
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 44, S2: U8 | 32}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS mask=1111, ->S2<128B>; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
