id: PTO-AVS-TILE-TGEMV-MX-EXEC-001
summary: "TGEMV_MX: floating sums, extreme inputs, scaling"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1}}
run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
expect: {flags: "inexact?", tiles: {T#1: &tile1 FP32 shape=16x6 layout=CUBE_M16 | 0x4b800000 0x4b800002*2 0x4b800001 0}}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: each step rounds, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: &tile2 BF16 shape=8x8 layout=CUBE_N8 | 1.68e7*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
    run: BSTART.TGEMVMX FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: *tile1}}
  - name: each step rounds, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: *tile2}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: *tile1}}
  - name: a subnormal sum and overflows, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 8.5e-22 0x5f80, M#1: BF16 shape=8x8 layout=CUBE_N8 | 8.5e-22 0 0 | 0 0x5f80 0xdf80}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0x00000200 inf -inf}}
  - name: each step rounds, in E4M3
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1 1 1, N#1: *tile2}}
    run: BSTART.TGEMVMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1 1 1, N#1: *tile2}}
    run: BSTART.TGEMVMX E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 1 1, N#1: *tile2}}
    run: BSTART.TGEMVMX E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1 1 1, N#1: *tile2}}
    run: BSTART.TGEMVMX E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: cancellation after small terms
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1 -4096, M#1: BF16 shape=8x8 layout=CUBE_N8 | 4096 4096 | 1 3 | 1 3 | 4096 4096}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0 8}}
  - name: small terms past 16 steps
    given: {tiles: {U#1: BF16 shape=16x20 layout=CUBE_M16 | 1.68e7 1*18, M#1: BF16 shape=24x8 layout=CUBE_N8 valid=19x1 repeat | 1}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 1, 19; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000}}
  - name: a product too large on its own
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 0xdf00 0x5f80, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0x5f80 | 0x5f80}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x7f000000}}
  - name: infinities, NaNs and zeros
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 2, M#1: BF16 shape=8x8 layout=CUBE_N8 | inf snan -0 -inf | -inf 1 -0 1}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | nan nan 0 -inf}}
- rule: Each input has its type's whole range. Integers extend by their signedness, and wrap at 32 bits
  tags: [numeric-profile]
  expect: {tiles: {U#2: FP32 shape=16x8 layout=CUBE_M16 valid=1x8 repeat | 0}}
  cases:
  - name: the classes of FP16
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: &tile3 FP32 shape=16x12 layout=CUBE_M16 valid=1x12 repeat | nan}}
  - name: the least values of FP16
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 0 -0 6e-8 -6e-8
        M#1: FP16 shape=8x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: &tile4 FP32 shape=16x12 layout=CUBE_M16 | 0*6 nan*4 0 0}}
  - name: the classes of BF16
    given:
      tiles:
        U#1: BF16 shape=16x12 layout=CUBE_M16 | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
        M#1: BF16 shape=16x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? overflow? underflow? inexact?", tiles: {N#1: *tile3}}
  - name: the least values of BF16
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 0 -0 9e-41 -9e-41
        M#1: BF16 shape=8x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? underflow? inexact?", tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 | 0 0 -0 0 0 0 nan*4 0 0}}
  - name: the classes of E4M3
    given:
      tiles:
        T#1: E8M0 valid=1x9 repeat | 1
        U#1: E4M3 shape=16x16 layout=CUBE_M16 | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
        N#1: E4M3 shape=16x16 layout=CUBE_N8 valid=9x9 repeat | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x10 layout=CUBE_M16 valid=1x9 repeat | nan}}
  - name: the least values of E4M3
    given:
      tiles:
        T#1: E8M0 valid=1x9 repeat | 1
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0 -0 0x01 0x81
        N#1: E4M3 shape=16x16 layout=CUBE_N8 valid=4x9 repeat | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 9, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x10 layout=CUBE_M16 | 0*6 nan 0 0}}
  - name: the classes of E5M2
    given:
      tiles:
        T#1: E8M0 valid=1x12 repeat | 1
        U#1: E5M2 shape=16x16 layout=CUBE_M16 | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
        N#1: E5M2 shape=16x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
    run: BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {U#2: *tile3}}
  - name: the least values of E5M2
    given:
      tiles:
        T#1: E8M0 valid=1x12 repeat | 1
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0 -0 2e-5 -2e-5
        N#1: E5M2 shape=16x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
    run: BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {U#2: *tile4}}
  - name: the classes of E2M1X2
    given:
      tiles:
        T#1: E8M0 valid=1x8 repeat | 1
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 valid=8x8 repeat | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: the least values of E2M1X2
    given:
      tiles:
        T#1: E8M0 valid=1x8 repeat | 1
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.5 -0.5
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 valid=4x8 repeat | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: the classes of E1M2X2
    given:
      tiles:
        T#1: E8M0 valid=1x8 repeat | 1
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 valid=8x8 repeat | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: the least values of E1M2X2
    given:
      tiles:
        T#1: E8M0 valid=1x8 repeat | 1
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.25 -0.25
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 valid=4x8 repeat | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: A scale multiplies 32 steps of K, in one row of A or one column of B
  tags: [numeric-profile]
  given: {tiles: {M#1: E8M0 | 6e-39, T#1: E8M0 | 4 6e-39 1.7e38 nan, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1*4}}
  expect: {flags: "underflow? inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 0x01400000 0 1.5 nan}}
  cases:
  - name: a last step of E4M3
    given:
      tiles:
        T#1: E8M0 | 4 16 | 2 0.25 | 8 0.5
        U#1: E4M3 shape=16x72 layout=CUBE_M16 valid=1x65 repeat | 1
        M#1: E8M0 | 1 0.5 0.25
        N#1: E4M3 shape=80x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 162 516.125}}
  - name: the least scale for E4M3
  - name: the greatest scale for E4M3
    given: {tiles: {M#1: E8M0 | 1.7e38}}
    expect: {flags: "overflow? inexact?", tiles: {U#2: &tile5 FP32 shape=16x4 layout=CUBE_M16 | inf 1.5 inf nan}}
  - name: a NaN for E4M3
    given: {tiles: {M#1: E8M0 | nan}}
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E5M2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 | 0.125 2 | 4 1
        U#1: E5M2 shape=16x72 layout=CUBE_M16 valid=1x65 repeat | 1
        M#1: E8M0 | 4 0.125 0.25
        N#1: E5M2 shape=80x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 33.5 72.25}}
  - name: the least scale for E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4}}
    run: &run6 BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the greatest scale for E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1.7e38, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4}}
    run: *run6
    expect: {flags: "overflow? inexact?", tiles: {U#2: *tile5}}
  - name: a NaN for E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5, M#1: E8M0 | nan, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1*4}}
    run: *run6
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E2M1X2
    given:
      tiles:
        T#1: E8M0 | 0.125 8 | 1 16 | 2 4
        U#1: E2M1X2 shape=16x80 layout=CUBE_M16 valid=1x65 repeat | 1
        M#1: E8M0 | 1 0.25 16
        N#1: E2M1X2 shape=96x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 44 448}}
  - name: the least scale for E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: &run7 BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the greatest scale for E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1.7e38, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run7
    expect: {flags: "overflow? inexact?", tiles: {U#2: *tile5}}
  - name: a NaN for E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | nan, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run7
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
  - name: a last step of E1M2X2
    given:
      tiles:
        T#1: E8M0 | 1 0.25 | 0.125 2 | 0.5 4
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 valid=1x65 repeat | 1
        M#1: E8M0 | 2 16 4
        N#1: E1M2X2 shape=96x8 layout=CUBE_N8 valid=65x2 repeat | 1
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 2, 65; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 130 1056}}
  - name: the least scale for E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: &run8 BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the greatest scale for E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | 1.7e38, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run8
    expect: {flags: "overflow? inexact?", tiles: {U#2: *tile5}}
  - name: a NaN for E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5, M#1: E8M0 | nan, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1*4}}
    run: *run8
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | nan*4}}
