id: PTO-AVS-BLOCK-TMATMULMX-ACC-EXEC-001
summary: "BSTART.TMATMULMX.ACC: product header, product sizes, shared inputs"
instruction: BSTART.TMATMULMX.ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5, S1: E4M3 | 1.75, S2: E8M0 | 16}}
run: |
  BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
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
        T#1: E8M0 | 0.125 2 4 0.25
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -2.5 -0.5 1.5 | 3.5 0.75 -2 -3 | -0.5 3.5 2.5 0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 3 -1.25 | 2.5 0.75 | -1.5 -0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 3 2.5 1.75 3.5 | 1.5 2 -0.5 -1.25
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.ACC FP16; B.DATR E4M3, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x4 layout=CUBE_M16
         | 0xbf1c0000 7.5 23 0x40908000
         | 0x40928000 16.25 14 0xbf860000
         | 0xbf940000 -6 -7 0xbed00000
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 3 -3 0.5 -3.5 3 -0.75 -2
         | 2.5 1.25 1.5 0.5 2.5 1.5 2
         | -1.25 -2 -0.75 -0.5 3.5 0.75 -2.5
        M#1: FP16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | -1.5 3.5 1.25 2 3.5 0.75 -0.5
         | -0.75 -0.5 -2.5 3 1.5 1.25 -1.25
         | -1.5 2.5 -0.75 1.75 -3 -1.75 -2
        N#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 1.75 -0.5 -0.5 -1.5 3 2 1.5
         | -2.5 -1.25 -1.5 2.5 1.5 1.25 0.75
         | -3.5 3 1.75 3 0.5 -3.5 2
         | 2 -2.5 2 -3.5 -1.25 0.5 -0.75
         | 3.5 -0.75 -1.75 2.5 -3 -1.25 1.75
        S1: none
        S2: none
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 18.3125 -23.5 0.8125 -6.125 -12.25 0.75 0.625
         | 29.375 0xc15f0000 0.5625 -19.375 -7.875 11.0625 -4.3125
         | -2.3125 -16.125 9.9375 -23.5 -2.9375 8.625 0xc19f8000
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  given: {tiles: {S1: none}}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 3
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2.5
        U#2: E8M0 | 2
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 2
        N#1: E8M0 | 0.125
        S2: none
    run: BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5 | 1.75 | 2
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 | -3 | 1.25
        N#1: E8M0 | 4 | 0.5 | 8
        S1: E4M3 | -2.5
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 3, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -1.5 -3
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75
        N#1: E8M0 | 0.25
        S1: E4M3 | 0.75 -0.5 3
        S2: E8M0 | 4 16 0.125
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 3.5 -1.5 2.5
        N#1: E8M0 | 2
        S1: E4M3 | 1.75 | 0.75 | 0.5
        S2: E8M0 | 1
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 3; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: 16 rows in M16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | -1.25 | 3.5 | 0.5 | -3 | 2.5
        U#2: E8M0 | 2
        M#1: E4M3 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | -2 | -0.75 | 3 | -0.5 | 2.5
        N#1: E8M0 valid=16x1 repeat | 8 | 0.25 | 16 | 2 | 0.125
        S2: none
    run: BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | -57.25 | 2.84375 | 168.5 | -6.5 | 3.59375}}
  - name: 32 rows of a Shared A
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 0.75 | -2.5 | -0.5 | -1.75 | -1.25
        S1: E4M3 valid=32x1 repeat | -2 | 1.25 | -1.75 | 3.5 | 2.5
        S2: E8M0 valid=32x1 repeat | 0.25 | 4 | 2 | 1 | 0.5
        S3: E4M3 | 3.5
        S4: E8M0 | 16
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -27.25 | 277.5 | -196.5 | 194.25 | 68.75}}
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  cases:
  - name: any Shared registers
    tags: [numeric-profile]
    given:
      tiles:
        U#1: &tile1 FP32 shape=16x4 layout=CUBE_M16 | -3 1.75 -3.5 2.5 | 0.75 -2 1.25 -0.5
        S14: E8M0 | 16 | 8
        S165: E4M3 | 1.25 -0.5 | -2 -3.5
        S182: E4M3 | 0.5 1.5 3.5 3 | -1.25 -2.5 -2 -1.75
        S250: E8M0 | 0.125 2 1 8
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S165, mask=1111; B.IOS S14, mask=1111; B.IOS S182, mask=1111; B.IOS S250, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 101.75 82.5 594.5 | 4.125 90 1.25 7.5}}
  - name: more valid rows than are read
    tags: [numeric-profile]
    given:
      tiles:
        U#1: &tile2 FP32 shape=16x4 layout=CUBE_M16 | 1.25 1.75 -3.5 0.5 | -2 -3 0.75 -2.5
        M#1: &tile3 E4M3 shape=16x8 layout=CUBE_M16 | -2 -1.75 | 2.5 -1.5
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 (| 16 4 0.5 0.25)*2
    run: &run4 |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16
         | -3.125 5.84375 0xc0408000 0x3f350000
         | 86 -25.5 -3.25 -3.1875
  - name: three Shared inputs
    breaks: shared-input-count
    given:
      tiles:
        U#1: *tile1
        S0: E8M0 | 16 4 0.5 0.25
        S1: E4M3 | 1.25 -0.5 | -2 -3.5
        S2: E8M0 | 16 | 8
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 published=false | 16 4 0.5 0.25
    run: *run4
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 pe_mask=1110 | 16 4 0.5 0.25
    run: *run4
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: HiF8 | -1e-6 -2e-7 3e-5 9e-5
    run: *run4
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 shape=32x4 | 16
    run: *run4
  - name: a Shared input by columns
    breaks: shared-source-layout
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 layout=ColumnMajor | 16 4 0.5 0.25
    run: *run4
  - name: a narrower mask in B.IOS
    breaks: ios-masks-agree
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 | 16 4 0.5 0.25
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1100; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 1.25 1.75 -3.5 0.5 | -2 -3 0.75 -2.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -2 -1.75 | 2.5 -1.5
        N#1: E8M0 pe_mask=1100 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 | 16 4 0.5 0.25
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given:
      tiles:
        U#1: *tile2
        M#1: *tile3
        N#1: E8M0 | 0.125 | 1
        S1: E4M3 | 1.75 -3 -3.5 -2 | -0.75 -1.25 -0.5 -1.5
        S2: E8M0 | 16 4 0.5 0.25
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: S1 is wider
    breaks: shared-source-shape
    given: {tiles: {S1: E4M3 shape=64x2 | 1.75, S3: E4M3 | -2.5, S4: E8M0 | 2}}
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 | 2, S1: none}}
  - name: S1 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 | 2}}
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS mask=1111, ->S1<128B>; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S2 is wider
    breaks: shared-source-shape
    given: {tiles: {S2: E8M0 shape=64x2 | 16, S3: E4M3 | -2.5, S4: E8M0 | 2}}
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 | 2, S2: none}}
  - name: S2 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 | 2}}
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS mask=1111, ->S2<128B>; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S3 is wider
    breaks: shared-source-shape
    given: {tiles: {S3: E4M3 shape=64x2 | -2.5, S4: E8M0 | 2}}
  - name: S3 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S4: E8M0 | 2}}
  - name: S3 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 | 2}}
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS mask=1111, ->S3<128B>; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4 is wider
    breaks: shared-source-shape
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 shape=64x2 | 2}}
  - name: S4 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -2.5}}
  - name: S4 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -2.5, S4: E8M0 | 2}}
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS mask=1111, ->S4<128B>; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
