id: PTO-AVS-TILE-CUBE-SELECTORS-BOUND-001
summary: "PROGRAM: operations, TMATMUL_MX scale operands"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Each tile operation runs on a small tile
  cases:
  - name: CUBE TMATMUL
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 57 9 | 21 22, M#1: S16 shape=8x8 layout=CUBE_N8 | 27 45 58 | 42 8 41}}
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1917 2637 3675 | 1491 1121 2120}}
  - name: CUBE TMATMUL_ACC
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 43 18 12 | 44 30 6
        M#1: S16 shape=16x4 layout=CUBE_M16 | 54 56 | 31 30
        N#1: S16 shape=8x8 layout=CUBE_N8 | 55 12 49 | 59 31 19
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 6317 2402 3722 | 3519 1332 2095}}
  - name: CUBE TMATMUL_MX_BIAS
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -0.5 | 1.25 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -2.5 -1.25 | -1.5 3 2, N#1: FP32 | -0.5 -2 -1.25}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2.375 -1.625 -1.3125 | 0.875 0.875 1.1875}}
  - name: CUBE TGEMV
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 33 20, M#1: S16 shape=8x8 layout=CUBE_N8 | 33 53 28 | 14 20 25}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1369 2149 1424}}
  - name: CUBE TGEMV_ACC
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 35 41 33, M#1: S16 shape=16x4 layout=CUBE_M16 | 24 40, N#1: S16 shape=8x8 layout=CUBE_N8 | 44 9 3 | 5 27 23}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1291 1337 1025}}
  - name: CUBE TGEMV_MX_BIAS
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 0.75 -2 | 1.5 0.5 1.75, N#1: FP32 | 0.75 1.25 -1.75}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0.875 1.25 -4.0625}}
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [numeric-profile]
  cases:
  - name: TMATMUL_MX, scales on the left
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3 1.75, M#1: E8M0 | 4, N#1: BF16 shape=8x8 layout=CUBE_N8 | 1.75 2.5 -0.5 | -1.5 1.25 3}}
    run: BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -31.5 -21.25 27}}
  - name: TMATMUL_MX, scales on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 3.5, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -0.5 2 2 | -3 -2 1, N#1: E8M0 | 0.125 0.5 1}}
    run: BSTART.TMATMULMX FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xbf9c0000 -5 0.5}}
