id: PTO-AVS-BLOCK-TMATMULMX-EXEC-001
summary: "BSTART.TMATMULMX: product header, product sizes, shared inputs"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
given: {tiles: {S1: E4M3 | -1.5, S2: E8M0 | 2}}
run: |
  BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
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
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 2 | 2.5 -3 | 3.5 1.75
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.5 -2 0.75 1.75 | 2.5 3 0.5 1.25
        N#1: E8M0 | 0.25 0.125 16 4
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX FP16; B.DATR E4M3, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16
         | 1.4375 0.625 22 13.5
         | -0.9375 -1.75 6 2.5
         | 2.40625 0xbe600000 56 33.25
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | 2 -2 -0.75 1.25 3.5 1.75 -1.75
         | 1.25 2.5 -0.5 3 -3.5 -0.75 -3.5
         | -2.5 -1.5 -1.5 0.75 -2 1.75 0.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 3 3 1.75 1.25 -1.5 -3.5 -2.5
         | -1.5 -2.5 0.5 -1.5 -3.5 -0.75 -1.75
         | 1.75 -0.5 -1.75 -0.75 3.5 -0.5 3
         | -2 -1.25 -3.5 0.75 1.25 2 1.25
         | -0.75 2.5 3 -2 2.5 2 0.5
        S1: none
        S2: none
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        N#1: FP32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 17.9375 29.6875 15.625 1.8125 19.6875 -5.4375 1.75
         | -4.0625 -12 0xc1f58000 12.6875 3.5 2.625 7.875
         | -4.75 -1.8125 1.8125 7 0xc1750000 -0.125 0xc1250000
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  given: {tiles: {S1: none, S2: none}}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E8M0 | 2, U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75, M#1: E8M0 | 0.25, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25}}
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 | 2 | -1.75, M#1: E8M0 | 0.25 | 1 | 8, S1: E4M3 | -0.75, S2: E8M0 | 1}}
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 3, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 3.5, M#1: E8M0 | 1, S1: E4M3 | 3 3.5 0.5, S2: E8M0 | 0.5 4 8}}
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 3, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 -0.75 2.5, M#1: E8M0 | 4, S1: E4M3 | -2 | 1.5 | 1.75, S2: E8M0 | 4}}
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 3; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: 16 rows in M16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 1
        U#1: E4M3 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 1.25 | -2.5 | -2 | -1.75 | 0.5
        M#1: E8M0 valid=16x1 repeat | 0.25 | 8 | 16 | 0.125 | 1
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 0xbe200000 | 10 | 16 | 0x3de00000 | -0.25}}
  - name: 32 rows of a Shared A
    tags: [numeric-profile]
    given: {tiles: {S1: E4M3 valid=32x1 repeat | 1.75 | 0.5 | -2 | -3.5 | -2.5, S2: E8M0 valid=32x1 repeat | 4 | 0.5 | 8 | 0.25 | 16, S3: E4M3 | 3.5, S4: E8M0 | 0.5}}
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 12.25 | 0.4375 | -28 | 0xbfc40000 | -70}}
  - name: 64 rows
    breaks: result-layout
    given: {tiles: {S1: E4M3 valid=64x1 repeat | 0.75 | 1.5 | 1.25 | -2.5 | -1.75, S2: E8M0 valid=64x1 repeat | 4 | 0.5 | 16 | 2 | 1, S3: E4M3 | 0.5, S4: E8M0 | 0.25}}
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 64, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  cases:
  - name: any Shared registers
    tags: [numeric-profile]
    given:
      tiles:
        S102: E8M0 | 0.5 8 2 0.25
        S122: E4M3 | -0.5 -1.75 1.5 3.5 | 2.5 -0.75 -1.25 -3
        S192: E4M3 | 1.75 2.5 | 0.75 2
        S240: E8M0 | 0.5 | 1
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S192, mask=1111; B.IOS S240, mask=1111; B.IOS S122, mask=1111; B.IOS S102, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16
         | 1.34375 -19.75 -0.5 0xbe300000
         | 2.3125 -22.5 -2.75 0xbf580000
  - name: more valid rows than are read
    tags: [numeric-profile]
    given:
      tiles:
        U#1: &tile1 E4M3 shape=16x8 layout=CUBE_M16 | 1.75 2 | 3.5 -3
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 | 0.5 0.25 4 2 | 0.5 0.25 4 2
    run: &run2 BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -7.375 1.375 56 -18.5 | 0xbf080000 0x3f640000 1.75 -7.25}}
  - name: three Shared inputs
    breaks: shared-input-count
    given: {tiles: {S0: E8M0 | 0.5 0.25 4 2, S1: E4M3 | 1.75 2.5 | 0.75 2, S2: E8M0 | 0.5 | 1}}
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 published=false | 0.5 0.25 4 2
    run: *run2
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 pe_mask=1110 | 0.5 0.25 4 2
    run: *run2
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: HiF8 | 3e-5 9e-5 -2e-7 nan
    run: *run2
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 shape=32x4 | 0.5
    run: *run2
  - name: a Shared input by columns
    breaks: shared-source-layout
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 layout=ColumnMajor | 0.5 0.25 4 2
    run: *run2
  - name: a narrower mask in B.IOS
    breaks: ios-masks-agree
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 | 0.5 0.25 4 2
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1100; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 1.75 2 | 3.5 -3
        M#1: E8M0 pe_mask=1100 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 | 0.5 0.25 4 2
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given:
      tiles:
        U#1: *tile1
        M#1: E8M0 | 2 | 0.25
        S1: E4M3 | -2.5 3 2 -3.5 | -1.5 -1.25 1.75 0.75
        S2: E8M0 | 0.5 0.25 4 2
    run: BSTART.TMATMULMX E4M3; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: S1 is wider
    breaks: shared-source-shape
    given: {tiles: {S1: E4M3 shape=64x2 | -1.5, S3: E4M3 | -3, S4: E8M0 | 0.5}}
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 0.5, S1: none}}
  - name: S1 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 0.5}}
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS mask=1111, ->S1<128B>; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: S2 is wider
    breaks: shared-source-shape
    given: {tiles: {S2: E8M0 shape=64x2 | 2, S3: E4M3 | -3, S4: E8M0 | 0.5}}
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 0.5, S2: none}}
  - name: S2 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 0.5}}
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS mask=1111, ->S2<128B>; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: S3 is wider
    breaks: shared-source-shape
    given: {tiles: {S3: E4M3 shape=64x2 | -3, S4: E8M0 | 0.5}}
  - name: S3 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S4: E8M0 | 0.5}}
  - name: S3 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 0.5}}
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS mask=1111, ->S3<128B>; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4 is wider
    breaks: shared-source-shape
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 shape=64x2 | 0.5}}
  - name: S4 is unallocated
    breaks: shared-input-allocated
    given: {tiles: {S3: E4M3 | -3}}
  - name: S4 is a destination
    breaks: no-shared-result
    given: {tiles: {S3: E4M3 | -3, S4: E8M0 | 0.5}}
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS mask=1111, ->S4<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
