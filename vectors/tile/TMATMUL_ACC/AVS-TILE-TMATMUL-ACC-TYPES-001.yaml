id: AVS-TILE-TMATMUL-ACC-TYPES-001
summary: "TMATMUL_ACC: types, right types, type pairs"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75 -2.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -1.75 | -0.5 -2.5
    run: BSTART.TMATMUL.ACC FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5 2, M#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 3, N#1: FP32 shape=4x8 layout=CUBE_N8 | 2 -0.5 | -3 -1.75}}
    run: BSTART.TMATMUL.ACC FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -8.5 -2.5}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 1.75
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 2 -1.5
        N#1: TF32 shape=4x8 layout=CUBE_N8 | 1.25 -1.75 | -0.5 -2
    run: BSTART.TMATMUL.ACC TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25 1.25}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5 -3
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 0.75 -2.5
        N#1: HF32 shape=4x8 layout=CUBE_N8 | 0.5 3.5 | 3 1.25
    run: BSTART.TMATMUL.ACC HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -7.625 -3.5}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 2.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 0.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 2 | 1.25 3.5
    run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -2.0625 12.125}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 1.75
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -0.5 -1.25
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -3.5 -1.5 | 0.75 1.75
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.6875 0.3125}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 -1.75
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | -1.5 1.25
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | -2 3 | -3.5 -1.5
    run: BSTART.TMATMUL.ACC HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.625 -8.125}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.75 2, M#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 3.5, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3 2.5 | 2 -1.75}}
    run: BSTART.TMATMUL.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -3.75 3.375}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5 -1.5
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 -3.5
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -0.5 -3 | 1.25 2.5
    run: BSTART.TMATMUL.ACC E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -5.875 -16.25}}
  - name: ordinary E3M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 -1.5
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.75 3.5
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | 0.5 3.5 | 1.25 2.5
    run: BSTART.TMATMUL.ACC E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 6.5 1.125}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5 0.75, M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.5 -2, N#1: E2M3 shape=16x8 layout=CUBE_N8 | 0.75 1.25 | 3 2}}
    run: BSTART.TMATMUL.ACC E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.625 -0.125}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 -0.75
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 -1.5
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 0.5 4 | 2 2
    run: BSTART.TMATMUL.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 -11.75}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 2.5
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 1.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 1.75 | -0.75 0.5
    run: BSTART.TMATMUL.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0.25 6.4375}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 0.75, M#1: E8M0 shape=16x8 layout=CUBE_M16 | 4 1, N#1: E8M0 shape=16x8 layout=CUBE_N8 | 8 0.25 | 1 16}}
    run: BSTART.TMATMUL.ACC E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75 -1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 1.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -3 | -2.5 0.5
    run: BSTART.TMATMUL.ACC HiF4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -0.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 3
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -1.5 | 1.25 1.75
    run: BSTART.TMATMUL.ACC S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 49 6, M#1: S32 shape=16x2 layout=CUBE_M16 | 19 42, N#1: S32 shape=4x8 layout=CUBE_N8 | 48 31 | 56 14}}
    run: BSTART.TMATMUL.ACC S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary S16
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 50 19, M#1: S16 shape=16x4 layout=CUBE_M16 | 54 20, N#1: S16 shape=8x8 layout=CUBE_N8 | 3 52 | 49 55}}
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 1192 3927}}
  - name: ordinary S8
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 31 18, M#1: S8 shape=16x8 layout=CUBE_M16 | 25 43, N#1: S8 shape=16x8 layout=CUBE_N8 | 39 51 | 40 15}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 2726 1938}}
  - name: ordinary S4X2
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 45 48, M#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 5, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 5 2 | 3 4}}
    run: BSTART.TMATMUL.ACC S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 90 80}}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5 0.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 2 1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 -3.5 | -2 1.5
    run: BSTART.TMATMUL.ACC U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 10 53, M#1: U32 shape=16x2 layout=CUBE_M16 | 30 17, N#1: U32 shape=4x8 layout=CUBE_N8 | 32 53 | 11 10}}
    run: BSTART.TMATMUL.ACC U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 41 48, M#1: U16 shape=16x4 layout=CUBE_M16 | 50 24, N#1: U16 shape=8x8 layout=CUBE_N8 | 27 34 | 57 29}}
    run: BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 2759 2444}}
  - name: ordinary U8
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 25 42, M#1: U8 shape=16x8 layout=CUBE_M16 | 58 31, N#1: U8 shape=16x8 layout=CUBE_N8 | 49 35 | 42 47}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 4169 3529}}
  - name: ordinary U4X2
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 51 39, M#1: U4X2 shape=16x16 layout=CUBE_M16 | 8 11, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 11 8 | 3 9}}
    run: BSTART.TMATMUL.ACC U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 172 202}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E8M0 on the left
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5, M#1: E8M0 shape=16x8 layout=CUBE_M16 | 16, N#1: FP32 shape=4x8 layout=CUBE_N8 | -2.5}}
    run: BSTART.TMATMUL.ACC E8M0; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 on the right
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5, M#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75, N#1: E8M0 shape=16x8 layout=CUBE_N8 | 0.125}}
    run: BSTART.TMATMUL.ACC FP32; B.DATR E8M0, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 59, M#1: U32 shape=16x2 layout=CUBE_M16 | 25, N#1: U16 shape=8x8 layout=CUBE_N8 | 53}}
    run: BSTART.TMATMUL.ACC U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 20, M#1: U16 shape=16x4 layout=CUBE_M16 | 41, N#1: U32 shape=4x8 layout=CUBE_N8 | 34}}
    run: BSTART.TMATMUL.ACC U16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 37, M#1: S8 shape=16x8 layout=CUBE_M16 | 34, N#1: U8 shape=16x8 layout=CUBE_N8 | 28}}
    run: BSTART.TMATMUL.ACC S8; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 17, M#1: U16 shape=16x4 layout=CUBE_M16 | 49, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75}}
    run: BSTART.TMATMUL.ACC U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3, M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5, N#1: S8 shape=16x8 layout=CUBE_N8 | 55}}
    run: BSTART.TMATMUL.ACC E4M3; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: E2M1X2 by E2M1X2, 16 by 1 by 128, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -2.5 | 1.75 | 3.5 | -1.25 | -1.5
        S1: E2M1X2 valid=128x16 repeat
         | -1 2 1 -4 -2
         | -2 -2 4 -2 1
         | 1 2 1 -3 -1
         | 2 1 3 1.5 3
         | 4 1.5 -2 -3 -0.5
         | -4 0.5 -0.5 1.5 -2
         | 1 2 2 0.5 1.5
        S2: E2M1X2 valid=128x1 repeat | 0.5 | 1.5 | -3 | 1 | -4
    run: BSTART.TMATMUL.ACC E2M1X2; B.FPATR TransA; C.B.DIMI 16, 1, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | 5 | -104.25 | -101.25 | 131.25 | 27.75}}
  - name: E1M2X2 by FP16, 32 by 1 by 64, B Shared, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -1.75 | 0.5 | 2 | 3.5 | -2.5
        M#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=1110 valid=32x64 repeat
         | 1.75 -1.75 1.75 1.75 -1.5 -1.25 1.75
         | 0.5 1.75 -1.75 -0.75 1.75 1.75 1.25
         | 0.75 1.5 1.75 1.25 1.5 -0.5 -0.5
         | -1.75 -1.5 1.75 -1.75 -0.5 1.75 1.75
         | 0.75 1.75 -0.75 -1.75 1.75 1.25 1.75
        S1: FP16 valid=64x1 repeat | 2.5 | -3 | -0.75 | 1.5 | -1.75
    run: BSTART.TMATMUL.ACC E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 32, 1, 64; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -7.625 | -6.9375 | -12.25 | -7.9375 | 0xc1690000}}
  - name: S4X2 by S8, 1 by 4 by 128, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 59 -58 -21 -28
        S1: S4X2 valid=1x128 repeat | 5 -6 4 -5 -4 3 6
        S2: S8 valid=4x128 repeat
         | -9 30 -24 -20 48
         | -29 -15 -58 -16 -2
         | 33 -40 -35 -44 -54
         | 41 -6 47 -12 -21
    run: |
      BSTART.TMATMUL.ACC S4X2; B.DATR S8, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 128; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 947 -1230 -1453 493}}
  - name: U4X2 by U8, 2 by 8 by 128, AB Shared, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 shape=16x8 layout=CUBE_M16 | 46 10 56 21 32 42 39 46 | 17 50 52 20 9 14 19 17
        S1: U4X2 valid=2x128 repeat | 11 13 3 5 4 11 7 | 3 9 2 7 8 12 5
        S2: U8 valid=128x8 repeat
         | 46 11 2 16 30 40 38
         | 5 34 23 35 20 45 33
         | 18 52 57 9 4 49 59
         | 8 53 32 42 56 39 51
         | 44 17 37 58 50 3 15
    run: BSTART.TMATMUL.ACC U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 2, 8, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x8 layout=CUBE_M16
         | 24282 33139 29938 31310 31368 35469 39282 24282
         | 20432 28088 25317 26586 26715 29780 33127 20432
  - name: S4X2 by S4X2, 16 by 1 by 64, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 24 | 55 | -58 | 26 | -59
        S1: S4X2 valid=64x16 repeat
         | -2 3 6 3 6
         | 2 -5 -4 4 -6
         | 3 -5 -5 -5 4
         | 3 -6 -4 5 -5
         | 2 -2 2 3 -4
         | -6 2 -2 3 -4
         | -3 6 4 -6 5
        S2: S4X2 valid=1x64 repeat | -3 6 4 -5 -2
    run: BSTART.TMATMUL.ACC S4X2; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | -25 | 96 | -67 | -20 | -23}}
  - name: S8 by S16, 3 by 8 by 37, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x8 layout=CUBE_M16 pe_mask=0001
         | 14 -42 6 28 40 30 21 14
         | 2 -36 58 11 -13 -52 -50 2
         | 47 41 -12 -37 26 -56 8 47
        M#1: S8 shape=16x40 layout=CUBE_M16 pe_mask=0001 valid=3x37 repeat
         | 56 38 21 18 -34 49 -58
         | 43 9 48 19 -55 -57 20
         | 29 -51 26 32 -47 -15 -16
        N#1: S16 shape=40x8 layout=CUBE_N8 pe_mask=0001 valid=37x8 repeat
         | -50 55 7 -3 -48 -49 35
         | 44 24 -22 27 -38 32 -18
         | 12 40 51 -9 43 -2 4
         | 47 20 -8 -31 30 -14 13
         | 26 45 -52 -57 -53 -6 -10
    run: BSTART.TMATMUL.ACC S8; B.DATR S16, Zero; B.FPATR; C.B.DIMI 3, 8, 37; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x8 layout=CUBE_M16 pe_mask=0001
         | 5996 20510 -2598 -5684 -10032 -5008 3457 5996
         | 381 7513 -487 -1846 -4201 -2924 1941 381
         | -6965 -7316 2321 1565 3344 -1471 933 -6965
  - name: S4X2 by S4X2, 1 by 16 by 64, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -12 -33 40 43 -7 -30 31
        S1: S4X2 valid=1x64 repeat | -4 -2 -4 -2 -3 -5 -6
        S2: S4X2 valid=16x64 repeat
         | -3 5 -4 6 -4
         | 6 3 -6 -2 -6
         | -4 -5 3 -2 2
         | -3 -4 5 5 2
         | -4 -5 4 -4 6
         | -3 3 -5 5 6
         | 2 6 -2 3 -2
    run: BSTART.TMATMUL.ACC S4X2; B.FPATR TransB; C.B.DIMI 1, 16, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -28 181 341 -181 163 -290 -320}}
  - name: E2M1X2 by E4M3, 32 by 1 by 64, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 valid=32x1 repeat | -0.75 | 3.5 | -2.5 | -1.25 | 1.5
        S1: E2M1X2 valid=64x32 repeat
         | -2 -1 1 -3 4
         | -3 1.5 4 1 -1
         | -1 -2 2 2 -2
         | -2 -2 0.5 -0.5 -1
         | 1.5 4 -3 1.5 -3
         | 1 0.5 4 -1 -2
         | 2 -1.5 -2 -2 -0.5
        S2: E4M3 valid=64x1 repeat | 0.5 | 1.75 | -3 | 2 | 1.5
    run: |
      BSTART.TMATMUL.ACC E2M1X2; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 valid=32x1 repeat | -12 | 16.25 | 11.375 | -4.375 | -28.75}}
  - name: E1M2X2 by E2M3, 1 by 8 by 67, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -3 2 0.75 -1.5 -3.5 -1.25 -2.5 -3
        M#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | -1.75 -0.5 -1.75 -1.5 -1.25 -1.75 -0.75
        N#1: E2M3 shape=80x8 layout=CUBE_N8 pe_mask=0001 valid=67x8 repeat
         | 1.25 2 2.5 -0.75 0.75 2.5 -0.75
         | 3.5 -1.5 1.5 -1.5 3.5 2 2.5
         | -3.5 -1.75 -0.5 1.25 -0.5 -3.5 -1.25
         | -3 -1.75 2.5 -1.75 -0.5 1.25 -3
         | -0.75 1.5 -2 -1.75 3 -0.5 -3
    run: BSTART.TMATMUL.ACC E1M2X2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 8, 67; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 33.0625 25.625 -71 78.9375 0xc2ecc000 0xc210c000 90.1875 33.0625}}
  - name: HF32 by FP32, 9 by 11 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0010 valid=9x11 repeat
         | 1.25 0.5 1.25 -1.25 2 -1.75 -1.75
         | -2.5 -0.5 2 -3.5 1.5 -1.5 -3.5
         | -1.5 -1.75 -0.75 0.75 2.5 2.5 1.75
         | -3 0.75 -2 -2 3 -0.5 0.75
         | -1.25 2.5 3.5 -1.5 3 3 -3.5
        M#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0010 valid=9x4 repeat
         | 1.75 3 -3.5 -1.75
         | -3.5 0.75 -1.25 -2.5
         | -2 -1.25 -0.5 3.5
         | 1.25 -0.75 3 0.5
         | 2 1.75 -3 2.5
        N#1: FP32 shape=4x16 layout=CUBE_N8 pe_mask=0010 valid=4x11 repeat
         | -2.5 -1.25 -1.5 3.5 -3 2 0.5
         | 1.75 -2 1.75 -2 -0.75 3 0.75
         | -1.25 -3.5 -3.5 -1.5 -3.5 1.25 -2.5
         | -0.5 1.5 -2.5 -1.25 0.5 0.5 -1.5
    run: BSTART.TMATMUL.ACC HF32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 9, 11, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0010 valid=9x11 repeat
         | 7.375 1.9375 20.5 6.3125 5.875 5.5 12.75
         | 10.375 3 19.1875 -12.25 14.5625 -9.0625 2.1875
         | 0.1875 10.25 -6.9375 -7.375 12.9375 -4.125 -4.1875
         | 0xc1370000 -9.0625 0xc1878000 -1.25 0xc1270000 3.75 -7.4375
         | -0.6875 10.75 7.8125 3.375 7.4375 9.75 2.5625
  - name: E1M2X2 by E5M2, 32 by 1 by 16, B Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | 0.5 | -2 | -3.5 | 0.75 | -1.25
        M#1: E1M2X2 shape=32x16 layout=CUBE_M32 pe_mask=1110 valid=32x16 repeat
         | 1.75 -1.75 -1.25 -0.5 -1.75 -0.75 -0.75
         | 1.75 1.75 0.75 1.75 1.75 -1.5 -1.5
         | 1.75 1.75 1.5 1.5 0.5 -1.75 1.25
         | -1.75 0.5 1.75 -1.25 -1.75 -1.75 -0.75
         | 1.25 -0.5 -1.75 1.75 1.75 -1.75 -1.75
        S1: E5M2 valid=1x16 repeat | -0.5 -3 2 -2.5 -3.5
    run: BSTART.TMATMUL.ACC E1M2X2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | 25.25 | -27.75 | -37 | 15.25 | -7.75}}
  - name: E5M2 by E2M3, 32 by 8 by 1, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x8 layout=CUBE_M32 valid=32x8 repeat
         | 2 -3.5 -0.75 -1.75 2 1.5 2
         | -0.5 -3 -1.25 -1.5 -3 1.5 -2.5
         | 0.75 0.5 -0.75 -1.75 -3.5 -1.25 2.5
         | -1.25 -0.5 2 0.5 3 1.75 -1.25
         | -2.5 -3 -3.5 -1.75 0.75 -3.5 1.5
        S1: E5M2 valid=1x32 repeat | -1.25 -1.5 0.75 3 2.5
        S2: E2M3 | 3.5 | -0.5 | 3 | -2 | -0.75 | 1.5 | 1.75 | 3.5
    run: |
      BSTART.TMATMUL.ACC E5M2; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 8, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x8 layout=CUBE_M32 valid=32x8 repeat
         | -2.375 -2.875 -4.5 0.75 2.9375 -0.375 -0.1875
         | -5.75 -2.25 -5.75 1.5 -1.875 -0.75 -5.125
         | 3.375 0.125 1.5 -3.25 -4.0625 -0.125 3.8125
         | 9.25 -2 11 -5.5 0.75 6.25 4
         | 6.25 -4.25 4 -6.75 -1.125 0.25 5.875
  - name: U4X2 by U16, 16 by 2 by 32, B Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=16x2 repeat | 34 36 | 3 41 | 26 9 | 37 38 | 50 19
        M#1: U4X2 shape=32x32 layout=CUBE_M32 pe_mask=0001 valid=16x32 repeat
         | 11 12 3 12 13 11 4
         | 13 7 7 8 6 13 14
         | 5 14 9 4 3 2 8
         | 2 12 5 6 3 10 8
         | 10 14 5 7 9 4 2
        S1: U16 valid=2x32 repeat | 42 37 4 3 18 | 45 57 14 11 23
    run: BSTART.TMATMUL.ACC U4X2; B.DATR U16, Zero; B.FPATR TransB; C.B.DIMI 16, 2, 32; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=16x2 repeat | 6741 9541 | 6760 9692 | 4544 6511 | 4635 6602 | 5270 7453}}
  - name: U8 by U16, 1 by 16 by 32, AB Shared, mask 1110
    given:
      tiles:
        U#1: U32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 49 34 56 18 45 53 24
        S1: U8 valid=1x32 repeat | 18 7 25 36 14 17 51
        S2: U16 valid=32x16 repeat
         | 41 39 48 4 5 31 33
         | 38 47 14 34 24 44 10
         | 15 36 3 50 17 8 12
         | 43 11 28 57 21 16 59
         | 51 30 29 52 32 37 22
    run: BSTART.TMATMUL.ACC U8; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 16, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 28091 25197 18555 28793 14450 20630 20579}}
  - name: FP16 by E5M2, 9 by 5 by 11, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1000 valid=9x5 repeat
         | 2.5 2 -2 3.5 3
         | 0.5 2.5 -1.5 0.5 -2.5
         | 1.75 1.25 0.75 0.75 3
         | -1.75 -1.25 -1.75 -3.5 3
         | -3.5 -2 0.75 1.5 -1.5
        M#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=1000 valid=9x11 repeat
         | -3.5 -1.25 -2 1.5 2.5 3.5 -1.5
         | 1.5 0.5 -3 0.5 -3.5 -2 -0.75
         | -2.5 1.5 -0.75 3 2.5 -0.5 1.75
         | -3 -1.25 1.75 1.75 1.75 -3 -1.25
         | -2 0.75 0.5 -0.75 -2 -3.5 -1.25
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=11x5 repeat
         | 1.25 1.75 -0.5 -2.5 1.5
         | 3 -3.5 2.5 -1.25 -0.5
         | 2 0.75 0.5 3.5 2
         | 1.75 -1.75 1.5 0.75 1.25
         | -3 -3.5 -0.75 1.5 2
    run: BSTART.TMATMUL.ACC FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 9, 5, 11; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1000 valid=9x5 repeat
         | 0xc17f0000 7.9375 -12.375 -15.125 -3.0625
         | 18 23.25 3.5 0xc1570000 -17.125
         | 7.625 0xc1d48000 12.6875 -8.6875 4
         | 0xc1d58000 -14 -8.375 11.5 3
         | 0xc1350000 -7.0625 3 10.25 -16.625
  - name: U4X2 by U16, 17 by 1 by 19, mask 1110
    given:
      tiles:
        U#1: U32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=17x1 repeat | 45 | 57 | 20 | 40 | 42
        M#1: U4X2 shape=32x24 layout=CUBE_M32 pe_mask=1110 valid=17x19 repeat
         | 7 10 3 14 3 13 9
         | 6 6 4 8 8 8 11
         | 12 12 4 2 4 9 10
         | 7 2 7 5 3 13 11
         | 11 2 5 5 6 10 9
        N#1: U16 shape=24x8 layout=CUBE_N8 pe_mask=1110 valid=19x1 repeat | 21 | 59 | 24 | 52 | 40
    run: BSTART.TMATMUL.ACC U4X2; B.DATR U16, Zero; B.FPATR; C.B.DIMI 17, 1, 19; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=17x1 repeat | 5724 | 5416 | 5429 | 4504 | 4696}}
  - name: S8 by S4X2, 3 by 5 by 19, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | -13 19 20 -30 53 | 41 -8 -42 -27 -11 | -35 -3 -17 50 32
        M#1: S8 shape=16x24 layout=CUBE_M16 valid=3x19 repeat
         | -54 10 -32 49 59 50 -5
         | 16 -22 12 46 -20 -9 -51
         | -48 -31 -3 -21 8 58 11
        N#1: S4X2 shape=32x8 layout=CUBE_N8 valid=19x5 repeat
         | 2 6 -6 -3 -6
         | 2 5 -4 -2 -4
         | 4 3 2 3 3
         | -4 -5 -2 3 -5
         | -5 6 -4 6 -5
    run: BSTART.TMATMUL.ACC S8; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 3, 5, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x6 layout=CUBE_M16
         | -104 -179 -530 -43 -796
         | 349 251 288 144 517
         | 142 -465 505 -193 682
  - name: E1M2X2 by FP16, 2 by 16 by 16, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=2x16 repeat
         | 2.5 -2 1.75 -2.5 3 -2 -0.5
         | -3 1.25 1.5 0.5 -1.5 0.75 -3.5
        S1: E1M2X2 valid=16x2 repeat
         | 1.75 1.75
         | -0.5 1.75
         | -1.75 -1.75
         | 1.75 -1.25
         | 0.75 1.75
         | 1.75 -1.25
         | -1.5 -0.5
        S2: FP16 valid=16x16 repeat
         | 3 -1.75 -1.25 0.75 -3.5 0.5 2
         | 3.5 -3 -0.75 0.75 -0.5 -2.5 -1.75
         | 3.5 -1.5 1.5 -2.5 3 2.5 2
         | 0.75 -1.5 1.75 0.5 1.5 -1.25 -1.25
         | -3.5 -3 -2 2 1.75 -2.5 -1.25
    run: |
      BSTART.TMATMUL.ACC E1M2X2; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 2, 16, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 valid=2x16 repeat
         | 15.6875 0xc1310000 -2.5625 -2.875 -6.8125 6.3125 14.0625
         | 0 -12.875 -7.375 10.125 -7.1875 -13.75 0xc1370000
  - name: E3M2 by E3M2, 16 by 16 by 1, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=16x16 repeat
         | 0.75 1.25 1.75 -1.5 -0.5 -2.5 -1.75
         | -3.5 2 0.5 0.75 3.5 -0.5 3.5
         | 1.75 -1.25 1.75 -3 -3 2.5 1.25
         | 0.75 3 1.25 2 0.5 -2 -3
         | 0.75 -2.5 -1.5 -3.5 1.5 -1.5 2
        M#1: E3M2 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 1.5 | -2.5 | -0.5 | -0.75 | -1.25
        S1: E3M2 valid=16x1 repeat | 2 | 1.5 | -0.75 | 3 | 1.25 | -1.75 | 3.5
    run: BSTART.TMATMUL.ACC E3M2; B.FPATR TransB; C.B.DIMI 16, 16, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x16 layout=CUBE_M16 valid=16x16 repeat
         | 3.75 3.5 0.625 3 1.375 -5.125 3.5
         | -8.5 -1.75 2.375 -6.75 0.375 3.875 -5.25
         | 0.75 -2 2.125 -4.5 -3.625 3.375 -0.5
         | -0.75 1.875 1.8125 -0.25 -0.4375 -0.6875 -5.625
         | -1.75 -4.375 -0.5625 -7.25 -0.0625 0.6875 -2.375
  - name: E4M3 by E4M3, 1 by 16 by 4, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | -2 3.5 -3 0.75 1.5 1.75 1.25
        S1: E4M3 | 2.5 | 1.5 | -0.75 | -3.5
        S2: E4M3 valid=16x4 repeat
         | 3.5 3.5 1.25 -2.5
         | 1.25 3 -1.75 1.75
         | 3 -1.25 -2 1.75
         | -1.5 -2 1.5 -0.5
         | -0.75 -2 0.75 3.5
         | -1.5 -2.5 0.75 1.5
         | -0.5 -2 -3 2.5
    run: BSTART.TMATMUL.ACC E4M3; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 19.8125 6.3125 -2 -5.375 0xc1818000 0xc1390000 -9.5}}
  - name: U8 by U8, 17 by 3 by 1, mask 1100
    given:
      tiles:
        U#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat | 23 6 33 | 7 4 15 | 2 31 21 | 25 58 9 | 22 10 35
        M#1: U8 shape=32x4 layout=CUBE_M32 pe_mask=1100 valid=17x1 repeat | 57 | 19 | 23 | 13 | 58
        N#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 7 32 30
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 17, 3, 1; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat
         | 422 1830 1743
         | 140 612 585
         | 163 767 711
         | 116 474 399
         | 428 1866 1775
  - name: U8 by U4X2, 1 by 2 by 32, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 6 46
        S1: U8 valid=32x1 repeat | 4 | 5 | 44 | 49 | 42 | 22 | 28
        S2: U4X2 valid=32x2 repeat | 7 8 | 12 9 | 6 10 | 14 2 | 13 3
    run: |
      BSTART.TMATMUL.ACC U8; B.DATR U4X2, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 9170 5706}}
  - name: E2M3 by E1M2X2, 8 by 2 by 32, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=8x2 repeat | -2.5 1.5 | -3.5 0.75 | -2 -2 | -2.5 3.5 | -1.75 -1.25
        S1: E2M3 valid=32x8 repeat
         | -2 1.25 -3 2 -2.5
         | -2.5 3.5 -2.5 2 -0.75
         | 1.75 3 -3.5 -0.75 0.5
         | 1.5 -1.5 -0.5 1.5 -1.75
         | -0.5 2.5 0.75 -1.5 -1.75
         | 2 3.5 1.25 -3 -3.5
         | 1.25 -1.75 3 -0.75 1.25
        S2: E1M2X2 valid=2x32 repeat | 1.75 1.75 0.5 1.75 1.75 | 1.75 -1.75 1.5 -1.25 1.75
    run: |
      BSTART.TMATMUL.ACC E2M3; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=8x2 repeat
         | 3.3125 5.5625
         | 70.9375 25.4375
         | 0xc22e4000 0xc17d0000
         | 1.0625 2.3125
         | 0xc272c000 0xc1b18000
  - name: E3M2 by E4M3, 1 by 16 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 2 0.75 1.5 -0.5 -3 1.75 1.25
        M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -1.25 -2 1.5
        N#1: E4M3 shape=16x16 layout=CUBE_N8 pe_mask=1110 valid=3x16 repeat
         | 0.75 0.5 -3 1.25 1.5 1.75 -3
         | -1.5 0.5 3 -2 -3.5 -0.5 2
         | -1.25 -1.5 2.5 -0.75 1.75 1.75 -3.5
    run: BSTART.TMATMUL.ACC E3M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 16, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 2.1875 -3.125 3 0.8125 4.75 3.1875 -4.25}}
  - name: FP16 by E1M2X2, 1 by 3 by 16, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 2.5 1.25 0.5
        M#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | -0.75 -2 1.25 1.75 2.5 3 1.5
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 valid=16x3 repeat
         | -1.75 -1.25 1.75
         | -0.5 -1.75 -1.75
         | -1.75 -1.75 1.5
         | -0.5 1.25 1.75
         | -1.75 -0.75 1.5
    run: BSTART.TMATMUL.ACC FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 16; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -14 0xc1390000 12.4375}}
  - name: FP16 by FP16, 8 by 1 by 4, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc06d0b65 | 0x40872036 | 0xc01ae668 | 0xbf2d67be | 0xc0acff61 | 0xc06d0b65 | 0x40872036 | 0xc01ae668
        S1: FP16 valid=4x8 repeat
         | 0.732 3.166 0.882 -0.967 -0.4187
         | 0.911 -0.7 0.2827 -1.171 3.777
         | 0.693 0xc2e8 -0.501 -0.3086 0.8096
         | 0x479c 0.909 -0.476 0.3901 -0.6753
        S2: FP16 | -1.128 | -1.816 | 1.947 | -1.343
    run: BSTART.TMATMUL.ACC FP16; B.FPATR TransA; C.B.DIMI 8, 1, 4; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc170d86f | 0xc0c0b018 | 0xc08878ed | 0x3fb5240c | 0xc114fd7c | 0xc170d86f | 0xc0c0b018 | 0xc08878ed
  - name: FP32 by BF16, 2 by 2 by 16, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0.75 -2 | 3.5 -1.75
        S1: FP32 valid=16x2 repeat
         | -3 3.5
         | -0.75 -1.5
         | 2.5 -0.5
         | 1.75 -1.5
         | 2 3.5
         | -0.5 -2.5
         | 3 1.25
        S2: BF16 valid=2x16 repeat | 0.5 0.5 -1.75 0.75 -2 | -2.5 3 3.5 -1.25 3
    run: |
      BSTART.TMATMUL.ACC FP32; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 3.375 13 | 0xc1310000 36.4375}}
  - name: HF32 by HF32, 2 by 8 by 4, AB Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110
         | 1.25 0.5 1.75 3.5 -1.5 0.75 1.75 1.25
         | -2.5 -2.5 3 -2 -3.5 -3 0.5 -2.5
        S1: HF32 | -3.5 -3 -1.5 -2.5 | 1.75 0.75 1.25 -2
        S2: HF32
         | 1.5 -2 -1.75 -2.5
         | -2 -2.5 -0.5 -1.75
         | -1.5 1.5 -1.5 -0.5
         | -3 0.75 -2 -3.5
         | -2.5 -0.5 -0.75 -3.5
         | 1.25 3.5 2 3
         | 1.25 -0.5 -0.75 2.5
         | 1.5 -2 -1.75 -2.5
    run: BSTART.TMATMUL.ACC HF32; B.FPATR TransB; C.B.DIMI 2, 8, 4; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110
         | 10.875 20.125 6 23.5 18.625 -24.625 -6.25 10.875
         | 1.4375 -5 0.625 -2.1875 -2.1875 -1.6875 -3.625 1.4375
  - name: HiF8 by E5M2, 1 by 5 by 8, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0001 | 0xbf8eacb5 0x40afc5e9 0xc0c085ba 0xbfaf09a8 0xbfca907f
        M#1: HiF8 shape=32x8 layout=CUBE_M32 pe_mask=0001 | 1.75 4 0.4375 -0.8125 -3.5 2.25 3.75 1.75
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 valid=8x5 repeat
         | -1.25 0.75 -0.375 -0.25 0.3125
         | 0.5 -5 0.25 -0.375 -0.5
         | -0.625 5 -0.3125 0.625 -7
         | 0.5 1 0.25 -0.4375 -5
         | 2.5 -3 -5 -1.5 7
    run: BSTART.TMATMUL.ACC HiF8; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 5, 8; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0001 | 0xc14c3596 0xc11a1d0c 0x41308d23 0x3fd97658 0xc21fd484}}
  - name: E1M2X2 by HiF8, 17 by 1 by 1, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 1.25 | 2.5 | 2 | 3 | -0.75
        M#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 1.75 | -0.5 | -1.75 | 1.5 | -1.75
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 0.75
    run: BSTART.TMATMUL.ACC E1M2X2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 17, 1, 1; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 2.5625 | 2.125 | 0.6875 | 4.125 | -2.0625}}
  - name: E5M2 by E5M2, 9 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 valid=9x2 repeat | -3 1.75 | 3 0.75 | -0.75 -0.5 | -2.5 -1.5 | 2 -1.75
        M#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=1110 valid=9x4 repeat
         | 1.25 -0.75 3 -1.75
         | 2 -0.5 -2.5 -1.5
         | -1.25 0.75 1.25 -3
         | -3.5 0.75 1.5 3.5
         | -2.5 1.75 1.5 -0.5
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -2 -0.5 | -1.75 -3 | 0.75 1.25 | -3.5 2.5
    run: BSTART.TMATMUL.ACC E5M2; B.FPATR; C.B.DIMI 9, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 valid=9x2 repeat
         | 4.1875 2.75
         | 3.25 -5.625
         | 11.875 -8.0625
         | -7.9375 8.625
         | 6.8125 -5.125
  - name: BF16 by HF32, 16 by 1 by 1, B Shared, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=16x1 repeat | 1.75 | 1.25 | -3.5 | -0.5 | 1.5
        M#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0010 valid=16x1 repeat | 1.25 | 0.5 | 1.5 | -1.75 | 0.75
        S1: HF32 | -3.5
    run: BSTART.TMATMUL.ACC BF16; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 16, 1, 1; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=16x1 repeat | -2.625 | -0.5 | -8.75 | 5.625 | -1.125}}
  - name: E2M1X2 by FP32, 5 by 5 by 11, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0001
         | 2.5 -0.5 -3.5 -1.5 -3.5
         | -1.75 -0.75 2 1.25 -3
         | -2 1.25 -0.75 -1.75 -1.5
         | -3 -3.5 -0.5 3 0.75
         | -2 0.5 1.5 -2.5 1.75
        M#1: E2M1X2 shape=32x16 layout=CUBE_M32 pe_mask=0001 valid=5x11 repeat
         | -2 -1.5 1 -4 -1.5 1 2
         | 4 -1 -0.5 2 -2 2 -1.5
         | -0.5 1 -2 -1 -0.5 -1 3
         | 3 -2 2 2 -4 2 -4
         | 2 -3 3 1 -0.5 1.5 -1
        N#1: FP32 shape=12x8 layout=CUBE_N8 pe_mask=0001 valid=11x5 repeat
         | 2.5 3.5 -1.5 -0.75 -1.5
         | -1.25 -2.5 -0.75 0.5 2.5
         | 2 -1.25 -2 3 1.75
         | 1.75 -3.5 2 1.75 -0.5
         | -0.5 0.75 -1.5 -1.25 -3
    run: BSTART.TMATMUL.ACC E2M1X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 5, 5, 11; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0001
         | -22 0.875 -4.625 -9.5 7.75
         | 31.375 23.75 -9.375 9.375 -8.125
         | -17 -16.25 8.75 -2.25 15.375
         | 33 28.25 -13.5 12.25 -10
         | 19.5 28.875 -20 0.5 -12.75
  - name: E3M2 by HF32, 2 by 16 by 2, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=2x16 repeat
         | 1.5 3.5 -0.5 3.5 -0.75 1.25 -3
         | 1.75 2 -2 -1.75 0.75 -2.5 -1.25
        M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -0.5 -3 | -0.75 -2.5
        S1: HF32 valid=16x2 repeat
         | -0.5 -3
         | 2.5 -0.75
         | -1.5 -2
         | 1.75 3.5
         | -1.5 3
         | -0.75 0.5
         | -2 -3.5
    run: BSTART.TMATMUL.ACC E3M2; B.DATR HF32, Zero; B.FPATR TransB; C.B.DIMI 2, 16, 2; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=2x16 repeat
         | 10.75 4.5 6.25 -7.875 -9 0.125 8.5
         | 9.625 2 4.125 0xc13d0000 -5.625 -3.1875 9
  - name: E5M2 by FP16, 8 by 4 by 2, B Shared, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 valid=8x4 repeat
         | 0.75 -0.5 2.5 -0.5
         | 0.75 -1.25 -1.75 -3.5
         | 3 -1.25 0.5 -2
         | -2 -2.5 3.5 -2.5
         | 1.75 1.5 1.25 -3
        M#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=8x2 repeat | 3 2.5 | -3.5 0.75 | 0.5 -0.5 | -1.25 1.75 | -1.75 -3.5
        S1: FP16 | 1.75 -3.5 -0.75 1.25 | -3 -2 0.5 1.5
    run: BSTART.TMATMUL.ACC E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 8, 4, 2; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 valid=8x4 repeat
         | -1.5 -16 1.5 7
         | -7.625 9.5 1.25 -6.75
         | 5.375 -2 -0.125 -2.125
         | -9.4375 -1.625 5.3125 -1.4375
         | 9.1875 14.625 0.8125 0xc1270000
  - name: TF32 by E1M2X2, 1 by 8 by 1, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 | 0xc0b0d071 0xc0aa14ce 0x3f659d27 0xbfe32127 0x3fe4945a 0x4052252f 0x3eba7f20 0xc0b0d071
        S1: TF32 | 0.3337
        S2: E1M2X2 | -1.75 1.25 1.5 -1.75 1.75 1.5 0.25 -1.75
    run: |
      BSTART.TMATMUL.ACC TF32; B.DATR E1M2X2, Zero; B.FPATR TransA; C.B.DIMI 1, 8, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x8 layout=CUBE_M16 | 0xc0c380f1 0xc09cbb4e 0x3fb2e294 0xc016f194 0x4017ab2d 0x40722f2f 0x3ee53720 0xc0c380f1}}
  - name: FP32 by FP32, 1 by 8 by 4, AB Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0xbfbe9487 0x3fe2f76b 0xc081aaa9 0xc088bc5f 0xbebac581 0xbffd3ff0 0x3f728723 0xbfbe9487
        S1: FP32 | 0x403e1435 0xbef90a30 0xc0f0d3c3 0x3e8aee03
        S2: FP32
         | 0xbf3d51ad 0x3faa624f 0xc0434c98 0xbf280e58
         | 0x4093cf44 0x4002d718 0x4019f1b6 0xc075a157
         | 0xbf08a0ba 0xbfe82132 0x4067847a 0xc0e19c57
         | 0x3f78e2bb 0x3ef37e7c 0xbede3313 0xc04f664b
         | 0xbf5ba0be 0x3f3a417d 0xbec04237 0x3f22caad
         | 0xc0cc2d18 0xbfecd5d9 0x3ff419c4 0xbf2b6638
         | 0x3fba5834 0x3ecc39dd 0x3ecbe7c7 0xc066ff88
         | 0xbf3d51ad 0x3faa624f 0xc0434c98 0xbf280e58
    run: BSTART.TMATMUL.ACC FP32; B.FPATR TransB; C.B.DIMI 1, 8, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0x4193a30e 0xc094b160 0xc207920b 0x3f451796 0xbe894a37 0xc20a3fc3 0x3f8cde44 0x4193a30e
  - name: FP16 by E2M3, 1 by 2 by 32, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -1.25 -3
        M#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | 3 1.25 1.75 -2.5 -0.5 1.5 -0.75
        S1: E2M3 valid=2x32 repeat | -1.75 -0.75 0.5 -2 2.5 | 0.5 -1.75 -1.5 -1.25 -2.5
    run: BSTART.TMATMUL.ACC FP16; B.DATR E2M3, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 32; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -1.75 -28.125}}
  - name: FP32 by E3M2, 2 by 4 by 1, AB Shared, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
         | 0x3f868e3f 0xc0634179 0xbfb48149 0x3fe05a2f
         | 0xc00b4dc5 0xbfed08f0 0x3eed2a12 0x40764dc9
        S1: FP32 | 0x3f00eb63 | 0x40a8337b
        S2: E3M2 | -1.25 -1 3.5 5
    run: BSTART.TMATMUL.ACC FP32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 2, 4, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
         | 0x3ed7ec84 0xc081be29 0x3eb46a91 0x4088a9aa
         | 0xc10bf39e 0xc0e375b7 0x4196e1b4 0x41f10a13
  - name: TF32 by E2M3, 2 by 4 by 1, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100
         | 0x3fd391e3 0x40089eb6 0x40ea7dca 0xbf9aa749
         | 0x400b87a5 0x3e958375 0x3fc9c07b 0x3fc4aa58
        M#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 2.19 | 2.768
        S1: E2M3 | -7 | 3.25 | -7 | -0.375
    run: BSTART.TMATMUL.ACC TF32; B.DATR E2M3, Zero; B.FPATR TransB; C.B.DIMI 2, 4, 1; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100
         | 0xc15ac5c4 9.25041 0xc0fff236 0xc001dfa4
         | 0xc1898b0b 0x4114961c 0xc18e5ff8 0x3eff4960
  - name: E2M3 by HiF8, 1 by 4 by 8, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x3fb98e7f 0x40349f7a 0xc0ec524f 0xc076d83b
        M#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 5.5 -1.375 -1 0.375 -0.25 -0.25 2.5 5.5
        N#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=0001 valid=8x4 repeat
         | 2 -0.75 -7 6
         | 2.5 -0.9375 3 -0.6875
         | 0.375 5 -2.25 -0.25
         | 1.125 -0.9375 3.75 0xb3
         | -7.5 6.5 0.6875 6.5
    run: BSTART.TMATMUL.ACC E2M3; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 4, 8; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x4195f8e8 0x4192d3ef 0xc2469a4a 0x41bfecf9}}
  - name: TF32 by E5M2, 2 by 2 by 8, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc098d86d 0xbfba8a0e | 0x4029ad36 0xbf516ec9
        S1: TF32
         | 0.2854 0.5884
         | 2.361 0.562
         | -2.9375 -1.563
         | 6.598 -2.236
         | -3.377 -1.39
         | -0.6934 0xc0bb0000
         | -5.785 -0.2544
         | 0.2854 0.5884
        S2: E5M2 valid=8x2 repeat | -0.75 -5 | 5 0.875 | -3 -5 | 7 0.25 | 3 0.875
    run: |
      BSTART.TMATMUL.ACC TF32; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 2, 2, 8; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x41b35b04 0x4118aabe | 0xc10c4632 0x41e6a08a}}
  - name: E3M2 by BF16, 8 by 1 by 1, B Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc07d2197 | 0xc0081c96 | 0xc0d544ff | 0xbec818bf | 0x3e816ef0 | 0xc07d2197 | 0xc0081c96 | 0xc0d544ff
        M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.5 | 2 | 1 | 0.4375 | 1.5 | -0.5 | 2 | 1
        S1: BF16 | 0.8
    run: BSTART.TMATMUL.ACC E3M2; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 1; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc08b60cc | 0xbf067258 | 0xc0bba4ff | 0xbd25c5f8 | 0x3fba1bbc | 0xc08b60cc | 0xbf067258 | 0xc0bba4ff
  - name: U16 by U8, 1 by 4 by 1, AB Shared, AB transposed, mask 1100
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x72a92759 0x4e9d015e 0x7f25dc4b 0x708c8d9e, S1: U16 | 20293, S2: U8 | 34 | 210 | 145 | 71}}
    run: |
      BSTART.TMATMUL.ACC U16; B.DATR U8, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x72b3ae83 0x4ede07f8 0x7f52c260 0x70a289c1}}
  - name: BF16 by FP32, 5 by 4 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110
         | -0.5 -1.75 3.5 0.5
         | 2.5 3 -1.25 -0.5
         | -2.5 -1.5 2 -0.75
         | 3.5 -2.5 1.5 2
         | 3 1.5 0.75 -3
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -3 -1.75 | 1.5 3.5 | -0.5 2 | -0.75 -2.5 | 1.25 3.5
        N#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | 0.5 3.5 -2 -2.5 | -1.25 3 -0.75 -1.5
    run: BSTART.TMATMUL.ACC BF16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 5, 4, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110
         | 0.1875 -17.5 10.8125 10.625
         | -1.125 18.75 -6.875 -9.5
         | -5.25 2.75 1.5 -2.5
         | 6.25 -12.625 4.875 7.625
         | -0.75 16.375 -4.375 -11.375
  - name: E4M3 by FP32, 2 by 1 by 2, B Shared, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0x3ff78eaf | 0xbf056c9d
        M#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0.28125 -0.4375 | 0xab 1.5
        S1: FP32 | 0xbf13daf9 | 0xc0b08e53
    run: BSTART.TMATMUL.ACC E4M3; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 2, 1, 2; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0x4085ef3d | 0xc1099454}}
  - name: HiF8 by HiF8, 2 by 2 by 1, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbed63ab5 0xbee8b4b4 | 0x3fabf0ec 0xbeccb375, S1: HiF8 | 3.25 | 0.25, S2: HiF8 | -1.125 | 6.5}}
    run: BSTART.TMATMUL.ACC HiF8; B.FPATR TransB; C.B.DIMI 2, 2, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc08263ab 0x41a55d2d | 0x3f87f0ec 0x3f9cd323}}
  - name: TF32 by TF32, 2 by 2 by 1, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc09772e9 0x40eebc76 | 0xc06f33ac 0xbfe08099
        S1: TF32 | -2.924 -3.246
        S2: TF32 | -6.027 | -0.4543
    run: BSTART.TMATMUL.ACC TF32; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x414e3e04 0x410c9f7a | 0x417d3ea5 0xbe8ee304}}
  - name: E5M2 by TF32, 3 by 4 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 | 2 -1.75 2.5 0.75 | -3.5 -1.5 0.5 -1.25 | 1.75 2 3.5 -0.75
        M#1: E5M2 shape=32x4 layout=CUBE_M32 | 1.25 -2.5 | 3 -0.5 | -1.75 -1.5
        N#1: TF32 shape=4x8 layout=CUBE_N8 | 3.5 2.5 -0.5 2 | -1.5 -1.75 -1.25 3
    run: BSTART.TMATMUL.ACC E5M2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 3, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x4 layout=CUBE_M32
         | 10.125 5.75 5 -4.25
         | 7.75 6.875 -0.375 3.25
         | -2.125 0.25 6.25 -8.75
  - name: E5M2 by HiF8, 2 by 1 by 2, AB Shared, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbebfefb7 | 0x3f58a162, S1: E5M2 | 1.5 4 | 1.75 -0.75, S2: HiF8 | 1.375 | 0xb1}}
    run: BSTART.TMATMUL.ACC E5M2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 2, 1, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x3f100824 | 3.4634}}
  - name: HiF8 by FP16, 1 by 8 by 2, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 0xbea4c4d5 0xbf37882a 0x3ee8e246 0xbf9a6395 0xc0b90035 0xbfb10368 0xc0535453 0xbea4c4d5
        S1: HiF8 | 2.75 | -3.5
        S2: FP16
         | -7.777 -3.832 0.5474 6.7 0xc56c -0.4312 2.967 -7.777
         | 0.3472 -4.383 -2.375 -5.38 -0.4175 4.066 -3.318 0.3472
    run: |
      BSTART.TMATMUL.ACC HiF8; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 1, 8, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 0xc1b76593 0x4082b6fa 10.2726 0x42102be4 0xc199d78d 0xc1866876 0x4183c476 0xc1b76593
  - name: S16 by S4X2, 1 by 8 by 2, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0x104a03c1 0x734e8838 0x43167b83 0x29dd0d33 0x41a44a6e 0x95f0bebe 0xc02b39fc 0x104a03c1
        M#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 22281 1724
        S1: S4X2 | -7 6 | 5 -1 | 7 -2 | 1 3 | -7 -1 | -6 6 | -6 3 | -7 6
    run: BSTART.TMATMUL.ACC S16; B.DATR S4X2, Zero; B.FPATR TransB; C.B.DIMI 1, 8, 2; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0x1047caea 0x735034a9 0x4318cf4a 0x29dd7870 0x41a1e273 0x95eedcf0 0xc02943fa 0x1047caea}}
  - name: E2M1X2 by HF32, 1 by 2 by 1, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x3f1ffef5 0x3f2f3751, S1: E2M1X2 | -1.5, S2: HF32 | -1.7134 | 7.424}}
    run: |
      BSTART.TMATMUL.ACC E2M1X2; B.DATR HF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0x404c7bbd 0xc127388b}}
  - name: E3M2 by E2M1X2, 1 by 2 by 1, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x4035f715 0x405b6848, S1: E3M2 | 0.25, S2: E2M1X2 | 1.5 -6}}
    run: |
      BSTART.TMATMUL.ACC E3M2; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x404df715 0x3ff6d090}}
  - name: E4M3 by HF32, 1 by 2 by 1, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x3edfd3f1 0xc0a986c4, S1: E4M3 | -2.75, S2: HF32 | -3.452 | 0.8044}}
    run: |
      BSTART.TMATMUL.ACC E4M3; B.DATR HF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x411ee3a0 0xc0f05144}}
  - name: FP32 by E2M1X2, 1 by 1 by 2, AB Shared, A transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbf64122b, S1: FP32 | 0xbef945b5 | 0x40c83af3, S2: E2M1X2 | -2 | -4}}
    run: |
      BSTART.TMATMUL.ACC FP32; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 1, 1, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc1c79157}}
  - name: HF32 by E4M3, 1 by 1 by 2, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xbeb10095, S1: HF32 | 4.62 | 0.2715, S2: E4M3 | -7.5 | -1.5}}
    run: |
      BSTART.TMATMUL.ACC HF32; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 1, 1, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc20d9601}}
  - name: HiF8 by E1M2X2, 8 by 2 by 2, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=8x2 repeat | 1.75 3 | 1.25 -1.5 | 1.25 0.75 | -3 0.5 | 1.75 0.5
        S1: HiF8 valid=2x8 repeat | -1.75 2.5 0.5 -0.75 3.5 | -1.75 2 -1.5 -1.5 -3
        S2: E1M2X2 | -1.75 1.75 | -1.75 0.5
    run: |
      BSTART.TMATMUL.ACC HiF8; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=8x2 repeat
         | 1.75 5.1875
         | 0.375 -4.875
         | -2.25 -0.875
         | -4.3125 1.0625
         | -9.625 -7.125
  - name: HiF8 by E2M3, 8 by 2 by 2, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=8x2 repeat | -1.75 1.25 | 2.5 0.5 | 1.5 1.5 | 3 -1.25 | 2 0.75
        S1: HiF8 valid=2x8 repeat | -1.75 3 -2 -0.5 -3 | -0.5 -0.75 -2.5 -0.75 1.25
        S2: E2M3 | -0.75 1.75 | 3 1.5
    run: |
      BSTART.TMATMUL.ACC HiF8; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=8x2 repeat
         | -1.3125 -4.75
         | -1.0625 8.375
         | -1.375 -8.25
         | 2.0625 -3.875
         | 6.4375 -6.375
  - name: E1M2X2 by E1M2X2, 2 by 1 by 1, AB Shared, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc0981387 | 0x3f6d8a8e, S1: E1M2X2 | 1 | -0.75, S2: E1M2X2 | -1.5}}
    run: BSTART.TMATMUL.ACC E1M2X2; B.FPATR; C.B.DIMI 2, 1, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc0c81387 | 0x400362a4}}
  - name: E4M3 by E3M2, 1 by 1 by 1, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 | 0xc00c6925
        M#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0.25
        N#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 1.5
    run: BSTART.TMATMUL.ACC E4M3; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 | 0xbfe8d24a}}
  - name: TF32 by FP16, 2 by 1 by 1, AB Shared, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xbfd40485 | 0x40b57323, S1: TF32 | 5.707 | -0.765, S2: FP16 | -0.4758}}
    run: BSTART.TMATMUL.ACC TF32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 2, 1, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc08be723 | 6.03438}}
  - name: E3M2 by FP32, 1 by 1 by 1, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2.90601, S1: E3M2 | -7, S2: FP32 | 0xbf2ba49d}}
    run: |
      BSTART.TMATMUL.ACC E3M2; B.DATR FP32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x40f32e12}}
  - name: HF32 by BF16, 1 by 1 by 1, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x40ee1e39, S1: HF32 | 0.2855, S2: BF16 | 0.73}}
    run: |
      BSTART.TMATMUL.ACC HF32; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x40f4caca}}
  - name: S16 by S16, 1 by 2 by 8, AB Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x67be4d03 0x267501c8
        S1: S16 | -14375 15137 -26132 -17099 24880 -5903 -20166 -14375
        S2: S16 valid=2x8 repeat
         | -3189 -24484 -9428 -30942 8494
         | 17721 12507 1838 1244 -19394
    run: BSTART.TMATMUL.ACC S16; B.FPATR TransB; C.B.DIMI 1, 2, 8; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xb5d4e8eb 0xead2be2d}}
  - name: FP32 by E4M3, 1 by 5 by 3, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1000 | 0x3e855e29 0x3ef78492 0xbf53a7bb 0xbebb2acd 0xbeffe325
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc0a7dbad 0xbfb48fd3 0xbf476030
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | -0.5 -1.25 1 -0.25 -0.5
         | 3.25 -1.875 0.46875 -3.75 0xad
         | -1.625 6.5 -2.25 -2 0xab
    run: BSTART.TMATMUL.ACC FP32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1000 | 0xbedf198c 0x4093f025 0xc09f6672 7.79335 0x403daec3}}
  - name: E2M3 by E5M2, 1 by 4 by 2, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0x4046761d 0x3f756659 0x3f752190 0x4038d919
        M#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 2 3.5
        S1: E5M2 | 1.25 -1 | 0.25 -0.375 | -3 -3.5 | 3 -7
    run: BSTART.TMATMUL.ACC E2M3; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 2; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0x4006761c 0x3e159960 0xc18a56f4 0xc179c9ba}}
  - name: S16 by S8, 2 by 4 by 2, AB Shared, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110
         | 0x9a0c82ab 0x4e631ba5 0x1d4829bb 0x29b4cd8e
         | 0x05acd446 0x756025b1 0xb85db22c 0xb4521c84
        S1: S16 | 30701 12503 | -21199 19840
        S2: S8 | -106 -93 89 95 | -109 -113 -67 41
    run: BSTART.TMATMUL.ACC S16; B.DATR S8, Zero; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110
         | 0x99c60efe 0x4e21fba5 0x1d6512db 0x29e920f0
         | 0x05ae1e7c 0x755c0564 0xb82c9fb5 0xb43fcb33
  - name: S4X2 by S16, 2 by 4 by 2, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | 0x70a6ab43 0xca7ef6af 0xfa01f72e 0xfb4dd429
         | 0x33a390b2 0x894ddd92 0xbf294424 0xb4f8c4f6
        S1: S4X2 | -6 -7 | -4 1
        S2: S16 | -20093 29370 | 11113 2459 | 1406 7055 | 25476 3749
    run: |
      BSTART.TMATMUL.ACC S4X2; B.DATR S16, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | 0x70a6b749 0xca7dcbcd 0xfa0167fe 0xfb4b447d
         | 0x33a628d7 0x894cb74e 0xbf293941 0xb4f61aff
  - name: U4X2 by U4X2, 2 by 4 by 2, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | 0xbd5a2aa7 0xf5a25091 0xa6a94613 0x98abac81
         | 0x45707c6e 0xeee52454 0xf9e14789 0xa60d8272
        S1: U4X2 | 1 12 | 2 10
        S2: U4X2 | 5 9 3 1 | 10 7 7 15
    run: BSTART.TMATMUL.ACC U4X2; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | 0xbd5a2ac0 0xf5a250a8 0xa6a94624 0x98abaca0
         | 0x45707d0e 0xeee52506 0xf9e147f3 0xa60d8314
  - name: E4M3 by BF16, 2 by 2 by 4, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbefc7c61 0x40a428e3 | 0x3fa8d594 0xbea153e9
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 1.875 -2.25 -0.375 -0.25 | -1.25 -2.25 -1.375 6.5
        S1: BF16 | -0.684 0xc007 2.875 -0.7 | 0xbef4 -6.8125 0x3fc6 -1.305
    run: BSTART.TMATMUL.ACC E4M3; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x40045874 0x419a7c39 | 0xbfca0a6c 0x40a00ac2}}
  - name: FP16 by HiF8, 2 by 2 by 4, AB Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x3f62657b 0x4043b31d | 0xbeafd389 0xbf99e409
        S1: FP16 | -2.4 -1.177 1.722 -0.3022 | 0.3655 -6.055 -5.59 3.896
        S2: HiF8 | -2.25 -2.5 -1.25 3.5 | 5.5 -2.25 -2 -6
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x40c08cb0 0xc1120639 | 0x420a6249 0x400ed400}}
  - name: BF16 by BF16, 1 by 4 by 2, AB Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x3f16bef5 0xc0da4276 0xc04a1195 0xc0fd04d5
        S1: BF16 | 0xc051 0xc045
        S2: BF16
         | 6.59375 0x3ffe
         | 0xc03f 0x3fbe
         | 0x3ea4 3.3125
         | 0x4051 -0.3125
    run: BSTART.TMATMUL.ACC BF16; B.FPATR TransB; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc1d86a88 0xbfd269d8 0xc16664e5 0xc18cdfb5}}
  - name: E1M2X2 by TF32, 1 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x40ecdd1d 0x3e8f2923
        M#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 1.25 1 -1 -1.25
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | -3.842 3.428 | 4.004 2.4 | 2.584 0.4204 | -7.105 7.81
    run: BSTART.TMATMUL.ACC E1M2X2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x414e6c8e 0xc04ddadc}}
  - name: E2M1X2 by BF16, 1 by 2 by 4, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xc0d4ce29 0xc06a5ca7
        M#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | 3 4 -1 -3
        S1: BF16 | 0x407b 0x3ec4 0xc00f 0x3fea | -0.625 7.3125 6.71875 0xbff6
    run: BSTART.TMATMUL.ACC E2M1X2; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x405963b0 0x41b6146b}}
  - name: FP16 by TF32, 1 by 4 by 2, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc09075db 0x400b9c9f 0x3ea07600 0x3feb2c79
        S1: FP16 | -0.3245 | 4.09
        S2: TF32 | 0.6265 1.646 -0.6816 6.23 | -1.024 0xc0c08000 0.7207 3.162
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR TF32, Zero; B.FPATR TransA; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc10e847c 0xc1b7a563 0x405edb3a 0x414bf8ec}}
  - name: HF32 by E2M1X2, 1 by 2 by 4, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x3eb47c51 0x3ff53989
        S1: HF32 | -2.556 | -3.7 | 1.696 | 0.5571
        S2: E2M1X2 | -0.5 -1 | 0.5 -6 | -0.5 2 | -6 0.5
    run: |
      BSTART.TMATMUL.ACC HF32; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc08d223b 0x41f2be18}}
  - name: HF32 by E3M2, 1 by 2 by 4, B Shared, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x4009f6b9 0x3fa7027f
        M#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -0.3837 -0.455 -1.4 3.001
        S1: E3M2 | 0.875 0.75 | 3 -2 | 1.25 0.3125 | -0.25 -0.875
    run: BSTART.TMATMUL.ACC HF32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1000; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc002e187 0xbf917581}}
  - name: TF32 by HiF8, 1 by 2 by 4, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x4006513f 0xbe840bbc
        S1: TF32 | 1.011 | 1.945 | 4.508 | -0.2507
        S2: HiF8 | -0.25 -6.5 -7.5 4.5 | 0.28125 0.625 -1.75 3.75
    run: |
      BSTART.TMATMUL.ACC TF32; B.DATR HiF8, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc236f10c 0xc0f2c67c}}
  - name: E2M3 by TF32, 3 by 2 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010
         | 0xbfdd75e5 0xc03573b7
         | 0xbec0dee7 0x3f0fa02c
         | 0xbf33bcda 0x3ec7675d
        M#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 2.75 5 | 4 2.25 | -3.5 0.375
        N#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0010 | 3.998 0.6943 | 1.651 -0.627
    run: BSTART.TMATMUL.ACC E2M3; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 3, 2, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010
         | 0x418c2ba2 0xc081efdc
         | 0x419aa604 0x3ff6c016
         | 0xc161374e 0xc011a714
  - name: BF16 by E2M1X2, 1 by 2 by 4, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x40d39229 0x40025d07, S1: BF16 | 1.695 | 0x3e84 | 0x3fd2 | 0x3f24, S2: E2M1X2 | 2 4 -3 -2 | 1.5 -1.5 1.5 6}}
    run: |
      BSTART.TMATMUL.ACC BF16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0x409a9228 0x4127f742}}
  - name: BF16 by E3M2, 1 by 2 by 4, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x3feec3fb 0xc01697c9
        S1: BF16 | -0.26 | 0x4003 | -0.4 | 0x3fea
        S2: E3M2 | -2.5 0.5 -1 2.5 | -7 4 1.5 1.75
    run: |
      BSTART.TMATMUL.ACC BF16; B.DATR E3M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x41082480 0x4124060e}}
  - name: BF16 by E4M3, 1 by 2 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc056603d 0xc0cfa947
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -0.73 0x3f12 3.8125 0.84375
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 0.5 -6.5 | -6.5 0.34375 | 5.5 -1.875 | 7.5 0.34375
    run: BSTART.TMATMUL.ACC BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x419efff8 0xc10675a4}}
  - name: E2M3 by FP16, 1 by 2 by 4, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbe8cc37d 0xbffdfae0
        S1: E2M3 | 1.375 | -2.25 | 3.25 | -0.75
        S2: FP16 | -7.066 2.043 3.74 -0.6333 | -5.88 -7.535 2.375 0.3132
    run: |
      BSTART.TMATMUL.ACC E2M3; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbffa84e0 0x4165ec64}}
  - name: E4M3 by E2M1X2, 1 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc0658a95 0xbfe6ca41
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 3.5 2 0.625 0xaf
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 | 4 4 | 4 0.5 | -1.5 0.5 | -6 0.5
    run: BSTART.TMATMUL.ACC E4M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x41a24eae 0x415466b8}}
  - name: U16 by U4X2, 1 by 2 by 4, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 | 0x790add6b 0x2f2d5cbc
        M#1: U16 shape=16x4 layout=CUBE_M16 | 47505 63502 3290 578
        S1: U4X2 | 15 5 10 1 | 12 5 14 9
    run: BSTART.TMATMUL.ACC U16; B.DATR U4X2, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 0x791b17f6 0x2f3bb00c}}
  - name: E5M2 by E1M2X2, 2 by 2 by 2, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc02c19c7 0xc07ac96c | 0xc0dc65d9 0x40c02813
        M#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -1.75 -0.375 | -6 -7
        S1: E1M2X2 | 1.25 1 | 1.75 1.25
    run: BSTART.TMATMUL.ACC E5M2; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc0a80ce4 0xc0ee64b6 | 0xc1ab1976 0xc153ebf6}}
  - name: FP32 by HF32, 2 by 2 by 2, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0e9c40b 0x3f9fec32 | 0x402d902b 0xbeb34efd
        S1: FP32 | 0x40e74671 0xc0d18faf | 0x40163c3c 0x3ed470fe
        S2: HF32 | -0.8455 0.2723 | -2.019 4.045
    run: |
      BSTART.TMATMUL.ACC FP32; B.DATR HF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc14c6bc7 0xc0760823 | 0x4105c959 0x4168c164}}
  - name: S8 by S8, 1 by 2 by 2, B Shared, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0x93459619 0xc91940b2
        M#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 7 -1
        S1: S8 | -92 -35 | 9 -98
    run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0x9345938c 0xc919401f}}
  - name: U16 by U16, 1 by 2 by 2, B Shared, B transposed, mask 0010
    given:
      tiles:
        U#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x168a5851 0x05091ee2
        M#1: U16 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 6897 6380
        S1: U16 | 24089 29016 | 11608 29688
    run: BSTART.TMATMUL.ACC U16; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x2b7a34fa 0x1518e75a}}
  - name: E2M3 by E2M3, 1 by 2 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xbecef629 0xc075af1c
        M#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 3.5 -2 4.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 7 5 | -0.875 7 | 5 -2.5
    run: BSTART.TMATMUL.ACC E2M3; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x42416214 0xc1396bc7}}
  - name: E2M1X2 by E3M2, 1 by 2 by 2, AB Shared, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x4004ac0f 0xc0a2bcda, S1: E2M1X2 | 0.5 -2, S2: E3M2 | -0.25 -0.875 | 2 1.75}}
    run: |
      BSTART.TMATMUL.ACC E2M1X2; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc00353f1 0xc1105e6d}}
  - name: HiF8 by TF32, 1 by 2 by 2, AB Shared, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc0b78e63 0x40d22892, S1: HiF8 | 6 -0.25, S2: TF32 | 1.407 0.4429 | 1.425 0.5293}}
    run: BSTART.TMATMUL.ACC HiF8; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x4016773a 0x41117a49}}
