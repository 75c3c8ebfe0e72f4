id: PTO-AVS-BLOCK-TGEMVMX-ACC-EXEC-001
summary: "BSTART.TGEMVMX.ACC: product header, product sizes, local operands"
instruction: BSTART.TGEMVMX.ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -3}}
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
        T#1: E8M0 | 4 16 1 2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 -1.75 2 -1.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 -0.75
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 3.5 2 0.75 -1.25 | 1.75 3 0.5 -1.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.DATR E4M3, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -19.25 -77.75 0.6875 3.875}}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 | -2.5 -2 3.5 0.5 -1.75 1.5 -0.75 -2.5 -2
        M#1: FP16 shape=16x12 layout=CUBE_M16 | 2.5 0.5 -2 3 1.5 -1.75 3.5 2.5 0.5
        N#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | -3.5 -1.75 -0.5 1.25 0.5 1.25 -0.5
         | 1.25 -3.5 2.5 -0.75 -2 0.75 1.5
         | -2.5 0.75 -1.5 3 -1.75 -2.5 1.75
         | -3 -3.5 -0.75 3 0.5 3.5 -3
         | -2 -1.5 1.25 1.75 -1.5 2 2.5
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect: {tiles: {T#1: FP32 shape=16x10 layout=CUBE_M16 | -14.875 0xc1fb8000 11.625 13.0625 -10.75 19.4375 -1 -14.875 0xc1fb8000}}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5, U#2: E8M0 | 0.25, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 2, N#1: E8M0 | 2}}
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: one row
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8
         | 2 1.25 2.5 1.75 -2
         | -0.5 3.5 3.5 -3 2.5
         | -1.75 1.5 1.25 0.75 -1.5
        U#1: FP32 shape=16x6 layout=CUBE_M16 | -1.5 0.5 3.5 -2.5 2
        U#2: E8M0 | 4 8 2 0.25 16
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 1.75 3
        N#1: E8M0 | 16
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x6 layout=CUBE_M16 | -201.5 1600.5 439.5 -4 -798}}
  - name: two rows
    breaks: vector-product-one-row
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 3
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75 | 0.5
        U#2: E8M0 | 16
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.75 | -0.5
        N#1: E8M0 | 1 | 0.25
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  given: {tiles: {S1: E4M3 | -1.25}}
  cases:
  - name: B Shared
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, N#1: E8M0 | 1, S2: E8M0 | 0.25}}
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: AB Shared
    given: {tiles: {S2: E8M0 | 16, S3: E4M3 | -3.5, S4: E8M0 | 0.5}}
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
