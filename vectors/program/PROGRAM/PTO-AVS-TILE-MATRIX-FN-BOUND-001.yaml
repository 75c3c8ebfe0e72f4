id: PTO-AVS-TILE-MATRIX-FN-BOUND-001
summary: "PROGRAM: operations, TMATMUL_MX scale operands"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Each tile operation runs on a small tile
  cases:
  - name: CUBE TMATMUL
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 41 29 | 39 52, M#1: S16 shape=8x8 layout=CUBE_N8 | 8 23 20 | 42 39 48}}
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1546 2074 2212 | 2496 2925 3276}}
  - name: CUBE TMATMUL_ACC
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 31 59 32 | 19 35 38
        M#1: S16 shape=16x4 layout=CUBE_M16 | 35 16 | 12 7
        N#1: S16 shape=8x8 layout=CUBE_N8 | 13 6 39 | 48 40 4
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1254 909 1461 | 511 387 534}}
  - name: CUBE TMATMUL_MX_BIAS
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 3 | 3.5 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -1.25 -0.5 | 1.5 1.75 2, N#1: FP32 | 1.75 3.5 -1.5}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 11.875 5.75 | 14.125 1.3125 -0.75}}
  - name: CUBE TGEMV
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 3 34, M#1: S16 shape=8x8 layout=CUBE_N8 | 12 33 18 | 25 4 11}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 886 235 428}}
  - name: CUBE TGEMV_ACC
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 46 7 48, M#1: S16 shape=16x4 layout=CUBE_M16 | 27 50, N#1: S16 shape=8x8 layout=CUBE_N8 | 40 41 31 | 29 23 38}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2576 2264 2785}}
  - name: CUBE TGEMV_MX_BIAS
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 -3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 2 -1.75 | -1.5 -1.25 -0.75, N#1: FP32 | 0.75 -3 -2}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 2.875 3.875 -1.5625}}
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [numeric-profile]
  cases:
  - name: TMATMUL_MX, scales on the left
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 2.5, M#1: E8M0 | 4, N#1: BF16 shape=8x8 layout=CUBE_N8 | 2 -1.25 2.5 | 1.75 -0.75 3.5}}
    run: BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 21.5 -10 40}}
  - name: TMATMUL_MX, scales on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 -3.5, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 3 -1 -2 | 2 0.5 -2, N#1: E8M0 | 0.25 16 8}}
    run: BSTART.TMATMULMX FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2.125 -20 64}}
