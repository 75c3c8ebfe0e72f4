id: PTO-AVS-BLOCK-TGEMVMX-EXEC-001
summary: "BSTART.TGEMVMX: product header, product sizes, local operands"
instruction: BSTART.TGEMVMX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  tags: [numeric-profile]
  cases:
  - name: sizes in GPRs
    given:
      a1: 3
      a2: 1
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -2.5
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75 2.5 -1.25 1.75 | 1.5 -2 -0.5 -3
        N#1: E8M0 | 16 0.5 8 4
    run: |
      BSTART.TGEMVMX FP16; B.DATR E4M3, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -54 3.125 5 33.5}}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 | 1.25 -0.75 -1.5 3.5 -1.75 2.5 -2 1.25 -0.75
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 0.5 -2 2 3.5 -1.5 -2.5 -1.25
         | -1.25 -1.25 -2.5 0.5 -0.75 -1.25 -3
         | -3 3 -1.5 1.5 -2 -2.5 -1.5
         | 2 -3.5 -1.75 1.75 -1.75 0.5 2.5
         | -3 -1.75 3.5 0.5 -0.75 0.75 -0.75
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
    expect: {tiles: {N#1: FP32 shape=16x10 layout=CUBE_M16 | 16.8125 -11.375 3.8125 15.3125 -6.5625 -5.25 12.125 16.8125 -11.375}}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  given: {tiles: {T#1: E8M0 | 0.25, M#1: E8M0 | 0.5}}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 3.5, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25}}
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: one row
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 0.5 2 8 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 -0.5 1.25
        N#1: E4M3 shape=16x8 layout=CUBE_N8
         | 1.25 2.5 3 1.75 -1.25
         | 1.5 -2 2.5 2 1.75
         | 1.5 -3.5 -3.5 -3 -0.75
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | -0.1875 -7.125 -40.5 0xbf6c0000 0.125}}
  - name: two rows
    breaks: vector-product-one-row
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75 | -1.25, M#1: E8M0 | 2 | 1, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2}}
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 2, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  cases:
  - name: B Shared
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1, S1: E4M3 | -0.75, S2: E8M0 | 1}}
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: AB Shared
    given: {tiles: {S1: E4M3 | -0.5, S2: E8M0 | 0.125, S3: E4M3 | 1.25, S4: E8M0 | 0.5}}
    run: |
      BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
