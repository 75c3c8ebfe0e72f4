id: AVS-TILE-TGEMV-BIAS-TYPES-001
summary: "TGEMV_BIAS: types, right types, type pairs"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 -1.75 | 2 -0.5, N#1: FP32 | -3 1.5}}
    run: BSTART.TGEMV.BIAS FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5 0.75, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.75 1.25 | 3 -0.5, N#1: FP32 | 1.25 0.75}}
    run: BSTART.TGEMV.BIAS FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.875 -2.75}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -2.5 2, M#1: TF32 shape=4x8 layout=CUBE_N8 | 0.5 3 | 1.75 -2, N#1: FP32 | -2 0.75}}
    run: BSTART.TGEMV.BIAS TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0.25 -10.75}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -0.75 3, M#1: HF32 shape=4x8 layout=CUBE_N8 | 3.5 1.5 | 1.25 0.5, N#1: FP32 | 2.5 1.25}}
    run: BSTART.TGEMV.BIAS HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3.625 1.625}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 1.25 | -0.5 -3, N#1: FP32 | 2.5 -0.5}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 7.25 0.5}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -2.5 1.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | -3.5 1.75 | 2 -0.5, N#1: FP32 | -2.5 1.5}}
    run: BSTART.TGEMV.BIAS BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 9.75 -3.75}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.75 -2.5, M#1: HiF8 shape=16x8 layout=CUBE_N8 | 2 -1.25 | 0.5 1.75, N#1: FP32 | 0.5 2.5}}
    run: BSTART.TGEMV.BIAS HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75 -2.8125}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.75 -2.5, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75 3 | 1.25 -2, N#1: FP32 | 3 3.5}}
    run: BSTART.TGEMV.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -3.1875 3.25}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.75 2, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.75 -3 | 1.25 -2, N#1: FP32 | -3.5 -3}}
    run: BSTART.TGEMV.BIAS E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.4375 -9.25}}
  - name: ordinary E3M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | 0.75 1.5, M#1: E3M2 shape=16x8 layout=CUBE_N8 | -1.5 2 | 1.25 3, N#1: FP32 | 2 1.5}}
    run: BSTART.TGEMV.BIAS E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 2.75 7.5}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 3 1.25, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 3.5 -1.5 | 2.5 -1.75, N#1: FP32 | -1.5 -2}}
    run: BSTART.TGEMV.BIAS E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 12.125 -8.6875}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -4 1, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 2 | -2 3, N#1: FP32 | 1.25 1.5}}
    run: BSTART.TGEMV.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3.25 -3.5}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 -1.5 | 1.25 1.75, N#1: FP32 | 1.25 3}}
    run: BSTART.TGEMV.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -4 -2.6875}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 8 0.25, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 16 1 | 2 4, N#1: FP32 | -3.5 -1.75}}
    run: BSTART.TGEMV.BIAS E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -2 | -0.5 -3.5, N#1: FP32 | 1.25 -1.75}}
    run: BSTART.TGEMV.BIAS HiF4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 -3.5 | 0.5 1.25, N#1: FP32 | -2 0.5}}
    run: BSTART.TGEMV.BIAS S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 35 30, M#1: S32 shape=4x8 layout=CUBE_N8 | 55 6 | 20 37, N#1: S32 | 53 27}}
    run: BSTART.TGEMV.BIAS S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 7 52, M#1: S16 shape=8x8 layout=CUBE_N8 | 18 41 | 10 15, N#1: S32 | 37 10}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 683 1077}}
  - name: ordinary S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 11 20, M#1: S8 shape=16x8 layout=CUBE_N8 | 4 21 | 59 31, N#1: S32 | 51 17}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 1275 868}}
  - name: ordinary S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 2 | 5 6, N#1: S32 | 49 9}}
    run: BSTART.TGEMV.BIAS S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 76 35}}
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 0.5 | 1.25 -3, N#1: FP32 | 0.75 -1.25}}
    run: BSTART.TGEMV.BIAS U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 16 41, M#1: U32 shape=4x8 layout=CUBE_N8 | 21 32 | 35 42, N#1: U32 | 34 53}}
    run: BSTART.TGEMV.BIAS U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 9 32, M#1: U16 shape=8x8 layout=CUBE_N8 | 38 44 | 6 24, N#1: U32 | 32 11}}
    run: BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 566 1175}}
  - name: ordinary U8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 56 38, M#1: U8 shape=16x8 layout=CUBE_N8 | 56 33 | 32 28, N#1: U32 | 56 49}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 4408 2961}}
  - name: ordinary U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 2 12, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 6 8 | 9 12, N#1: U32 | 23 57}}
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 143 217}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: S32 on the left
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 54, M#1: S16 shape=8x8 layout=CUBE_N8 | 51, N#1: S32 | 44}}
    run: BSTART.TGEMV.BIAS S32; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 on the right
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 34, M#1: S32 shape=4x8 layout=CUBE_N8 | 54, N#1: S32 | 59}}
    run: BSTART.TGEMV.BIAS S16; B.DATR S32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 29, M#1: U16 shape=8x8 layout=CUBE_N8 | 31, N#1: U32 | 51}}
    run: BSTART.TGEMV.BIAS U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 43, M#1: U32 shape=4x8 layout=CUBE_N8 | 55, N#1: U32 | 49}}
    run: BSTART.TGEMV.BIAS U16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 2, M#1: U8 shape=16x8 layout=CUBE_N8 | 31, N#1: S32 | 32}}
    run: BSTART.TGEMV.BIAS S8; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 29, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5, N#1: U32 | 50}}
    run: BSTART.TGEMV.BIAS U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5, M#1: S8 shape=16x8 layout=CUBE_N8 | 43, N#1: FP32 | -2}}
    run: BSTART.TGEMV.BIAS E4M3; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U4X2 by U4X2, 1 by 8 by 128, mask 1110
    given:
      tiles:
        U#1: U4X2 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=1x128 repeat | 8 10 14 12 2 11 9
        M#1: U4X2 shape=128x8 layout=CUBE_N8 pe_mask=1110 valid=128x8 repeat
         | 5 8 6 14 10 6 10
         | 2 5 12 5 12 8 3
         | 13 10 14 7 13 14 7
         | 9 3 8 9 2 11 4
         | 11 13 2 9 6 11 4
        N#1: U32 pe_mask=1110 | 23 56 46 16 12 26 4 23
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 8, 128; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 9676 9497 10282 10640 10533 12088 6834 9676}}
  - name: S4X2 by S4X2, 1 by 11 by 67, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=16x80 layout=CUBE_M16 valid=1x67 repeat | 5 2 3 4 -6 -6 -4
        M#1: S4X2 shape=96x16 layout=CUBE_N8 valid=67x11 repeat
         | -4 -2 2 -3 5 5 -4
         | 5 -2 4 -2 -4 -3 3
         | -2 -6 3 5 6 -2 6
         | 3 6 5 -3 6 5 -4
         | -5 -4 6 -4 3 6 2
        N#1: S32 | -47 17 -21 -39 -13 -35 -12 -47 17 -21 -39
    run: BSTART.TGEMV.BIAS S4X2; B.FPATR; C.B.DIMI 1, 11, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x12 layout=CUBE_M16 | -49 33 -29 -15 7 -37 -4 -49 33 -29 -15}}
  - name: U4X2 by U16, 1 by 5 by 64, mask 0100
    given:
      tiles:
        U#1: U4X2 shape=32x64 layout=CUBE_M32 pe_mask=0100 valid=1x64 repeat | 4 6 5 13 11 14 9
        M#1: U16 shape=64x8 layout=CUBE_N8 pe_mask=0100 valid=64x5 repeat
         | 8 15 19 5 45
         | 25 56 37 49 57
         | 6 10 9 13 35
         | 28 27 2 50 4
         | 58 39 41 43 26
        N#1: U32 pe_mask=0100 | 14 3 9 18 17
    run: BSTART.TGEMV.BIAS U4X2; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 5, 64; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x5 layout=CUBE_M32 pe_mask=0100 | 13821 16355 12083 17708 18928}}
  - name: E2M1X2 by HiF8, 1 by 5 by 67, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x80 layout=CUBE_M16 pe_mask=1000 valid=1x67 repeat | -3 2 -4 -1.5 0.5 -1 2
        M#1: HiF8 shape=80x8 layout=CUBE_N8 pe_mask=1000 valid=67x5 repeat
         | 0.5 -0.75 1.75 -1.5 3.5
         | -1.25 -3 0.5 -3.5 0.75
         | -2.5 -0.5 2 0.75 -1.5
         | -1.75 -2 1.25 3.5 2.5
         | -1.25 -3 3 -1.75 -2.5
        N#1: FP32 pe_mask=1000 | 1.25 -3.5 0.5 -2.5 3
    run: BSTART.TGEMV.BIAS E2M1X2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 5, 67; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1000 | 65.75 93.25 -90.25 29.125 -16.25}}
  - name: E3M2 by E1M2X2, 1 by 16 by 37, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x40 layout=CUBE_M16 valid=1x37 repeat | -3 1.25 3.5 -0.75 1.5 0.5 -1.75
        M#1: E1M2X2 shape=64x16 layout=CUBE_N8 valid=37x16 repeat
         | -1.75 -1.25 -1.75 -1.75 1.75 -0.5 0.75
         | 1.75 -1.25 -1.75 -1.25 1.75 1.75 -1.75
         | -1.75 1.5 0.75 0.75 1.75 1.75 1.75
         | -1.75 -1.75 -1.75 0.5 -1.75 -0.5 -1.5
         | -1.75 -1.75 -0.5 1.5 -1.25 -1.5 -1.75
        N#1: FP32 valid=1x16 repeat | 2 -0.5 -1.25 3 3.5 0.75 1.5
    run: BSTART.TGEMV.BIAS E3M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 16, 37; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 2.875 -3.9375 -4.4375 6.375 3.25 5.6875 -6.0625}}
  - name: BF16 by E1M2X2, 1 by 11 by 32, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=1x32 repeat | -1.25 2.5 -1.75 -3 -0.75 3.5 0.5
        M#1: E1M2X2 shape=32x16 layout=CUBE_N8 pe_mask=1100 valid=32x11 repeat
         | -1.25 1.75 -0.5 -1.5 0.5 -0.75 1.25
         | -1.25 -1.75 -0.75 1.25 1.5 -1.75 0.75
         | (-1.75 1.75 -1.75)*2 1.75
         | -1.75 1.75 -0.5 -1.75 1.75 -1.75 -1.75
         | 1.75 -0.75 1.5 -1.5 1.75 -1.75 -0.5
        N#1: FP32 pe_mask=1100 | 2.5 3.5 -2 0.75 -1.75 3 0.5 2.5 3.5 -2 0.75
    run: BSTART.TGEMV.BIAS BF16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 11, 32; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | 7.5 -1.625 -1.8125 7.625 -9.25 10.625 7.8125 7.5 -1.625 -1.8125 7.625}}
  - name: FP16 by E3M2, 1 by 16 by 16, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 3.5 -0.5 -3 -1.75 -1.5 -1.25 2.5
        M#1: E3M2 shape=16x16 layout=CUBE_N8 pe_mask=0001 valid=16x16 repeat
         | 1.75 3 1.25 2.5 1.25 0.5 3
         | 0.5 -0.75 0.75 -2 2 3.5 -1.75
         | 1.5 -1.5 3 -0.5 -2 2.5 1.5
         | 0.75 2.5 3 2 -3.5 -1.5 0.5
         | 0.75 1.25 -2.5 -1.75 1.75 3.5 3.5
        N#1: FP32 pe_mask=0001 valid=1x16 repeat | -0.75 -1.75 -2 -1.25 3.5 -2.5 -1.5
    run: BSTART.TGEMV.BIAS FP16; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | -2.1875 -1.625 -0.625 0.375 3.375 -6.5 -6.875}}
  - name: S4X2 by S8, 1 by 3 by 37, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=32x40 layout=CUBE_M32 pe_mask=1100 valid=1x37 repeat | -2 -5 -3 -2 6 5 4
        M#1: S8 shape=48x8 layout=CUBE_N8 pe_mask=1100 valid=37x3 repeat | 28 -16 -30 | -9 36 23 | -40 -46 3 | 35 19 5 | 49 57 22
        N#1: S32 pe_mask=1100 | -45 -57 -25
    run: BSTART.TGEMV.BIAS S4X2; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 3, 37; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 133 -55 -11}}
  - name: E3M2 by FP16, 1 by 11 by 5, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -3.5 -3 1.5 0.75 1.75
        M#1: FP16 shape=8x16 layout=CUBE_N8 pe_mask=0010 valid=5x11 repeat
         | 2.5 1.75 0.75 -1.5 -2 1.25 2.5
         | -0.75 -0.75 1.5 -1.75 2 -1.25 -2
         | -0.5 -3.5 3 -2.5 -1.75 3.5 1.75
         | -1.5 3 1.25 3.5 0.75 1.5 -0.5
         | -3 -3 3.5 0.5 1.25 2 -0.5
        N#1: FP32 pe_mask=0010 | 3.5 1.25 -2 1.5 -2.5 1.75 -0.75 3.5 1.25 -2 1.5
    run: BSTART.TGEMV.BIAS E3M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 11, 5; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0010 | -10.125 -10.875 2.4375 11.75 -1.375 11 -2.125 -10.125 -10.875 2.4375 11.75}}
  - name: E5M2 by E2M1X2, 1 by 1 by 19, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=32x20 layout=CUBE_M32 pe_mask=1110 valid=1x19 repeat | -3.5 1.75 -3 -2 0.75 -0.5 -2.5
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 valid=19x1 repeat | -0.5 | -4 | 1.5 | -2 | -3
        N#1: FP32 pe_mask=1110 | 3.5
    run: BSTART.TGEMV.BIAS E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 1, 19; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 25.375}}
  - name: E2M1X2 by E5M2, 1 by 8 by 8, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 | 2 -6 3 -0.5 1 3 -1 2
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0010 valid=8x8 repeat
         | 7 -0.5 -0.25 6 0.3125 -5 2.5
         | 3.5 1.5 -3.5 0.875 1.25 1 -1
         | -0.5 3 -0.625 1.25 4 0.75 0.3125
         | 2.5 1.5 -3.5 0.75 0.375 1.25 7
         | -0.75 -3 3 -2 3 -0.4375 -1.5
        N#1: FP32 pe_mask=0010 | 0x3f86a9fb 0xbf7e5aff 0xbfdb910f 3.76937 0xbfd55b50 0xbfa98b0c 0xc0e54319 0x3f86a9fb
    run: BSTART.TGEMV.BIAS E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 8, 8; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=0010 | 0x40e1aa7f 0xc02f96c0 0x41b946ef 0x41fc27ac 0x415f5496 0xc1f518b1 8.89806 0x40e1aa7f
  - name: U8 by U16, 1 by 1 by 32, mask 1111
    given:
      tiles:
        U#1: U8 shape=32x32 layout=CUBE_M32 valid=1x32 repeat | 11 28 54 33 49 48 37
        M#1: U16 shape=32x8 layout=CUBE_N8 valid=32x1 repeat | 6 | 20 | 26 | 2 | 35
        N#1: U32 | 46
    run: BSTART.TGEMV.BIAS U8; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 32; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 20521}}
  - name: BF16 by TF32, 1 by 11 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -3.5 2 -1.5
        M#1: TF32 shape=4x16 layout=CUBE_N8 pe_mask=1110 valid=3x11 repeat
         | -2.5 -3.5 3.5 1.5 3 1.25 2.5
         | -0.5 2 -1.5 0.75 0.5 -3 -3
         | -1.25 -0.75 -1.75 2.5 -1.25 -1.75 1.5
        N#1: FP32 pe_mask=1110 | 1.25 -2 3 1.5 -3.5 1.75 0.75 1.25 -2 3 1.5
    run: BSTART.TGEMV.BIAS BF16; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 11, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 10.875 15.375 -9.625 -6 -11.125 -6 -16.25 10.875 15.375 -9.625 -6}}
  - name: E3M2 by HiF8, 1 by 2 by 19, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x24 layout=CUBE_M16 pe_mask=0001 valid=1x19 repeat | -0.5 1.75 3 -3.5 -2 2.5 -1.5
        M#1: HiF8 shape=32x8 layout=CUBE_N8 pe_mask=0001 valid=19x2 repeat | -2 -0.5 | 0.75 -1.75 | -2 1.75 | 0.5 1.5 | -2.5 -3.5
        N#1: FP32 pe_mask=0001 | -3.5 1.75
    run: BSTART.TGEMV.BIAS E3M2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 19; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -9.9375 -7.5625}}
  - name: E5M2 by E4M3, 1 by 8 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.25 1 0.4375 0.3125 3.5
        M#1: E4M3 shape=16x8 layout=CUBE_N8
         | -1.5 -1.125 0xa9 1.25 -4.5 4 3.5 -1.5
         | -2 2 -0.875 0.25 7 -2.25 1.25 -2
         | 1 1.375 -0.5625 -0.6875 -0.8125 -4 2.75 1
         | -6.5 -6.5 3.25 -0.5 -2.75 -0.875 1.25 -6.5
         | 7 -1.125 4 0.28125 -0.8125 3 -0.3125 7
        N#1: FP32 | 0x3fc19fbb 0x40ffdc98 0x3ead077f 0x3edc1249 0x4022a5b3 0xbe880b23 0x3ffc0233 0x3fc19fbb
    run: BSTART.TGEMV.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 8, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x8 layout=CUBE_M16 | 0x41a459fc 0x404e3930 0x415e183c 0x40314249 0xbe11a4d0 0x412f5fa7 0x41018046 0x41a459fc}}
  - name: S16 by S16, 1 by 2 by 11, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=32x12 layout=CUBE_M32 | -20 7 -27 3 -36 -10 49 -20 7 -27 3
        M#1: S16 shape=16x8 layout=CUBE_N8 valid=11x2 repeat | 22 -25 | -41 -51 | -44 -36 | -32 -31 | 57 -16
        N#1: S32 | 22 -50
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 2, 11; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x2 layout=CUBE_M32 | -4711 159}}
  - name: HiF8 by FP32, 1 by 3 by 11, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x12 layout=CUBE_M32 pe_mask=0010 | 1.5 3.5 2 -1.25 0.5 1.75 -0.75 1.5 3.5 2 -1.25
        M#1: FP32 shape=12x8 layout=CUBE_N8 pe_mask=0010 valid=11x3 repeat
         | -3 -1.5 -2.5
         | 3 1.25 1.25
         | 0.5 0.75 -1.75
         | -2 -3.5 -0.5
         | -2.5 -3.5 -2
        N#1: FP32 pe_mask=0010 | 1.25 0.5 3.5
    run: BSTART.TGEMV.BIAS HiF8; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | -5.5 0xc1510000 0xc1250000}}
  - name: E1M2X2 by E2M1X2, 1 by 3 by 11, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | -0.75 -1.25 1.5 1.75 -0.5 1.75 -1.75 -0.75 -1.25 1.5 1.75
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 valid=11x3 repeat | 1 3 -1.5 | 2 -1.5 -1 | -0.5 4 2 | 4 0.5 2 | -2 -1 -3
        N#1: FP32 pe_mask=1100 | 0.75 -2 2.5
    run: BSTART.TGEMV.BIAS E1M2X2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -2.875 13 0.875}}
  - name: TF32 by HF32, 1 by 5 by 1, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x2 layout=CUBE_M16 | 3.842
        M#1: HF32 shape=4x8 layout=CUBE_N8 | -5.49 1.084 -0.568 2.287 4.63
        N#1: FP32 | 0xc0425701 0x3f8cbf92 0xbf69a1f5 0x40771615 0xbe9c6920
    run: BSTART.TGEMV.BIAS TF32; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 0xc1c1080a 0x40a8730c 0xc04617ef 0x414a5b79 0x418be1f6}}
  - name: E4M3 by TF32, 1 by 5 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -2.5 3.75 0.5 0.375
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1110
         | -0.4163 -6.62 0.489 2.273 -0.4895
         | -3.432 -0.4663 -3.283 0.7856 -2.264
         | -1.947 2.338 -7.1 -0.49 -6.082
         | -3.87 -1.638 -2.914 3.848 -2.137
        N#1: FP32 pe_mask=1110 | 0x40ba47a7 0x40c5cb5d 0x3f0dbd28 0x3eba4e4a 0xbf3610cd
    run: BSTART.TGEMV.BIAS E4M3; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 5, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1110 | 0xc106e6ac 0x41ac51d7 0xc18cfed7 0xbf967c6e 0xc13d188d}}
  - name: HiF8 by BF16, 1 by 1 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 0xb3 5.5 6 -7.5 0.5625
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | 0x4021 | 0x3e9c | 4.9375 | 0.777 | -0.309
        N#1: FP32 pe_mask=1110 | 0x4068c6eb
    run: BSTART.TGEMV.BIAS HiF8; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 1, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0x41e08e5d}}
  - name: E2M1X2 by E2M3, 1 by 2 by 1, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 6
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -1 1.75
        N#1: FP32 pe_mask=1110 | 0x40cd3555 0x403c06b9
    run: BSTART.TGEMV.BIAS E2M1X2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x3ed35550 0x415701ae}}
  - name: E2M1X2 by TF32, 1 by 3 by 1, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 3
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | 7.91 2.361 -1.831
        N#1: FP32 pe_mask=1110 | 0xc04245f9 0x3f7588c5 0x3ff36210
    run: BSTART.TGEMV.BIAS E2M1X2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x41a58f41 0x4100b08c 0xc065def8}}
  - name: E1M2X2 by HF32, 1 by 1 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 | -1.75 -0.5 0.75
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | -7.568 | 0.3716 | 0xc0810000
        N#1: FP32 pe_mask=1110 | 0xc0cf12d7
    run: BSTART.TGEMV.BIAS E1M2X2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0x40641e52}}
  - name: FP16 by E4M3, 1 by 1 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 3.354 -0.482 -0.4917
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 2.75 | 4 | 0.5
        N#1: FP32 pe_mask=0001 | 0x4063326f
    run: BSTART.TGEMV.BIAS FP16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x4129939c}}
  - name: FP16 by HF32, 1 by 2 by 8, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=32x8 layout=CUBE_M32 pe_mask=1000 | 7.56 2.686 -1.876 0xc768 -2.807 3.818 1.237 7.56
        M#1: HF32 shape=8x8 layout=CUBE_N8 pe_mask=1000 valid=8x2 repeat
         | 4.78 -2.146
         | -4.037 0.7837
         | 6.24 1.247
         | -0.3263 0.4005
         | 0.9275 -5.646
        N#1: FP32 pe_mask=1000 | 0x3e85bef7 0x3fee1cc1
    run: BSTART.TGEMV.BIAS FP16; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 0x42942515 0x3ef6d3c4}}
  - name: E4M3 by E2M3, 1 by 2 by 11, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -2.5 2 -0.75 -3.5 -0.5 -1.25 -1.5 -2.5 2 -0.75 -3.5
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 valid=11x2 repeat | 2.5 1.25 | 3 2 | 0.5 0.75 | -3.5 -0.5 | -2 -1.25
        N#1: FP32 pe_mask=1110 | 2.5 1.5
    run: BSTART.TGEMV.BIAS E4M3; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 11; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | -8 -6.6875}}
  - name: HiF8 by E3M2, 1 by 1 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 4.5 3.75
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 6 | 5
        N#1: FP32 pe_mask=1110 | 0x406904e1
    run: BSTART.TGEMV.BIAS HiF8; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x4245904e}}
  - name: E4M3 by E1M2X2, 1 by 4 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -5 -0.625 -5 5.5 0xab
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110
         | -0.75 0.25 1.75 0.5
         | -1.5 -1.25 0.5 -0.75
         | -1 0.25 0.75 -1.25
         | 0.5 -1.25 -0.75 -1.5
         | -1.75 -1.5 1.25 1.25
        N#1: FP32 pe_mask=1110 | 0x40bbb4b5 0xbfa91c98 0x3f8e86f7 0x4047634e
    run: BSTART.TGEMV.BIAS E4M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x41973d2d 0xc1166393 0xc1820791 0xbfac3964}}
  - name: BF16 by E5M2, 1 by 5 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=32x2 layout=CUBE_M32 | 0x4003 -0.355
        M#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.25 0.4375 -2 -0.75 0.3125 | -1.75 0.5 -6 -2.5 1.25
        N#1: FP32 | 0x3f4bc257 0xbf53470b 0x3f2de88f 0x4064b6bb 0x3f91625a
    run: BSTART.TGEMV.BIAS BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 | 0xbf91fed4 0xbddc3858 0xbfa40bb8 0x403b56bb 0x3faa625a}}
  - name: E5M2 by HF32, 1 by 1 by 1, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -2, M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=0001 | 1.0786, N#1: FP32 pe_mask=0001 | 0xc04f5633}}
    run: BSTART.TGEMV.BIAS E5M2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc0acb31a}}
  - name: TF32 by FP32, 1 by 2 by 5, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=32x5 layout=CUBE_M32 pe_mask=0100 | 5.426 1.054 -2.238 6.285 3.04
        M#1: FP32 shape=8x8 layout=CUBE_N8 pe_mask=0100
         | 0x4001697d 0xc06bf752
         | 0x3ebdd6ae 0xbec60a44
         | 0x401da11f 0xc015357f
         | 0x40606cb4 0xc0e6d6c4
         | 0x3fece45a 0xc09376a8
        N#1: FP32 pe_mask=0100 | 0xc0451adb 0x3f04c905
    run: BSTART.TGEMV.BIAS TF32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0x41f37807 0xc29409e4}}
  - name: FP16 by BF16, 1 by 4 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -1.452 1.337 -5.32
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0010
         | 0xc063 0x3fea -7.5625 0xbe90
         | 0xc02a 0xc047 -1.664 1.5
         | -1.664 7.4375 2.40625 1.5
        N#1: FP32 pe_mask=0010 | 0x3eec9bff 0x3ef26c89 0xbec1c33f 0x3fa6b02b
    run: BSTART.TGEMV.BIAS FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0x412ea350 0xc237a1cf 0xc08d8b84 0xc0887635}}
  - name: FP32 by TF32, 1 by 3 by 4, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0xbeb6cb2b 0x4085af50 0xbf104119 0xbea4cb10
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100
         | -0.515 -3.928 1.991
         | 0.3098 7.07 2.074
         | 3.58 -0.3213 5.273
         | -1.801 1.213 0.3945
        N#1: FP32 pe_mask=1100 | 0xbfd5224f 0xc0303fa8 0xc003cdcb
    run: BSTART.TGEMV.BIAS FP32; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 0xbfcff46f 0x41dfcf8e 0x4032f9c3}}
  - name: HiF8 by E2M1X2, 1 by 3 by 5, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x8 layout=CUBE_M32 pe_mask=1000 | -2.25 2 -4.5 -7 -1.5
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | -0.5 -6 6 | 6 0.5 1.5 | -1.5 -6 -6 | 0.5 3 -3 | -4 0.5 6
        N#1: FP32 pe_mask=1000 | 0x3fc3e7b9 0xbf724cac 0xbef9a0c3
    run: BSTART.TGEMV.BIAS HiF8; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0x41bf3e7c 0x41966d9b 0x41e0197d}}
  - name: E2M1X2 by E1M2X2, 1 by 2 by 8, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | -0.5 4 1.5 6 -1.5 4 6 -0.5
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 valid=8x2 repeat | -1.5 0.25 | -0.25 0.5 | 1.5 1.75 | -1 0.5 | -1.75 0.75
        N#1: FP32 pe_mask=0001 | 0xbfb669ab 0xc01a7112
    run: BSTART.TGEMV.BIAS E2M1X2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xc130cd35 0x40e2c777}}
  - name: FP16 by FP32, 1 by 2 by 8, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 | 0.7983 -0.531 0xc514 0.2961 7.793 0.678 -0.4526 0.7983
        M#1: FP32 shape=8x8 layout=CUBE_N8 valid=8x2 repeat
         | 0x3ec901a3 0x3f935df0
         | 0xc04e7413 0xbe84cd6e
         | 0xc0c19037 0x3eedcf6c
         | 0x3fbdc53a 0xbf2c2c99
         | 0xbee224d7 0x3f574e5e
        N#1: FP32 | 0xc0e9ce8f 0xbf526a8f
    run: BSTART.TGEMV.BIAS FP16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 19.3303 0x40b00255}}
  - name: TF32 by E3M2, 1 by 5 by 3, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 7.082 -0.727 0.6455
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | -6 -0.625 -2 1 2
         | -6 -6 -2.5 4 -7
         | -1.5 -2 -0.625 -1 -3.5
        N#1: FP32 pe_mask=1000 | 0x3ee4ae3d 0xc0fe46d5 0x40a8c57b 0x3f6f3af6 0xbf2524d2
    run: BSTART.TGEMV.BIAS TF32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1000 | 0xc21a9b24 0xc114d16a 0xc0ef3985 0x408ecf5f 0x4182cad9}}
  - name: E1M2X2 by E4M3, 1 by 4 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 1.5 -1.75 1.25 -0.75
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | -0.6875 0.6875 3.75 0.40625
         | 1.375 0.40625 -1.5 0.375
         | 2.5 0xa9 0.3125 -1.625
         | 5 5 2 2.5
        N#1: FP32 pe_mask=1000 | 0x40ae6639 0xbfe2ea68 0x40af9d1a 0x40f4e9ec
    run: BSTART.TGEMV.BIAS E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0x3fb198e4 0xc0b1ba9a 0x414a0e8d 3.70043}}
  - name: E2M3 by E3M2, 1 by 4 by 4, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 1.625 1.5 0.25 -2.5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0100
         | 5 -0.75 -0.75 6
         | 0.4375 6 0.75 -3
         | -2 2.5 -2 3.5
         | -3 5 -0.4375 1.25
        N#1: FP32 pe_mask=0100 | 0x3ee15b89 4.53657 0xbf0622c6 0x407c1efc
    run: BSTART.TGEMV.BIAS E2M3; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x4181c56e 0x3ee2b950 0xbcc458c0 0x40de0f7e}}
  - name: E3M2 by TF32, 1 by 4 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -2 -0.375 -0.3125 5
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0001
         | 7.73 0.4077 2.043 0.7207
         | 0xbf9a0000 -0.8013 0.2961 0.878
         | -7.926 -0.7007 3.49 -0.6025
         | -0.73 0.4556 -0.4722 3.834
        N#1: FP32 pe_mask=0001 | 0xbff04b93 0xbf2a0de3 0xc034bcdd 0x406a262b
    run: BSTART.TGEMV.BIAS E3M2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc1907b39 0x3fa8a60e 0xc1278f97 0x41a9f825}}
  - name: FP32 by E2M3, 1 by 4 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xbec86391 0xc019a02e 0x3f2e49b6 0xbebf4372
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | 1.5 -0.375 7.5 -7
         | 1.625 -4 -3.5 -1.625
         | -3.5 1.125 3.25 -4.5
         | 1.875 1 6 2.5
        N#1: FP32 pe_mask=1000 | 0x40cad10d 0xbf027224 0x3fcece38 0x3f51a0ea
    run: BSTART.TGEMV.BIAS FP32; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xbf9dd254 0x411a194a 7.05296 0x405d8ba4}}
  - name: HF32 by FP16, 1 by 4 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | -4.904 3.523
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | -1.331 -0.9473 -1.763 1.899 | -0.6743 -1.003 0x479c 4.082
        N#1: FP32 pe_mask=0010 | 0xc096f6fd 0x3e887eb3 0x3efa492e 0xbf466543
    run: BSTART.TGEMV.BIAS HF32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0xbf10d008 0x3fb072cd 0x420fc774 0x40895c3c}}
  - name: E2M3 by FP32, 1 by 3 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.75 -7.5 -1.375 0.875 -6.5
        M#1: FP32 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 0x3faabfe1 0xbf072e3d 0x40984809
         | 0xc0d53f83 0xbfdd2681 0xc021c2a3
         | 0xbeb30d37 0xbe9d0ebf 0x40b7ba7d
         | 0xbf1a3a4b 0x404f7d06 0x408796ae
         | 0xbe8d921b 0xc0f46ea1 0xc0a2dad8
        N#1: FP32 pe_mask=1110 | 0x3f0cdd6d 0x3fefd0ce 0xbf4f5de3
    run: BSTART.TGEMV.BIAS E2M3; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x424d1f85 0x428845dc 0x422de140}}
  - name: HiF8 by E4M3, 1 by 3 by 5, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -0.75 -3 2.75 -0.5625 -2
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001
         | 1.375 2.5 0.875
         | -0.8125 -2.25 0.5
         | -7 2 3.25
         | 1.875 0.46875 7.5
         | 2.75 -3 5
        N#1: FP32 pe_mask=0001 | 0x3f67b2af 0x40fbc2d4 0xc0375b69
    run: BSTART.TGEMV.BIAS HiF8; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc1bbf26b 0x41bfd4b5 0xc124d6da}}
  - name: E1M2X2 by BF16, 1 by 3 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 | -1.25 -1.25 1.5
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 0x4009 -0.824 -1.164
         | -1.375 0.459 5.59375
         | -0.52 0.262 0.96875
        N#1: FP32 pe_mask=1110 | 0xbf40e521 0xbff8ccc0 0xc0daeb14
    run: BSTART.TGEMV.BIAS E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0xc01f5948 0xbf8c1cc0 0xc12ecd8a}}
  - name: E2M3 by E2M1X2, 1 by 3 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=0001 | -7.5 4 1.5
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | 0.5 -1.5 -2 | -0.5 -0.5 -6 | -1 2 1.5
        N#1: FP32 pe_mask=0001 | 0xc04df8f9 0x3ff6fc30 0x400e66db
    run: BSTART.TGEMV.BIAS E2M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0001 | 0xc1277e3e 0x4162df86 0xc090cc92}}
  - name: FP32 by E1M2X2, 1 by 3 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0x3eb00697 0x3e8ca13f 0x3ef36fd0
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 | 1.5 -0.25 -0.75 | -1 1.25 -1.25 | 0.75 0.75 1
        N#1: FP32 pe_mask=1110 | 0x3fc28455 0xbfdab419 0x40b8d6ad
    run: BSTART.TGEMV.BIAS FP32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0x400781ba 0xbf8c1d28 0x40b4d0c2}}
  - name: HF32 by TF32, 1 by 5 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -2.144 -0.9634
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100
         | 0.6753 -1.207 1.673 0.4495 1.069
         | 5.875 -2.424 0.696 -5.113 -0.4346
        N#1: FP32 pe_mask=1100 | 0x3e99f31f 0x3f887bed 0x40d29ccf 0x4070a8a3 0x3f8b6a4e
    run: BSTART.TGEMV.BIAS HF32; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1100 | 0xc0d9d073 0x40bfa34d 0x4014d48e 0x40f721c4 0xbf48caac}}
  - name: HiF8 by HF32, 1 by 5 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 0.40625 -1.375
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=0100
         | 0.655 3.14 -6.441 1.5967 5.182
         | -4.338 0.8472 1.3423 0.2996 0.7112
        N#1: FP32 pe_mask=0100 | 0xc01ed651 0xbf6d8042 0x3f66d169 0x3e9e1704 0xc019fd24
    run: BSTART.TGEMV.BIAS HiF8; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0100 | 0x406fed8f 0xbf512e42 0xc063e4a6 0x3f0ba782 0xbfa3b348}}
  - name: TF32 by E2M1X2, 1 by 5 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -3.701 -0.999
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -1.5 -6 3 0.5 2 | 2 -4 -0.5 -1.5 -1
        N#1: FP32 pe_mask=0010 | 0xbf80ed1f 0xbf3a4aee 0x4016828a 0x40a6b53c 0xbfb95d75
    run: BSTART.TGEMV.BIAS TF32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0010 | 0x4022f970 0x41cbcda9 0xc104095e 0x409b713c 0xc0fb3f5d}}
  - name: BF16 by FP16, 1 by 3 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -1.805 0x3e98 0.98 7.375
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | -3.709 0.693 -3.857
         | -0.3347 -0.812 0.65625
         | 5.645 0.448 4.184
         | -2.014 2.322 -2.354
        N#1: FP32 pe_mask=1110 | 0xc040e637 0xbecfebd1 0x40e0dcdc
    run: BSTART.TGEMV.BIAS BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc0b790a4 0x417ab1ad 0x3f6d8ce0}}
  - name: E2M3 by E4M3, 1 by 2 by 5, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x8 layout=CUBE_M32 pe_mask=0100 | -3.75 3.5 -3 1.875 6
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0100
         | 0.3125 -5
         | -1.375 0.8125
         | 2.75 4
         | -5.5 0.75
         | 1.125 0.6875
        N#1: FP32 pe_mask=0100 | 0xc09d4347 0x3ed30251
    run: BSTART.TGEMV.BIAS E2M3; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0xc1b5b0d2 0x41789813}}
  - name: U4X2 by U8, 1 by 2 by 5, mask 0010
    given:
      tiles:
        U#1: U4X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 | 7 3 9 13 13
        M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 240 98 | 165 49 | 14 150 | 227 80 | 170 188
        N#1: U32 pe_mask=0010 | 0x5d6d0df7 0xf611f86a
    run: BSTART.TGEMV.BIAS U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x5d6d2b1d 0xf6120e8d}}
  - name: HF32 by E1M2X2, 1 by 3 by 2, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 0.3448 -0.2822
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | 1.25 1.75 0.75 | -1.75 1.25 -0.25
        N#1: FP32 pe_mask=1000 | 0x40fcf66b 0xbeba3f7e 0x40cce395
    run: BSTART.TGEMV.BIAS HF32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0x410d47d6 0xbde78df8 0x40d76c55}}
  - name: E2M1X2 by FP16, 1 by 4 by 2, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 4 6
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | -0.2932 -0.5527 1.322 -0.6196 | -0.7144 -2.615 5.74 0x466c
        N#1: FP32 pe_mask=1000 | 0xbf9ed339 0xbfcaca6c 0x40bb10b5 0x4010b87a
    run: BSTART.TGEMV.BIAS E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc0d664ce 0xc19be4a7 0x42364217 0x42194188}}
  - name: E5M2 by FP32, 1 by 2 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 2.5 0.25 -6 -5
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1110
         | 0x40c39999 0x3ee9fcb5
         | 0xc02182ce 0xc02dc0b4
         | 0xbfeae328 0xbeac846e
         | 0x40b7876f 0x40ee8c68
        N#1: FP32 pe_mask=1110 | 0x3e84852d 0xc0eb09b9
    run: BSTART.TGEMV.BIAS E5M2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc03070f0 0xc22887d6}}
  - name: HF32 by E5M2, 1 by 2 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.9517 3.175 -0.3633 4.75
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -0.4375 -3.5 | 0.875 2 | 1.5 0.3125 | 1.25 4
        N#1: FP32 pe_mask=0001 | 0x40bf5d49 0x4001c1e1
    run: BSTART.TGEMV.BIAS HF32; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x41701284 0x4208609e}}
  - name: S4X2 by S16, 1 by 4 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | -1 -2
        M#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 15119 -31529 24163 17612 | 7829 -233 -17387 7552
        N#1: S32 pe_mask=0010 | 0x77090a11 0x0b37a9a6 0x16131972 0x70710b1c
    run: BSTART.TGEMV.BIAS S4X2; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x770891d8 0x0b3826a1 0x161342e5 0x70708b50}}
  - name: E1M2X2 by E3M2, 1 by 3 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -0.75 0.25 -1.5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -6 -0.375 -0.875 | -1.5 -0.3125 -2.5 | -0.875 1.25 0.25
        N#1: FP32 pe_mask=1110 | 0x402bc525 0x3f551393 0x3e9fec53
    run: BSTART.TGEMV.BIAS E1M2X2; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x4101f149 0xbf56ec6d 0xbd009d68}}
  - name: E2M3 by BF16, 1 by 3 by 3, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | -5 -7.5 1
        M#1: BF16 shape=8x8 layout=CUBE_N8
         | -1.87 0.824 0x3eac
         | 0.957 1.53125 1.26
         | 0x3f7e -2.375 1.46875
        N#1: FP32 | 0xc057489f 0xbef9ef21 0xc0b074ff
    run: BSTART.TGEMV.BIAS E2M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xbe5a89f0 0xc193bfbd 0xc1728a80}}
  - name: E3M2 by E2M3, 1 by 2 by 5, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 2 -0.625 -0.5 -0.3125 3.5
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | -2.75 -0.625
         | 1.75 0.5
         | 0.875 -0.25
         | -4.5 6.5
         | 0.375 -3.75
        N#1: FP32 pe_mask=1000 | 0xbf00baa3 0xbe870baa
    run: BSTART.TGEMV.BIAS E3M2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc09a1754 0xc186dc2f}}
  - name: E4M3 by E5M2, 1 by 3 by 3, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 -1.75 3.5
        M#1: E5M2 shape=16x8 layout=CUBE_N8 | 2 -2 2.5 | 0.625 -0.875 1.5 | -1 -2.5 -0.25
        N#1: FP32 | 0x3fd9a187 0x405a26a5 0x405916aa
    run: BSTART.TGEMV.BIAS E4M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0fc979e 0x3f984d4a 0xc0cb74ab}}
  - name: E4M3 by HiF8, 1 by 3 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 0.375 -2.75 -5.5
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -0.4375 0xb5 2 | 1.375 1.25 6 | -0.625 7 0.46875
        N#1: FP32 pe_mask=0100 | 0xc097cc95 0x3f939e65 0xbeff702e
    run: BSTART.TGEMV.BIAS E4M3; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc0a80c95 0xc223bf0d 0xc1969dc1}}
  - name: E5M2 by E3M2, 1 by 2 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -7 6 3 0.625 -5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 | 0.875 -0.4375 | -2.5 -1.75 | 2.5 0.5 | -4 0.375 | 0.25 0.5
        N#1: FP32 | 0x404e8d1f 0x4097102a
    run: BSTART.TGEMV.BIAS E5M2; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1625cb8 0xc05edfac}}
  - name: FP32 by E5M2, 1 by 3 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xbf1e8061 0xbff18d94 0x40f294fa
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 0.875 -1 1.75 | -0.625 0.625 -5 | -2.5 0.375 -1
        N#1: FP32 pe_mask=0001 | 0xc00be061 0xc0985a35 0xbfe7008a
    run: BSTART.TGEMV.BIAS FP32; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc1a3ff23 0xc01ea0d4 0xbf8440e2}}
  - name: S16 by S8, 1 by 3 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 26427 26160 -597
        M#1: S8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 32 -108 71 | 44 89 3 | -127 -39 43
        N#1: S32 pe_mask=0010 | 0x6bf4fdf1 0xaa584274 0xda80e9e7
    run: BSTART.TGEMV.BIAS S16; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x6c149dbc 0xaa509733 0xda9e598d}}
  - name: E2M3 by HF32, 1 by 2 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -0.625 -1 -2.25
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | 1.9624 6.334 | 0xc0490000 0.4329 | -6.6875 -1.4653
        N#1: FP32 pe_mask=1110 | 0xc00b1215 0x3ea0a7c4
    run: BSTART.TGEMV.BIAS E2M3; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x416c9bbb 0xbf47e41e}}
  - name: E4M3 by FP16, 1 by 2 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0.875 -0.375 1.625
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 3.58 -7.387 | -4.7 0.3574 | 0.4336 -0.4717
        N#1: FP32 pe_mask=1100 | 0x3f215bb9 0xbeea8031
    run: BSTART.TGEMV.BIAS E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0x40c75977 0xc0fa4d03}}
  - name: S8 by S16, 1 by 2 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=1100 | -53 -93 -63
        M#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 16543 2160 | 5327 7530 | -18442 -27435
        N#1: S32 pe_mask=1100 | 0x6b3c9319 0x8111fbf3
    run: BSTART.TGEMV.BIAS S8; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0x6b395d71 0x811fecd6}}
  - name: U16 by U4X2, 1 by 2 by 3, mask 0010
    given:
      tiles:
        U#1: U16 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 42011 29778 58756
        M#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | 2 9 | 1 2 | 3 8
        N#1: U32 pe_mask=0010 | 0xa1f0eb8f 0x6064d7d8
    run: BSTART.TGEMV.BIAS U16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xa1f558a3 0x6072b18f}}
  - name: BF16 by E2M3, 1 by 2 by 4, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 0xc083 0.371 0x4049 0.4
        M#1: E2M3 shape=16x8 layout=CUBE_N8 | 1 -3.25 | -3.75 0.5 | 3.5 -0.375 | 1.625 3
        N#1: FP32 | 0x3f35a143 0xc0b98973
    run: BSTART.TGEMV.BIAS BF16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0x40dbbe28 0x40f6e68d}}
  - name: E3M2 by E5M2, 1 by 2 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -2.5 -0.3125 3.5 2
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -1.5 -4 | -5 0.625 | 1.5 -0.375 | -0.75 -0.375
        N#1: FP32 pe_mask=0001 | 0x3ef3e887 0xc006b190
    run: BSTART.TGEMV.BIAS E3M2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x41189f44 5.6376}}
  - name: E1M2X2 by FP32, 1 by 2 by 8, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 0.75 -1.5 -0.75 0.5 -0.5 1.5 1.5 0.75
        M#1: FP32 shape=8x8 layout=CUBE_N8 pe_mask=1000 valid=8x2 repeat
         | 0xbeccffe9 0x3fd42772
         | 0xbf70b9c6 0xbeae3aad
         | 0x3fd53056 0xbf54095f
         | 0x3f74b952 0x3fa867c0
         | 0x3f7872ad 0xbff53104
        N#1: FP32 pe_mask=1000 | 0x3ec96f73 0x3f8a6a8c
    run: BSTART.TGEMV.BIAS E1M2X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xbf03c4da 6.42626}}
  - name: E5M2 by BF16, 1 by 3 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -7 0.5
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 0x404b 0x3e9c 0.389 | 0xc07d 0x4041 7.25
        N#1: FP32 pe_mask=0010 | 0xc07627bb 0x3ea06f09 0xc0b6818c
    run: BSTART.TGEMV.BIAS E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc1e034f7 0xbe9f90f7 0xc099918c}}
  - name: FP32 by HiF8, 1 by 3 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbfd0fa93 0x3fa997ff
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 1.875 0.5625 0.46875 | 3.25 1.875 -1.25
        N#1: FP32 pe_mask=1100 | 0x3fa2ccc7 0x40ed2c9d 0x40278738
    run: BSTART.TGEMV.BIAS FP32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x40211278 0x410fa450 0x3e48d7e0}}
  - name: HF32 by E2M3, 1 by 3 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -3.155 5.088
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 0.5 -3.25 -2.25 | 0.625 -0.75 -2.25
        N#1: FP32 pe_mask=1100 | 0xbed14c39 0x3ee3dea8 0x4072c0ee
    run: BSTART.TGEMV.BIAS HF32; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x3f98c4f2 0x40dc47ea 0xbf0e2c48}}
  - name: TF32 by BF16, 1 by 3 by 2, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0.4685 -0.298
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | -0.613 -0.457 -0.459 | 1.5 1.914 0xc0ed
        N#1: FP32 pe_mask=0001 | 0x3fab89e7 0xc01d39f5 0x40dce36a
    run: BSTART.TGEMV.BIAS TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x3f1b0d9e 0xc04f7269 0x410e53f2}}
  - name: TF32 by E4M3, 1 by 3 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x2 layout=CUBE_M16 | 3.08 -3.996
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | 6 -1.5 0.375 | -1.125 0.3125 2
        N#1: FP32 | 0xbe8abb29 0x40189811 0x3fa13ab8
    run: BSTART.TGEMV.BIAS TF32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0x41b5a413 0xc05f03ef 0xc0b27b52}}
  - name: U8 by U4X2, 1 by 3 by 2, mask 0100
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 200 103
        M#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | 15 2 5 | 14 8 12
        N#1: U32 pe_mask=0100 | 0xabdb5cd3 0x6feffd10 0x9132180a
    run: BSTART.TGEMV.BIAS U8; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xabdb6e2d 0x6ff001d8 0x913220c6}}
  - name: HF32 by HiF8, 1 by 2 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=32x2 layout=CUBE_M32 | 0.3075 4.068
        M#1: HiF8 shape=16x8 layout=CUBE_N8 | -3.25 -0.3125 | -3.5 -1.875
        N#1: FP32 | 0x409bdc1d 0x3f748532
    run: BSTART.TGEMV.BIAS HF32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 | 0xc125e352 0xc0d89c8a}}
  - name: S8 by S8, 1 by 2 by 2, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=32x4 layout=CUBE_M32 | 25 -38, M#1: S8 shape=16x8 layout=CUBE_N8 | -4 -117 | -44 41, N#1: S32 | 0x3167cf37 0xf575038c}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=32x2 layout=CUBE_M32 | 0x3167d55b 0xf574f209}}
  - name: U16 by U8, 1 by 2 by 2, mask 0010
    given:
      tiles:
        U#1: U16 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 761 24816
        M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 201 250 | 42 21
        N#1: U32 pe_mask=0010 | 0xec32b8b9 0xf992dde1
    run: BSTART.TGEMV.BIAS U16; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xec44f59a 0xf99db8bb}}
  - name: U8 by U8, 1 by 2 by 2, mask 1111
    given: {tiles: {U#1: U8 shape=32x4 layout=CUBE_M32 | 8 4, M#1: U8 shape=16x8 layout=CUBE_N8 | 90 28 | 123 194, N#1: U32 | 0xe61b0e77 0xbf7df898}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 | 0xe61b1333 0xbf7dfc80}}
  - name: BF16 by HiF8, 1 by 2 by 3, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0.416 0xbf7a 0.48
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 3.75 -5.5 | -1.875 -7.5 | 0.25 1.625
        N#1: FP32 pe_mask=1000 | 0x3eb3aca7 0xbf33e63c
    run: BSTART.TGEMV.BIAS BF16; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x40772d95 0x40a3a738}}
  - name: S16 by S4X2, 1 by 2 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -28695 8847 -17746
        M#1: S4X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | -7 -1 | -8 -2 | 1 -6
        N#1: S32 pe_mask=1100 | 0xbf52a3a1 0xf40c947e
    run: BSTART.TGEMV.BIAS S16; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbf545a78 0xf40e5f63}}
  - name: S8 by S4X2, 1 by 2 by 3, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | -69 -105 24, M#1: S4X2 shape=32x8 layout=CUBE_N8 | -3 3 | 3 -1 | -8 -6, N#1: S32 | 0x8a7bbc1b 0xb8881839}}
    run: BSTART.TGEMV.BIAS S8; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 0x8a7bbaef 0xb8881743}}
  - name: FP16 by E2M1X2, 1 by 2 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -0.9604 -3.027
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | 4 6 | 2 -1
        N#1: FP32 pe_mask=0100 | 0xc061db85 0xbfe88286
    run: BSTART.TGEMV.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc156cee1 0xc091a8a2}}
  - name: FP32 by FP16, 1 by 2 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x40f035c9 0x3febd97a
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | -3.88 0.4482 | -3.908 0.2893
        N#1: FP32 pe_mask=0100 | 0xc0b63fc7 0x3fb26dd2
    run: BSTART.TGEMV.BIAS FP32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc2281d0c 0x40a95677}}
  - name: U16 by U16, 1 by 2 by 2, mask 1000
    given:
      tiles:
        U#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 21539 9559
        M#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 45009 29596 | 64599 2060
        N#1: U32 pe_mask=1000 | 0x4ca5240d 0x233da383
    run: BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xab3c1631 0x4a6919eb}}
