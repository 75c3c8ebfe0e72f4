id: PTO-AVS-BLOCK-TGEMVMX-BIAS-EXEC-001
summary: "BSTART.TGEMVMX.BIAS: product header, product sizes, local operands"
instruction: BSTART.TGEMVMX.BIAS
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
        T#1: FP32 | -2 1.25 1.5 2.5
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 2
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25 -1.5 2.5 -1.75 | -3 0.75 -0.5 -2
        N#1: E8M0 | 2 1 0.5 0.125
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.DATR E4M3, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -17.125 0.875 2.5625 0x3fdd0000}}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 | 0.75 1.5 -0.5 -2.5 1.75 -3 2 0.75 1.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | -2 3 -0.5 -3 2.5 -2 -1.25
         | -0.75 3.5 0.75 1.5 -1.75 0.5 -1.5
         | -1.25 3.5 -1.25 -2.5 1.5 2.5 2
         | 0.5 -1.25 2 -3.5 3 -1.75 0.75
         | -1.75 2.5 -1.5 -0.75 -3.5 -1.75 0.5
        N#1: FP32 | -3 1.75 2 1.25 -3.5 0.5 -1.5 -3 1.75
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; C.BSTART.STD FALL
    expect: {tiles: {T#1: FP32 shape=16x10 layout=CUBE_M16 | -5 13.75 0.8125 14.8125 -24 6.0625 -3.3125 -5 13.75}}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  given: {tiles: {T#1: E8M0 | 0.25, U#2: FP32 | 0.75}}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.75, M#1: E8M0 | 8, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3}}
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: one row
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 0.25 4 1 0.5 8
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 -0.75 -1.75
        U#2: FP32 | 1.25 -0.5 2.5 -3 3.5
        M#1: E8M0 | 0.125
        N#1: E4M3 shape=16x8 layout=CUBE_N8
         | 1.25 -2.5 -1.5 1.75 3
         | 1.5 1.75 0.5 -2 0.75
         | -3.5 2.5 3 0.75 3.5
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x6 layout=CUBE_M16 | 0x3fb68000 0xc07e0000 0x3fda0000 0xc03bc000 -1.6875}}
  - name: two rows
    breaks: vector-product-one-row
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3.5 | -1.25, M#1: E8M0 | 0.25 | 2, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.5}}
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  cases:
  - name: B Shared
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25, M#1: E8M0 | 0.5, N#1: FP32 | 1.5, S1: E4M3 | -2, S2: E8M0 | 2}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: AB Shared
    given: {tiles: {U#1: FP32 | 2.5, S1: E4M3 | 1.25, S2: E8M0 | 0.5, S3: E4M3 | 2, S4: E8M0 | 0.125}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
