id: AVS-TILE-TGEMV-TYPES-001
summary: "TGEMV: types, right types, type pairs"
instruction: TGEMV
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 0.5 | 1.25 -1.5}}
    run: BSTART.TGEMV FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 -1.25, M#1: FP32 shape=4x8 layout=CUBE_N8 | -0.5 0.75 | -2 -1.75}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 2.875 1.625}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -0.5 1.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | 0.5 2 | -1.25 -3.5}}
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -2.125 -6.25}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 2.5 -3, M#1: HF32 shape=4x8 layout=CUBE_N8 | -3 1.5 | -2 -0.5}}
    run: BSTART.TGEMV HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 5.25}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 2 | -1.25 -1.5}}
    run: BSTART.TGEMV FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -1.625 2.25}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 1.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | -3.5 -1.5 | -1.25 3}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 10.375 9.75}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 1.25 -1.5, M#1: HiF8 shape=16x8 layout=CUBE_N8 | -2 -1.5 | 1.25 3.5}}
    run: BSTART.TGEMV HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -4.375 -7.125}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 -1.75, M#1: E4M3 shape=16x8 layout=CUBE_N8 | -3.5 1.75 | -0.5 0.75}}
    run: BSTART.TGEMV E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -7.875 3.0625}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -3.5 1.75, M#1: E5M2 shape=16x8 layout=CUBE_N8 | -2 -1.5 | -1.75 2.5}}
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3.9375 9.625}}
  - name: ordinary E3M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | -2 -1.25, M#1: E3M2 shape=16x8 layout=CUBE_N8 | -3.5 -1.75 | -3 1.5}}
    run: BSTART.TGEMV E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 10.75 1.625}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.75 2.5, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 2.5 -0.5 | -3 -3.5}}
    run: BSTART.TGEMV E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -5.625 -9.125}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1.5 2, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 0.5 | 3 -4}}
    run: BSTART.TGEMV E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3 -8.75}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5 -1.25, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 1.5 | 0.75 1.25}}
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 1.6875 0.6875}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 8 0.25, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 4 0.125 | 1 16}}
    run: BSTART.TGEMV E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 1.75 | -1.25 0.5}}
    run: BSTART.TGEMV HiF4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 -2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 1.25 | -1.75 3}}
    run: BSTART.TGEMV S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 42 33, M#1: S32 shape=4x8 layout=CUBE_N8 | 42 11 | 40 19}}
    run: BSTART.TGEMV S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 8 27, M#1: S16 shape=8x8 layout=CUBE_N8 | 51 41 | 26 37}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 1110 1327}}
  - name: ordinary S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 44 40, M#1: S8 shape=16x8 layout=CUBE_N8 | 5 59 | 51 18}}
    run: BSTART.TGEMV S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 2260 3316}}
  - name: ordinary S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 4 | 5 6}}
    run: BSTART.TGEMV S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 19 26}}
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 -2 | -0.75 3}}
    run: BSTART.TGEMV U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 52 2, M#1: U32 shape=4x8 layout=CUBE_N8 | 56 44 | 15 12}}
    run: BSTART.TGEMV U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 46 18, M#1: U16 shape=8x8 layout=CUBE_N8 | 46 39 | 27 44}}
    run: BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 2602 2586}}
  - name: ordinary U8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 13 30, M#1: U8 shape=16x8 layout=CUBE_N8 | 42 40 | 59 29}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 2316 1390}}
  - name: ordinary U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 3 5, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 14 2 | 12 5}}
    run: BSTART.TGEMV U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 102 31}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E8M0 on the left
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 1, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.5}}
    run: BSTART.TGEMV E8M0; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E8M0 on the right
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 16}}
    run: BSTART.TGEMV FP32; B.DATR E8M0, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 24, M#1: U16 shape=8x8 layout=CUBE_N8 | 22}}
    run: BSTART.TGEMV U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 27, M#1: U32 shape=4x8 layout=CUBE_N8 | 45}}
    run: BSTART.TGEMV U16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 36, M#1: U8 shape=16x8 layout=CUBE_N8 | 25}}
    run: BSTART.TGEMV S8; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 16, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75}}
    run: BSTART.TGEMV U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, M#1: S8 shape=16x8 layout=CUBE_N8 | 28}}
    run: BSTART.TGEMV E4M3; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: E2M1X2 by E4M3, 1 by 5 by 128, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | -2 -1 -4 -1.5 -2 -3 0.5
        M#1: E4M3 shape=128x8 layout=CUBE_N8 pe_mask=1100 valid=128x5 repeat
         | -0.5 -2.5 -3.5 -1.25 -2.5
         | 0.75 -1.75 -3.5 1.25 -0.75
         | -3 -1.5 -3.5 0.75 0.5
         | -1.5 -2.5 3 0.5 1.75
         | 3 2 2 1.75 -1.5
    run: BSTART.TGEMV E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 5, 128; B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1100 | 53.375 281.375 275 -148.75 125.125}}
  - name: E1M2X2 by E2M3, 1 by 2 by 67, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=0100 valid=1x67 repeat | -1.5 -1.75 -1.75 1.75 -0.75 1.25 1.75
        M#1: E2M3 shape=80x8 layout=CUBE_N8 pe_mask=0100 valid=67x2 repeat | 0.75 -0.5 | -2 3 | 3.5 1.25 | 0.5 1.5 | -1.5 3
    run: BSTART.TGEMV E1M2X2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 67; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 2.125 0xc1b58000}}
  - name: E1M2X2 by E1M2X2, 1 by 11 by 67, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=0100 valid=1x67 repeat | 1.75 0.75 1.75 -1.75 1.25 -1.75 -1.5
        M#1: E1M2X2 shape=96x16 layout=CUBE_N8 pe_mask=0100 valid=67x11 repeat
         | 1.5 1.75 1.75 1.75 -0.75 1.5 1.5
         | -1.75 0.5 -1.75 1.75 -1.5 0.5 -1.75
         | -1.75 -1.75 1.75 -1.25 0.75 -1.75 1.25
         | 1.75 1.25 1.75 1.75 1.75 0.5 0.75
         | 1.75 -1.75 0.75 1.25 -0.5 -1.75 1.75
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 1, 11, 67; B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0100 | 9.375 1.75 6.25 11.75 1.125 -0.5625 5.875 9.375 1.75 6.25 11.75}}
  - name: E1M2X2 by FP16, 1 by 4 by 64, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=0010 valid=1x64 repeat | 1.75 -1.75 -0.75 -1.75 1.5 1.25 1.75
        M#1: FP16 shape=64x8 layout=CUBE_N8 pe_mask=0010 valid=64x4 repeat
         | 1.5 1.75 -1.25 3
         | -1.25 -1.75 -0.75 -2.5
         | 1.5 3.5 -0.75 -2
         | -2 -2 -0.75 -2.5
         | -3 -0.5 3.5 1.75
    run: BSTART.TGEMV E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 64; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0xc15d0000 -0.5 -0.1875 -5}}
  - name: U4X2 by U4X2, 1 by 11 by 64, mask 1111
    given:
      tiles:
        U#1: U4X2 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | 4 2 11 3 5 7 13
        M#1: U4X2 shape=64x16 layout=CUBE_N8 valid=64x11 repeat
         | 11 5 13 9 5 4 7
         | 2 2 5 12 10 14 11
         | 3 2 12 3 11 4 12
         | 6 13 6 7 8 7 14
         | 6 8 3 4 14 13 10
    run: BSTART.TGEMV U4X2; B.FPATR; C.B.DIMI 1, 11, 64; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x12 layout=CUBE_M16 | 2246 2418 3205 2891 3914 3430 4442 2246 2418 3205 2891}}
  - name: E4M3 by E2M1X2, 1 by 16 by 19, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x24 layout=CUBE_M16 pe_mask=1110 valid=1x19 repeat | -3 -2 -0.75 -1.5 2.5 0.5 -3.5
        M#1: E2M1X2 shape=32x16 layout=CUBE_N8 pe_mask=1110 valid=19x16 repeat
         | -3 -1 2 2 2 4 4
         | -1 -3 4 2 -2 1 2
         | 2 1.5 0.5 -2 2 1 1.5
         | -0.5 -4 -1.5 -1 -3 3 -0.5
         | 1 -1.5 -2 1 0.5 -1 2
    run: BSTART.TGEMV E4M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 16, 19; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 13.25 30 -20.125 -6.75 -1.125 -44.75 -38.875}}
  - name: E4M3 by FP32, 1 by 16 by 16, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 0.5 2.5 1.25 -1.5 -3 2 -1.75
        M#1: FP32 shape=16x16 layout=CUBE_N8 valid=16x16 repeat
         | 2 1.25 -3.5 0.5 -3 -2 0.5
         | -1.5 -1.25 -1.5 -1.75 -0.75 -2.5 -1.5
         | 3 -1.25 1.25 0.75 3 -3.5 1.75
         | 1.75 -2 3 -3.5 0.75 0.75 -0.5
         | -2.5 -0.5 -1.75 -2.5 2.5 -1.5 -2
    run: BSTART.TGEMV E4M3; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 23.4375 4.625 -4.25 14.25 -1.25 0xc1530000 14.5625}}
  - name: S4X2 by S4X2, 1 by 5 by 37, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=32x40 layout=CUBE_M32 valid=1x37 repeat | -5 -3 -6 -5 -4 -4 -2
        M#1: S4X2 shape=64x8 layout=CUBE_N8 valid=37x5 repeat
         | 4 -4 -6 3 -5
         | 5 3 -2 -4 -4
         | -4 2 -5 2 -2
         | 6 -2 -5 -3 3
         | 5 3 -6 -6 -6
    run: BSTART.TGEMV S4X2; B.FPATR; C.B.DIMI 1, 5, 37; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x5 layout=CUBE_M32 | -499 -47 732 229 443}}
  - name: E2M1X2 by E3M2, 1 by 5 by 64, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x64 layout=CUBE_M32 pe_mask=1110 valid=1x64 repeat | 0.5 1 -2 2 1 3 2
        M#1: E3M2 shape=64x8 layout=CUBE_N8 pe_mask=1110 valid=64x5 repeat
         | -1.5 -0.75 2.5 -1.75 -3.5
         | 1.5 3 0.75 -1.25 -1.25
         | -1.75 0.75 2.5 -1.5 2
         | -2.5 3 -2 3.5 3
         | 3.5 -2 1.75 0.5 1.25
    run: BSTART.TGEMV E2M1X2; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 5, 64; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1110 | -18.5 48.75 84.25 -19 3.25}}
  - name: E1M2X2 by TF32, 1 by 3 by 32, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x32 layout=CUBE_M32 pe_mask=0010 valid=1x32 repeat | 1.75 -1.25 -0.75 -1.75 -0.5 1.75 1.75
        M#1: TF32 shape=32x8 layout=CUBE_N8 pe_mask=0010 valid=32x3 repeat
         | -0.5 -3 1.25
         | 2.5 -3 1.75
         | 2 -2 1.25
         | -1.5 2.5 3.5
         | -1.75 0.75 -3.5
    run: BSTART.TGEMV E1M2X2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 32; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | 7.4375 0xc1370000 4.875}}
  - name: E2M3 by E2M3, 1 by 1 by 19, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x20 layout=CUBE_M32 valid=1x19 repeat | 2 -3.5 1.75 0.5 2.5 -0.75 -3
        M#1: E2M3 shape=32x8 layout=CUBE_N8 valid=19x1 repeat | -0.75 | 0.5 | 1.75 | -2.5 | -3.5
    run: BSTART.TGEMV E2M3; B.FPATR; C.B.DIMI 1, 1, 19; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 | -6.8125}}
  - name: E2M1X2 by FP32, 1 by 8 by 4, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1100 | -3 -0.5 3 2
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1100
         | 0xc0b7abf5 0x3f654551 0x3ec67e14 0xbfa430dc 0x402b2940 0xc0ff2e51 0xbf2967ef 0xc0b7abf5
         | 0x3f6ea2e0 0xbe9b8363 0xbf18e958 0x3ed9acbd 0xc0bf1cc3 0x3ffedb92 0x4037cb98 0x3f6ea2e0
         | 0xbfc53cb2 0x4066f1b3 0x3ea32622 0x407e86bb 0xc0897b4f 0xbe9e3fc2 0xbe876f8c 0xbfc53cb2
         | 0x3f5c0e8d 0xbff2acba 0x3ee7e66f 0xc04ed4ff 0x3fd8bf05 0xbfa23f1c 0x3f1958a2 0x3f5c0e8d
    run: BSTART.TGEMV E2M1X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 8, 4; B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1100 | 0x415d97e7 0x408ff64b 0x3f7f5730 0x4111a62c 0xc168a0f5 0x419bb900 0x3f742a8e 0x415d97e7
  - name: E4M3 by E3M2, 1 by 11 by 3, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 1.75 3
        M#1: E3M2 shape=16x16 layout=CUBE_N8 valid=3x11 repeat
         | -3 1.5 -1.5 2.5 0.75 1.75 1.75
         | 1.25 2.5 2 -1.75 0.75 1.5 2.5
         | -1.25 -0.5 -3.5 -0.5 1.25 -2 3.5
    run: BSTART.TGEMV E4M3; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 11, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 | 2.9375 0.625 -4.75 -8.3125 3.9375 -6 12.25 2.9375 0.625 -4.75 -8.3125}}
  - name: E3M2 by BF16, 1 by 8 by 11, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x16 layout=CUBE_M16 | 2.5 0.5 -1.25 -3 -2 1.75 -1.5 2.5 0.5 -1.25 -3
        M#1: BF16 shape=16x8 layout=CUBE_N8 valid=11x8 repeat
         | -2 3.5 -0.75 2.5 3.5 0.75 0.75
         | -2.5 0.5 3 2 -3 -1.25 -1.5
         | 1.75 -1.25 -1.25 3.5 0.5 1.75 -2
         | -2.5 1.5 0.5 1.75 2 3 1.5
         | 0.5 1.25 -2.5 -1.5 3.5 3 -0.75
    run: BSTART.TGEMV E3M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 8, 11; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x8 layout=CUBE_M16 | 6.8125 -5.5 1.375 6 -8.375 -12.875 -1.375 6.8125}}
  - name: S8 by S4X2, 1 by 3 by 11, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=32x12 layout=CUBE_M32 pe_mask=0001 | 57 29 -11 -7 58 -45 18 57 29 -11 -7
        M#1: S4X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 valid=11x3 repeat | 6 -3 -6 | 5 2 3 | -5 5 -2 | 4 -2 -3 | -4 4 -6
    run: BSTART.TGEMV S8; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x3 layout=CUBE_M32 pe_mask=0001 | -65 453 -329}}
  - name: HiF8 by FP16, 1 by 5 by 1, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0.5625, M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 0.4802 4.207 0.323 0.2698 -1.889}}
    run: BSTART.TGEMV HiF8; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0010 | 0x3e8a4e00 0x40177400 0x3e3a0c00 0x3e1b6400 0xbf87fc00}}
  - name: E3M2 by HF32, 1 by 2 by 11, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=32x12 layout=CUBE_M32 pe_mask=1110 | 2.5 2 1.75 0.5 -3.5 -0.75 -1.5 2.5 2 1.75 0.5
        M#1: HF32 shape=12x8 layout=CUBE_N8 pe_mask=1110 valid=11x2 repeat | -1.25 3 | -1.75 1.75 | 1.25 1.5 | -2 0.75 | -0.75 2.5
    run: BSTART.TGEMV E3M2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 11; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -2.0625 11.5}}
  - name: E1M2X2 by HiF8, 1 by 1 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 0.75 1 -1 -0.75 0.25
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 4.5 | -0.75 | 5 | -5.5 | -2.25
    run: BSTART.TGEMV E1M2X2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 1, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 1.1875}}
  - name: E3M2 by E3M2, 1 by 1 by 3, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=32x4 layout=CUBE_M32 pe_mask=0001 | -0.3125 1.75 0.375, M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 4 | 4 | -0.75}}
    run: BSTART.TGEMV E3M2; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 5.46875}}
  - name: FP32 by E3M2, 1 by 2 by 8, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0x40d471c5 0x404ee992 0xbf0c736e 0x3fb26d1e 0x40c3ea28 0xc05327b9 0xbea526a5 0x40d471c5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 valid=8x2 repeat | 1.25 -0.4375 | -1 -5 | 2 6 | 3.5 3 | 0.25 -0.3125
    run: BSTART.TGEMV FP32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x419ed4ee 0x41b65ff2}}
  - name: FP32 by E2M1X2, 1 by 4 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0x3f48b4c5 0x3fb53596 0xbf3d8d0c 0xc0656664
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | 1.5 -6 0.5 -3 | 2 1 4 -1 | 4 2 3 -4 | 4 3 -3 -2
    run: BSTART.TGEMV FP32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0xc154ab4f 0xc1785b84 0x416962ca 0x40cb9bba}}
  - name: HF32 by E2M1X2, 1 by 4 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x6 layout=CUBE_M16 pe_mask=1110 | 1.7505 2.466 -7.568 5.748 -0.3347
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1110
         | -0.5 -1 3 6
         | -3 1.5 -0.5 0.5
         | 0.5 1.5 1.5 -4
         | -2 -3 1 -6
         | -0.5 -2 -6 4
    run: BSTART.TGEMV HF32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc1bb15c0 0xc1cfd500 0x3ed84000 0x40c5d400}}
  - name: BF16 by E2M1X2, 1 by 1 by 1, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 1.164, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -6}}
    run: BSTART.TGEMV BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 | 0xc0df8000}}
  - name: BF16 by BF16, 1 by 4 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -1.48 -7.125 0xc0ab 0xbf82 1.38
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 1.27 0xbfec 1.25 0xbfd4
         | -1.35 0xc01b 0xc0c9 0xc04d
         | 0x4079 -5.4375 0x4011 0.684
         | 0xbecc 7.75 2.25 -0.326
         | 6.5625 1.48 -0.26 0xc039
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc063f100 0x422cd290 0x41e14158 0x418f9770}}
  - name: FP32 by FP32, 1 by 5 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0xbf11f14d 0x3fa80ee7
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=0010
         | 0x3ec3c325 0xbeeef27e 0x3fd16a64 0xc02482e9 0xc0650ff4
         | 0xbffb0a31 0x3f5f10d0 0x3fdda898 0xbff0b7dc 0x3ece769f
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 0xc032c08f 0x3fb47e2a 0x3faba46f 0xbf807aea 0x40247869}}
  - name: E2M3 by HiF8, 1 by 3 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x8 layout=CUBE_M32 pe_mask=1110 | -2.75 -3.75 -7 -6.5 1.875
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | 0.875 0.28125 -5.5
         | 1.25 0.46875 3
         | 0.75 -1.75 3.25
         | 1.5 -1.25 1.75
         | 1.875 0.46875 0xb5
    run: BSTART.TGEMV E2M3; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 | 0xc194a000 0x4195c800 0xc1f81800}}
  - name: E3M2 by FP32, 1 by 3 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=32x8 layout=CUBE_M32 | -0.75 -2 0.5 1.75 0.4375
        M#1: FP32 shape=8x8 layout=CUBE_N8
         | 0xbea8a46d 0xbebfc70f 0x400c71b2
         | 0xbe83183c 0xbef57317 0xc021230c
         | 0xbeb78d62 0x3e8737bf 0xc0091b35
         | 0xc06861f7 0xbf3f8d98 0x40b03f9e
         | 0xbff7bf58 0xbfb57527 0xbfd1d607
    run: BSTART.TGEMV E3M2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 | 0xc0d3e055 0xbf0ed2a0 0x4133d6c4}}
  - name: FP16 by E1M2X2, 1 by 4 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -1.878 2.482 -2.98
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0010
         | 0.75 0.75 1.75 1.25
         | 0.75 -1.5 0.25 -0.5
         | -1.5 0.75 -1.25 0.25
    run: BSTART.TGEMV FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0x409d9200 0xc0ebc200 0x3f87a800 0xc08aae00}}
  - name: HiF8 by E5M2, 1 by 4 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 6.5 0.34375 -2.5
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | -0.75 -0.25 -0.625 6
         | 1.75 -0.5 -0.875 -3
         | -5 -1 -1.75 -3
    run: BSTART.TGEMV HiF8; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0x4103a000 0x3f340000 0x3c400000 0x4235e000}}
  - name: U4X2 by U8, 1 by 2 by 8, mask 1000
    given:
      tiles:
        U#1: U4X2 shape=32x8 layout=CUBE_M32 pe_mask=1000 | 1 2 4 14 7 2 13 1
        M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=8x2 repeat | 244 237 | 192 202 | 223 72 | 236 239 | 92 24
    run: BSTART.TGEMV U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 8675 7615}}
  - name: BF16 by FP32, 1 by 5 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -1.13 0.436 0x4033
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1100
         | 0x3f3c4f4d 0x4077a70f 0xbfd55b1b 0xbebf7d2c 0x3f9b0b1b
         | 0xc0cb664d 0xc0645281 0xbe805073 0x40d03e7a 0x3fd37a99
         | 0xbec4f9be 0xbf1a30eb 0xc053d0e5 0x40bd3f0e 0x4077f2c3
    run: BSTART.TGEMV BF16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1100 | 0xc095aff1 0xc0f3e6b1 0xc0ef4804 0x419e6394 0x4122ede8}}
  - name: E5M2 by E2M3, 1 by 5 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -4 0.25 0.375
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=0100
         | -0.5 -5.5 0.875 -0.875 -0.375
         | 4.5 -1 -2.75 1 -3.75
         | -1.25 1.125 -1.375 7 -1.375
    run: BSTART.TGEMV E5M2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0100 | 2.65625 0x41b16000 0xc0968000 6.375 0x3d400000}}
  - name: HiF8 by E1M2X2, 1 by 5 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 1.25 0.28125 3.5
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0100
         | -0.75 -0.75 0.25 1.5 -0.5
         | 0.75 -0.75 0.25 1.75 -1.25
         | -0.75 -1 -1.25 -1 -1.75
    run: BSTART.TGEMV HiF8; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0100 | 0xc0568000 0xc094c000 0xc07f8000 0xbf910000 0xc0e34000}}
  - name: FP32 by BF16, 1 by 4 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x40548ce9 0x40605842 0xc0067359 0x3fb99a0c
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | -0.715 -0.996 0x3f92 -0.7
         | 7.9375 0x3f04 0xbffc 3.71875
         | 1.555 0xbf0e 0x3f56 -0.441
         | 0xc0c3 1.87 -1.15 0xbedc
    run: BSTART.TGEMV FP32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x415590c7 0x4017cff3 0xc0d11a74 0x413048a1}}
  - name: HiF8 by TF32, 1 by 3 by 4, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x4 layout=CUBE_M32 | -0.4375 2.5 -0.5625 1.75
        M#1: TF32 shape=4x8 layout=CUBE_N8
         | 1.927 0.399 -1.585
         | 1.901 3.822 0.3674
         | 0.5776 -1.396 6.613
         | 0.3057 1.014 0.3425
    run: BSTART.TGEMV HiF8; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 | 0x4083dac0 0x413f0ca0 0xbfc11800}}
  - name: S16 by S4X2, 1 by 3 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -7099 -11944 -11126 -24671
        M#1: S4X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | 7 -5 -1 | 3 2 2 | -2 7 -5 | 1 -6 -8
    run: BSTART.TGEMV S16; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | -87944 81751 236209}}
  - name: S4X2 by S8, 1 by 3 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | 2 4 6 -3
        M#1: S8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 86 112 59 | 53 110 57 | -27 62 92 | 6 -65 -40
    run: BSTART.TGEMV S4X2; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x3 layout=CUBE_M32 pe_mask=0001 | 204 1231 1018}}
  - name: BF16 by E3M2, 1 by 4 by 2, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xc0ab 1.59375
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 3.5 1.75 -3.5 1.75 | 0.875 -6 -0.3125 -0.5
    run: BSTART.TGEMV BF16; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0xc18a7800 0xc1975000 0x4191a400 0xc1226000}}
  - name: E5M2 by E5M2, 1 by 2 by 8, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.4375 -0.625 4 -1.5 5 -0.75 1.25 0.4375
        M#1: E5M2 shape=16x8 layout=CUBE_N8 valid=8x2 repeat | -1 1 | 5 -1.5 | 5 -0.4375 | 0.375 -0.375 | -0.5 2
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, 2, 8; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 22.5625 0x40ebe000}}
  - name: HF32 by E4M3, 1 by 4 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0.6892 7.639
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 0.625 -2 -0.875 -2.25 | 0.8125 0.46875 1.875 0.625
    run: BSTART.TGEMV HF32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0x40d463c0 0x400cf100 0x415b82e0 0x404e4d00}}
  - name: TF32 by E2M3, 1 by 4 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0.262 -2.834
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 2.75 -0.625 -3.25 4 | -2 -0.375 -2.5 2.5
    run: BSTART.TGEMV TF32; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0x40cc6d80 0x3f662600 0x40c77980 0xc0c13000}}
  - name: E4M3 by E4M3, 1 by 3 by 5, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 2 -1.375 7 5.5 0xad
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0010
         | -1.625 0.8125 -0.5
         | 6 -0.75 0.25
         | 7 5.5 -1.375
         | 0.25 0.3125 -1.75
         | 4 -0.6875 -0.75
    run: BSTART.TGEMV E4M3; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 37.25 0x422c9e00 0xc1a25000}}
  - name: E5M2 by E1M2X2, 1 by 3 by 5, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 0.5 -0.3125 0.375 6 -1
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1000
         | -1.5 -1 -1.75
         | 1.25 0.25 -1
         | -1.25 1 0.25
         | 0.25 0.25 -1
         | -1.75 -1.5 -1.5
    run: BSTART.TGEMV E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0x3fd20000 0x40330000 0xc09f0000}}
  - name: E2M1X2 by E2M1X2, 1 by 3 by 3, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1000 | 1.5 -3 4, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | -4 -3 4 | 2 1.5 1 | -1 -6 1}}
    run: BSTART.TGEMV E2M1X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | -16 -33 7}}
  - name: FP16 by FP16, 1 by 4 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -0.7456 0.3591 2.244
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100
         | -0.5815 0.34375 0.421 -1.878
         | 0.7944 -0.4053 3.193 7.3125
         | -0.335 1.727 0.569 5.19
    run: BSTART.TGEMV FP16; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xbd065120 0x405e425f 0x4007036c 0x417ad34a}}
  - name: FP16 by TF32, 1 by 3 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 0.466 2.54 3.162
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0100 | 6.49 4.895 1.493 | 3.143 -7.6 5.51 | 5.957 2.564 -7.19
    run: BSTART.TGEMV FP16; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0x41eeb834 0xc10e91cc 0xc100cac5}}
  - name: FP32 by E4M3, 1 by 4 by 3, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0fa2659 0xbf1ecce4 0x3f2b9363
        M#1: E4M3 shape=16x8 layout=CUBE_N8
         | -6 0.28125 -0.5 0xad
         | 3.5 2.75 -5 -0.875
         | 1.5 1.75 2.75 -0.9375
    run: BSTART.TGEMV FP32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0x4236f303 0xc02ed1f4 0x410da6f3 0x4045c56f}}
  - name: HF32 by E3M2, 1 by 4 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 1.303 1.679 -1.539
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -4 7 -2 0.375 | 1.75 -5 0.4375 0.5 | -3.5 -1.75 7 -1.25
    run: BSTART.TGEMV HF32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x40473200 0x405ae000 0xc14a52e0 0x40502300}}
  - name: HF32 by HF32, 1 by 3 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0.3392 -5.773 7.857 2.138
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1000
         | 1.108 -3.292 -0.2777
         | 1.804 1.439 -0.779
         | 0.3478 0.368 -2.61
         | 2.079 1.6484 0.7742
    run: BSTART.TGEMV HF32; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc0374300 0xc0409054 0xc1673bc2}}
  - name: TF32 by E1M2X2, 1 by 4 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -0.739 0x40e08000 0.262
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -0.5 1 1.5 -0.5 | 0.5 -1 -0.25 -1 | 1.5 -1 -0.75 -0.5
    run: BSTART.TGEMV TF32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x4088a500 0xc1004300 0xc043bf00 0xc0d8df00}}
  - name: E2M1X2 by HF32, 1 by 2 by 5, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | 4 -6 6 -3 -1
        M#1: HF32 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | -0.4755 1.26
         | 0.335 1.5293
         | 1.402 -0.4525
         | 0.706 -0.8618
         | -0.2838 1.18
    run: BSTART.TGEMV E2M1X2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x402a9200 0xc0ae4a00}}
  - name: E2M3 by FP16, 1 by 3 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 2.5 0.375 2.5 1.875
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | 1.339 2.232 0.455
         | -0.631 1.885 -0.626
         | -1.049 7.71875 -0.3262
         | 0x4298 -3.81 0.8003
    run: BSTART.TGEMV E2M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x40d57200 0x41938500 0x3fcb4600}}
  - name: E3M2 by E2M1X2, 1 by 3 by 4, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -2.5 0.625 1 0.25
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | 3 2 -1 | -3 1 -4 | -6 -4 0.5 | 1.5 3 -1.5
    run: BSTART.TGEMV E3M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -15 -7.625 0.125}}
  - name: E4M3 by BF16, 1 by 2 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x8 layout=CUBE_M32 | 0xaf 1.25 0.4375 0.5625 0.375
        M#1: BF16 shape=8x8 layout=CUBE_N8
         | -0.996 0xc0c5
         | 0x400d -0.926
         | -1.4 0x400d
         | 1.055 -0.365
         | 0.855 4.21875
    run: BSTART.TGEMV E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 | 0x40617a00 0x40823500}}
  - name: E4M3 by HF32, 1 by 2 by 5, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x8 layout=CUBE_M32 pe_mask=1100 | -1 -0.5625 -5 3 -7.5
        M#1: HF32 shape=8x8 layout=CUBE_N8 pe_mask=1100
         | 0.4174 -1.027
         | 0.9675 -7.932
         | 0.7866 -4.725
         | -0.9192 2.196
         | 0.694 -2.74
    run: BSTART.TGEMV E4M3; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0xc14dba30 0x42610220}}
  - name: HiF8 by HiF8, 1 by 2 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 0.6875 -2 0.34375 0.625 -0.375
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | -2.5 -0.3125
         | 2.75 -2.5
         | -0.875 1.625
         | -7 3.25
         | 5.5 -0.4375
    run: BSTART.TGEMV HiF8; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc15f5000 0x40f14000}}
  - name: BF16 by E4M3, 1 by 2 by 5, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x8 layout=CUBE_M16 | 0xc089 0xc0a9 2.875 1.875 0.443
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | -3.25 -2.25 | 3.25 -1.5 | -1.5 -5 | 3.25 0.5 | -3.75 0xad
    run: BSTART.TGEMV BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0486800 0x407bf900}}
  - name: E3M2 by E4M3, 1 by 4 by 2, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | 3.5 -0.625, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.375 6 0.625 2.75 | -0.9375 7 3.5 -0.3125}}
    run: BSTART.TGEMV E3M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0x40acc000 16.625 0 0x411d2000}}
  - name: FP16 by HiF8, 1 by 4 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -0.3352 -0.998
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 3.25 -2.75 -7 2 | 7.5 3.5 -0.875 -2.5
    run: BSTART.TGEMV FP16; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc1093240 0xc0249100 0x404e1000 0x3fe99000}}
  - name: HF32 by FP32, 1 by 4 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 4.748 -4.62
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1110
         | 0xc078b7cd 0xc01f2a6d 0xbfa9f964 0x3f971753
         | 0xc0e76894 0x40031777 0x400c6fbf 0x3fca2fd4
    run: BSTART.TGEMV HF32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x416f391c 0xc1aa283a 0xc18386ff 0xbfd88aad}}
  - name: HiF8 by E2M3, 1 by 2 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -1.625 0.3125 0.625 3.25
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 3.25 1.875 | -0.625 -5.5 | 0.875 -1.375 | 2.25 -1.625
    run: BSTART.TGEMV HiF8; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 0x40188000 0xc12e8000}}
  - name: TF32 by HiF8, 1 by 2 by 4, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 | -1.401 0xc0ec8000 0.28125 0.422
        M#1: HiF8 shape=16x8 layout=CUBE_N8 | -1.625 1.25 | -0.4375 0xb3 | 0.5 -3.75 | -6 0.25
    run: BSTART.TGEMV TF32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x40479600 0xbe243000}}
  - name: E5M2 by FP16, 1 by 3 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -1.5 0.4375 6
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100
         | -1.698 0.65625 5.84
         | -7.055 -0.5566 -2.174
         | -0.625 -1.705 3.46
    run: BSTART.TGEMV E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc0894000 0xc1375580 0x4130e080}}
  - name: S4X2 by S16, 1 by 3 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | 6 6 -7
        M#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | -18691 -24803 -18444 | 8232 347 2265 | -2290 -5419 -28091
    run: BSTART.TGEMV S4X2; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -46724 -108803 99563}}
  - name: E1M2X2 by E5M2, 1 by 2 by 3, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | -1.75 1.5 1, M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 1.75 1.25 | -2 5 | 1.25 -3.5}}
    run: BSTART.TGEMV E1M2X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | -4.8125 1.8125}}
  - name: U8 by U8, 1 by 2 by 3, mask 0001
    given: {tiles: {U#1: U8 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 12 152 254, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 34 130 | 157 191 | 247 242}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 87010 92060}}
  - name: FP16 by E5M2, 1 by 2 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -0.4236 5.59375 -2.96 3.418
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0010 | -0.3125 3.5 | -0.5 0.4375 | 0.75 4 | -5 0.625
    run: BSTART.TGEMV FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc1afcce8 0xc10be280}}
  - name: E2M1X2 by BF16, 1 by 3 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -4 4
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | 0x4031 0xbe94 0.363 | 0xbfbe -0.436 0.75
    run: BSTART.TGEMV E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -17 0xbf160000 0x3fc60000}}
  - name: E2M3 by E1M2X2, 1 by 3 by 2, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.75 -2.25, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 | 1.5 1 1.75 | -0.5 0.75 -1.75}}
    run: BSTART.TGEMV E2M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0 -2.4375 2.625}}
  - name: E2M3 by TF32, 1 by 3 by 2, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0.5 -0.875
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0001 | 0.9185 -0.4617 -1.743 | 0.374 1.103 -0.376
    run: BSTART.TGEMV E2M3; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x3e072000 0xbf990800 0xbf0ae800}}
  - name: FP16 by E2M3, 1 by 3 by 2, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 1.257 -1.386, M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -5 1 6 | 0.25 1.375 -3}}
    run: BSTART.TGEMV FP16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc0d42e00 0xbf260800 0x413b2c00}}
  - name: TF32 by E5M2, 1 by 2 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 1.796 -0.6377 -0.7876
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 0.25 0.875 | 3 -1.5 | 6 1.25
    run: BSTART.TGEMV TF32; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc0c61200 0x3fc59000}}
  - name: TF32 by TF32, 1 by 2 by 3, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 6.035 -1.486 -6.008
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0010 | 2.186 0.4412 | 3.3125 0.3809 | 0.3293 -0.7485
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x40c9375c 0x40d2fd9e}}
  - name: U16 by U16, 1 by 3 by 2, mask 0010
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 61477 58249, M#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 9785 39359 64035 | 11416 1021 42948}}
    run: BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x4b7d9b95 0x93c4c200 0x7fc18af3}}
  - name: U16 by U4X2, 1 by 3 by 2, mask 1111
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 63073 1988, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 5 9 1 | 12 4 9}}
    run: BSTART.TGEMV U16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 339221 575609 80965}}
  - name: E2M3 by E5M2, 1 by 2 by 2, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=0100 | -4.5 -0.75, M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 0.875 0.75 | 4 -5}}
    run: BSTART.TGEMV E2M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | -6.9375 0.375}}
  - name: FP32 by HF32, 1 by 2 by 2, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=32x2 layout=CUBE_M32 | 0xbf7a496d 0xbf079c73, M#1: HF32 shape=4x8 layout=CUBE_N8 | -2.743 0.7317 | -2.622 2.681}}
    run: BSTART.TGEMV FP32; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 | 0x4082451d 0xc008aa3f}}
  - name: HF32 by BF16, 1 by 2 by 2, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=32x2 layout=CUBE_M32 | 2.491 3.604, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.283 0xc0d5 | 4.03125 0xc0cb}}
    run: BSTART.TGEMV HF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 | 0x4173b70e 0xc21dc488}}
  - name: S16 by S16, 1 by 2 by 2, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: S16 shape=32x2 layout=CUBE_M32 pe_mask=0001 | -12437 -22250, M#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | 3997 18824 | 2039 25599}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xfa5537d9 0xd018a2c2}}
  - name: TF32 by FP16, 1 by 2 by 2, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: TF32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -6.902 -7.555, M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | -0.3591 -0.347 | 0xbd90 1.377}}
    run: BSTART.TGEMV TF32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0x414fc0d9 0xc1002035}}
  - name: U8 by U16, 1 by 2 by 2, mask 1000
    given: {tiles: {U#1: U8 shape=32x4 layout=CUBE_M32 pe_mask=1000 | 15 153, M#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 21403 28656 | 61305 64443}}
    run: BSTART.TGEMV U8; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 9700710 0x009d01d3}}
  - name: U8 by U4X2, 1 by 2 by 2, mask 1100
    given: {tiles: {U#1: U8 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 22 17, M#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | 10 3 | 11 13}}
    run: BSTART.TGEMV U8; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 407 287}}
  - name: BF16 by HF32, 1 by 2 by 3, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0.291 -0.4375 0x4017
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=0100 | 0.9011 3.793 | -0.4657 -0.5894 | 1.438 3.082
    run: BSTART.TGEMV BF16; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x4076f58e 0x410a2218}}
  - name: U16 by U8, 1 by 2 by 3, mask 0010
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 31265 57744 4935, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 218 168 | 1 92 | 208 14}}
    run: BSTART.TGEMV U16; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 7899994 0x00a2434a}}
  - name: U4X2 by U16, 1 by 2 by 3, mask 0001
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 4 12 2, M#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | 32601 37202 | 30220 27112 | 7517 24628}}
    run: BSTART.TGEMV U4X2; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 508078 523408}}
  - name: E5M2 by HiF8, 1 by 2 by 2, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -4 0.75, M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | -4.5 0.5 | -0.625 -0.25}}
    run: BSTART.TGEMV E5M2; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x418c4000 -2.1875}}
  - name: E5M2 by TF32, 1 by 2 by 2, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.5 -0.25, M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100 | 6.95 -0.5557 | -4.605 -0.4106}}
    run: BSTART.TGEMV E5M2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc014b000 0x3ec2d000}}
  - name: S16 by S8, 1 by 2 by 2, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -897 -27875, M#1: S8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -29 39 | -55 125}}
    run: BSTART.TGEMV S16; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 1559138 0xffca4c82}}
  - name: S8 by S16, 1 by 2 by 2, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 108 -25, M#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | -19609 -19957 | -12225 -2893}}
    run: BSTART.TGEMV S8; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xffe4594d 0xffe03729}}
  - name: S8 by S8, 1 by 2 by 2, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 10 -85, M#1: S8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 111 6 | 102 104}}
    run: BSTART.TGEMV S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -7560 -8780}}
