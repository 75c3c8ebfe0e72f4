id: PTO-AVS-TILE-TMATMUL-MX-ACC-EXEC-001
summary: "TMATMUL_MX_ACC: floating sums, extreme inputs, scaling"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 0*4, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, N#1: E8M0 | 1}}
run: BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
expect: {flags: "inexact?", tiles: {U#2: &tile1 FP32 shape=16x6 layout=CUBE_M16 | 0x4b800000 0x4b800002*2 0x4b800001 0}}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  given: {tiles: {U#1: FP32 shape=16x6 layout=CUBE_M16 | 0*5}}
  run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: each step rounds, in FP16
    tags: [numeric-profile]
    given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | 1 1 1, N#1: &tile2 BF16 shape=8x8 layout=CUBE_N8 | 1.68e7*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
    run: BSTART.TMATMULMX.ACC FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: *tile1}}
  - name: each step rounds, in BF16
    tags: [numeric-profile]
    given: {tiles: {M#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1, N#1: *tile2}}
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: *tile1}}
  - name: a subnormal sum and overflows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 0 0
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 8.5e-22 0x5f80
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 8.5e-22 0 0 | 0 0x5f80 0xdf80
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0x00000200 inf -inf}}
  - name: each step rounds, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile2, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMULMX.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: each step rounds, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile2, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMULMX.ACC E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: each step rounds, in E2M1X2
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile2, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMULMX.ACC E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: each step rounds, in E1M2X2
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile2, M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMULMX.ACC E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: cancellation after small terms
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0 0
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1 -4096
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 4096 4096 | 1 3 | 1 3 | 4096 4096
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0 8}}
  - name: small terms past 16 steps
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0
        M#1: BF16 shape=16x20 layout=CUBE_M16 | 1.68e7 1*18
        N#1: BF16 shape=24x8 layout=CUBE_N8 valid=19x1 repeat | 1
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 1, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000}}
  - name: a product too large on its own
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0, M#1: BF16 shape=16x4 layout=CUBE_M16 | 0xdf00 0x5f80, N#1: BF16 shape=8x8 layout=CUBE_N8 | 0x5f80 | 0x5f80}}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x7f000000}}
  - name: infinities, NaNs and zeros
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0*4
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 1 2
        N#1: BF16 shape=8x8 layout=CUBE_N8 | inf snan -0 -inf | -inf 1 -0 1
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | nan nan -0 -inf}}
  - name: where the addend enters
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000, M#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1, N#1: BF16 shape=8x8 layout=CUBE_N8 | 1 | 1}}
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000}}
  - name: every bit of the addend
    given: {tiles: {T#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0, U#1: &tile3 FP32 shape=16x2 layout=CUBE_M16 | 0x55555555 0xaaaaaaaa, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75}}
    run: BSTART.TMATMULMX.ACC E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: *tile3}}
