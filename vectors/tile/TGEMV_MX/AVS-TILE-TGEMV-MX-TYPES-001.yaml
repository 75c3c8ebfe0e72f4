id: AVS-TILE-TGEMV-MX-TYPES-001
summary: "TGEMV_MX: types, right types, type pairs"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given: {tiles: {M#1: E8M0 | 0.5}}
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 -0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -2.5 | 3 1.75}}
    run: BSTART.TGEMVMX FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -0.5 2.5 | -2 -3}}
    run: BSTART.TGEMVMX FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 1.5 -0.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | -0.75 -2.5 | 1.25 1.75}}
    run: BSTART.TGEMVMX TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -3.5 -0.5, M#1: HF32 shape=4x8 layout=CUBE_N8 | 0.5 -1.75 | -0.75 -2}}
    run: BSTART.TGEMVMX HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 1.25 | 1.5 2}}
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3.375 5.375}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 1.25, M#1: BF16 shape=8x8 layout=CUBE_N8 | 2.5 -0.5 | 2 0.75}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -6.25 2.6875}}
  - name: HiF8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 1 4, U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5 -2.5, N#1: HiF8 shape=16x8 layout=CUBE_N8 | 1.25 -1.5 | 0.5 -2.5}}
    run: BSTART.TGEMVMX HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 2 1, U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3 1.5, M#1: E8M0 | 8, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -2 -0.5 | 1.5 2.5}}
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 132 42}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 0.25 4, U#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 1.25, M#1: E8M0 | 16, N#1: E5M2 shape=16x8 layout=CUBE_N8 | -0.75 -2 | 1.75 -3}}
    run: BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 11 -144}}
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 1 0.125, U#1: E3M2 shape=16x8 layout=CUBE_M16 | 0.75 -3.5, M#1: E8M0 | 0.125, N#1: E3M2 shape=16x8 layout=CUBE_N8 | -1.5 -3.5 | 2.5 1.25}}
    run: BSTART.TGEMVMX E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 4 1, U#1: E2M3 shape=16x8 layout=CUBE_M16 | 3 0.5, N#1: E2M3 shape=16x8 layout=CUBE_N8 | -1.5 -1.75 | 3 -3.5}}
    run: BSTART.TGEMVMX E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 4 0.5, U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 -2, M#1: E8M0 | 4, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1 -3 | -1.5 -2}}
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 16 20}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 0.5 8, U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.75 -1.5, M#1: E8M0 | 8, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 0.5 | 1.5 -1.75}}
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -3.75 192}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 4, U#1: E8M0 shape=16x8 layout=CUBE_M16 | 4 2, M#1: E8M0 | 16, N#1: E8M0 shape=16x8 layout=CUBE_N8 | 2 8 | 16 1}}
    run: BSTART.TGEMVMX E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2 -1.5 | 3 1.25}}
    run: BSTART.TGEMVMX S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 30 17, M#1: S32 shape=4x8 layout=CUBE_N8 | 59 24 | 41 43}}
    run: BSTART.TGEMVMX S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 45 7, M#1: S16 shape=8x8 layout=CUBE_N8 | 31 26 | 35 6}}
    run: BSTART.TGEMVMX S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.5 0.25, U#1: S8 shape=16x8 layout=CUBE_M16 | 31 23, N#1: S8 shape=16x8 layout=CUBE_N8 | 18 55 | 39 25}}
    run: BSTART.TGEMVMX S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 16, U#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 3, M#1: E8M0 | 8, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 5 6 | 4 3}}
    run: BSTART.TGEMVMX S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 -1.5 | -2.5 -0.5}}
    run: BSTART.TGEMVMX U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 38 47, M#1: U32 shape=4x8 layout=CUBE_N8 | 59 53 | 32 33}}
    run: BSTART.TGEMVMX U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 44 36, M#1: U16 shape=8x8 layout=CUBE_N8 | 16 10 | 28 30}}
    run: BSTART.TGEMVMX U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 8 0.125, U#1: U8 shape=16x8 layout=CUBE_M16 | 16 3, M#1: E8M0 | 4, N#1: U8 shape=16x8 layout=CUBE_N8 | 12 24 | 11 18}}
    run: BSTART.TGEMVMX U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.125 2, U#1: U4X2 shape=16x16 layout=CUBE_M16 | 8 11, M#1: E8M0 | 0.125, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 13 6 | 10 3}}
    run: BSTART.TGEMVMX U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E2M3 on the left
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -3.5, M#1: E8M0 | 16, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TGEMVMX E2M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 2, N#1: E8M0 | 0.125}}
    run: BSTART.TGEMVMX FP16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S16 on the left
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 30, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5}}
    run: BSTART.TGEMVMX S16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S16 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5, M#1: S16 shape=8x8 layout=CUBE_N8 | 15}}
    run: BSTART.TGEMVMX FP16; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E1M2X2, 1 by 2 by 128, mask 1111
    given:
      tiles:
        T#1: E8M0 | 16 0.25 | 2 0.125 | 0.5 1 | 4 8
        U#1: E1M2X2 shape=16x128 layout=CUBE_M16 valid=1x128 repeat | 1.75 1.75 1.25 -0.5 1.75 -1.5 1.75
        M#1: E8M0 | 8 4 0.5 1
        N#1: E1M2X2 shape=128x8 layout=CUBE_N8 valid=128x2 repeat
         | -1.75 0.5
         | 1.5 1.75
         | -1.5 -1.25
         | -0.5 1.75
         | -1.75 -1.75
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 2, 128; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 0xc52fd900 0x425e2000}}
  - name: E5M2 by E1M2X2, 1 by 11 by 64, mask 1111
    given:
      tiles:
        T#1: E8M0 valid=2x11 repeat | 0.25 0.125 16 8 1 4 0.5 | 2 0.25 0.125 16 8 1 4
        U#1: E5M2 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | -0.75 1.5 1.75 -3 -2.5 -1.25 3.5
        M#1: E8M0 | 2 0.25
        N#1: E1M2X2 shape=64x16 layout=CUBE_N8 valid=64x11 repeat
         | 0.75 -1.75*4 1.75 -1.25
         | -0.75 1.25 1.75 -1.75 -0.5 1.75 -1.5
         | 0.75 1.75 -0.75 -0.5 -1.75 1.5 -1.75
         | 1.75 -1.75 -1.25 1.75 1.75 -0.5 -1.75
         | 1.75 -1.25 -1.5 -1.5 -0.5 -1.75 1.75
    run: BSTART.TGEMVMX E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 11, 64; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x12 layout=CUBE_M16 | -7.3125 2.59375 0x430e6980 155.5 12 58.1875 -10.875 -7.3125 2.59375 0x430e6980 155.5}}
  - name: E2M1X2 by E5M2, 1 by 1 by 67, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 0.25 | 0.125 | 4
        U#1: E2M1X2 shape=16x80 layout=CUBE_M16 pe_mask=1100 valid=1x67 repeat | -2 1 3 -2 4 1 0.5
        M#1: E8M0 pe_mask=1100 | 2 0.25 0.125
        N#1: E5M2 shape=80x8 layout=CUBE_N8 pe_mask=1100 valid=67x1 repeat | 3 | 1.25 | 3.5 | 2.5 | -0.75
    run: BSTART.TGEMVMX E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 1, 67; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x41b32000}}
  - name: E1M2X2 by E4M3, 1 by 8 by 64, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 2 8 0.5 0.25 0.125 1 4 2 | 16 2 8 0.5 0.25 0.125 1 16
        U#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=0001 valid=1x64 repeat | 1.25 0.5 0.75 -1.75 -1.75 1.5 1.75
        M#1: E8M0 pe_mask=0001 | 1 4
        N#1: E4M3 shape=64x8 layout=CUBE_N8 pe_mask=0001 valid=64x8 repeat
         | -0.75 -1.25 0.5 3.5 -0.5 0.75 1.75
         | -1.5 -1.75 1.25 2 2.5 2.5 1.25
         | -1.75 0.75 2.5 -1.75 -3 -3.5 -2.5
         | -0.5 1.5 2 0.75 -0.5 3 3
         | -3.5 -1.5 1.5 -1.25 3.5 -2 -2
    run: BSTART.TGEMVMX E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 8, 64; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x8 layout=CUBE_M32 pe_mask=0001 | 0xc4960c00 -78.5 0x44160600 0x4197a000 0x40d78000 -2.1875 13 0xc4960c00}}
  - name: E2M1X2 by E2M1X2, 1 by 5 by 67, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 valid=3x5 cycle | 1 4 0.5 0.25 0.125 8 2 16
        U#1: E2M1X2 shape=16x80 layout=CUBE_M16 pe_mask=1000 valid=1x67 repeat | -0.5 -2 -2 -1 -2 -3 -4
        M#1: E8M0 pe_mask=1000 | 0.125 2 8
        N#1: E2M1X2 shape=96x8 layout=CUBE_N8 pe_mask=1000 valid=67x5 repeat
         | 2 3 -4 2 -2
         | -2 0.5 -1 1 2
         | 1.5 1 -1 0.5 3
         | -1.5 3 4 2 2
         | -2 1.5 -2 -1 4
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 5, 67; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1000 | 0x43dd3800 -559.75 1456.75 0xc39f3900 0xc488b340}}
  - name: E5M2 by E4M3, 1 by 16 by 64, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 valid=2x16 repeat | 2 4 0.25 1 16 0.5 0.125 | 8 2 4 0.25 1 16 0.5
        U#1: E5M2 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=1x64 repeat | -0.75 2 3 -0.5 1.25 3.5 2.5
        M#1: E8M0 pe_mask=1100 | 0.125 0.5
        N#1: E4M3 shape=64x16 layout=CUBE_N8 pe_mask=1100 valid=64x16 repeat
         | -0.5 -3.5 3.5 3 2.5 -2 1.75
         | 0.75 -1.5 -1.5 0.75 -0.5 -2.5 -2.5
         | -0.75 -2 -1.5 1.25 -0.5 -2.5 -0.5
         | -1.25 2 -3 -3 1.75 0.75 -3
         | 3.5 -3.5 -1.75 -2 1.25 1.75 -1.25
    run: BSTART.TGEMVMX E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 16, 64; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 0x4271d000 0xc2f2c000 0xc2dbe000 0x3f950000 101.375 0xc3c2ab00 0xc186c800}}
  - name: FP16 by E2M1X2, 1 by 16 by 19, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 1.25 3 2 -2.5 -0.5 -1.5 -0.75
        M#1: E2M1X2 shape=32x16 layout=CUBE_N8 valid=19x16 repeat
         | 0.5 -3 2 -3 1 -1 2
         | 3 -1 1 1.5 1 -0.5 -2
         | 1.5 2 0.5 1.5 2 2 2
         | 2 0.5 -2 -2 1 4 -1.5
         | 4 4 1 3 -2 -1 2
        N#1: E8M0 valid=1x16 repeat | 16 0.5 8 0.25 1 0.125 4
    run: BSTART.TGEMVMX FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 16, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 316 2.3125 65 3.375 -3.75 0xbf960000 -7.5}}
  - name: FP16 by E5M2, 1 by 16 by 16, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | -0.5 -1.5 2 -3 1.25 0.75 -2.5
        M#1: E5M2 shape=16x16 layout=CUBE_N8 pe_mask=1100 valid=16x16 repeat
         | -2 1.25 3 1.25 0.75 0.5 -0.5
         | 1.25 2 1.75 0.5 -1.25 0.75 1.75
         | -3.5 -1.5 3 -3.5 0.75 -1.5 0.5
         | 2 2.5 3.5 1.5 -2 -2.5 3
         | -3 2.5 -3.5 -1.5 -1.75 1.75 0.75
        N#1: E8M0 pe_mask=1100 valid=1x16 repeat | 0.5 8 0.125 4 0.25 16 2
    run: BSTART.TGEMVMX FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 0xc1488000 -198.5 0xc0b3c000 -116.75 2.78125 236 -41}}
  - name: E2M1X2 by FP16, 1 by 5 by 37, mask 1111
    given:
      tiles:
        U#1: E2M1X2 shape=32x40 layout=CUBE_M32 valid=1x37 repeat | 1 1 2 3 -0.5 1.5 -2
        M#1: E8M0 | 4 16
        N#1: FP16 shape=40x8 layout=CUBE_N8 valid=37x5 repeat
         | -1.5 2.5 1.75 -2 -0.75
         | -2 -1.75 2.5 1.75 -1.5
         | 3 0.75 -2 -2.5 3.5
         | -1.5 3 0.5 -0.75 -3.5
         | -1.25 3.5 -0.5 -1.25 0.5
    run: BSTART.TGEMVMX E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 5, 37; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 | -149 169.5 155 -86.5 -174}}
  - name: E4M3 by E5M2, 1 by 3 by 32, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 4 0.125 8
        U#1: E4M3 shape=32x32 layout=CUBE_M32 pe_mask=1100 valid=1x32 repeat | 3 -1.75 -0.5 0.75 -2 -2.5 -1.25
        M#1: E8M0 pe_mask=1100 | 0.5
        N#1: E5M2 shape=32x8 layout=CUBE_N8 pe_mask=1100 valid=32x3 repeat
         | -0.75 1.25 2.5
         | -3.5 1.75 -0.5
         | 3 -2 -1.5
         | 1.75 1.25 0.75
         | 3.5 -0.5 -3
    run: BSTART.TGEMVMX E4M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 32; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | -4.5 0xbf0f0000 10.25}}
  - name: E1M2X2 by E2M1X2, 1 by 11 by 32, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 0.25 2 8 16 1 0.5 0.125 0.25 2 8 16
        U#1: E1M2X2 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | -1.75 -0.5 -1.75 -1.25 1.75 -1.75 -1.5
        M#1: E8M0 pe_mask=0001 | 0.25
        N#1: E2M1X2 shape=32x16 layout=CUBE_N8 pe_mask=0001 valid=32x11 repeat
         | -4 -1.5 -2 1 2 1 1
         | -2 -3 0.5 1.5 1 -4 -0.5
         | -1.5 -3 -1 -1.5 1 -2 -1
         | -2 -0.5 -2 0.5 -2 4 -2
         | 3 1 3 -2 -4 -2 -2
    run: BSTART.TGEMVMX E1M2X2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 11, 32; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | 2.96875 26.5625 25.75 15.5 0.5625 3.46875 0x3f4d0000 2.96875 26.5625 25.75 15.5}}
  - name: BF16 by E5M2, 1 by 11 by 2, mask 0001
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.5 2
        M#1: E5M2 shape=16x16 layout=CUBE_N8 pe_mask=0001 valid=2x11 repeat
         | 0.75 -2 3.5 -2.5 -1.5 -0.75 1.25
         | 1.25 -3 -1.75 0.5 3.5 1.5 3
        N#1: E8M0 pe_mask=0001 | 2 1 4 0.125 16 0.5 8 2 1 4 0.125
    run: BSTART.TGEMVMX BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | 2.75 -3 -35 0.59375 148 2.0625 33 2.75 -3 -35 0.59375}}
  - name: E2M1X2 by E4M3, 1 by 3 by 11, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 0.125 16 1
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 1.5 -0.5 2 1 -4 3 2 1.5 -0.5 2 1
        M#1: E8M0 pe_mask=1000 | 4
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=11x3 repeat
         | -1.5 1.75 -1.75
         | 3.5 1.25 -1.25
         | -0.75 0.5 -2.5
         | -2 0.75 3.5
         | 2.5 2 -1.5
    run: BSTART.TGEMVMX E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -5.8125 616 -62}}
  - name: E4M3 by FP16, 1 by 2 by 11, mask 1111
    given:
      tiles:
        U#1: E4M3 shape=32x12 layout=CUBE_M32 | 3 -0.75 -0.5 3.5 -1.25 -2.5 1.5 3 -0.75 -0.5 3.5
        N#1: FP16 shape=16x8 layout=CUBE_N8 valid=11x2 repeat | -1.25 -2 | -0.75 -3.5 | 1.75 -2.5 | 1.5 2 | -0.5 2.5
    run: BSTART.TGEMVMX E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 11; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 | 1.90625 -7.875}}
  - name: E4M3 by BF16, 1 by 5 by 5, mask 1111
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.9375 1.875 6 6.5 -0.625
        M#1: E8M0 | 1
        N#1: BF16 shape=8x8 layout=CUBE_N8
         | 0xc0a7 0.26 0.3 0x3ef8 1.71875
         | -2.0625 0xc02a 0xbf24 0.326 0x3ff2
         | -2.6875 0xbf0a 1.93 -0.543 0x3ffa
         | 4.3125 0.78125 0.254 -3.375 -0.69
         | 0xc042 0xc0e1 0x3ebc -0.45 0xc0ff
    run: BSTART.TGEMVMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 0x416d3800 0x3f81d400 0x41384100 0xc1c60e80 0x41623800}}
  - name: E5M2 by FP16, 1 by 4 by 5, mask 1111
    given:
      tiles:
        U#1: E5M2 shape=32x8 layout=CUBE_M32 | -4 0.4375 2 -0.25 1
        M#1: E8M0 | 16
        N#1: FP16 shape=8x8 layout=CUBE_N8
         | 1.935 -0.743 1.213 -0.4912
         | -1.239 0x3910 -0.784 0.3237
         | -0.536 -3.178 7.996 -0.3354
         | 0.448 -1.728 -1.972 -1.586
         | 0.779 1.1 -0.9756 -3.738
    run: BSTART.TGEMVMX E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc30af980 0xc1c98800 0x432509c0 0xc1f3ff00}}
  - name: FP16 by E1M2X2, 1 by 8 by 3, mask 1110
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0.319 0.533 0.27
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110
         | -0.75 -1 -1.25 0.75 -1.25 -1 0.75 -0.75
         | -0.75 0.75 0.25 1.25 0.25 0.75 -1.75 -0.75
         | 0.25 -1.25 -1.75 0.25 -1 1 1 0.25
        N#1: E8M0 pe_mask=1110 | 1 8 0.125 4 16 0.25 0.5 1
    run: BSTART.TGEMVMX FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 8, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 0xbf125c00 0xc0037000 0xbdbcf400 0x40792c00 0xc1091c00 0x3db3a000 0xbe58f800 0xbf125c00}}
  - name: E4M3 by E2M1X2, 1 by 3 by 3, mask 0010
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 | 16 2 1
        U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0.5 0.625 3.25
        M#1: E8M0 pe_mask=0010 | 4
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -2 -1.5 1.5 | 4 1 6 | -2 1.5 -1
    run: BSTART.TGEMVMX E4M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | -320 38 5}}
  - name: E1M2X2 by BF16, 1 by 2 by 5, mask 0100
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0100 | 1.5 -1.25 -1 -1.25 -1.25
        M#1: E8M0 pe_mask=0100 | 16
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0100
         | 0.76 0.342
         | 0xc01a -1.71
         | -4.25 0xc053
         | 0xbfa6 0xc0eb
         | 0.63 0.27
    run: BSTART.TGEMVMX E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0x4313c400 0x436ca800}}
  - name: BF16 by E1M2X2, 1 by 3 by 2, mask 0100
    given:
      tiles:
        U#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0100 | -1.26 0.723
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | -0.75 0.5 1.75 | -0.75 0.5 1.5
        N#1: E8M0 pe_mask=0100 | 0.25 4 8
    run: BSTART.TGEMVMX BF16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0x3dcd8000 0xbf890000 -8.9375}}
  - name: BF16 by BF16, 1 by 2 by 4, mask 1111
    given:
      tiles:
        U#1: BF16 shape=32x4 layout=CUBE_M32 | 0x4047 0xbe94 -6.125 4.4375
        M#1: BF16 shape=8x8 layout=CUBE_N8 | -0.84 0x4053 | -0.346 -0.855 | 3.9375 1.414 | 1.24 0x3ebc
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 | 0xc1a8ee78 0x405ddf80}}
  - name: BF16 by E4M3, 1 by 2 by 4, mask 1110
    given:
      tiles:
        U#1: BF16 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 6.28125 -2.1875 0xbfac -0.51
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -3.25 0.875 | 1 -2.5 | 7.5 3.25 | -1.5 -1
        N#1: E8M0 pe_mask=1110 | 0.125 0.25
    run: BSTART.TGEMVMX BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc07f4c00 0x3fe38000}}
  - name: BF16 by FP16, 1 by 2 by 4, mask 1100
    given:
      tiles:
        U#1: BF16 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 1.49 -0.479 -4.5 0x3f24
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | -2.494 6.035 | -1.686 0.375 | -4.496 1.389 | -1.458 3.996
    run: BSTART.TGEMVMX BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0x418310d6 0x40a46340}}
  - name: BF16 by E2M1X2, 1 by 3 by 3, mask 0001
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc017 -1.695 4.78125
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | -0.5 4 -6 | 0.5 6 -1 | -1.5 1 -2
        N#1: E8M0 pe_mask=0001 | 16 4 0.25
    run: BSTART.TGEMVMX BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc2dae000 0xc26d4000 0x3fc94000}}
  - name: E5M2 by BF16, 1 by 3 by 3, mask 0001
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -3.5 1.25 2.5
        M#1: E8M0 pe_mask=0001 | 0.125
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | 1.54 0x3f5e -0.309
         | 0x4019 6.6875 4.46875
         | 0x3f5c -0.996 0xc0d1
    run: BSTART.TGEMVMX E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xbd000000 0x3eb56000 0xbf9a9800}}
  - name: E5M2 by E5M2, 1 by 2 by 5, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 1 4
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -6 -0.4375 0.625 -3 -0.625
        M#1: E8M0 pe_mask=1100 | 0.5
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -1.25 0.75 | -6 2 | -0.4375 -4 | 3.5 3 | 0.25 3
    run: BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbece0000 -37.5}}
  - name: E1M2X2 by FP16, 1 by 2 by 3, mask 0010
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 | 1.5 -1.75 -0.75
        M#1: E8M0 pe_mask=0010 | 0.125
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 3.885 -0.3228 | -0.3577 0xb960 | -7.508 -1.473
    run: BSTART.TGEMVMX E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 0x3fc157c0 0x3e65e800}}
  - name: E2M1X2 by E1M2X2, 1 by 2 by 4, mask 0010
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 | 4 2
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | 6 -2 4 4
        M#1: E8M0 pe_mask=0010 | 0.125
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -0.25 0.75 | 0.5 -1.5 | -1.25 0.75 | 0.25 -1.75
    run: BSTART.TGEMVMX E2M1X2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -3.25 0.875}}
  - name: FP16 by FP16, 1 by 2 by 4, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -1.22 0.3142 5.84375 7.504
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000
         | 0.3132 2.783
         | -0.5835 6.535
         | -4.613 3.15625
         | -3.934 -2.92
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc2642a94 0xc099d9b8}}
  - name: E2M1X2 by BF16, 1 by 3 by 2, mask 1000
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | -2 -1.5
        M#1: E8M0 pe_mask=1000 | 8
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 0.412 1.21 0.25 | 3.6875 0x3f34 6.125
    run: BSTART.TGEMVMX E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc24b6000 0xc1de8000 -77.5}}
  - name: E5M2 by E2M1X2, 1 by 3 by 3, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 0.125 0.5 8
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 5 -2.5 -5
        M#1: E8M0 pe_mask=0001 | 8
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | 0.5 1.5 -4 | -0.5 0.5 0.5 | -1.5 1 -4
    run: BSTART.TGEMVMX E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 11.25 5 -80}}
  - name: FP16 by BF16, 1 by 2 by 2, mask 1000
    given: {tiles: {U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1000 | -3.814 -1.3125, M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 1.27 -0.363 | 0.393 0.48}}
    run: BSTART.TGEMVMX FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 0xc0abed60 0x3f414e80}}
  - name: E4M3 by E4M3, 1 by 2 by 3, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 8 0.5
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 0.28125 0.375 -0.4375
        M#1: E8M0 pe_mask=1100 | 8
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -1.25 -7.5 | 0.875 -2 | 6 1.625
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -169.5 0xc1648000}}
  - name: FP16 by E4M3, 1 by 2 by 3, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -0.4275 2.209 6.95
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -3 -0.8125 | 0.6875 -5 | -1.25 -0.25
        N#1: E8M0 pe_mask=0100 | 16 8
    run: BSTART.TGEMVMX FP16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc2bc5500 0xc2c6f550}}
  - name: E1M2X2 by E5M2, 1 by 2 by 2, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 8 0.5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | -1.5 -1.75
        M#1: E8M0 pe_mask=1000 | 4
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1000 | -6 0.75 | -2 1.5
    run: BSTART.TGEMVMX E1M2X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 400 -7.5}}
  - name: E4M3 by E1M2X2, 1 by 2 by 2, mask 0100
    given:
      tiles:
        T#1: E8M0 pe_mask=0100 | 0.25 8
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 0.5 0xad
        M#1: E8M0 pe_mask=0100 | 2
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 | 1.75 -1.75 | -1.5 1
    run: BSTART.TGEMVMX E4M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x3f3e0000 -20.5}}
