id: PTO-AVS-TILE-TMATMUL-ACC-EXEC-001
summary: "TMATMUL_ACC: floating sums, extreme inputs"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x6 layout=CUBE_M16 | 0*5, N#1: BF16 shape=8x8 layout=CUBE_N8 | 1.68e7*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 0x4b800000 0x4b800002*2 0x4b800001 0}}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  cases:
  - name: each step rounds, in FP32
    tags: [numeric-profile]
    given: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 | 1 1 1, N#1: FP32 shape=4x8 layout=CUBE_N8 | 0x4b800000*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
    run: BSTART.TMATMUL.ACC FP32; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: a subnormal sum and overflows, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 0 0
        M#1: FP32 shape=16x2 layout=CUBE_M16 | 0x1c800000 0x5f800000
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 0x1c800000 0 0 | 0 0x5f800000 0xdf800000
    run: BSTART.TMATMUL.ACC FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {T#1: &tile1 FP32 shape=16x4 layout=CUBE_M16 | 0x00000200 inf -inf}}
  - name: each step rounds, in TF32
    tags: [numeric-profile]
    given: {tiles: {M#1: TF32 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: a subnormal sum and overflows, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 0 0
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 0x1c800000 0x5f800000
        N#1: &tile2 BF16 shape=8x8 layout=CUBE_N8 | 8.5e-22 0 0 | 0 0x5f80 0xdf80
    run: BSTART.TMATMUL.ACC TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {T#1: *tile1}}
  - name: each step rounds, in HF32
    tags: [numeric-profile]
    given: {tiles: {M#1: HF32 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC HF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: a subnormal sum and overflows, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 0 0
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 0x1c800000 0x5f800000
        N#1: *tile2
    run: BSTART.TMATMUL.ACC HF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {T#1: *tile1}}
  - name: each step rounds, in FP16
    tags: [numeric-profile]
    given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in BF16
    tags: [numeric-profile]
    given: {tiles: {M#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: a subnormal sum and overflows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 0 0
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 8.5e-22 0x5f80
        N#1: *tile2
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "overflow? inexact?", tiles: {T#1: *tile1}}
  - name: each step rounds, in HiF8
    tags: [numeric-profile]
    given: {tiles: {M#1: HiF8 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC HiF8; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E4M3
    tags: [numeric-profile]
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E5M2
    tags: [numeric-profile]
    given: {tiles: {M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E3M2
    tags: [numeric-profile]
    given: {tiles: {M#1: E3M2 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC E3M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E2M3
    tags: [numeric-profile]
    given: {tiles: {M#1: E2M3 shape=16x8 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC E2M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E2M1X2
    tags: [numeric-profile]
    given: {tiles: {M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: each step rounds, in E1M2X2
    tags: [numeric-profile]
    given: {tiles: {M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1 1 1}}
    run: BSTART.TMATMUL.ACC E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: cancellation after small terms
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0 0
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1 -4096
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 4096 4096 | 1 3 | 1 3 | 4096 4096
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0 8}}
  - name: small terms past 16 steps
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0
        M#1: BF16 shape=16x20 layout=CUBE_M16 | 1.68e7 1*18
        N#1: BF16 shape=24x8 layout=CUBE_N8 valid=19x1 repeat | 1
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 1, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | nan nan -0 -inf}}
  - name: a product too long on its own
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -1 0x3f800800
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 0x3f801000 | 0x3f800800
    run: BSTART.TMATMUL.ACC FP32; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x33800000}}
  - name: where the addend enters
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000, M#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1, N#1: BF16 shape=8x8 layout=CUBE_N8 | 1 | 1}}
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x4b800000}}
  - name: every bit of the addend
    given: {tiles: {U#1: &tile3 FP32 shape=16x2 layout=CUBE_M16 | 0x55555555 0xaaaaaaaa, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile3}}
- rule: Each input has its type's whole range. Integers extend by their signedness, and wrap at 32 bits
  given: {tiles: {U#1: FP32 shape=16x12 layout=CUBE_M16 valid=12x12 repeat | 0}}
  cases:
  - name: the classes of FP32
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 | 0 | -0 | 1e-45 | -1e-45 | 1.5 | -1.5 | inf | -inf | 0xffc00001 | snan | 0x7f7fffff | 0xff7fffff
        N#1: FP32 shape=4x16 layout=CUBE_N8 | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan 0x7f7fffff 0xff7fffff
    run: BSTART.TMATMUL.ACC FP32; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16
         (| 0*6 nan*4 0 0)*2
         | 0 0 0 -0 3e-45 -3e-45 inf -inf nan nan 0x34ffffff 0xb4ffffff
         | 0 0 -0 0 -3e-45 3e-45 -inf inf nan nan 0xb4ffffff 0x34ffffff
         | 0 0 3e-45 -3e-45 2.25 -2.25 inf -inf nan nan inf -inf
         | 0 0 -3e-45 3e-45 -2.25 2.25 -inf inf nan nan -inf inf
         | nan nan (inf -inf)*3 nan nan inf -inf
         | nan nan (-inf inf)*3 nan nan -inf inf
         | nan*12
         | nan*12
         | 0 0 0x34ffffff 0xb4ffffff inf -inf inf -inf nan nan inf -inf
         | 0 0 0xb4ffffff 0x34ffffff -inf inf -inf inf nan nan -inf inf
  - name: the classes of TF32
    tags: [numeric-profile]
    given:
      tiles:
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 0 | -0 | 1e-41 | -1e-41 | 1.5 | -1.5 | inf | -inf | 0xffc02000 | snan | 0x7f7fe000 | 0xff7fe000
        N#1: TF32 shape=4x16 layout=CUBE_N8 | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000 snan 0x7f7fe000 0xff7fe000
    run: BSTART.TMATMUL.ACC TF32; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16
         (| 0*6 nan*4 0 0)*2
         | 0 0 0 -0 0x00003000 0x80003000 inf -inf nan nan 0x3b7fe000 0xbb7fe000
         | 0 0 -0 0 0x80003000 0x00003000 -inf inf nan nan 0xbb7fe000 0x3b7fe000
         | 0 0 0x00003000 0x80003000 2.25 -2.25 inf -inf nan nan inf -inf
         | 0 0 0x80003000 0x00003000 -2.25 2.25 -inf inf nan nan -inf inf
         | nan nan (inf -inf)*3 nan nan inf -inf
         | nan nan (-inf inf)*3 nan nan -inf inf
         | nan*12
         | nan*12
         | 0 0 0x3b7fe000 0xbb7fe000 inf -inf inf -inf nan nan inf -inf
         | 0 0 0xbb7fe000 0x3b7fe000 -inf inf -inf inf nan nan -inf inf
  - name: the classes of HF32
    tags: [numeric-profile]
    given:
      tiles:
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 0 | -0 | 6e-42 | -6e-42 | 1.5 | -1.5 | inf | -inf | 0xffc01000 | snan | 0x7f7ff000 | 0xff7ff000
        N#1: HF32 shape=4x16 layout=CUBE_N8 | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan 0x7f7ff000 0xff7ff000
    run: BSTART.TMATMUL.ACC HF32; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16
         (| 0*6 nan*4 0 0)*2
         | 0 0 0 -0 0x00001800 0x80001800 inf -inf nan nan 0x3afff000 0xbafff000
         | 0 0 -0 0 0x80001800 0x00001800 -inf inf nan nan 0xbafff000 0x3afff000
         | 0 0 0x00001800 0x80001800 2.25 -2.25 inf -inf nan nan inf -inf
         | 0 0 0x80001800 0x00001800 -2.25 2.25 -inf inf nan nan -inf inf
         | nan nan (inf -inf)*3 nan nan inf -inf
         | nan nan (-inf inf)*3 nan nan -inf inf
         | nan*12
         | nan*12
         | 0 0 0x3afff000 0xbafff000 inf -inf inf -inf nan nan inf -inf
         | 0 0 0xbafff000 0x3afff000 -inf inf -inf inf nan nan -inf inf
  - name: the classes of FP16
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 0 | -0 | 6e-8 | -6e-8 | 1.5 | -1.5 | inf | -inf | 0xfe01 | snan | 65504 | -65504
        N#1: FP16 shape=8x16 layout=CUBE_N8 | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan 65504 -65504
    run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
    tags: [numeric-profile]
    given:
      tiles:
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 0 | -0 | 9e-41 | -9e-41 | 1.5 | -1.5 | inf | -inf | 0xffc1 | snan | 3.39e38 | 0xff7f
        N#1: BF16 shape=8x16 layout=CUBE_N8 | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 3.39e38 0xff7f
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
  - name: the classes of HiF8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: &tile4 FP32 shape=16x8 layout=CUBE_M16 valid=8x8 repeat | 0
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 0 | 1 | -1.5 | inf | -inf | nan | 32768 | -32768
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | 0 1 -1.5 inf -inf nan 32768 -32768
    run: BSTART.TMATMUL.ACC HiF8; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16
         | 0 0 0 nan nan nan 0 0
         | 0 1 -1.5 inf -inf nan 32768 -32768
         | 0 -1.5 2.25 -inf inf nan -49152 49152
         | nan inf -inf inf -inf nan inf -inf
         | nan -inf inf -inf inf nan -inf inf
         | nan*8
         | 0 32768 -49152 inf -inf nan 0x4e800000 0xce800000
         | 0 -32768 49152 -inf inf nan 0xce800000 0x4e800000
  - name: the classes of E4M3
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=9x9 repeat | 0
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0 | -0 | 0x01 | 0x81 | 1.5 | -1.5 | 0xff | 448 | -448
        N#1: E4M3 shape=16x16 layout=CUBE_N8 | 0 -0 0x01 0x81 1.5 -1.5 0xff 448 -448
    run: BSTART.TMATMUL.ACC E4M3; B.FPATR; C.B.DIMI 9, 9, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16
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
    tags: [numeric-profile]
    given:
      tiles:
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 0 | -0 | 2e-5 | -2e-5 | 1.5 | -1.5 | inf | -inf | 0xff | snan | 57344 | -57344
        N#1: E5M2 shape=16x16 layout=CUBE_N8 | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 57344 -57344
    run: BSTART.TMATMUL.ACC E5M2; B.FPATR; C.B.DIMI 12, 12, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16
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
  - name: the classes of E3M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: *tile4
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | 0 | -0 | 0.0625 | -0.0625 | 1.5 | -1.5 | 28 | -28
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | 0 -0 0.0625 -0.0625 1.5 -1.5 28 -28
    run: BSTART.TMATMUL.ACC E3M2; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16
         | 0*8
         | 0*8
         | 0 0 0x3b800000 0xbb800000 0.09375 0xbdc00000 1.75 -1.75
         | 0 0 0xbb800000 0x3b800000 0xbdc00000 0.09375 -1.75 1.75
         | 0 0 0.09375 0xbdc00000 2.25 -2.25 42 -42
         | 0 0 0xbdc00000 0.09375 -2.25 2.25 -42 42
         | 0 0 1.75 -1.75 42 -42 784 -784
         | 0 0 -1.75 1.75 -42 42 -784 784
  - name: the classes of E2M3
    tags: [numeric-profile]
    given:
      tiles:
        U#1: *tile4
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 0 | -0 | 0.125 | -0.125 | 1.5 | -1.5 | 7.5 | -7.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 0 -0 0.125 -0.125 1.5 -1.5 7.5 -7.5
    run: BSTART.TMATMUL.ACC E2M3; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16
         | 0*8
         | 0*8
         | 0 0 0x3c800000 0xbc800000 0.1875 -0.1875 0.9375 -0.9375
         | 0 0 0xbc800000 0x3c800000 -0.1875 0.1875 -0.9375 0.9375
         | 0 0 0.1875 -0.1875 2.25 -2.25 11.25 -11.25
         | 0 0 -0.1875 0.1875 -2.25 2.25 -11.25 11.25
         | 0 0 0.9375 -0.9375 11.25 -11.25 56.25 -56.25
         | 0 0 -0.9375 0.9375 -11.25 11.25 -56.25 56.25
  - name: the classes of E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: *tile4
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0 | -0 | 0.5 | -0.5 | 1.5 | -1.5 | 6 | -6
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 0 -0 0.5 -0.5 1.5 -1.5 6 -6
    run: BSTART.TMATMUL.ACC E2M1X2; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16
         | 0*8
         | 0*8
         | 0 0 0.25 -0.25 0.75 -0.75 3 -3
         | 0 0 -0.25 0.25 -0.75 0.75 -3 3
         | 0 0 0.75 -0.75 2.25 -2.25 9 -9
         | 0 0 -0.75 0.75 -2.25 2.25 -9 9
         | 0 0 3 -3 9 -9 36 -36
         | 0 0 -3 3 -9 9 -36 36
  - name: the classes of E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: *tile4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0 | -0 | 0.25 | -0.25 | 1.5 | -1.5 | 1.75 | -1.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 0 -0 0.25 -0.25 1.5 -1.5 1.75 -1.75
    run: BSTART.TMATMUL.ACC E1M2X2; B.FPATR; C.B.DIMI 8, 8, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16
         | 0*8
         | 0*8
         | 0 0 0.0625 -0.0625 0.375 -0.375 0.4375 -0.4375
         | 0 0 -0.0625 0.0625 -0.375 0.375 -0.4375 0.4375
         | 0 0 0.375 -0.375 2.25 -2.25 2.625 -2.625
         | 0 0 -0.375 0.375 -2.25 2.25 -2.625 2.625
         | 0 0 0.4375 -0.4375 2.625 -2.625 3.0625 -3.0625
         | 0 0 -0.4375 0.4375 -2.625 2.625 -3.0625 3.0625
  - name: the limits of S16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 0x80000000 0x7fffffff 0x20ba0259 0x80000000 0x7fffffff
        M#1: S16 shape=16x16 layout=CUBE_M16 | -32768 -32768 -32768 32767*8 0 -1
        N#1: S16 shape=16x8 layout=CUBE_N8 (| 0 1 -1 32767 -32768)*3 (| -32768 32767 -1 1 0)*10
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 1, 5, 13; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x6 layout=CUBE_M16 | 0x80048000 0x7ff60008 0x20b78262 0xc0057ff7 0x3fffffff}}
  - name: the limits of S8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 0x80000000 0x7fffffff 0x7358da81 0x80000000 0x7fffffff
        M#1: S8 shape=16x16 layout=CUBE_M16 | -128 -128 -128 127*8 0 -1
        N#1: S8 shape=16x8 layout=CUBE_N8 (| 0 1 -1 127 -128)*3 (| -128 127 -1 1 0)*10
    run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 1, 5, 13; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x6 layout=CUBE_M16 | 0x7ffe0480 0x8001f608 0x7358d80a 0x7fff4577 0x8000bfff}}
  - name: the limits of S4X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 0x80000000 0x7fffffff 0x767f7d82 0x80000000 0x7fffffff
        M#1: S4X2 shape=16x16 layout=CUBE_M16 | -8 -8 -8 7*8 0 -1
        N#1: S4X2 shape=32x8 layout=CUBE_N8 (| 0 1 -1 7 -8)*3 (| -8 7 -1 1 0)*10
    run: BSTART.TMATMUL.ACC S4X2; B.FPATR; C.B.DIMI 1, 5, 13; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x6 layout=CUBE_M16 | 0x7ffffe48 0x80000168 0x767f7d63 0x7fffff8f 0x800000bf}}
  - name: the limits of U16
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 0xffffffff*2 0x46b2a5b4
        M#1: U16 shape=16x16 layout=CUBE_M16 | 0 0 0 65535*8 0 65535
        N#1: U16 shape=16x8 layout=CUBE_N8 (| 0 1 65535)*3 (| 65535 1 0)*10
    run: BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 1, 3, 13; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 0xffee0008 589814 0x46b2a5b4}}
  - name: the limits of U8
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 0xffffffff*2 0x0596258f
        M#1: U8 shape=16x16 layout=CUBE_M16 | 0 0 0 255*8 0 255
        N#1: U8 shape=16x8 layout=CUBE_N8 (| 0 1 255)*3 (| 255 1 0)*10
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 3, 13; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 585224 2294 0x0596258f}}
  - name: the limits of U4X2
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 0xffffffff*2 0x39d96417
        M#1: U4X2 shape=16x16 layout=CUBE_M16 | 0 0 0 15*8 0 15
        N#1: U4X2 shape=32x8 layout=CUBE_N8 (| 0 1 15)*3 (| 15 1 0)*10
    run: BSTART.TMATMUL.ACC U4X2; B.FPATR; C.B.DIMI 1, 3, 13; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 2024 134 0x39d96417}}
