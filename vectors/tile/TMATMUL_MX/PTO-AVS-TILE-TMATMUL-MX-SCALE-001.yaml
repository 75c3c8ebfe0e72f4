id: PTO-AVS-TILE-TMATMUL-MX-SCALE-001
summary: "TMATMUL_MX: scale operands, scaling"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
given: {tiles: {T#1: E8M0 | 4 6e-39 1.7e38 nan, U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.75 -2, M#1: E8M0 | 6e-39, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1*4}}
run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
expect: {flags: "underflow? inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 0x01400000 0 1.5 nan}}
cases:
- rule: A side has scales just when its type is narrower than 16 bits
  given: {tiles: {M#1: E8M0 | 16, N#1: &tile1 E4M3 shape=16x8 layout=CUBE_N8 | 3.5 1.75 -2 | 0.75 -0.5 1.25, T#1: none}}
  run: BSTART.TMATMULMX E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: scales on both
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 0.125 0.25 4}}
    run: BSTART.TMATMULMX E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 2.25 9.25 -256}}
  - name: scales on the left
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3 -1.25, M#1: E8M0 | 8, N#1: &tile2 BF16 shape=8x8 layout=CUBE_N8 | -1.25 -0.75 3.5 | -2 1.75 0.5}}
    run: BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 50 0.5 -89}}
  - name: scales on the right
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 2, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -2 -1.5 -1 | -3 4 2, N#1: E8M0 | 0.5 16 8}}
    run: BSTART.TMATMULMX FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 212 60}}
  - name: scales on neither
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 -1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -1.25 -0.75 | -2.5 2 0.5, N#1: none}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -9.125 1.875 2}}
  - name: without A's scales
    breaks: source-count
    given: {tiles: {M#1: *tile1, N#1: E8M0 | 0.125 0.25 4}}
  - name: without B's scales
    breaks: source-count
  - name: scales for BF16
    breaks: source-count
    given:
      tiles:
        T#1: E8M0 | 0.125 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3 -1.25
        M#1: E8M0 | 8
        N#1: *tile2
    run: BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
- rule: A scale multiplies 32 steps of K, in one row of A or one column of B
  tags: [numeric-profile]
  given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5}}
  cases:
  - name: a last step of E4M3
    given:
      tiles:
        T#1: E8M0 | 1 0.125 | 8 0.5 | 16 2
        U#1: E4M3 shape=16x72 layout=CUBE_M16 valid=2x65 repeat | 1
        M#1: E8M0 | 4 0.125 0.5 | 0.25 2 1
        N#1: E4M3 shape=80x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 168 19 | 536 35}}
  - name: the least scale for E4M3
  - name: the greatest scale for E4M3
    given: {tiles: {M#1: E8M0 | 1.7e38}}
    expect: {flags: "overflow? inexact?", tiles: {U#2: &tile3 FP32 shape=16x4 layout=CUBE_M16 | inf 1.5 inf nan}}
  - name: a NaN for E4M3
    given: {tiles: {M#1: E8M0 | nan}}
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E5M2
    given:
      tiles:
        T#1: E8M0 | 2 0.125 | 16 4 | 1 0.5
        U#1: E5M2 shape=16x72 layout=CUBE_M16 valid=2x65 repeat | 1
        M#1: E8M0 | 1 2 0.5 | 16 0.125 4
        N#1: E5M2 shape=80x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TMATMULMX E5M2; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 1088.5 260.25 | 1092 82}}
  - name: the least scale for E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4}}
    run: &run4 BSTART.TMATMULMX E5M2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the greatest scale for E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1.7e38, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4}}
    run: *run4
    expect: {flags: "overflow? inexact?", tiles: {U#2: *tile3}}
  - name: a NaN for E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, M#1: E8M0 | nan, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4}}
    run: *run4
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E2M1X2
    given:
      tiles:
        T#1: E8M0 | 2 1 | 0.5 0.25 | 16 8
        U#1: E2M1X2 shape=16x80 layout=CUBE_M16 valid=2x65 repeat | 1
        M#1: E8M0 | 1 4 0.125 | 0.25 16 0.5
        N#1: E2M1X2 shape=96x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TMATMULMX E2M1X2; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 130 65 | 280 140}}
  - name: the least scale for E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: &run5 BSTART.TMATMULMX E2M1X2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the greatest scale for E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1.7e38, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run5
    expect: {flags: "overflow? inexact?", tiles: {U#2: *tile3}}
  - name: a NaN for E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | nan, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run5
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E1M2X2
    given:
      tiles:
        T#1: E8M0 | 1 16 | 2 4 | 0.25 0.125
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 valid=2x65 repeat | 1
        M#1: E8M0 | 8 1 0.25 | 2 4 0.125
        N#1: E1M2X2 shape=96x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TMATMULMX E1M2X2; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 0x43a00800 0x45840040 | 0x43a00400 0x44c00080}}
  - name: the least scale for E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: &run6 BSTART.TMATMULMX E1M2X2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the greatest scale for E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1.7e38, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run6
    expect: {flags: "overflow? inexact?", tiles: {U#2: *tile3}}
  - name: a NaN for E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | nan, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run6
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