- rule: Each input has its type's whole range. Integers extend by their signedness, and wrap at 32 bits
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 shape=16x12 layout=CUBE_M16 valid=12x12 repeat | 0, N#1: E8M0 valid=8x1 repeat | 1}}
  cases:
  - name: the classes of FP16
    given:
      tiles:
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 0 | -0 | 6e-8 | -6e-8 | 1.5 | -1.5 | inf | -inf | 0xfe01 | snan | 65504 | -65504
        N#1: FP16 shape=8x16 layout=CUBE_N8 | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16
         (| 0*6 nan*4 0 0)*2
         | 0 0 0x27800000 0xa7800000 0x33c00000 0xb3c00000 inf -inf nan nan 0x3b7fe000 0xbb7fe000
         | 0 0 0xa7800000 0x27800000 0xb3c00000 0x33c00000 -inf inf nan nan 0xbb7fe000 0x3b7fe000
         | 0 0 0x33c00000 0xb3c00000 2.25 -2.25 inf -inf nan nan 98256 -98256
         | 0 0 0xb3c00000 0x33c00000 -2.25 2.25 -inf inf nan nan -98256 98256
         | nan nan (inf -inf)*3 nan nan inf -inf
         | nan nan (-inf inf)*3 nan nan -inf inf
         | nan*12
         | nan*12
         | 0 0 0x3b7fe000 0xbb7fe000 98256 -98256 inf -inf nan nan 0x4f7fc004 0xcf7fc004
         | 0 0 0xbb7fe000 0x3b7fe000 -98256 98256 -inf inf nan nan 0xcf7fc004 0x4f7fc004
  - name: the classes of BF16
    given:
      tiles:
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 0 | -0 | 9e-41 | -9e-41 | 1.5 | -1.5 | inf | -inf | 0xffc1 | snan | 3.39e38 | 0xff7f
        N#1: BF16 shape=8x16 layout=CUBE_N8 | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16
         (| 0*6 nan*4 0 0)*2
         | 0 0 0 -0 0x00018000 0x80018000 inf -inf nan nan 0x3cff0000 0xbcff0000
         | 0 0 -0 0 0x80018000 0x00018000 -inf inf nan nan 0xbcff0000 0x3cff0000
         | 0 0 0x00018000 0x80018000 2.25 -2.25 inf -inf nan nan inf -inf
         | 0 0 0x80018000 0x00018000 -2.25 2.25 -inf inf nan nan -inf inf
         | nan nan (inf -inf)*3 nan nan inf -inf
         | nan nan (-inf inf)*3 nan nan -inf inf
         | nan*12
         | nan*12
         | 0 0 0x3cff0000 0xbcff0000 inf -inf inf -inf nan nan inf -inf
         | 0 0 0xbcff0000 0x3cff0000 -inf inf -inf inf nan nan -inf inf
  - name: the classes of E4M3
    given:
      tiles:
        T#1: E4M3 shape=16x16 layout=CUBE_N8 | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=9x9 repeat | 0
        U#2: E8M0 valid=1x9 repeat | 1
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0 | -0 | 0x01 | 0x81 | 1.5 | -1.5 | 0xff | 448 | -448
        N#1: E8M0 valid=9x1 repeat | 1
    run: BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 9, 9, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x10 layout=CUBE_M16
         | 0*6 nan 0 0
         | 0*6 nan 0 0
         | 0 0 0x36800000 0xb6800000 0x3b400000 0xbb400000 nan 0.875 -0.875
         | 0 0 0xb6800000 0x36800000 0xbb400000 0x3b400000 nan -0.875 0.875
         | 0 0 0x3b400000 0xbb400000 2.25 -2.25 nan 672 -672
         | 0 0 0xbb400000 0x3b400000 -2.25 2.25 nan -672 672
         | nan*9
         | 0 0 0.875 -0.875 672 -672 nan 200704 -200704
         | 0 0 -0.875 0.875 -672 672 nan -200704 200704
  - name: the classes of E5M2
    given:
      tiles:
        T#1: E5M2 shape=16x16 layout=CUBE_N8 | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
        U#2: E8M0 valid=1x12 repeat | 1
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 0 | -0 | 2e-5 | -2e-5 | 1.5 | -1.5 | inf | -inf | 0xff | snan | 57344 | -57344
        N#1: E8M0 valid=12x1 repeat | 1
    run: BSTART.TMATMULMX.ACC E5M2; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#2: FP32 shape=16x12 layout=CUBE_M16
         (| 0*6 nan*4 0 0)*2
         | 0 0 0x2f800000 0xaf800000 0x37c00000 0xb7c00000 inf -inf nan nan 0.875 -0.875
         | 0 0 0xaf800000 0x2f800000 0xb7c00000 0x37c00000 -inf inf nan nan -0.875 0.875
         | 0 0 0x37c00000 0xb7c00000 2.25 -2.25 inf -inf nan nan 86016 -86016
         | 0 0 0xb7c00000 0x37c00000 -2.25 2.25 -inf inf nan nan -86016 86016
         | nan nan (inf -inf)*3 nan nan inf -inf
         | nan nan (-inf inf)*3 nan nan -inf inf
         | nan*12
         | nan*12
         | 0 0 0.875 -0.875 86016 -86016 inf -inf nan nan 0x4f440000 0xcf440000
         | 0 0 -0.875 0.875 -86016 86016 -inf inf nan nan 0xcf440000 0x4f440000
  - name: the classes of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
        U#1: &tile4 FP32 shape=16x8 layout=CUBE_M16 valid=8x8 repeat | 0
        U#2: E8M0 valid=1x8 repeat | 1
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0 | -0 | 0.5 | -0.5 | 1.5 | -1.5 | 6 | -6
    run: BSTART.TMATMULMX.ACC E2M1X2; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x8 layout=CUBE_M16
         | 0*8
         | 0*8
         | 0 0 0.25 -0.25 0.75 -0.75 3 -3
         | 0 0 -0.25 0.25 -0.75 0.75 -3 3
         | 0 0 0.75 -0.75 2.25 -2.25 9 -9
         | 0 0 -0.75 0.75 -2.25 2.25 -9 9
         | 0 0 3 -3 9 -9 36 -36
         | 0 0 -3 3 -9 9 -36 36
  - name: the classes of E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
        U#1: *tile4
        U#2: E8M0 valid=1x8 repeat | 1
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0 | -0 | 0.25 | -0.25 | 1.5 | -1.5 | 1.75 | -1.75
    run: BSTART.TMATMULMX.ACC E1M2X2; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x8 layout=CUBE_M16
         | 0*8
         | 0*8
         | 0 0 0.0625 -0.0625 0.375 -0.375 0.4375 -0.4375
         | 0 0 -0.0625 0.0625 -0.375 0.375 -0.4375 0.4375
         | 0 0 0.375 -0.375 2.25 -2.25 2.625 -2.625
         | 0 0 -0.375 0.375 -2.25 2.25 -2.625 2.625
         | 0 0 0.4375 -0.4375 2.625 -2.625 3.0625 -3.0625
         | 0 0 -0.4375 0.4375 -2.625 2.625 -3.0625 3.0625
