id: PTO-AVS-BLOCK-TMATMULMX-BIAS-EXEC-001
summary: "BSTART.TMATMULMX.BIAS: product header, product sizes, shared inputs"
instruction: BSTART.TMATMULMX.BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 | -0.75, S1: E4M3 | -2.5, S2: E8M0 | 1}}
run: |
  BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  tags: [numeric-profile]
  cases:
  - name: sizes in GPRs
    given:
      a0: 2
      a1: 3
      a2: 1
      tiles:
        T#1: FP32 | 1.75 3.5 1.25 -3
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 0.75 | -1.75 -2.5 | 1.5 2
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.5 0.75 -2 1.25 | 1.5 1.75 -3.5 2.5
        N#1: E8M0 | 4 8 1 16
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.DATR E4M3, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x4 layout=CUBE_M16
         | 12.25 32 -7.375 87
         | -16.75 -42 13.5 -138
         | 16.75 40.5 -8.75 107
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | 0.5 -1.25 -2 0.75 2 1.25 0.75
         | 0.75 -0.5 1.5 -2.5 -2 -1.75 1.5
         | -1.75 -1.25 -3 0.5 -3 3.5 3.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | -3 0.75 -1.5 3 2 -1.75 0.5
         | 2.5 1.75 1.25 3 -3 -0.5 -3.5
         | -0.5 -1.25 0.75 -1.5 -0.75 1.75 1.25
         | 0.5 -3.5 -2.5 3.5 -1.5 2 -0.75
         | -2.5 1.5 3.5 -2.5 -1.75 -1.25 2
        N#1: FP32 | 0.75 -2 -1.75 -2.5 1.5 -3.5 3 0.75 -2
        S1: none
        S2: none
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | -10.25 5.0625 2.125 -3.25 4.875 0xc1470000 8.125
         | 8.625 3.6875 3.1875 -11.375 2.8125 -1.8125 0.0625
         | 10.625 7.3125 -13.75 21.5 8.1875 -13.75 -15.375
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  given: {tiles: {S1: none, S2: none}}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E8M0 | 4, U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3, U#2: FP32 | 2.5, M#1: E8M0 | 0.25, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2}}
    run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75 | 3 | -1.25, M#1: E8M0 | 1 | 2 | 4, N#1: FP32 | 2.5, S1: E4M3 | 2.5, S2: E8M0 | 0.5}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 3, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3.5, M#1: E8M0 | 0.125, N#1: FP32 | -1.5 -1.75 2, S1: E4M3 | 2.5 -1.25 -1.5, S2: E8M0 | 16 0.125 8}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 -2.5 0.75, M#1: E8M0 | 4, N#1: FP32 | 1.75, S1: E4M3 | -1.5 | -3 | 1.25, S2: E8M0 | 16}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 3; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: 16 rows in M16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 1
        U#1: E4M3 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 3 | -0.5 | -2 | 3.5 | -0.75
        U#2: FP32 | 1.25
        M#1: E8M0 valid=16x1 repeat | 16 | 0.125 | 0.5 | 8 | 1
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75
    run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 37.25 | 0x3f9a0000 | 0.5 | 22.25 | 0.6875}}
  - name: 32 rows of a Shared A
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 | -1.25
        S1: E4M3 valid=32x1 repeat | 0.75 | -1.75 | -3.5 | -1.25 | -2
        S2: E8M0 valid=32x1 repeat | 0.5 | 0.125 | 2 | 1 | 4
        S3: E4M3 | -0.5
        S4: E8M0 | 0.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 0xbfac0000 | 0xbf990000 | 0.5 | -0.9375 | 0.75}}
  - name: 64 rows
    breaks: result-layout
    given: {tiles: {S1: E4M3 valid=64x1 repeat | 0.5 | 2.5 | -3 | 1.5 | 1.75, S2: E8M0 valid=64x1 repeat | 16 | 4 | 2 | 0.125 | 1, S3: E4M3 | -1.75, S4: E8M0 | 0.125}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 64, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  cases:
  - name: any Shared registers
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 | 2.5 -0.75 1.75 -2
        S7: E4M3 | -2 0.75 | -1.75 0.5
        S219: E8M0 | 1 | 4
        S226: E4M3 | -3.5 2.5 0.75 -2 | 3 0.5 -1.75 -1.25
        S254: E8M0 | 4 0.5 0.25 2
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S7, mask=1111; B.IOS S219, mask=1111; B.IOS S226, mask=1111; B.IOS S254, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 | 39.5 -3.0625 0x3f860000 4.125 | 124.5 -9 -0.4375 21}}
  - name: more valid rows than are read
    tags: [numeric-profile]
    given:
      tiles:
        U#1: &tile1 E4M3 shape=16x8 layout=CUBE_M16 | -0.5 2.5 | -1.5 -3
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: &tile2 E4M3 | -0.5 -3.5 -2 -1.75 | -2.5 -1.25 0.75 -1.5
        S2: E8M0 | 8 2 0.25 0.5 | 8 2 0.25 0.5
    run: &run3 |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -190.75 -13.5 6.375 -6.25 | 67.25 15.5 3.6875 3.0625}}
  - name: three Shared inputs
    breaks: shared-input-count
    given: {tiles: {U#1: FP32 | 2.5 -0.75 1.75 -2, S0: E8M0 | 8 2 0.25 0.5, S1: E4M3 | -2 0.75 | -1.75 0.5, S2: E8M0 | 1 | 4}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 published=false | 8 2 0.25 0.5
    run: *run3
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 pe_mask=1110 | 8 2 0.25 0.5
    run: *run3
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: HiF8 | -5e-7 nan 9e-5 3e-5
    run: *run3
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 shape=32x4 | 8
    run: *run3
  - name: a Shared input by columns
    breaks: shared-source-layout
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 layout=ColumnMajor | 8 2 0.25 0.5
    run: *run3
  - name: a narrower mask in B.IOS
    breaks: ios-masks-agree
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 | 8 2 0.25 0.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1100; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.5 2.5 | -1.5 -3
        M#1: E8M0 pe_mask=1100 | 4 | 1
        N#1: FP32 pe_mask=1100 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 | 8 2 0.25 0.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 4 | 1
        N#1: FP32 | 1.25 -2.5 3.5 -0.5
        S1: *tile2
        S2: E8M0 | 8 2 0.25 0.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: S1 is wider
    breaks: shared-source-shape
    given: {tiles: {S1: E4M3 shape=64x2 | -2.5, S3: E4M3 | -3, S4: E8M0 | 8}}
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 8, S1: none}}
  - name: S1 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 8}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS mask=1111, ->S1<128B>; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S2 is wider
    breaks: shared-source-shape
    given: {tiles: {S2: E8M0 shape=64x2 | 1, S3: E4M3 | -3, S4: E8M0 | 8}}
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 8, S2: none}}
  - name: S2 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 8}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS mask=1111, ->S2<128B>; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S3 is wider
    breaks: shared-source-shape
    given: {tiles: {S3: E4M3 shape=64x2 | -3, S4: E8M0 | 8}}
  - name: S3 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S4: E8M0 | 8}}
  - name: S3 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 8}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS mask=1111, ->S3<128B>; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4 is wider
    breaks: shared-source-shape
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 shape=64x2 | 8}}
  - name: S4 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -3}}
  - name: S4 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 8}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS mask=1111, ->S4<128B>; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
