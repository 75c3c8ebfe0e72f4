id: AVS-TILE-TGEMV-ACC-TYPES-001
summary: "TGEMV_ACC: types, right types, type pairs"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75 -0.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 -3 | 3.5 2
    run: BSTART.TGEMV.ACC FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 3.5
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 3.5
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 2 -2.5 | -1.75 -1.5
    run: BSTART.TGEMV.ACC FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -5.625 0.125}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 2.5
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 3 -0.75
        N#1: TF32 shape=4x8 layout=CUBE_N8 | 1.25 -0.5 | 3.5 -1.5
    run: BSTART.TGEMV.ACC TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.875 2.125}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2.5 -1.25
        M#1: HF32 shape=16x2 layout=CUBE_M16 | -1.75 -1.25
        N#1: HF32 shape=4x8 layout=CUBE_N8 | -2 -3.5 | -1.75 1.25
    run: BSTART.TGEMV.ACC HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 8.1875 3.3125}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 0.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 -0.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2 3 | 2.5 1.5}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 4 -9.25}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 2.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -1.25 -3.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -1.25 -0.75 | -3 -3.5
    run: BSTART.TGEMV.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 8.5625 15.6875}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 1.75
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 2 1.75
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | -3 -3.5 | -1.25 -1.75
    run: BSTART.TGEMV.ACC HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -9.6875 -8.3125}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 -2
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 3.5 -2
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75 2 | -3.5 -0.75
    run: BSTART.TGEMV.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 11.875 6.5}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.75 -3
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 -0.75
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | 2.5 2 | 1.25 -0.5
    run: BSTART.TGEMV.ACC E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 2.3125 1.375}}
  - name: ordinary E3M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 1.75
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | 0.5 -2.5
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | -1.75 -3 | -2 1.25
    run: BSTART.TGEMV.ACC E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 4.625 -2.875}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 3.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2 -1.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.25 0.5 | -2.5 3.5
    run: BSTART.TGEMV.ACC E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 6.75 -0.75}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75 -1.5
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -4
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 1 | 2 0.5
    run: BSTART.TGEMV.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -13.25 -1.5}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5 0.75
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.75 | 0.75 1.5
    run: BSTART.TGEMV.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 -4.9375}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 1.25, M#1: E8M0 shape=16x8 layout=CUBE_M16 | 16 2, N#1: E8M0 shape=16x8 layout=CUBE_N8 | 16 2 | 4 8}}
    run: BSTART.TGEMV.ACC E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 -2
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -2.5 | 0.5 0.75
    run: BSTART.TGEMV.ACC HiF4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 2
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 2.5 | 1.5 -0.75
    run: BSTART.TGEMV.ACC S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 9 23, M#1: S32 shape=16x2 layout=CUBE_M16 | 54 11, N#1: S32 shape=4x8 layout=CUBE_N8 | 16 47 | 11 28}}
    run: BSTART.TGEMV.ACC S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary S16
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 52 16, M#1: S16 shape=16x4 layout=CUBE_M16 | 16 55, N#1: S16 shape=8x8 layout=CUBE_N8 | 12 54 | 20 42}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 1344 3190}}
  - name: ordinary S8
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 4 52, M#1: S8 shape=16x8 layout=CUBE_M16 | 16 49, N#1: S8 shape=16x8 layout=CUBE_N8 | 11 13 | 32 34}}
    run: BSTART.TGEMV.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 1748 1926}}
  - name: ordinary S4X2
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 21 26, M#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 3, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 3 | 5 4}}
    run: BSTART.TGEMV.ACC S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 48 56}}
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -3, M#1: FP16 shape=16x4 layout=CUBE_M16 | -2 3, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -1.5 | 0.75 0.5}}
    run: BSTART.TGEMV.ACC U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 19 49, M#1: U32 shape=16x2 layout=CUBE_M16 | 2 18, N#1: U32 shape=4x8 layout=CUBE_N8 | 43 51 | 6 54}}
    run: BSTART.TGEMV.ACC U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 10 43, M#1: U16 shape=16x4 layout=CUBE_M16 | 15 24, N#1: U16 shape=8x8 layout=CUBE_N8 | 59 2 | 30 29}}
    run: BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 1615 769}}
  - name: ordinary U8
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 30 57, M#1: U8 shape=16x8 layout=CUBE_M16 | 26 34, N#1: U8 shape=16x8 layout=CUBE_N8 | 21 18 | 45 15}}
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 2106 1035}}
  - name: ordinary U4X2
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 27 17, M#1: U4X2 shape=16x16 layout=CUBE_M16 | 9 12, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 11 3 | 10 13}}
    run: BSTART.TGEMV.ACC U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 246 200}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: S32 on the left
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 47, M#1: S32 shape=16x2 layout=CUBE_M16 | 24, N#1: S16 shape=8x8 layout=CUBE_N8 | 53}}
    run: BSTART.TGEMV.ACC S32; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 on the right
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 12, M#1: S16 shape=16x4 layout=CUBE_M16 | 33, N#1: S32 shape=4x8 layout=CUBE_N8 | 22}}
    run: BSTART.TGEMV.ACC S16; B.DATR S32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 30, M#1: U32 shape=16x2 layout=CUBE_M16 | 50, N#1: U16 shape=8x8 layout=CUBE_N8 | 59}}
    run: BSTART.TGEMV.ACC U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 13, M#1: U16 shape=16x4 layout=CUBE_M16 | 47, N#1: U32 shape=4x8 layout=CUBE_N8 | 25}}
    run: BSTART.TGEMV.ACC U16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 17, M#1: S8 shape=16x8 layout=CUBE_M16 | 7, N#1: U8 shape=16x8 layout=CUBE_N8 | 33}}
    run: BSTART.TGEMV.ACC S8; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 49, M#1: U16 shape=16x4 layout=CUBE_M16 | 55, N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5}}
    run: BSTART.TGEMV.ACC U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5, N#1: S8 shape=16x8 layout=CUBE_N8 | 4}}
    run: BSTART.TGEMV.ACC E4M3; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: E1M2X2 by E5M2, 1 by 3 by 67, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.75 -1.75 1.5
        M#1: E1M2X2 shape=16x80 layout=CUBE_M16 valid=1x67 repeat | -1.75 0.5 0.75 1.75 -1.75 -1.75 1.5
        N#1: E5M2 shape=80x8 layout=CUBE_N8 valid=67x3 repeat
         | 3 1.5 1.25
         | -1.25 2.5 -3
         | 3.5 -1.75 -2
         | 0.5 -1.75 -0.75
         | -0.75 2 -1.5
    run: BSTART.TGEMV.ACC E1M2X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.375 -14.625 7.9375}}
  - name: E2M1X2 by E2M1X2, 1 by 4 by 128, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -0.75 -3 -3.5 -1.25
        M#1: E2M1X2 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=1x128 repeat | -1 3 -1.5 2 4 -2 -0.5
        N#1: E2M1X2 shape=128x8 layout=CUBE_N8 pe_mask=1110 valid=128x4 repeat
         | 1 -1.5 1.5 -1
         | 3 -2 2 2
         | 4 -4 2 -0.5
         | 1 1 2 -1.5
         | -1 -0.5 2 1
    run: BSTART.TGEMV.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 4, 128; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 119.75 -90.5 137.75 -8.25}}
  - name: S4X2 by S4X2, 1 by 11 by 67, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 10 26 -25 -30 29 -36 -48 10 26 -25 -30
        M#1: S4X2 shape=16x80 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | -4 6 -4 3 -2 2 -5
        N#1: S4X2 shape=96x16 layout=CUBE_N8 pe_mask=1110 valid=67x11 repeat
         | -3 -3 5 -3 -2 -6 -4
         | -3 -4 4 -4 -2 2 2
         | 6 -3 -2 -5 -5 6 3
         | -6 -5 4 3 -2 4 2
         | -6 -4 6 -5 5 -6 5
    run: BSTART.TGEMV.ACC S4X2; B.FPATR; C.B.DIMI 1, 11, 67; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 100 162 -143 41 96 -62 -85 100 162 -143 41}}
  - name: S4X2 by S16, 1 by 5 by 64, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=32x5 layout=CUBE_M32 pe_mask=0100 | -43 56 -59 46 40
        M#1: S4X2 shape=32x64 layout=CUBE_M32 pe_mask=0100 valid=1x64 repeat | -5 -5 -6 4 -3 4 6
        N#1: S16 shape=64x8 layout=CUBE_N8 pe_mask=0100 valid=64x5 repeat
         | 46 54 -20 38 27
         | -13 -9 10 -12 21
         | -58 35 23 -29 -45
         | -4 14 -59 15 43
         | 22 -52 41 -25 16
    run: BSTART.TGEMV.ACC S4X2; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 5, 64; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x5 layout=CUBE_M32 pe_mask=0100 | 175 97 95 330 -825}}
  - name: S4X2 by S8, 1 by 4 by 67, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 54 -16 52 57
        M#1: S4X2 shape=16x80 layout=CUBE_M16 pe_mask=0010 valid=1x67 repeat | -2 -5 6 6 2 5 -3
        N#1: S8 shape=80x8 layout=CUBE_N8 pe_mask=0010 valid=67x4 repeat
         | -51 -28 -11 15
         | 55 -42 45 12
         | 19 -41 5 17
         | 44 37 -25 -59
         | 27 2 -18 -54
    run: BSTART.TGEMV.ACC S4X2; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 4, 67; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 1569 -1409 41 -1086}}
  - name: E5M2 by E1M2X2, 1 by 16 by 64, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -1.25 3 1.75 -0.5 3.5 -0.75 1.5
        M#1: E5M2 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | -1.25 -1.5 3.5 2 -0.75 2.5 1.75
        N#1: E1M2X2 shape=64x16 layout=CUBE_N8 valid=64x16 repeat
         | -1.75 1.75 -1.25 -1.75 -1.75 -0.5 1.25
         | 1.75 1.5 -1.75 -1.75 1.25 1.75 -1.75
         | 1.75 -0.5 0.75 -1.75 1.75 -0.5 1.5
         | -1.25 1.75 1.75 -0.5 -1.75 1.75 1.75
         | 1.5 -1.75 0.75 -1.75 1.5 -1.75 0.75
    run: BSTART.TGEMV.ACC E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 16, 64; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 30.4375 23.9375 8.75 -84.25 24.9375 2.5625 40.9375}}
  - name: U8 by U8, 1 by 11 by 32, mask 0010
    given:
      tiles:
        U#1: U32 shape=16x12 layout=CUBE_M16 pe_mask=0010 | 21 7 38 44 53 25 39 21 7 38 44
        M#1: U8 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | 52 14 32 36 3 37 23
        N#1: U8 shape=32x16 layout=CUBE_N8 pe_mask=0010 valid=32x11 repeat
         | 2 24 56 34 38 11 51
         | 42 3 26 21 19 31 22
         | 18 36 7 44 25 55 59
         | 35 29 32 4 33 52 49
         | 16 17 50 20 23 41 57
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 11, 32; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x12 layout=CUBE_M16 pe_mask=0010 | 20565 19908 31370 23535 25414 34423 43624 20565 19908 31370 23535}}
  - name: E5M2 by HiF8, 1 by 16 by 16, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | -0.5 -1.5 3.5 -1.75 3 -2 -1.25
        M#1: E5M2 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 1.5 1.75 3.5 2 -3 -0.75 1.25
        N#1: HiF8 shape=16x16 layout=CUBE_N8 pe_mask=1100 valid=16x16 repeat
         | 1.25 -3.5 1.75 1.75 0.5 -0.75 -2
         | 2.5 -2.5 1.5 -3 1.25 -3 -2.5
         | -0.75 -1.25 0.5 -0.75 -1.5 2 1.25
         | 1.5 3.5 -1.75 -1.5 2.5 -2 -3.5
         | 0.5 0.75 3.5 -0.5 -2 -3 -1.75
    run: BSTART.TGEMV.ACC E5M2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 10.4375 -3.5625 11.75 -5.5625 7.375 -12.875 0xc1cf8000}}
  - name: E2M1X2 by E4M3, 1 by 3 by 37, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0.5 -2.5 -1.75
        M#1: E2M1X2 shape=32x40 layout=CUBE_M32 pe_mask=1110 valid=1x37 repeat | -2 -2 1 1.5 3 -0.5 -1
        N#1: E4M3 shape=48x8 layout=CUBE_N8 pe_mask=1110 valid=37x3 repeat
         | 3.5 1.75 -1.75
         | 0.5 -3 1.25
         | 1.5 1.5 2.5
         | -1.25 3 -2.5
         | -2 -0.75 -0.5
    run: BSTART.TGEMV.ACC E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 37; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | -7.5 0 -0.75}}
  - name: U16 by U8, 1 by 2 by 19, mask 1111
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 | 8 30
        M#1: U16 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 4 56 18 32 24 41 13
        N#1: U8 shape=32x8 layout=CUBE_N8 valid=19x2 repeat | 37 54 | 28 38 | 20 14 | 5 45 | 21 33
    run: BSTART.TGEMV.ACC U16; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 2, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 11528 19903}}
  - name: U4X2 by U16, 1 by 2 by 19, mask 1110
    given:
      tiles:
        U#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 45 39
        M#1: U4X2 shape=32x24 layout=CUBE_M32 pe_mask=1110 valid=1x19 repeat | 10 11 12 3 2 8 14
        N#1: U16 shape=24x8 layout=CUBE_N8 pe_mask=1110 valid=19x2 repeat | 24 8 | 54 36 | 7 14 | 16 29 | 53 33
    run: BSTART.TGEMV.ACC U4X2; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 2, 19; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 4902 3823}}
  - name: E4M3 by E4M3, 1 by 11 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | -3.5 -1.5 -0.75 3 -1.25 -2.5 -0.5 -3.5 -1.5 -0.75 3
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -3.5 1.75 1.5
        N#1: E4M3 shape=16x16 layout=CUBE_N8 pe_mask=1110 valid=3x11 repeat
         | -2.5 -3 0.5 1.25 -2.5 -2.5 0.75
         | 0.5 0.75 1.75 2 2 -3 -0.75
         | -1.5 0.5 -1.25 1.25 1.75 -3.5 -3
    run: BSTART.TGEMV.ACC E4M3; B.FPATR; C.B.DIMI 1, 11, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 3.875 11.0625 -1.3125 4 13.625 -4.25 -8.9375 3.875 11.0625 -1.3125 4}}
  - name: E5M2 by E2M3, 1 by 3 by 11, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 1.75 2.5 0.75
        M#1: E5M2 shape=32x12 layout=CUBE_M32 pe_mask=1100 | -0.75 -1.75 1.25 -3 2.5 -1.5 3.5 -0.75 -1.75 1.25 -3
        N#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=11x3 repeat
         | 0.75 3 1.25
         | -1.5 -0.75 0.5
         | -2.5 -3.5 -2.5
         | -1.5 3 2
         | 0.5 -3.5 2
    run: BSTART.TGEMV.ACC E5M2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 2.9375 0xc22ec000 -8.1875}}
  - name: BF16 by E4M3, 1 by 5 by 5, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0001 | 0xc02a3f25 0x400e3705 0xbf958fd3 0x3fc03e33 0x406fba96
        M#1: BF16 shape=32x6 layout=CUBE_M32 pe_mask=0001 | 0xc067 0.326 0xc0db 5.375 0x4065
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001
         | 1.5 4.5 -2 -2.75 1.75
         | 2 5.5 -0.875 -5 1.75
         | 0xa9 0.6875 -0.9375 -0.4375 -0.75
         | -0.5 0.46875 0xa9 3.25 4.5
         | 1.25 0.34375 2.75 2.5 0.46875
    run: BSTART.TGEMV.ACC BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 5, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0001 | 0xc06d8f24 0xc152e840 0x41a41283 0x421cd1f2 0x41e7fb53}}
  - name: BF16 by FP32, 1 by 2 by 16, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 | -1.75 2
        M#1: BF16 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | -1.5 -1.25 -0.5 -2.5 -1.75 -3.5 -3
        N#1: FP32 shape=16x8 layout=CUBE_N8 valid=16x2 repeat | -3 -1.25 | 2.5 1.25 | -3.5 -0.5 | -2.5 0.5 | -2 -2
    run: BSTART.TGEMV.ACC BF16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 16; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 | 53.125 12.3125}}
  - name: BF16 by E3M2, 1 by 1 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0xbf6e2657
        M#1: BF16 shape=32x6 layout=CUBE_M32 pe_mask=1110 | -1.836 0.965 0x4025 1.21 0xbff2
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -0.25 | -0.5 | -0.3125 | -6 | 0.5
    run: BSTART.TGEMV.ACC BF16; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 1, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0xc11f8666}}
  - name: E4M3 by E2M1X2, 1 by 2 by 16, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | -3.5 1.5
        M#1: E4M3 shape=32x16 layout=CUBE_M32 pe_mask=0010 valid=1x16 repeat | 2 -2.5 1.25 -0.75 3 -1.75 -3.5
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 valid=16x2 repeat | 2 -2 | 2 -0.5 | 1.5 -1 | -1 3 | -1 1.5
    run: BSTART.TGEMV.ACC E4M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 16; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | -12.75 -3.375}}
  - name: HiF8 by HiF8, 1 by 3 by 1, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0x3ec46343 0x403b3525 0xc047fc76
        M#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 1.5
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -2.5 -2 0.3125
    run: BSTART.TGEMV.ACC HiF8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0xc0577398 0xbd995b60 0xc029fc76}}
  - name: E4M3 by FP32, 1 by 4 by 8, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc0098709 0x3f4d8bb4 0x3e803257 0x4051f579
        M#1: E4M3 shape=32x8 layout=CUBE_M32 | 1.5 -0.75 -5.5 -0.4375 0.40625 0.4375 0.375 1.5
        N#1: FP32 shape=8x8 layout=CUBE_N8 valid=8x4 repeat
         | 0xc08508b1 0x40f079e3 0xbee845f0 0x402ba3a9
         | 0xc0918a07 0xbee1652e 0x3fc6e78e 0xbfe500aa
         | 0x40577c10 0xc03ad282 0xbfbda7d1 0x3f68dbc8
         | 0x405edf81 0x3f70f4af 0x3ef1479e 0x3ef116bf
         | 0xc0967f5c 0x40b69a66 0x3ecdf03d 0x3e803dd9
    run: BSTART.TGEMV.ACC E4M3; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 4, 8; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc1cb3356 0x41e8e316 4.67266 0x40acf566}}
  - name: E2M1X2 by BF16, 1 by 2 by 1, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0xc084da63 0x3f264eb9
        M#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1100 | -6
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 0.94 0.90625
    run: BSTART.TGEMV.ACC E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0xc11ccd32 0xc0993629}}
  - name: FP16 by E5M2, 1 by 1 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 | 0xc07d1f35
        M#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0100 | -1.14 -5.133 0xc53c
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -1.75 | -0.4375 | 0.25
    run: BSTART.TGEMV.ACC FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 | 0xbf83066a}}
  - name: FP16 by TF32, 1 by 2 by 1, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x4039cdd7 0x4009810a
        M#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0001 | -6.605
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0001 | -5.168 -2.088
    run: BSTART.TGEMV.ACC FP16; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x42142901 0x417f0a3a}}
  - name: HF32 by BF16, 1 by 2 by 1, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x40c5aafd 0xbf745ea4
        M#1: HF32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 3.378
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | 0.268 1.82
    run: BSTART.TGEMV.ACC HF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x40e29769 0x40a637dc}}
  - name: HiF8 by E5M2, 1 by 2 by 1, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc02d224f 0xbe8e7d82
        M#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -0.375
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -1.5 -0.3125
    run: BSTART.TGEMV.ACC HiF8; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc009224f 0xbe24fb04}}
  - name: BF16 by E2M1X2, 1 by 2 by 8, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xc02f3079 0x40a7155d
        M#1: BF16 shape=32x8 layout=CUBE_M32 pe_mask=0010 | 0xc081 -0.416 2.5625 0xc03b 0xc06d -0.432 0.35 0xc081
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 valid=8x2 repeat | 0.5 3 | 1.5 6 | -3 3 | 1 -2 | 6 4
    run: BSTART.TGEMV.ACC BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xc1ce6c10 0xc1af86a9}}
  - name: E3M2 by E4M3, 1 by 3 by 8, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x3ffaf371 0xc03c4ee0 0xbecf43cf
        M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.4375 1.25 -3.5 -1.25 -2.5 -1.5 1 -0.4375
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 valid=8x3 repeat
         | 0.75 -4.5 -4.5
         | -1 5.5 0.375
         | -7.5 2.75 3.75
         | -6 3.75 0.875
         | 1.875 0.5625 0.9375
    run: BSTART.TGEMV.ACC E3M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 8; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x41f4cf38 0x3f9d6240 0xc110ba1e}}
  - name: E2M3 by E2M3, 1 by 1 by 2, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | 0x4015dba7
        M#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -2.25 1.375
        N#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1000 | -2 | 1.5
    run: BSTART.TGEMV.ACC E2M3; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | 0x410e76ea}}
  - name: E1M2X2 by E1M2X2, 1 by 4 by 4, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0xbff14c8f 0x409dafcf 0xc073ef31 0x3fb6b0c2
        M#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1100 | -1.5 0.75 0.5 -1.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1100
         | 1.75 0.75 0.25 -1.5
         | 1.5 1.5 1.25 -1.75
         | 0.25 0.75 -1.75 -1
         | -1.5 -1 1.75 1.25
    run: BSTART.TGEMV.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0xbf229920 0x40e1afcf 0xc0e5f798 0xbea53cf8}}
  - name: E4M3 by E3M2, 1 by 4 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0xc0ffe965 0x3f826af3 0xbe803456 0xc005e649
        M#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 6 6.5 -0.3125 1.75
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0001
         | 0.875 -0.875 -0.25 -3.5
         | 0.4375 -1.25 1 1.25
         | 7 -1.25 -5 2.5
         | 1.5 -2.5 -5 -0.375
    run: BSTART.TGEMV.ACC E4M3; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0x3f08b4d8 0xc182b951 0xc01c068c 0xc1833cc9}}
  - name: FP16 by E1M2X2, 1 by 4 by 4, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 | 0xbed6fdd3 0x3fc7c42a 0x3f52ab31 0x3fb1d681
        M#1: FP16 shape=32x4 layout=CUBE_M32 | 1.761 -7.1 0.857 -3.973
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8
         | 0.5 1 -0.5 -1.75
         | 1.75 1.75 -0.5 -0.25
         | 0.5 0.25 1 -1.25
         | -1.25 -0.5 -0.5 0.25
    run: BSTART.TGEMV.ACC FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc0d255de 0xc0dcfbf6 0x40cac566 0xbffd8d7f}}
  - name: HiF8 by E2M3, 1 by 4 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0xc080341f 0xbec9c0cb 0x3f18f486 0x3f0fc247
        M#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -1.375 -0.6875 -0.6875 -0.875
        N#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=0010
         | 1.875 -0.625 -1.875 -1.25
         | 1.75 -1.25 -0.375 5
         | -2 -2 6 -4
         | -2 4.5 5 -4.5
    run: BSTART.TGEMV.ACC HiF8; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0xc095341f 0xbf9e7034 0xc0a2216f 0x40b0f849}}
  - name: E5M2 by E5M2, 1 by 1 by 1, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 | 0xc00e599d
        M#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 1
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -7
    run: BSTART.TGEMV.ACC E5M2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 | 0xc1139667}}
  - name: E3M2 by HF32, 1 by 4 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0bb1c63 0xbf2bd834 0xc0fdfb2c 0xc0cf6f58
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.25 0.5 -0.625 -3.5 0.625
        N#1: HF32 shape=8x8 layout=CUBE_N8
         | -3.3 1.342 -2.728 0.8237
         | 0.8928 -1.6255 -3.127 -4.783
         | 3.745 -4.402 2.863 1.175
         | 1.0005 -0.3439 0.3667 0x40e78000
         | -0.592 -1.54 1.5103 0.6963
    run: BSTART.TGEMV.ACC E3M2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0efa1a3 0xbe2cd0d0 0xc1038556 0xc20e178b}}
  - name: E2M3 by E5M2, 1 by 1 by 1, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3eca4e35
        M#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 3.75
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0010 | -0.5
    run: BSTART.TGEMV.ACC E2M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbfbd6c73}}
  - name: E4M3 by BF16, 1 by 5 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 0x3f3335a1 0x3f40b011 0xbfe830d7 0xc047c8f1 0x3f4fb85c
        M#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 2.75 -1.625
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0010
         | 0xc07b -1.414 -0.443 4.125 6.15625
         | 2.125 0.428 -0.98 0x3fca 6.3125
    run: BSTART.TGEMV.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 0xc1589ca6 0xc0752ffc 0xbfb850d8 0x40b50b88 0x40ef770c}}
  - name: FP32 by FP32, 1 by 5 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0100 | 0xbf85fe83 0xc033068c 0xc0d389db 0x407dd97d 0xbfd85a9d
        M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0xbfb411d5 0xbf416309
        N#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=0100
         | 1.38313 0x3ed5ec9e 0xbee2437f 0x403e417f 0x3faa986a
         | 0xc0f348c8 0xbf4c563e 0xc0b08450 0x40de4dc2 0xc0eaeb94
    run: BSTART.TGEMV.ACC FP32; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0100 | 0x40300912 0xc0320dd9 0xbfe933a9 0xc0aed52f 0x3ffd813a}}
  - name: TF32 by E1M2X2, 1 by 1 by 1, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x4090eccb
        M#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -0.932
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | 0.75
    run: BSTART.TGEMV.ACC TF32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x40751b96}}
  - name: E3M2 by E2M1X2, 1 by 4 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0x40727267 0xbfc1c459 0x404a2b26 0x4054ada7
        M#1: E3M2 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 1.5 -0.625 -6
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | 1.5 -4 1.5 6 | 1 -3 4 -4 | 1.5 -2 -1 -0.5
    run: BSTART.TGEMV.ACC E3M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0xc0658d98 0x40cb8eea 0x410e8aca 17.8231}}
  - name: FP32 by E3M2, 1 by 4 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0x3e9cb6fd 0x4083b9ea 0x3ea3811b 0x3f18a781
        M#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0xbfabaf53 0x3fdc1666 0x40892d6a
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -0.75 1 -0.3125 5 | 3.5 0.5 -1 1 | 0.25 -0.625 0.625 0.5
    run: BSTART.TGEMV.ACC FP32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0x41066da2 0x3f74a3fe 0x3fd96234 0xc00fd3d2}}
  - name: E2M1X2 by FP32, 1 by 2 by 8, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbed291e9 0x3ec5e046
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 0.5 0.5 0.5 2 -6 3 1 0.5
        N#1: FP32 shape=8x8 layout=CUBE_N8 pe_mask=1100 valid=8x2 repeat
         | 0xc0b6e1ad 0x404816bf
         | 0xbfec9241 0x3ece7b14
         | 0x4015cb24 0x3f7a6aae
         | 0x3f4694be 0xc0b9f6d4
         | 0xc0628d4a 0xc0b5806a
    run: BSTART.TGEMV.ACC E2M1X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x3ff8f327 0x420d4870}}
  - name: E1M2X2 by TF32, 1 by 5 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1100 | 0xc04d5a29 0xbf5c5dc2 0x3eeeef9b 0x4014022a 0x3fc538ac
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | -1.75 -0.25 0.75
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100
         | -0.4543 -3.07 -5.69 0.841 -6.387
         | 4.727 1.679 -3.076 -1.697 0x3f720000
         | -1.973 -7.145 5.15625 0.647 -2.512
    run: BSTART.TGEMV.ACC E1M2X2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1100 | 0xc0a26394 0xbfa206e0 0x4171017d 0x3fe01854 0x41298f16}}
  - name: TF32 by FP16, 1 by 3 by 5, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x4049d99d 0x3f2f7f84 0xbf9cf3c4
        M#1: TF32 shape=16x6 layout=CUBE_M16 pe_mask=0001 | -1.808 1.78125 0.4885 -2.285 0.2673
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | -0.7446 -2.193 -2.143
         | 0.3784 -0.351 -0.8965
         | 1.129 3.346 1.14
         | -0.4055 -1.16 -5.035
         | -3.191 0.4502 3.959
    run: BSTART.TGEMV.ACC TF32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x40b99124 0x4106e4f1 0x4162bd04}}
  - name: HiF8 by FP16, 1 by 4 by 4, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0x3ebdad5b 0x3f930409 0xc0e2de7f 0xbfb3f583
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.34375 0.40625 4.5 -1.625
        N#1: FP16 shape=8x8 layout=CUBE_N8
         | -0.9497 -3.018 0.4722 -6.637
         | -0.439 1.366 -1.426 -7.74
         | 0xc558 5.617 0.5264 -0.8633
         | 4.574 0.256 -4.504 -5.848
    run: BSTART.TGEMV.ACC HiF8; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc1fcea1b 0x41cc3841 0x400b9442 0xbf9b4d80}}
  - name: E3M2 by BF16, 1 by 3 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0x3ed34e43 0x403d1079 0x40d8eaea
        M#1: E3M2 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -1.25 1 1.75 -0.75
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 0xc0db -0.56 -0.299
         | 0xc04b 0xbfba 5
         | -6.1875 1.78125 4.96875
         | 7.96875 1.21875 4.46875
    run: BSTART.TGEMV.ACC E3M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0xc130258e 0x408ce03c 0x418bf7ba}}
  - name: E5M2 by TF32, 1 by 3 by 4, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0xbf182a87 0xc0cf507d 0xc037a7a7
        M#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0.375 1.75 -2 -1
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0100
         | -6.45 -3.648 0xbfa20000
         | 0.9995 0.3552 0xbfd60000
         | 0.3354 0x403d0000 1.201
         | -1.71 -1.636 -0.32
    run: BSTART.TGEMV.ACC E5M2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0xbe660a20 0xc137edfe 0xc105a2ea}}
  - name: E1M2X2 by FP16, 1 by 4 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc0a914b3 0x3eb52291 0xbf17d896 0x3fd4d94d
        M#1: E1M2X2 shape=32x8 layout=CUBE_M32 | -1.75 -1.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.3245 0.3777 6.945 4.0625 | 0.813 2.451 3.05 -0.2698
    run: BSTART.TGEMV.ACC E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc0e24633 0xc07ef8ae 0xc18a96c4 0xc0a156ad}}
  - name: E2M3 by FP16, 1 by 4 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0x3ec3014b 0xbf52836c 0x40531f91 0x3f0a1340
        M#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -6 7
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | -0.8022 -0.5845 0x476c -1.624
         | 0.8755 -3.586 1.324 -0.6826
    run: BSTART.TGEMV.ACC E2M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0x41352a0a 0xc1b3561b 0xc1ffb40e 0x40b02a68}}
  - name: E2M3 by TF32, 1 by 4 by 2, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1000 | 0x3f7a6f49 0xc0cc4233 0x40088387 0xbefc9035
        M#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -0.5 -3.5
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1000 | 0.4563 4.613 6.55 2.492 | -4.035 -0.489 1.498 -5.1
    run: BSTART.TGEMV.ACC E2M3; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1000 | 0x416df875 0xc0df4d34 0xc0cc563c 0x4180edbf}}
  - name: HF32 by E2M1X2, 1 by 2 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x4017cfbf 0x40733e38
        M#1: HF32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -6.291 -3.428 -7.168 6.90625
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -6 2 | -4 6 | 3 2 | 2 -6
    run: BSTART.TGEMV.ACC HF32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x42388cfc 0xc2aa3e0e}}
  - name: S16 by S4X2, 1 by 4 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0xad6966ed 0x16dc4078 0x8ca93942 0xc5406ac9
        M#1: S16 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 8503 6790
        N#1: S4X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 | 1 -1 6 -7 | -2 -4 -1 2
    run: BSTART.TGEMV.ACC S16; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0xad695318 0x16dbb529 0x8ca9e606 0xc53fb754}}
  - name: E3M2 by FP32, 1 by 5 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0010 | 0xbfd64661 0xc0ee706c 0xbf843091 0xbec696e9 0xbfad5373
        M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -1 0.375
        N#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=0010
         | 0xc09dbfe1 0x3f55c3d1 0x3eaa179e 0xbeb269f8 0x402aeefa
         | 0xc06ca79c 0xbf910ba3 0x40bab4b3 0xbe82e1b8 0xbfbe50c5
    run: BSTART.TGEMV.ACC E3M2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0010 | 0x3fef3b6f 0xc10b60ff 0x3f52b129 0xbe0a832c 0xc092a3ec}}
  - name: E4M3 by HF32, 1 by 4 by 3, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0bf861b 0x3eba4972 1.1601 0xbf0d8c55
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.40625 6.5 0xa9
        N#1: HF32 shape=4x8 layout=CUBE_N8
         | 0.944 -0.466 -3.365 7.414
         | 0.8977 -0.626 1.6387 1.7056
         | 0.8853 0.9011 -0.9546 -1.4995
    run: BSTART.TGEMV.ACC E4M3; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xbc7d9600 0xc084ba41 0x412b67b5 0x415f78ab}}
  - name: FP16 by E2M3, 1 by 2 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 | 0xbf2ee967 0x3f039bc4
        M#1: FP16 shape=32x6 layout=CUBE_M32 | -0.7915 -0.6895 -0.715 -6.793 0xc71c
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.125 -1.75 | 2.25 1 | -3 1.625 | 1 -0.625 | -5.5 -2
    run: BSTART.TGEMV.ACC FP16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 | 0x41faa015 0x4194199e}}
  - name: HF32 by E4M3, 1 by 4 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc0ca41fb 0xbfadc5cd 0x3f427aa9 0xbf07d2ea
        M#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -0.6257 -2.252 -2.514
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001
         | 0.6875 -0.375 1.375 2.5
         | 7 0.875 -2.75 -3.5
         | 0.875 -3 0.8125 2.25
    run: BSTART.TGEMV.ACC HF32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc1c5b607 0x408e52cd 0x40819815 0x3e065460}}
  - name: S8 by S4X2, 1 by 3 by 3, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=32x3 layout=CUBE_M32 | 0xae73c243 0xeb47008d 0xc182c498
        M#1: S8 shape=32x4 layout=CUBE_M32 | -50 37 43
        N#1: S4X2 shape=32x8 layout=CUBE_N8 | -8 5 -3 | 7 -3 -1 | -6 5 -7
    run: BSTART.TGEMV.ACC S8; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x3 layout=CUBE_M32 | 0xae73c3d4 0xeb46fffb 0xc182c3dc}}
  - name: TF32 by HiF8, 1 by 2 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x402051ef 0xbf765f8f
        M#1: TF32 shape=16x6 layout=CUBE_M16 pe_mask=1110 | 0.3284 1.261 -3.152 1.628 -0.4626
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 3.25 5 | -1.75 2.5 | 6.5 3.25 | -0.375 -1 | 0.4375 -0.8125
    run: BSTART.TGEMV.ACC TF32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc19f7f6a 0xc0f54e92}}
  - name: U4X2 by U8, 1 by 5 by 2, mask 0001
    given:
      tiles:
        U#1: U32 shape=16x6 layout=CUBE_M16 pe_mask=0001 | 0x418b68e9 0xdcba444f 0x4e2cb1ec 0xd48dad98 0xe9903952
        M#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 3 8
        N#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 208 236 158 125 173 | 246 91 215 73 79
    run: BSTART.TGEMV.ACC U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x6 layout=CUBE_M16 pe_mask=0001 | 0x418b7309 0xdcba49eb 0x4e2cba7e 0xd48db157 0xe9903dd1}}
  - name: U8 by U4X2, 1 by 5 by 2, mask 0100
    given:
      tiles:
        U#1: U32 shape=16x6 layout=CUBE_M16 pe_mask=0100 | 0xb54dbb7b 0xd1063698 0x4a82f761 0xc6b63ceb 0xecd84037
        M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 244 103
        N#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | 6 11 6 11 1 | 10 7 9 4 15
    run: BSTART.TGEMV.ACC U8; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x6 layout=CUBE_M16 pe_mask=0100 | 0xb54dc539 0xd10643e5 0x4a8300b8 0xc6b64903 0xecd84734}}
  - name: E2M1X2 by HF32, 1 by 3 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x3f38ab65 0xbef1869d 4.96418
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 1.5 1 3 -6
        N#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=0001
         | 0.5984 7.598 0.44
         | -1.9385 -1.7563 0.4712
         | 0.251 -1.585 0.7173
         | 0.3097 -3.322 -0.4635
    run: BSTART.TGEMV.ACC E2M1X2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xbfb65e4e 0x41c2c6e6 0x41307348}}
  - name: S16 by S8, 1 by 3 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xb3373d61 0x85852325 0xab0eda88
        M#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 8161 -2854 -26571 -15288
        N#1: S8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -48 -98 -22 | 113 51 87 | -4 36 -45 | 46 2 -49
    run: BSTART.TGEMV.ACC S16; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xb3233b87 0x8567a675 0xab26002f}}
  - name: BF16 by HF32, 1 by 3 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 0xc0227e0d 0x3ede8b3d 0x3eb9c210
        M#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 7.96875 0xbf72
        N#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1100 | -3.886 6.27 -1.9087 | 1.2446 -0.3453 -1.562
    run: BSTART.TGEMV.ACC BF16; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 0xc20ab856 0x424ae2bf 0xc155ed84}}
  - name: FP32 by E2M1X2, 1 by 2 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0x3fdc6a5d 0x3fc560c2
        M#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0x406180bb 0xc072446d 0x403a4daf
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | -3 4 | 4 2 | -6 -1.5
    run: BSTART.TGEMV.ACC FP32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0xc225d30d 0x406cb5ea}}
  - name: FP32 by HF32, 1 by 3 by 2, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0xbeb7ef9d 0x40d11568 0xbf93d7eb
        M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 0x40f99765 0x40a89819
        N#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1000 | 1.392 -1.8145 3.957 | -0.3453 0.4207 -1.8267
    run: BSTART.TGEMV.ACC FP32; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0x410ade31 0xc0acde50 0x41a0add1}}
  - name: HF32 by E3M2, 1 by 2 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x3eb04bcb 0x40f42f04
        M#1: HF32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | -1.9497 2.67 1.567
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0010 | -2.5 0.4375 | 2.5 1.75 | -3 1
    run: BSTART.TGEMV.ACC HF32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x40e62abc 13.017}}
  - name: U16 by U16, 1 by 3 by 2, mask 0010
    given:
      tiles:
        U#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | 0xdad4a7e3 0xe6d784b9 0x9d51d9a2
        M#1: U16 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 54069 16322
        N#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 18919 50904 38131 | 19387 8303 60508
    run: BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | 0x2aa9c26c 0x92f89c8f 0x5312baa9}}
  - name: BF16 by BF16, 1 by 2 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x3f57e705 0x406035ba
        M#1: BF16 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0x403b -1.805 1.125 2.40625
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0010
         | 0.28 0xc072
         | 4.9375 0xc009
         | -0.295 0xbf0a
         | 0x3fba 0.84375
    run: BSTART.TGEMV.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xc082c3e0 0xc0108446}}
  - name: E2M3 by HiF8, 1 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x3ff8d4cf 0x3f84c032
        M#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -3.75 -2.5 -0.875 1.25
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 3.75 -1.25 | -4 -0.625 | -6 -1.125 | -0.625 -1.875
    run: BSTART.TGEMV.ACC E2M3; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x40166a68 5.92774}}
  - name: FP32 by BF16, 1 by 2 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbec93d79 0xc0d4bc23
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc08a18a5 0x3ec4156d 0x403e7079 0xbefa9609
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0010
         | 0xc06f 0x3f9e
         | -3.25 -0.434
         | 0xc0db 0xc09d
         | -4.9375 0x3fea
    run: BSTART.TGEMV.ACC FP32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc05e1176 0xc1dd141c}}
  - name: HiF8 by E1M2X2, 1 by 2 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xc05d4681 0x3eba44af
        M#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 2 0.3125 1.5 0xb7
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | -0.75 -1.25 | -1 1.5 | -1.5 -1 | -1.25 0.5
    run: BSTART.TGEMV.ACC HiF8; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xc0dde340 0xc059b76a}}
  - name: TF32 by E5M2, 1 by 2 by 4, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x3fe18cb7 0xbea3cc4a
        M#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -3.854 5.48 0.585 -1.058
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 0.375 -7 | 0.25 1 | 1.75 2.5 | -2.5 4
    run: BSTART.TGEMV.ACC TF32; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x40ab5b2e 0x41eaefd0}}
  - name: TF32 by TF32, 1 by 4 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc0dcb955 0x3fe3465b 0xc0bc5237 0x4006fc6f
        M#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -0.4905 0.546
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100 | -0.3928 -1.789 5.91 7.9 | -1.595 1.617 0.293 1.083
    run: BSTART.TGEMV.ACC TF32; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc0f26a97 0x40624c36 0xc109fb88 0xbf9639fa}}
  - name: E2M3 by E1M2X2, 1 by 3 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x3ede4383 0x3f5880d5 0xc0117161
        M#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 6 6.5 -0.875
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | -1.25 1 -0.75 | -1 -0.5 1.5 | -1.75 1.25 -1.25
    run: BSTART.TGEMV.ACC E2M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc1408de4 0x40202036 0x40824750}}
  - name: E3M2 by E3M2, 1 by 2 by 5, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x40566999 0xc0180132
        M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.625 -3 0.25 3 6
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -1 -6 | -1.75 0.25 | -0.625 2 | 0.375 -5 | -0.375 0.5
    run: BSTART.TGEMV.ACC E3M2; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x40fe34cc 0xc12e004c}}
  - name: S8 by S8, 1 by 2 by 5, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x2341c317 0x028c6067
        M#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 23 81 109 12 54
        N#1: S8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 15 124 | 75 60 | 76 36 | 90 -25 | 26 -124
    run: BSTART.TGEMV.ACC S8; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x2342063b 0x028c7287}}
  - name: U16 by U4X2, 1 by 3 by 3, mask 1111
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 0xd3963ad5 0x80d78107 0x0530c591
        M#1: U16 shape=16x4 layout=CUBE_M16 | 55725 26034 9373
        N#1: U4X2 shape=32x8 layout=CUBE_N8 | 6 9 13 | 4 11 8 | 6 11 14
    run: BSTART.TGEMV.ACC U16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 0xd39dc759 0x80e51981 0x05410180}}
  - name: U8 by U16, 1 by 2 by 5, mask 1111
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 | 0x93dc107b 0xdd166f77
        M#1: U8 shape=16x8 layout=CUBE_M16 | 143 129 203 143 194
        N#1: U16 shape=8x8 layout=CUBE_N8
         | 45385 7516
         | 41805 29359
         | 36568 56364
         | 29773 46196
         | 24886 62913
    run: BSTART.TGEMV.ACC U8; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 0x958d4946 0xdf2e3ffc}}
  - name: E5M2 by FP16, 1 by 2 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x40f05069 0x40a0a469
        M#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -0.75 0.3125 -3 1.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000
         | 0.3933 -0.837
         | -1.824 0.4753
         | -0.2683 0.4358
         | -2.459 -0.2532
    run: BSTART.TGEMV.ACC E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x40495fd2 0x408177c9}}
  - name: FP16 by FP16, 1 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xbf9113ab 0x3f03bb73
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -0.4216 2.928 0.2698 0.9
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | -0.2556 1.96875
         | -2.508 1.7
         | 1.3125 0.8457
         | -0.4724 -4.93
    run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc10705b3 0x3ee88330}}
  - name: S8 by S16, 1 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xa88fa2d3 0xc1e7be33
        M#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 123 38 100 -126
        N#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | 24111 5664 | -25088 -29196 | -7471 22418 | -14661 19651
    run: BSTART.TGEMV.ACC S8; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xa8bf2102 0xc1ddded9}}
  - name: FP16 by HiF8, 1 by 3 by 2, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xbee30967 0x4092b897 0x3f400856
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -0.519 -1.181
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | -5.5 0.5625 -1 | -4.5 -2.75 2.75
    run: BSTART.TGEMV.ACC FP16; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0x40f72d6a 0x40f146d7 0xbffd23d5}}
  - name: HF32 by FP32, 1 by 3 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0xbf91d0ab 0xc00cc5af 0xbf236850
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 1.697 -0.4121
        N#1: FP32 shape=4x8 layout=CUBE_N8
         | 0xbfb6a3db 0x3fe1bf05 0xc09e8000
         | 0x40696a6e 0xc079bb24 0xbfa01bbb
    run: BSTART.TGEMV.ACC HF32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0a2066b 0x4019aa2f 0xc1086f4f}}
  - name: TF32 by E2M3, 1 by 3 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc0b2fa15 0xc0af3a46 0x403e156c
        M#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -1.448 -2.932
        N#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -6.5 -0.25 -2.25 | -6.5 3.75 -1.125
    run: BSTART.TGEMV.ACC TF32; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x41b7027b 0xc180dc12 0x41186d5b}}
  - name: U4X2 by U4X2, 1 by 3 by 2, mask 0100
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x6eb9daf9 0xd88cff87 0x682b8389
        M#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=0100 | 2 11
        N#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | 13 2 3 | 13 11 10
    run: BSTART.TGEMV.ACC U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x6eb9dba2 0xd88d0004 0x682b83fd}}
  - name: E1M2X2 by HiF8, 1 by 2 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xbfacd2f1 0x40b498da
        M#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 | -0.25 0.25
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 0.5 1.375 | -3 6
    run: BSTART.TGEMV.ACC E1M2X2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc00e6978 0x40d998da}}
  - name: FP32 by E4M3, 1 by 2 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0x3edd779b 0x40f9d290
        M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0xc0c06f73 0x3efe8472
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 3 0.9375 | -0.9375 1.125
    run: BSTART.TGEMV.ACC FP32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0xc1909829 0x402e9ec8}}
  - name: HF32 by HF32, 1 by 2 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc0b63f75 0xc02158f4
        M#1: HF32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -0.9446 -1.812
        N#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | 2.188 -5.303 | 0.719 1.353
    run: BSTART.TGEMV.ACC HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc1110b52 0x3d13df40}}
  - name: S16 by S16, 1 by 2 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=32x2 layout=CUBE_M32 | 0x5b22a229 0x6c178250
        M#1: S16 shape=32x2 layout=CUBE_M32 | 18805 -12904
        N#1: S16 shape=8x8 layout=CUBE_N8 | -3785 -19431 | -14494 -11155
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x2 layout=CUBE_M32 | 0x620a6b7c 0x5ee45c75}}
  - name: E1M2X2 by E2M3, 1 by 2 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbefc1f05 0x3ebe4383
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 1.25 -1 1.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -1.125 -6 | 1.875 3 | 2.5 0.625
    run: BSTART.TGEMV.ACC E1M2X2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbcc1f000 0xc1130de4}}
  - name: HiF8 by TF32, 1 by 2 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc0985c8b 0xc0b5a653
        M#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 6 0.75 0.46875
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100 | -1.505 -1.288 | -0.965 -0.2903 | 0x3f020000 1.79
    run: BSTART.TGEMV.ACC HiF8; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc1646b46 0xc14c8a0a}}
  - name: E2M1X2 by E3M2, 1 by 2 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xbf385ac3 0x3f1fa074
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -3 4
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -3.5 1 | -0.375 0.625
    run: BSTART.TGEMV.ACC E2M1X2; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x41047a54 0x3dfd03a0}}
