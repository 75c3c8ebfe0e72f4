id: AVS-TILE-TGEMV-MX-ACC-TYPES-001
summary: "TGEMV_MX_ACC: types, right types, type pairs"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given: {tiles: {N#1: E8M0 | 0.25}}
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 1.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 0.5 | 0.75 1.5
    run: BSTART.TGEMVMX.ACC FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 -2.5
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -2 -2.5
        N#1: FP32 shape=4x8 layout=CUBE_N8 | -2.5 -1.5 | 1.25 -3
    run: BSTART.TGEMVMX.ACC FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 2, M#1: TF32 shape=16x2 layout=CUBE_M16 | -1.25 3, N#1: TF32 shape=4x8 layout=CUBE_N8 | 1.25 0.5 | 2 3}}
    run: BSTART.TGEMVMX.ACC TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75 1.5, M#1: HF32 shape=16x2 layout=CUBE_M16 | 2 3.5, N#1: HF32 shape=4x8 layout=CUBE_N8 | 3.5 1.5 | -2 -3}}
    run: BSTART.TGEMVMX.ACC HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 -2.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -1.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 -3 | 1.5 -0.5
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -2.0625 0.625}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 2.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 -2
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -0.75 -2 | -0.5 -3
    run: BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.625 15.5}}
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: HiF8 shape=16x8 layout=CUBE_N8 | 0.75 3 | 2 0.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25 3.5
        U#2: E8M0 | 4 0.125
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 3.5 -1.5
        N#1: E8M0 | 1
    run: BSTART.TGEMVMX.ACC HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75 3.5 | -2.5 -3
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5 1.75
        U#2: E8M0 | 1 0.25
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 2
        N#1: E8M0 | 2
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -14.25 -5.625}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 | -2 1.25 | 3.5 1.75
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 -2
        U#2: E8M0 | 8 4
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -3 0.5
    run: BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 12 -4.875}}
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E3M2 shape=16x8 layout=CUBE_N8 | 0.5 -3.5 | -0.75 -2
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3 1.25
        U#2: E8M0 | 8 0.5
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | 3.5 -1.25
        N#1: E8M0 | 0.5
    run: BSTART.TGEMVMX.ACC E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.5 1.25 | -1.75 3.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25 1.5
        U#2: E8M0 | 4 8
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.75 1.5
    run: BSTART.TGEMVMX.ACC E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1 2 | 1.5 2
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5 1.25
        U#2: E8M0 | 16 8
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -1.5
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 2.5 3.25}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.75 | 1.5 0.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 -1.75
        U#2: E8M0 | 4 8
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 1.75
        N#1: E8M0 | 1
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 12.75 -1.75}}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E8M0 shape=16x8 layout=CUBE_N8 | 0.25 8 | 16 2
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3 -2.5
        U#2: E8M0 | 16 0.5
        M#1: E8M0 shape=16x8 layout=CUBE_M16 | 4 2
        N#1: E8M0 | 4
    run: BSTART.TGEMVMX.ACC E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 1.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 -3
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 -3.5 | -2.5 -0.5
    run: BSTART.TGEMVMX.ACC S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 14 36, M#1: S32 shape=16x2 layout=CUBE_M16 | 13 14, N#1: S32 shape=4x8 layout=CUBE_N8 | 23 22 | 57 39}}
    run: BSTART.TGEMVMX.ACC S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 33 43, M#1: S16 shape=16x4 layout=CUBE_M16 | 5 20, N#1: S16 shape=8x8 layout=CUBE_N8 | 57 2 | 17 51}}
    run: BSTART.TGEMVMX.ACC S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: S8 shape=16x8 layout=CUBE_N8 | 54 51 | 22 6
        U#1: S32 shape=16x2 layout=CUBE_M16 | 48 10
        U#2: E8M0 | 2 0.125
        M#1: S8 shape=16x8 layout=CUBE_M16 | 9 6
        N#1: E8M0 | 2
    run: BSTART.TGEMVMX.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 4 | 6 5
        U#1: S32 shape=16x2 layout=CUBE_M16 | 19 44
        U#2: E8M0 | 4 16
        M#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 4
        N#1: E8M0 | 0.5
    run: BSTART.TGEMVMX.ACC S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 1.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 2
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 1.75 | 0.75 -1.5
    run: BSTART.TGEMVMX.ACC U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 32 27, M#1: U32 shape=16x2 layout=CUBE_M16 | 4 25, N#1: U32 shape=4x8 layout=CUBE_N8 | 22 51 | 15 43}}
    run: BSTART.TGEMVMX.ACC U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 26 58, M#1: U16 shape=16x4 layout=CUBE_M16 | 40 43, N#1: U16 shape=8x8 layout=CUBE_N8 | 28 54 | 8 21}}
    run: BSTART.TGEMVMX.ACC U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_N8 | 41 19 | 32 8
        U#1: U32 shape=16x2 layout=CUBE_M16 | 20 28
        U#2: E8M0 | 2 16
        M#1: U8 shape=16x8 layout=CUBE_M16 | 22 6
        N#1: E8M0 | 0.5
    run: BSTART.TGEMVMX.ACC U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: U4X2 shape=32x8 layout=CUBE_N8 | 14 5 | 10 8
        U#1: U32 shape=16x2 layout=CUBE_M16 | 50 30
        U#2: E8M0 | 0.125 1
        M#1: U4X2 shape=16x16 layout=CUBE_M16 | 9 5
        N#1: E8M0 | 8
    run: BSTART.TGEMVMX.ACC U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: U4X2 on the left
    given: {tiles: {T#1: FP16 shape=8x8 layout=CUBE_N8 | -3, U#1: U32 shape=16x2 layout=CUBE_M16 | 45, M#1: U4X2 shape=16x16 layout=CUBE_M16 | 9}}
    run: BSTART.TGEMVMX.ACC U4X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 on the right
    given: {tiles: {T#1: E8M0 | 16, U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25, M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 8}}
    run: BSTART.TGEMVMX.ACC FP16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 on the left
    given: {tiles: {T#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5, U#1: U32 shape=16x2 layout=CUBE_M16 | 37, M#1: U8 shape=16x8 layout=CUBE_M16 | 45}}
    run: BSTART.TGEMVMX.ACC U8; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 on the right
    given: {tiles: {T#1: E8M0 | 4, U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, N#1: U8 shape=16x8 layout=CUBE_N8 | 33}}
    run: BSTART.TGEMVMX.ACC FP16; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E4M3, 1 by 4 by 128, mask 1111
    given:
      tiles:
        T#1: E4M3 shape=128x8 layout=CUBE_N8 valid=128x4 repeat
         | -1.25 3 -1.75 2.5
         | -3 -1.5 -0.5 3.5
         | 3.5 2.5 -2 0.5
         | -1.5 -0.75 -3 -1.25
         | -1.75 0.75 -1.75 2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 2 0.75 3
        U#2: E8M0 valid=4x4 repeat | 0.5 2 16 8 | 0.25 4 1 0.125
        M#1: E1M2X2 shape=16x128 layout=CUBE_M16 valid=1x128 repeat | 1.5 1.75 -1.75 1.25 1.75 -1.75 -1.75
        N#1: E8M0 | 4 0.125 0.25 1
    run: |
      BSTART.TGEMVMX.ACC E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 128; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 0xc1fe3800 0xc0d50000 0xc4683300 0x438c8a80}}
  - name: E1M2X2 by E1M2X2, 1 by 11 by 67, mask 1000
    given:
      tiles:
        T#1: E1M2X2 shape=96x16 layout=CUBE_N8 pe_mask=1000 valid=67x11 repeat
         | -1.75 1.25 -1.75 -0.5 -1.25 -1.75 1.75
         | -0.5 -1.75 1.75 0.75 1.75 -1.75 -1.75
         | -1.5 1.75 -1.5 1.75 1.75 -1.5 -0.75
         | 1.75 0.5 1.75 -1.75 1.75 1.25 -0.75
         | 1.75 -1.5 -0.75 -0.5 -1.75 1.75 -1.75
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1000 | 0.75 2 3 1.5 -1.25 0.5 2.5 0.75 2 3 1.5
        U#2: E8M0 pe_mask=1000 valid=3x11 repeat
         | 0.25 0.125 16 0.5 4 2 1
         | 8 0.25 0.125 16 0.5 4 2
         | 1 8 0.25 0.125 16 0.5 4
        M#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=1000 valid=1x67 repeat | 1.75 1.75 -1.75 0.75 -0.5 1.25 -1.75
        N#1: E8M0 pe_mask=1000 | 1 0.5 8
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 11, 67; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1000 | 22.1875 0xc3c2b800 0xc28e3a00 0xc0910000 0x424df000 -0.375 0xc3705000 22.1875 0xc3c2b800 0xc28e3a00 0xc0910000
  - name: E1M2X2 by E2M1X2, 1 by 11 by 67, mask 1110
    given:
      tiles:
        T#1: E2M1X2 shape=96x16 layout=CUBE_N8 pe_mask=1110 valid=67x11 repeat
         | 2 -1.5 -4 4 2 -3 1
         | -1.5 -2 -2 2 0.5 -1.5 -0.5
         | 4 -0.5 2 -2 -1 -1 -1.5
         | -1 -3 1 -4 1 -2 2
         | 1 3 2 2 -0.5 -2 1
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 3 -3.5 0.75 2 0.5 -2.5 1.25 3 -3.5 0.75 2
        U#2: E8M0 pe_mask=1110 valid=3x11 repeat
         | 0.125 1 2 16 4 0.25 8
         | 0.5 0.125 1 2 16 4 0.25
         | 8 0.5 0.125 1 2 16 4
        M#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | 1.75 1.75 -1.75 -1.25 0.75 1.75 -1.5
        N#1: E8M0 pe_mask=1110 | 0.5 0.25 0.125
    run: |
      BSTART.TGEMVMX.ACC E1M2X2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 11, 67; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 0x408c8000 0xbfa68000 0xc08d8000 121.75 33.75 -14.75 0x41236000 0x408c8000 0xbfa68000 0xc08d8000 121.75
  - name: E1M2X2 by E1M2X2, 1 by 1 by 64, mask 1100
    given:
      tiles:
        T#1: E1M2X2 shape=64x8 layout=CUBE_N8 pe_mask=1100 valid=64x1 repeat | -0.5 | 1.75 | 1.75 | 1.75 | 0.75
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 | 1.25
        U#2: E8M0 pe_mask=1100 | 2 | 0.25
        M#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=1100 valid=1x64 repeat | 1.5 -1.75 1.75 1.75 1.25 -1.75 0.5
        N#1: E8M0 pe_mask=1100 | 2 8
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 1, 64; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 | 108.75}}
  - name: E4M3 by E1M2X2, 1 by 11 by 37, mask 1111
    given:
      tiles:
        T#1: E1M2X2 shape=64x16 layout=CUBE_N8 valid=37x11 repeat
         | -1.75 -1.75 -1.75 1.75 1.5 -1.75 -1.25
         | -1.75 1.75 1.25 -1.75 -0.75 1.5 -0.5
         | 0.5 -0.5 0.75 0.75 1.75 -1.75 -1.75
         | -1.75 -1.75 0.5 -1.75 1.75 0.75 1.75
         | -1.25 1.75 -1.75 -1.5 1.75 -1.75 1.25
        U#1: FP32 shape=16x12 layout=CUBE_M16 | 3 -1.5 2 -0.75 0.5 1.25 -3.5 3 -1.5 2 -0.75
        U#2: E8M0 valid=2x11 repeat | 4 2 0.25 0.125 0.5 8 1 | 16 4 2 0.25 0.125 0.5 8
        M#1: E4M3 shape=16x40 layout=CUBE_M16 valid=1x37 repeat | -3.5 2 2.5 1.25 3 0.75 1.5
        N#1: E8M0 | 0.125 2
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 11, 37; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x12 layout=CUBE_M16 | 0x41358000 0x42923800 0x42111000 0xc0cfb800 0x40564000 -12.125 0x418a5000 0x41358000 0x42923800 0x42111000 0xc0cfb800
  - name: BF16 by E2M1X2, 1 by 16 by 32, mask 0010
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 valid=1x16 repeat | 0.125 1 0.25 0.5 2 4 16
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -3 2 -3.5 -0.75 1.25 1.5 -0.5
        M#1: BF16 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | 2 1.25 3.5 -1.75 0.75 2.5 3
        N#1: E2M1X2 shape=32x16 layout=CUBE_N8 pe_mask=0010 valid=32x16 repeat
         | 0.5 1 2 -0.5 2 4 1
         | 1 -1 1.5 4 2 -2 2
         | -2 4 4 -1.5 1.5 -3 -1
         | 3 1 2 -3 0.5 -2 2
         | -3 -2 -1 -0.5 -2 1 -2
    run: BSTART.TGEMVMX.ACC BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 16, 32; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | 0xc0550000 36.25 0x41994000 -4.125 98.5 -71.5 387.5}}
  - name: E5M2 by E5M2, 1 by 16 by 16, mask 1111
    given:
      tiles:
        T#1: E5M2 shape=16x16 layout=CUBE_N8 valid=16x16 repeat
         | 0.75 -1.25 0.5 1.25 -3.5 1.5 3
         | -1.75 0.5 -1.75 -0.75 3 -2 -1.75
         | 3.5 -1.5 -3.5 0.5 0.75 -2 -2
         | -3.5 -1.5 -0.5 -1.5 2 1.25 2.5
         | -2.5 1.75 -2.5 -0.75 -1.25 3 -3
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -1.75 2 0.75 -3 -1.25 3.5 1.5
        U#2: E8M0 valid=1x16 repeat | 2 4 0.25 16 8 1 0.125
        M#1: E5M2 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -3.5 1.75 -2 1.5 -1.25 -0.5 2.5
    run: BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 0xc1864000 -7 0x40258000 -42 52.875 0x3fba0000 0x402e4000}}
  - name: E2M1X2 by E1M2X2, 1 by 1 by 37, mask 0001
    given:
      tiles:
        T#1: E1M2X2 shape=64x8 layout=CUBE_N8 pe_mask=0001 valid=37x1 repeat | -1.25 | 1.75 | 1.75 | 0.75 | -0.5
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 3.5
        U#2: E8M0 pe_mask=0001 | 0.125 | 16
        M#1: E2M1X2 shape=32x40 layout=CUBE_M32 pe_mask=0001 valid=1x37 repeat | 0.5 1 4 -2 -2 -2 -1.5
        N#1: E8M0 pe_mask=0001 | 4 8
    run: |
      BSTART.TGEMVMX.ACC E2M1X2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 1, 37; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 0xc3c67000}}
  - name: E4M3 by BF16, 1 by 4 by 19, mask 1111
    given:
      tiles:
        T#1: BF16 shape=24x8 layout=CUBE_N8 valid=19x4 repeat
         | 2 1.25 -3 3.5
         | 0.5 1.5 -2 2.5
         | -1.5 0.5 0.75 1.25
         | -3.5 1.5 3.5 -1.25
         | -2 -0.75 1.75 1.75
        U#1: FP32 shape=32x4 layout=CUBE_M32 | -3 3.5 -0.75 2.5
        M#1: E4M3 shape=32x20 layout=CUBE_M32 valid=1x19 repeat | 1.75 -1.25 -0.5 -2 3.5 3 -1.5
        N#1: E8M0 | 0.5
    run: BSTART.TGEMVMX.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 4, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x4 layout=CUBE_M32 | -5.6875 2.46875 -0.4375 0x413c8000}}
  - name: E4M3 by FP16, 1 by 3 by 32, mask 1110
    given:
      tiles:
        T#1: FP16 shape=32x8 layout=CUBE_N8 pe_mask=1110 valid=32x3 repeat
         | 3 -1.75 1.25
         | 3.5 2.5 0.75
         | -1.5 2.5 -0.5
         | 3 -1.75 -1.5
         | 0.75 1.25 -3.5
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 2 -3 1.75
        M#1: E4M3 shape=32x32 layout=CUBE_M32 pe_mask=1110 valid=1x32 repeat | -1.75 3 -1.5 -1.25 2 2.5 0.5
        N#1: E8M0 pe_mask=1110 | 1
    run: BSTART.TGEMVMX.ACC E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 3, 32; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 27.75 5.375 -4}}
  - name: E2M1X2 by E4M3, 1 by 11 by 3, mask 1100
    given:
      tiles:
        T#1: E4M3 shape=16x16 layout=CUBE_N8 pe_mask=1100 valid=3x11 repeat
         | 3.5 -0.5 3 -1.25 2 -2 2.5
         | 1.5 0.75 0.75 -2.5 -1.25 -1.5 -0.5
         | 0.5 1.75 2 2.5 3 1.25 -3
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | -0.75 1.75 -1.25 2 2.5 -3 -0.5 -0.75 1.75 -1.25 2
        U#2: E8M0 pe_mask=1100 | 4 0.5 8 0.25 1 2 16 4 0.5 8 0.25
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | -3 0.5 4
        N#1: E8M0 pe_mask=1100 | 4
    run: |
      BSTART.TGEMVMX.ACC E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 11, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | -124.75 19.5 -21.25 14.5 24 79 -1264.5 -124.75 19.5 -21.25 14.5}}
  - name: E5M2 by E2M1X2, 1 by 3 by 11, mask 0100
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 valid=11x3 repeat | -3 2 2 | -1 2 0.5 | -1.5 2 -2 | 3 4 2 | -4 1.5 -1
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | -3 3.5 -1.25
        U#2: E8M0 pe_mask=0100 | 0.25 1 0.125
        M#1: E5M2 shape=32x12 layout=CUBE_M32 pe_mask=0100 | 0.75 -2.5 3.5 -2 -3 1.5 1.25 0.75 -2.5 3.5 -2
        N#1: E8M0 pe_mask=0100 | 0.125
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100; B.IOT U#2, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0xc06ac000 2.15625 0xbfc44000}}
  - name: E4M3 by E5M2, 1 by 5 by 4, mask 0010
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0010
         | -0.625 5 0.875 -2.5 3
         | 0.625 -0.5 -0.375 1.5 4
         | 3.5 -0.3125 2.5 -1.75 3.5
         | 0.25 -0.5 1.25 1.5 1.25
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 0xbf9bebaf 0xbefb6867 0x40d4979a 4.56379 0x3f6070c6
        U#2: E8M0 pe_mask=0010 | 4 0.125 1 2 0.25
        M#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -4 2.5 0.4375 -6.5
        N#1: E8M0 pe_mask=0010 | 0.125
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 5, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 0x3f4428a2 0xbf464034 0x40a6b79a 0x40abea90 0x3f1bb0c6}}
  - name: E5M2 by FP16, 1 by 2 by 11, mask 1100
    given:
      tiles:
        T#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=11x2 repeat | 0.5 -3 | 1.75 -0.75 | -3.5 1.5 | 2 -0.5 | 0.75 -3.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -3 -1.75
        M#1: E5M2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 1.25 -0.75 3.5 -0.5 -2.5 2 3 1.25 -0.75 3.5 -0.5
        N#1: E8M0 pe_mask=1100 | 0.5
    run: BSTART.TGEMVMX.ACC E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 11; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc1188000 0xc0930000}}
  - name: E2M1X2 by E2M1X2, 1 by 1 by 5, mask 0100
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | -1 | 3 | -4 | 6 | 3
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc0454a6b
        U#2: E8M0 pe_mask=0100 | 1
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0100 | 2 -1 -0.5 -1 6
        N#1: E8M0 pe_mask=0100 | 2
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 1, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100; B.IOT U#2, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x416ead64}}
  - name: FP16 by BF16, 1 by 2 by 8, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x3f0e4f8f 0xc0ffcb04
        M#1: FP16 shape=16x8 layout=CUBE_M16 | -1.153 -6.41 0xc75c -7.668 -0.402 0xb7e0 1.78125 -1.153
        N#1: BF16 shape=8x8 layout=CUBE_N8 valid=8x2 repeat
         | 0.793 0xc063
         | 0xc00d 0x3f7a
         | 2.03125 0.457
         | 6.8125 0.77
         | 0.73 0xbf5e
    run: BSTART.TGEMVMX.ACC FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc2717f06 0xc180f612}}
  - name: E4M3 by E2M1X2, 1 by 4 by 4, mask 1110
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 | 6 1 4 -3 | -2 -1.5 6 -6 | -3 1.5 0.5 -6 | 2 -4 -2 0.5
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x3f3fc49f 0x3fa125d9 0xc09972cd 0x3ebfade6
        U#2: E8M0 pe_mask=1110 | 1 0.125 8 2
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -3 7.5 -2.25 5.5
        N#1: E8M0 pe_mask=1110 | 16
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc373403c 0xc29bfb68 0x4526b346 0xc41de80a}}
  - name: FP16 by E2M1X2, 1 by 3 by 4, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 1 8 16
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 0xc0393f61 0x3ed2174a 0xbec81f67
        M#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0.3108 -2.186 -1.197 -0.5566
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | -1 2 -6 | 4 6 6 | 4 -3 4 | 0.5 4 -4
    run: BSTART.TGEMVMX.ACC FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 0xc1881e6c 0xc2b133e9 0xc38c8508}}
  - name: E2M1X2 by FP16, 1 by 2 by 8, mask 0001
    given:
      tiles:
        T#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001 valid=8x2 repeat
         | -4.957 -2.414
         | 0xbab0 1.51
         | 0.455 4.555
         | -1.339 0.3325
         | 3.773 2.4
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xbee00a8b 0xbea88ab6
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 1 0.5 -2 4 4 2 -4 1
        N#1: E8M0 pe_mask=0001 | 0.25
    run: BSTART.TGEMVMX.ACC E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xbf8d32a4 0xbfeeeaae}}
  - name: E2M1X2 by E5M2, 1 by 3 by 5, mask 1110
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | 4 -0.75 2.5
         | -7 -7 0.4375
         | -0.4375 -1.75 3
         | 1.5 5 1.25
         | -3.5 0.875 -4
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc00dbe35 0x3f1fe876 0xc07b234f
        U#2: E8M0 pe_mask=1110 | 8 0.5 0.125
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 4 -1.5 3 -0.5 2
        N#1: E8M0 pe_mask=1110 | 4
    run: |
      BSTART.TGEMVMX.ACC E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x440af242 0x4067fa20 0x3f6f72c0}}
  - name: E2M1X2 by BF16, 1 by 3 by 3, mask 1000
    given:
      tiles:
        T#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1000
         | 1.62 0xc0fd 0xbf04
         | 1.15 0xc00a 0xc07f
         | -3.0625 0x4029 2.9375
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0xbedfb145 0xc057cfb5 0x4048e24f
        M#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1000 | -6 -1.5 -1
        N#1: E8M0 pe_mask=1000 | 4
    run: BSTART.TGEMVMX.ACC E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0xc2078f63 0x433cc0c1 0x41dd5c4a}}
  - name: E4M3 by E4M3, 1 by 4 by 3, mask 1100
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100
         | 0.6875 -0.625 -1.375 -3.5
         | 0.9375 -0.625 0.9375 5
         | -4 -0.5 0.6875 -7
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x3feb99a3 0xc0000ae3 0xbeec7fc3 0x40706284
        U#2: E8M0 pe_mask=1100 | 16 4 8 0.125
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.25 5.5 -0.375
        N#1: E8M0 pe_mask=1100 | 16
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x44cfbae6 0xc348002c 0x4427a270 0x42838314}}
  - name: E5M2 by BF16, 1 by 3 by 3, mask 0100
    given:
      tiles:
        T#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0100
         | -0.98 -0.426 -0.566
         | 0.428 -0.34 4.3125
         | 0xc09f 0.9375 0xc05a
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0x401193d9 0x3f3f8d85 0x3fd6a3e7
        M#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0.75 1 5
        N#1: E8M0 pe_mask=0100 | 0.25
    run: BSTART.TGEMVMX.ACC E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0xc0806c14 0x3fe0aec2 0xbfcdf418}}
  - name: FP16 by E1M2X2, 1 by 4 by 3, mask 1110
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 | 2 16 4 1
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc083f7ad 0x3fdf36d6 0x3fd61705 0xbfa39cd3
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -0.7114 6.02 2.66
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110
         | 1.5 1.5 -1.75 0.5
         | -1.75 -1.5 -1.75 -0.25
         | 1.25 1 0.5 0.75
    run: BSTART.TGEMVMX.ACC FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc1a568eb 0xc2ea7924 0xc1f14f90 0xbf9264d4}}
  - name: BF16 by E1M2X2, 1 by 4 by 2, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 2 0.125 0.5 4
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x40818c03 0xbecfedf4 0xc0ac5cd4 0xc0a1ae3e
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -1.12 3.125
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | 1 -0.5 -0.25 0.5 | -0.5 1.75 -0.5 -1.25
    run: BSTART.TGEMVMX.ACC BF16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xbfa7cff4 0x3eb1d20c 0xc0c0e4d4 0xc1b74b90}}
  - name: E1M2X2 by FP16, 1 by 2 by 4, mask 0010
    given:
      tiles:
        T#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 0.4788 6.63 | 0.976 -1.146 | 0xc684 0.903 | 0.603 -6.926
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xc0b23c5b 0xc0cddbf1
        M#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 | -0.75 1 1.75 1.25
        N#1: E8M0 pe_mask=0010 | 8
    run: BSTART.TGEMVMX.ACC E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xc2aba506 0xc2dffe3f}}
  - name: E1M2X2 by E5M2, 1 by 3 by 3, mask 0010
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0010 | -4 -6 -0.4375 | -0.375 0.625 0.3125 | -1 1.75 -5
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xbec7e10b 0x3ede87fc 0xc092de79
        U#2: E8M0 pe_mask=0010 | 2 16 0.25
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | 1.5 0.5 0.25
        N#1: E8M0 pe_mask=0010 | 0.25
    run: |
      BSTART.TGEMVMX.ACC E1M2X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc066fc21 0xc20242f0 0xc0965e79}}
  - name: FP16 by FP16, 1 by 3 by 3, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc006884b 0xbed920c3 0xbf38ffca
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 2.37 -0.4663 0.3237
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100
         | 3.15 -2.533 -0.436
         | -0.426 -2.877 3.35
         | 0x47cc 0.4707 -1.733
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x410159ae 0xc09dd030 0xc0783e0c}}
  - name: BF16 by E4M3, 1 by 2 by 4, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 4 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x3fba830d 0x3e8b21ba
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x4027 0x403f 0.324 0x3ecc
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 3.25 0.875 | 0.3125 1.875 | 2.25 -6 | -0.25 -5.5
    run: BSTART.TGEMVMX.ACC BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x42268418 0x4080721c}}
  - name: BF16 by E5M2, 1 by 2 by 4, mask 0010
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 | 0.125 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3eeabc23 0xbfc4c5e3
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc0f1 -1.46 1.53125 2.375
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 0.5 0.4375 | -3 2.5 | 0.4375 3 | -3.5 5
    run: BSTART.TGEMVMX.ACC BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbed6e3dc 0x40ff7e88}}
  - name: FP16 by E4M3, 1 by 3 by 2, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 2 0.125 4
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc095e779 0xbedb55eb 0xbe88f9dc
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 3.78 0.2588
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 0.4375 -1.5 2 | -4.5 0xad -0.375
    run: BSTART.TGEMVMX.ACC FP16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc06d3af2 0xbf93381b 0x41eca119}}
  - name: E5M2 by E4M3, 1 by 2 by 2, mask 0001
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 1.25 -3.75 | 0.46875 -1
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xbf20c243 0x40423e58
        U#2: E8M0 pe_mask=0001 | 1 8
        M#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 2 -0.25
        N#1: E8M0 pe_mask=0001 | 2
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x408467b8 0xc2e1ee0d}}
  - name: BF16 by BF16, 1 by 2 by 3, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbf92a5d1 0xc0d49f84
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -0.475 0x3ffa 0xbf02
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -1.02 0x400b | 1.57 0.887 | -0.412 0x3f6c
    run: BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x40277218 0xc0cd2b44}}
  - name: BF16 by FP16, 1 by 2 by 3, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xbfcdb251 0xbfc56a9c
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0.26 0xbf0a 6.625
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | -1.419 -3.521 | -0.9863 -1.769 | -0.737 0xc618
    run: BSTART.TGEMVMX.ACC BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc0ca68f8 0xc2277fce}}
  - name: E1M2X2 by BF16, 1 by 2 by 3, mask 1100
    given:
      tiles:
        T#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 0x404f 0.715 | 0x3f42 5.90625 | 0x3fce 7.46875
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x3f264237 0x3f9cd0fe
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | -0.25 0.25 1.25
        N#1: E8M0 pe_mask=1100 | 4
    run: BSTART.TGEMVMX.ACC E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x40c70847 0x422f0a88}}
  - name: E5M2 by E1M2X2, 1 by 2 by 3, mask 0010
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | 1.5 -1.25 | 1 1.25 | -1.5 -0.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbee7617d 0xbe9c3d3f
        U#2: E8M0 pe_mask=0010 | 4 8
        M#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0.25 -1.25 0.5
        N#1: E8M0 pe_mask=0010 | 0.125
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbfa1d85f 0xc01b87a8}}
  - name: FP16 by E5M2, 1 by 2 by 3, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 0.5 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x40c538cf 0xbf0f5244
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -4.184 -0.6514 -1.501
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1000 | -0.5 -0.625 | -1.25 -3 | 1.5 6
    run: BSTART.TGEMVMX.ACC FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x40cfb1cf 0xc09fe648}}