- rule: A scale multiplies 32 steps of K, in one row of A or one column of B
  tags: [numeric-profile]
  given: {tiles: {N#1: E8M0 | 6e-39, T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1*4, U#2: E8M0 | 4 6e-39 1.7e38 nan}}
  expect: {flags: "underflow? inexact?", tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 0x01400000 0 1.5 nan}}
  cases:
  - name: a last step of E4M3
    given:
      tiles:
        T#1: E4M3 shape=80x8 layout=CUBE_N8 valid=65x2 repeat | 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 -2.5 | 0.75 -0.5
        U#2: E8M0 | 0.25 16 | 0.125 1 | 8 4
        M#1: E4M3 shape=16x72 layout=CUBE_M16 valid=2x65 repeat | 1
        N#1: E8M0 | 2 8 0.125 | 0.25 16 4
    run: BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 47.75 1278 | 98.75 655.5}}
  - name: the least scale for E4M3
  - name: the greatest scale for E4M3
    given: {tiles: {N#1: E8M0 | 1.7e38}}
    expect: {flags: "overflow? inexact?", tiles: {M#2: &tile5 FP32 shape=16x4 layout=CUBE_M16 | inf 1.5 inf nan}}
  - name: a NaN for E4M3
    given: {tiles: {N#1: E8M0 | nan}}
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E5M2
    given:
      tiles:
        T#1: E5M2 shape=80x8 layout=CUBE_N8 valid=65x2 repeat | 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 0.5 | -1.5 -1.75
        U#2: E8M0 | 8 0.5 | 1 16 | 4 0.25
        M#1: E5M2 shape=16x72 layout=CUBE_M16 valid=2x65 repeat | 1
        N#1: E8M0 | 4 1 0.25 | 2 8 0.5
    run: BSTART.TMATMULMX.ACC E5M2; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 1059 0x44102400 | 768.5 0x4580f300}}
  - name: the least scale for E5M2
    given: {tiles: {T#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5}}
    run: &run6 BSTART.TMATMULMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the greatest scale for E5M2
    given: {tiles: {T#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, N#1: E8M0 | 1.7e38}}
    run: *run6
    expect: {flags: "overflow? inexact?", tiles: {M#2: *tile5}}
  - name: a NaN for E5M2
    given: {tiles: {T#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, N#1: E8M0 | nan}}
    run: *run6
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 shape=96x8 layout=CUBE_N8 valid=65x2 repeat | 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2.5 -3.5 | 1.75 -0.5
        U#2: E8M0 | 8 0.125 | 16 0.5 | 4 1
        M#1: E2M1X2 shape=16x80 layout=CUBE_M16 valid=2x65 repeat | 1
        N#1: E8M0 | 1 0.5 2 | 16 4 0.25
    run: BSTART.TMATMULMX.ACC E2M1X2; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 522.5 10.5 | 6146.75 127.75}}
  - name: the least scale for E2M1X2
    given: {tiles: {T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5}}
    run: &run7 BSTART.TMATMULMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the greatest scale for E2M1X2
    given: {tiles: {T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E8M0 | 1.7e38}}
    run: *run7
    expect: {flags: "overflow? inexact?", tiles: {M#2: *tile5}}
  - name: a NaN for E2M1X2
    given: {tiles: {T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E8M0 | nan}}
    run: *run7
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=96x8 layout=CUBE_N8 valid=65x2 repeat | 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.75 -2 | -0.5 -3.5
        U#2: E8M0 | 4 16 | 0.5 2 | 0.125 1
        M#1: E1M2X2 shape=16x80 layout=CUBE_M16 valid=2x65 repeat | 1
        N#1: E8M0 | 1 2 4 | 0.5 16 8
    run: BSTART.TMATMULMX.ACC E1M2X2; B.FPATR; C.B.DIMI 2, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 158.75 642 | 320.5 1284.5}}
  - name: the least scale for E1M2X2
    given: {tiles: {T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4, M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5}}
    run: &run8 BSTART.TMATMULMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the greatest scale for E1M2X2
    given: {tiles: {T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4, M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E8M0 | 1.7e38}}
    run: *run8
    expect: {flags: "overflow? inexact?", tiles: {M#2: *tile5}}
  - name: a NaN for E1M2X2
    given: {tiles: {T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4, M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E8M0 | nan}}
    run: *run8
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
