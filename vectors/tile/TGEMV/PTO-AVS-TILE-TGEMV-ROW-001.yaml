id: PTO-AVS-TILE-TGEMV-ROW-001
summary: "TGEMV: floating sums, extreme inputs"
instruction: TGEMV
origin: avs fill, with the model's results
given: {tiles: {M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.68e7*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 | 0x4b800000 0x4b800002*2 0x4b800001 0}}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: each step rounds, in FP32
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: FP32 shape=4x8 layout=CUBE_N8 | 0x4b800000*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: a subnormal sum and overflows, in FP32
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x1c800000 0x5f800000, M#1: FP32 shape=4x8 layout=CUBE_N8 | 0x1c800000 0 0 | 0 0x5f800000 0xdf800000}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {N#1: &tile1 FP32 shape=16x4 layout=CUBE_M16 | 0x00000200 inf -inf}}
  - name: each step rounds, in TF32
    given: {tiles: {U#1: TF32 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: a subnormal sum and overflows, in TF32
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 0x1c800000 0x5f800000, M#1: &tile2 BF16 shape=8x8 layout=CUBE_N8 | 8.5e-22 0 0 | 0 0x5f80 0xdf80}}
    run: BSTART.TGEMV TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {N#1: *tile1}}
  - name: each step rounds, in HF32
    given: {tiles: {U#1: HF32 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV HF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: a subnormal sum and overflows, in HF32
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 0x1c800000 0x5f800000, M#1: *tile2}}
    run: BSTART.TGEMV HF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {N#1: *tile1}}
  - name: each step rounds, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: a subnormal sum and overflows, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 8.5e-22 0x5f80, M#1: *tile2}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {N#1: *tile1}}
  - name: each step rounds, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV HiF8; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in E4M3
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in E3M2
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV E3M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in E2M3
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV E2M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: each step rounds, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TGEMV E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: cancellation after small terms
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1 -4096, M#1: BF16 shape=8x8 layout=CUBE_N8 | 4096 4096 | 1 3 | 1 3 | 4096 4096}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0 8}}
  - name: small terms past 16 steps
    given: {tiles: {U#1: BF16 shape=16x20 layout=CUBE_M16 | 1.68e7 1*18, M#1: BF16 shape=24x8 layout=CUBE_N8 valid=19x1 repeat | 1}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 1, 19; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000}}
  - name: a product too large on its own
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 0xdf00 0x5f80, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0x5f80 | 0x5f80}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x7f000000}}
  - name: infinities, NaNs and zeros
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 2, M#1: BF16 shape=8x8 layout=CUBE_N8 | inf snan -0 -inf | -inf 1 -0 1}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | nan nan 0 -inf}}
  - name: a product too long on its own
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1 0x3f800800, M#1: FP32 shape=4x8 layout=CUBE_N8 | 0x3f801000 | 0x3f800800}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x33800000}}
- rule: Each input has its type's whole range. Integers extend by their signedness, and wrap at 32 bits
  expect: {tiles: {N#1: FP32 shape=16x8 layout=CUBE_M16 valid=1x8 repeat | 0}}
  cases:
  - name: the classes of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x12 layout=CUBE_M16 | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan 0x7f7fffff 0xff7fffff
        M#1: FP32 shape=12x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan 0x7f7fffff 0xff7fffff
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? overflow? underflow? inexact?", tiles: {N#1: &tile3 FP32 shape=16x12 layout=CUBE_M16 valid=1x12 repeat | nan}}
  - name: the least values of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 1e-45 -1e-45
        M#1: FP32 shape=4x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan 0x7f7fffff 0xff7fffff
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? underflow? inexact?", tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 | 0 0 -0 0 0 -0 nan*4 0 0}}
  - name: the classes of TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x12 layout=CUBE_M16 | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000 snan 0x7f7fe000 0xff7fe000
        M#1: TF32 shape=12x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000 snan 0x7f7fe000 0xff7fe000
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? overflow? underflow? inexact?", tiles: {N#1: *tile3}}
  - name: the least values of TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 | 0 -0 1e-41 -1e-41
        M#1: TF32 shape=4x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000 snan 0x7f7fe000 0xff7fe000
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? underflow? inexact?", tiles: {N#1: &tile4 FP32 shape=16x12 layout=CUBE_M16 | 0 0 -0 0 0 0 nan*4 0 0}}
  - name: the classes of HF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x12 layout=CUBE_M16 | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan 0x7f7ff000 0xff7ff000
        M#1: HF32 shape=12x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan 0x7f7ff000 0xff7ff000
    run: BSTART.TGEMV HF32; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? overflow? underflow? inexact?", tiles: {N#1: *tile3}}
  - name: the least values of HF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 | 0 -0 6e-42 -6e-42
        M#1: HF32 shape=4x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan 0x7f7ff000 0xff7ff000
    run: BSTART.TGEMV HF32; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? underflow? inexact?", tiles: {N#1: *tile4}}
  - name: the classes of FP16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
    run: BSTART.TGEMV FP16; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: *tile3}}
  - name: the least values of FP16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 0 -0 6e-8 -6e-8
        M#1: FP16 shape=8x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
    run: BSTART.TGEMV FP16; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: &tile5 FP32 shape=16x12 layout=CUBE_M16 | 0*6 nan*4 0 0}}
  - name: the classes of BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x12 layout=CUBE_M16 | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
        M#1: BF16 shape=16x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? overflow? underflow? inexact?", tiles: {N#1: *tile3}}
  - name: the least values of BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 0 -0 9e-41 -9e-41
        M#1: BF16 shape=8x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid? underflow? inexact?", tiles: {N#1: *tile4}}
  - name: the classes of HiF8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0 1 -1.5 inf -inf nan 32768 -32768
        M#1: HiF8 shape=16x8 layout=CUBE_N8 valid=8x8 repeat | 0 1 -1.5 inf -inf nan 32768 -32768
    run: BSTART.TGEMV HiF8; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: FP32 shape=16x8 layout=CUBE_M16 valid=1x8 repeat | nan}}
  - name: the least values of HiF8
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0, M#1: HiF8 shape=16x8 layout=CUBE_N8 | 0 1 -1.5 inf -inf nan 32768 -32768}}
    run: BSTART.TGEMV HiF8; B.FPATR; C.B.DIMI 1, 8, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: FP32 shape=16x8 layout=CUBE_M16 | 0 0 0 nan nan nan 0 0}}
  - name: the classes of E4M3
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x16 layout=CUBE_M16 | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
        M#1: E4M3 shape=16x16 layout=CUBE_N8 valid=9x9 repeat | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
    run: BSTART.TGEMV E4M3; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x10 layout=CUBE_M16 valid=1x9 repeat | nan}}
  - name: the least values of E4M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0 -0 0x01 0x81, M#1: E4M3 shape=16x16 layout=CUBE_N8 valid=4x9 repeat | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448}}
    run: BSTART.TGEMV E4M3; B.FPATR; C.B.DIMI 1, 9, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x10 layout=CUBE_M16 | 0*6 nan 0 0}}
  - name: the classes of E5M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x16 layout=CUBE_M16 | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
        M#1: E5M2 shape=16x16 layout=CUBE_N8 valid=12x12 repeat | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, 12, 12; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: *tile3}}
  - name: the least values of E5M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0 -0 2e-5 -2e-5
        M#1: E5M2 shape=16x16 layout=CUBE_N8 valid=4x12 repeat | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, 12, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {flags: "invalid?", tiles: {N#1: *tile5}}
  - name: the classes of E3M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | 0 -0 0.0625 -0.0625 1.5 -1.5 28 -28
        M#1: E3M2 shape=16x8 layout=CUBE_N8 valid=8x8 repeat | 0 -0 0.0625 -0.0625 1.5 -1.5 28 -28
    run: BSTART.TGEMV E3M2; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the least values of E3M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | 0 -0 0.0625 -0.0625
        M#1: E3M2 shape=16x8 layout=CUBE_N8 valid=4x8 repeat | 0 -0 0.0625 -0.0625 1.5 -1.5 28 -28
    run: BSTART.TGEMV E3M2; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the classes of E2M3
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0 -0 0.125 -0.125 1.5 -1.5 7.5 -7.5
        M#1: E2M3 shape=16x8 layout=CUBE_N8 valid=8x8 repeat | 0 -0 0.125 -0.125 1.5 -1.5 7.5 -7.5
    run: BSTART.TGEMV E2M3; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the least values of E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0 -0 0.125 -0.125, M#1: E2M3 shape=16x8 layout=CUBE_N8 valid=4x8 repeat | 0 -0 0.125 -0.125 1.5 -1.5 7.5 -7.5}}
    run: BSTART.TGEMV E2M3; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the classes of E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 valid=8x8 repeat | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
    run: BSTART.TGEMV E2M1X2; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the least values of E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.5 -0.5, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 valid=4x8 repeat | 0 -0 0.5 -0.5 1.5 -1.5 6 -6}}
    run: BSTART.TGEMV E2M1X2; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the classes of E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 valid=8x8 repeat | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the least values of E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0 -0 0.25 -0.25
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 valid=4x8 repeat | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: the limits of S16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=16x16 layout=CUBE_M16 | -32768 -32768 -32768 32767*8 0 -1
        M#1: S16 shape=16x8 layout=CUBE_N8 (| 0 1 -1 32767 -32768)*3 (| -32768 32767 -1 1 0)*10
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 5, 13; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x6 layout=CUBE_M16 | 294912 -655351 -163831 0x40057ff7 0xc0000000}}
  - name: the limits of S8
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x16 layout=CUBE_M16 | -128 -128 -128 127*8 0 -1, M#1: S8 shape=16x8 layout=CUBE_N8 (| 0 1 -1 127 -128)*3 (| -128 127 -1 1 0)*10}}
    run: BSTART.TGEMV S8; B.FPATR; C.B.DIMI 1, 5, 13; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x6 layout=CUBE_M16 | -129920 128521 -631 -47753 49152}}
  - name: the limits of S4X2
    tags: [numeric-profile]
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | -8 -8 -8 7*8 0 -1, M#1: S4X2 shape=32x8 layout=CUBE_N8 (| 0 1 -1 7 -8)*3 (| -8 7 -1 1 0)*10}}
    run: BSTART.TGEMV S4X2; B.FPATR; C.B.DIMI 1, 5, 13; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x6 layout=CUBE_M16 | -440 361 -31 -113 192}}
  - name: the limits of U16
    given: {tiles: {U#1: U16 shape=16x16 layout=CUBE_M16 | 0 0 0 65535*8 0 65535, M#1: U16 shape=16x8 layout=CUBE_N8 (| 0 1 65535)*3 (| 65535 1 0)*10}}
    run: BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 3, 13; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 0xffee0009 589815 0}}
  - name: the limits of U8
    given: {tiles: {U#1: U8 shape=16x16 layout=CUBE_M16 | 0 0 0 255*8 0 255, M#1: U8 shape=16x8 layout=CUBE_N8 (| 0 1 255)*3 (| 255 1 0)*10}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 3, 13; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 585225 2295 0}}
  - name: the limits of U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 0 0 0 15*8 0 15, M#1: U4X2 shape=32x8 layout=CUBE_N8 (| 0 1 15)*3 (| 15 1 0)*10}}
    run: BSTART.TGEMV U4X2; B.FPATR; C.B.DIMI 1, 3, 13; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 2025 135 0}}
