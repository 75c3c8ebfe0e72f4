id: AVS-TILE-TMATMUL-MX-BIAS-TYPES-001
summary: "TMATMUL_MX_BIAS: types, right types, type pairs"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  given: {tiles: {M#1: E8M0 | 16}}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 -3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -2.5 | -1.25 -1.75, N#1: FP32 | -0.75 -2.5}}
    run: BSTART.TMATMULMX.BIAS FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 -0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -0.75 1.5 | 3 -1.25, N#1: FP32 | 1.25 -0.75}}
    run: BSTART.TMATMULMX.BIAS FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 1.5 -2, M#1: TF32 shape=4x8 layout=CUBE_N8 | 3 1.75 | 2.5 -0.75, N#1: FP32 | 0.75 -1.5}}
    run: BSTART.TMATMULMX.BIAS TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -3.5 0.75, M#1: HF32 shape=4x8 layout=CUBE_N8 | -1.25 -0.5 | -1.5 -2, N#1: FP32 | 3.5 -1.25}}
    run: BSTART.TMATMULMX.BIAS HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -2.5 | -0.75 -2, N#1: FP32 | -2 -1.5}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -3.0625 -2.875}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -2 -3, M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.25 2.5 | 0.75 -0.5, N#1: FP32 | 3.5 -3}}
    run: BSTART.TMATMULMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 -6.5}}
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E8M0 | 0.125 0.5
        U#1: HiF8 shape=16x8 layout=CUBE_M16 | -3 -0.75
        U#2: FP32 | 1.75 -2
        M#1: E8M0 | 4
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | 1.5 0.75 | 1.25 2
    run: BSTART.TMATMULMX.BIAS HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 8 0.125
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 1.25
        U#2: FP32 | 0.75 -3
        M#1: E8M0 | 0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.75 -1.5 | -1.25 -3
    run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -13 0xc05e0000}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 1 4
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.75 -0.75
        U#2: FP32 | 1.25 -0.75
        M#1: E8M0 | 8
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.5 1.75 | 3.5 2.5
    run: BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 1.25 -158.75}}
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E8M0 | 1 0.25
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | -0.5 1.25
        U#2: FP32 | -2.5 0.75
        M#1: E8M0 | 0.125
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | -0.75 -2.5 | -1.5 2
    run: BSTART.TMATMULMX.BIAS E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.25 1, U#1: E2M3 shape=16x8 layout=CUBE_M16 | -0.5 -2.5, U#2: FP32 | 3.5 -1.5, N#1: E2M3 shape=16x8 layout=CUBE_N8 | 2.5 3 | -1.5 -1.25}}
    run: BSTART.TMATMULMX.BIAS E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1 -1
        U#2: FP32 | -3 1.5
        M#1: E8M0 | 0.125
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1 -3 | -2 0.5
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 0xc03e0000 1.65625}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 2 16
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 -1.75
        U#2: FP32 | -0.75 -3.5
        M#1: E8M0 | 0.25
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.5 | -1.75 1.75
    run: BSTART.TMATMULMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -0.75 -5.25}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.5 4, U#1: E8M0 shape=16x8 layout=CUBE_M16 | 2 4, U#2: FP32 | 3.5 -2.5, N#1: E8M0 shape=16x8 layout=CUBE_N8 | 0.25 0.125 | 1 4}}
    run: BSTART.TMATMULMX.BIAS E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -1.75 | -2 -2.5, N#1: FP32 | -3 -2.5}}
    run: BSTART.TMATMULMX.BIAS S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 6 7, M#1: S32 shape=4x8 layout=CUBE_N8 | 37 53 | 12 46, N#1: S32 | 55 26}}
    run: BSTART.TMATMULMX.BIAS S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 28 2, M#1: S16 shape=8x8 layout=CUBE_N8 | 21 11 | 57 58, N#1: S32 | 50 39}}
    run: BSTART.TMATMULMX.BIAS S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 16 4, U#1: S8 shape=16x8 layout=CUBE_M16 | 50 56, U#2: S32 | 26 3, N#1: S8 shape=16x8 layout=CUBE_N8 | 18 29 | 8 52}}
    run: BSTART.TMATMULMX.BIAS S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 4, U#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 3, U#2: S32 | 29 18, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 6 5 | 2 3}}
    run: BSTART.TMATMULMX.BIAS S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75 -2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -2 | -1.75 -0.75, N#1: FP32 | 1.25 0.75}}
    run: BSTART.TMATMULMX.BIAS U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 26 37, M#1: U32 shape=4x8 layout=CUBE_N8 | 11 39 | 26 57, N#1: U32 | 24 3}}
    run: BSTART.TMATMULMX.BIAS U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 32 57, M#1: U16 shape=8x8 layout=CUBE_N8 | 53 11 | 6 8, N#1: U32 | 51 32}}
    run: BSTART.TMATMULMX.BIAS U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 4, U#1: U8 shape=16x8 layout=CUBE_M16 | 11 37, U#2: U32 | 55 54, M#1: E8M0 | 0.25, N#1: U8 shape=16x8 layout=CUBE_N8 | 2 15 | 37 36}}
    run: BSTART.TMATMULMX.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 8 0.5, U#1: U4X2 shape=16x16 layout=CUBE_M16 | 3 14, U#2: U32 | 57 15, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 2 9 | 12 6}}
    run: BSTART.TMATMULMX.BIAS U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E2M3 on the left
    given: {tiles: {T#1: FP32 | -0.5, U#1: E2M3 shape=16x8 layout=CUBE_M16 | -0.5, M#1: E8M0 | 0.125, N#1: FP16 shape=8x8 layout=CUBE_N8 | 3}}
    run: BSTART.TMATMULMX.BIAS E2M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 on the right
    given: {tiles: {T#1: FP32 | 2, U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -3.5, N#1: E8M0 | 1}}
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 on the left
    given: {tiles: {T#1: FP32 | -1.25, U#1: E3M2 shape=16x8 layout=CUBE_M16 | -3, M#1: E8M0 | 8, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75}}
    run: BSTART.TMATMULMX.BIAS E3M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 on the right
    given: {tiles: {T#1: FP32 | -1.5, U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.5, N#1: E8M0 | 8}}
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: E2M1X2 by E2M1X2, 1 by 16 by 128, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 valid=1x16 repeat | 1.5 0.75 -2 1.75 3.5 0.5 -2.5
        S1: E2M1X2 valid=128x1 repeat | -2 | 2 | 1 | 3 | -4 | -1 | 1.5
        S2: E8M0 | 0.125 0.25 8 4
        S3: E2M1X2 valid=16x128 repeat
         | 3 0.5 1 1.5 3
         | 0.5 -2 -3 -1 4
         | 4 -2 -2 2 2
         | -3 -2 2 -1 -1
         | -2 -1.5 4 -0.5 4
         | 1.5 2 1 2 -0.5
         | -1 -2 -1.5 -1 1
        S4: E8M0 valid=4x16 repeat
         | 8 2 4 0.5 0.125 0.25 16
         | 1 8 2 4 0.5 0.125 0.25
         | 16 1 8 2 4 0.5 0.125
         | 0.25 16 1 8 2 4 0.5
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 843.5 0xc41f2c00 482.5 0xc3eeb000 0xc3ac2100 0x4326b200 0xc2315000}}
  - name: E2M1X2 by BF16, 5 by 2 by 37, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | -1.75 -0.75
        U#1: E2M1X2 shape=32x40 layout=CUBE_M32 pe_mask=1100 valid=5x37 repeat
         | -4 -2 3 1.5 1 1.5 -2
         | -2 -2 -1.5 -1 0.5 -2 4
         | -1 1 2 2 -2 -0.5 -4
         | -1 -1.5 1 -3 0.5 -3 2
         | -1 2 1 -2 4 -3 0.5
        M#1: E8M0 pe_mask=1100 | 1 4 | 0.25 0.125 | 16 8 | 0.5 2 | 1 4
        N#1: BF16 shape=40x8 layout=CUBE_N8 pe_mask=1100 valid=37x2 repeat | 0.75 1.75 | -3.5 1.5 | -1.75 1.25 | -3 2 | -0.5 -3.5
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 5, 2, 37; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100
         | 6.5 -10
         | 0x40d18000 0xc0190000
         | 228.25 -206.75
         | 37.9375 0xc20b4000
         | -39.5 0.5
  - name: E1M2X2 by E4M3, 5 by 8 by 67, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000
         | 0.125 1 0.5 2 4 16 8 0.125
         | 0.25 0.125 1 0.5 2 4 16 0.25
         | 8 0.25 0.125 1 0.5 2 4 8
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=1000 valid=5x67 repeat
         | 1.25 -0.5 -1.75 1.75 -0.75 -1.25 -1.5
         | -1.75 1.75 1.75 -1.75 -1.75 -1.75 1.75
         | -1.75 1.75 1.75 0.75 0.75 0.5 -1.25
         | 1.75 0.75 -1.75 1.5 1.75 -1.75 -1.25
         | 1.75 -1.5 -1.75 1.75 0.5 1.5 0.5
        U#2: FP32 pe_mask=1000 | 3 3.5 2.5 -1.75 -0.5 1.25 -1.5 3
        M#1: E8M0 pe_mask=1000 valid=5x3 cycle | 8 1 2 0.5 4 0.125 16 0.25
        N#1: E4M3 shape=80x8 layout=CUBE_N8 pe_mask=1000 valid=67x8 repeat
         | -2 -1.5 3 -3 0.5 3.5 1.25
         | -3.5 -2.5 -0.75 -1.25 -1.5 0.5 -1.75
         | 1.5 -0.75 0.75 1.25 -1.75 -2.5 -3.5
         | -2.5 2 -2 -2.5 1.75 -0.5 3
         | 3.5 -1.5 2 -0.5 1.75 3 -0.75
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 5, 8, 67; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1000
         | 0xc2516000 0x42bf2c00 0xc1e6a000 0x43647800 45.75 0xc4955800 422.5 0xc2516000
         | 0x41016000 0x415c1000 0xc2754f00 0x420f4800 0xc28fae00 0xc3d01000 0xc2262000 0x41016000
         | 0xc05e0000 0xc359dc00 0x42bc0800 0xc4094f80 0x43952400 4251.5 -567.25 0xc05e0000
         | 0x40770000 1.40625 0x41925000 -35.625 0x42363000 235.125 173.25 0x40770000
         | 0xc47c20c0 0xc243c300 0x40ab4000 0xc23c1400 0xc261d000 435.625 0xc3f87000 0xc47c20c0
  - name: E4M3 by E1M2X2, 2 by 2 by 64, AB Shared, A transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | 1.5 -2
        S1: E4M3 valid=64x2 repeat
         | -2 1.75
         | -3.5 1.5
         | -1.5 0.75
         | -0.5 -1.25
         | 1.25 -1.75
         | -2 0.75
         | 2.5 -3
        S2: E8M0 | 0.125 2 | 1 8
        S3: E1M2X2 valid=64x2 repeat
         | 1.75 1.25
         | 1.75 -1.75
         | -1.75 -0.75
         | 1.75 -1.75
         | 1.75 -1.25
        S4: E8M0 | 0.5 0.25 | 0.125 8
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR E1M2X2, Zero; B.FPATR TransA; C.B.DIMI 2, 2, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0ae4000 0x43a7e400 | 0xc11a8000 0x43813200}}
  - name: E1M2X2 by E5M2, 16 by 1 by 64, AB Shared, AB transposed, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | 3.5
        S1: E1M2X2 valid=64x16 repeat
         | -1.75 1.75 -0.75 -1.75 -1.75
         | -0.5 -0.75 -0.5 -1.75 1.5
         | -0.75 1.75 1.5 -0.5 -1.75
         | -1.75 -1.75 1.75 -1.25 -1.75
         | 0.75 -1.75 1.5 -1.75 0.5
         | 1.75 1.75 -1.75 1.75 1.75
         | 1.75 1.25 1.25 1.5 1.25
        S2: E8M0 valid=16x2 repeat | 1 2 | 0.25 8 | 0.5 0.125 | 4 16 | 1 2
        S3: E5M2 valid=1x64 repeat | 0.5 1.5 3 1.75 -3.5
        S4: E8M0 | 0.25 | 0.125
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOS S4, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=16x1 repeat | 0x404d0000 | 0x412ce000 | 0x40a51000 | -33.625 | 0x40a78000}}
  - name: FP16 by E4M3, 17 by 3 by 16, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | -1.75 1.25 -0.75
        U#1: FP16 shape=32x16 layout=CUBE_M32 pe_mask=1100 valid=17x16 repeat
         | -1.75 2.5 -2 0.75 1.5 1.75 -1.5
         | 1.25 -0.5 -2.5 -3 -1.25 -2 2
         | 3.5 -1.5 -2 1.25 2.5 1.5 -0.75
         | 3 -1.25 -3 3 0.5 -0.5 -0.5
         | -1.75 -1.75 0.75 3.5 -3.5 3.5 2.5
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=16x3 repeat
         | -2.5 -1.5 -0.75
         | -2 -3 -0.5
         | 0.75 1.25 -0.5
         | -3 2.5 -2
         | -3.5 -1.75 -1.75
        N#1: E8M0 pe_mask=1100 | 1 16 4
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 17, 3, 16; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat
         | -13.75 -103.75 -9.75
         | 19.1875 36.25 47.5
         | -22.875 -216.75 -41.5
         | -15.75 -14.75 -23.5
         | -0.125 395.25 -13.25
  - name: E1M2X2 by E5M2, 32 by 1 by 32, AB Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | -3.5
        S1: E1M2X2 valid=32x32 repeat
         | -1.5 1.25 -0.5 -1.75 -0.5 -1.75 1.25
         | -0.75 1.75 -1.5 1.5 1.75 0.5 1.75
         | -1.75 -1.75 1.75 -0.75 -1.75 0.5 0.75
         | 1.75 -1.5 1.75 -1.75 -1.75 -1.75 1.75
         | 1.75 -1.75 -1.75 1.75 1.75 -0.75 1.25
        S2: E8M0 valid=32x1 repeat | 0.125 | 16 | 8 | 0.5 | 1
        S3: E5M2 valid=1x32 repeat | 2.5 -3.5 0.5 3 -1.5
        S4: E8M0 | 16
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 4.25 | 1340.5 | -323.5 | 54.5 | 84.5}}
  - name: E2M1X2 by E2M1X2, 1 by 16 by 64, AB Shared, A transposed, mask 0010
    given:
      tiles:
        U#1: FP32 pe_mask=0010 valid=1x16 repeat | 2.5 -1.5 1.25 -0.5 -3 1.75 -0.75
        S1: E2M1X2 valid=64x1 repeat | 2 | -0.5 | 2 | -1 | -1 | 4 | -3
        S2: E8M0 | 2 0.125
        S3: E2M1X2 valid=64x16 repeat
         | 2 1 -4 1 -1.5 -2 -0.5
         | 2 2 2 1 1 -2 -1
         | -0.5 -3 3 2 -2 1.5 -3
         | 2 1 -2 2 4 1 -3
         | -0.5 0.5 -1.5 -2 4 -1 1.5
        S4: E8M0 valid=2x16 repeat | 8 2 0.25 4 0.5 0.125 16 | 1 8 2 0.25 4 0.5 0.125
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR TransA; C.B.DIMI 1, 16, 64; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOS S4, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | 0x422f2000 -4.5 2.125 -16.25 14.625 0xbfbe0000 0xc243e400}}
  - name: E1M2X2 by E5M2, 2 by 2 by 128, AB Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | -0.5 3.5
        S1: E1M2X2 valid=2x128 repeat
         | -1.75 1.75 -1.75 1.75 1.75 -1.25 1.75
         | -1.75 0.75 1.75 -1.5 1.75 -1.75 0.5
        S2: E8M0 | 0.125 4 1 16 | 0.5 2 0.25 8
        S3: E5M2 valid=2x128 repeat | 0.75 -2.5 -1.75 -2.5 3 | 3.5 -1.5 -1.25 -0.5 2
        S4: E8M0 | 16 2 | 0.25 0.125 | 0.5 1 | 4 8
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 128; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc4921100 0xc42a8400 | 0x4374d400 0xc3343800}}
  - name: E4M3 by E5M2, 16 by 1 by 32, B Shared, mask 1100
    given:
      tiles:
        U#1: E4M3 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=16x32 repeat
         | -0.75 -0.5 1.5 -1.25 3 -0.75 -2.5
         | 2 -1.25 0.75 1.25 -3.5 1.5 0.5
         | 1.5 -2 -1.25 -0.5 1.75 2 2.5
         | -3.5 3 2 0.75 1.75 -3 -2.5
         | 3.5 -1.75 -1.5 -2.5 -3.5 3 0.5
        M#1: E8M0 pe_mask=1100 valid=16x1 repeat | 8 | 0.25 | 16 | 2 | 4
        N#1: FP32 pe_mask=1100 | -1.5
        S1: E5M2 valid=32x1 repeat | -0.75 | 1.25 | -3 | 1.5 | 0.5
        S2: E8M0 | 0.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 16, 1, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=16x1 repeat | 46.5 | 0xc04d0000 | -9.5 | 10.25 | -29.75}}
  - name: E1M2X2 by E5M2, 2 by 8 by 64, B Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=0100 valid=2x64 repeat
         | -1.5 1.75 -1.75 -1.75 -1.25 -1.25 0.5
         | 1.75 1.75 -1.75 -0.75 -1.75 1.75 1.75
        M#1: E8M0 pe_mask=0100 | 0.25 1 | 0.5 2
        N#1: FP32 pe_mask=0100 | -3.5 1.25 1.5 2.5 1.75 -0.5 -0.75 -3.5
        S1: E5M2 valid=8x64 repeat
         | 3.5 2.5 -0.5 0.75 -0.75
         | 2 2 -0.5 1.75 3.5
         | -0.5 1.5 3.5 1.75 -1.5
         | 3 -2.5 3 2.5 -0.75
         | -1.75 -0.75 1.75 -1.25 -1.25
         | 1.25 -0.5 1.5 1.5 -2.5
         | -2 -2 -1.25 -3 -3.5
        S2: E8M0 | 0.5 0.125 4 8 16 1 0.25 0.5 | 2 0.5 0.125 4 8 16 1 2
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 2, 8, 64; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=0100
         | 0xc2249800 0xc1b5c800 0xc1959000 0xc30ba000 194 0xc16e4000 0x427ec800 0xc2249800
         | 97.8125 25.0625 0x422bf000 222 -176.25 0x439bb400 0xc2840800 97.8125
  - name: E4M3 by E4M3, 16 by 16 by 1, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -3 | -1.5 | 2 | -2.5 | -0.5
        M#1: E8M0 pe_mask=1110 valid=16x1 repeat | 1 | 0.25 | 0.125 | 16 | 0.5
        N#1: FP32 pe_mask=1110 valid=1x16 repeat | -2 3 1.75 -1.25 0.5 0.75 -1.5
        S1: E4M3 valid=16x1 repeat | -1.5 | -3 | -0.75 | -2.5 | -1.75 | -3.5 | 1.25
        S2: E8M0 valid=1x16 repeat | 16 0.125 0.5 0.25 1 4 8
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR TransB; C.B.DIMI 16, 16, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=16x16 repeat
         | 70 4.125 2.875 0.625 5.75 42.75 -31.5
         | 7 0x40490000 0x3ff20000 0xbf820000 1.15625 6 -5.25
         | -8 2.90625 1.65625 0xbfb40000 0.0625 -2.75 1
         | 958 18 16.75 23.75 70.5 560.75 -401.5
         | 4 3.09375 1.84375 0xbf8c0000 0.9375 4.25 -4
  - name: BF16 by E2M1X2, 1 by 16 by 32, mask 0010
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=1x16 repeat | 3 1.25 2.5 3.5 -1.75 -2 0.5
        U#1: BF16 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | -0.75 1.5 -1.75 -2 -3.5 -2.5 1.25
        M#1: E2M1X2 shape=32x16 layout=CUBE_N8 pe_mask=0010 valid=32x16 repeat
         | -2 -3 1 0.5 -2 -1 1
         | -2 -4 2 2 1 -3 -3
         | -0.5 1 -1.5 2 -4 -1.5 2
         | 2 -4 -0.5 -1.5 1.5 -3 2
         | 1 2 2 -4 1 -2 -1
        N#1: E8M0 pe_mask=0010 valid=1x16 repeat | 16 0.125 0.25 0.5 2 1 8
    run: BSTART.TMATMULMX.BIAS BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 16, 32; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | 221 7.875 -5.5625 11.5 14 69.125 44.5}}
  - name: FP16 by E5M2, 17 by 4 by 3, mask 0001
    given:
      tiles:
        T#1: FP32 pe_mask=0001 | 2.5 1.5 -1.75 -3
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0001 valid=17x3 repeat
         | 2.5 3 2
         | -3.5 1.5 3.5
         | -0.5 -2 0.5
         | -1.5 -3 -0.75
         | -1.25 1.25 -2.5
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 3.5 -3.5 2 -3 | -1.5 0.75 2.5 -0.75 | 0.5 -1.25 2 1.5
        N#1: E8M0 pe_mask=0001 | 0.5 8 0.25 1
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 17, 4, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 valid=17x4 repeat
         | 5.125 -70.5 2.375 -9.75
         | -3.875 73.5 -0.8125 11.625
         | 3.25 -1.5 -3 0.75
         | 1.9375 33 -4.75 2.625
         | -1.25 69 0xc0360000 -3.9375
  - name: E1M2X2 by FP16, 16 by 2 by 16, B Shared, mask 1111
    given:
      tiles:
        U#1: E1M2X2 shape=32x16 layout=CUBE_M32 valid=16x16 repeat
         | 0.5 1.75 0.75 -0.5 1.25 1.25 -1.75
         | 1.75 1.5 1.75 -1.75 1.75 -0.75 1.75
         | -1.75 -1.75 -1.75 1.75 -1.75 0.75 1.5
         | 1.75 1.75 1.5 1.75 -1.25 -0.75 -0.5
         | 1.75 1.75 -1.75 -0.5 -1.75 -1.75 1.25
        M#1: E8M0 valid=16x1 repeat | 16 | 0.125 | 2 | 8 | 0.25
        N#1: FP32 | -0.5 1.75
        S1: FP16 valid=16x2 repeat | -3.5 3.5 | 1.25 1.75 | -2 -1.5 | 2.5 0.5 | -2.5 0.5
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 16, 2, 16; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x2 layout=CUBE_M32 valid=16x2 repeat
         | -343.5 160.75
         | 0xbff40000 0x40450000
         | 46.25 -7.75
         | -146.5 117.75
         | 0x40150000 0x40848000
  - name: E5M2 by BF16, 32 by 8 by 1, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | 2 -0.75 -2.5 1.75 -3.5 3 -1.5 2
        S1: E5M2 valid=1x32 repeat | -1.75 -2.5 0.5 3 3.5
        S2: E8M0 valid=32x1 repeat | 1 | 0.5 | 4 | 8 | 0.25
        S3: BF16 | -2 | -3.5 | 2.5 | -0.5 | 3 | -0.75 | -1.25 | -2
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 8, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x8 layout=CUBE_M32 valid=32x8 repeat
         | 5.5 5.375 -6.875 2.625 -8.75 4.3125 0.6875
         | 4.5 3.625 -5.625 2.375 -7.25 3.9375 0.0625
         | -2 -7.75 2.5 0.75 2.5 1.5 -4
         | -46 -84.75 57.5 -10.25 68.5 -15 -31.5
         | 0.25 -3.8125 -0.3125 1.3125 -0.875 2.34375 0xc0260000
  - name: BF16 by E4M3, 1 by 8 by 16, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: BF16 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | -2 -3.5 -1.75 -1.25 1.5 0.75 2.5
        M#1: FP32 | -1.75 -2.5 -0.75 -1.25 -1.5 2 0.5 -1.75
        S1: E4M3 valid=8x16 repeat
         | -3 3 -1.75 -2 2
         | 3.5 2.5 -1.5 0.5 1.25
         | 1.5 -3 1.25 -0.75 -0.5
         | -0.5 2.5 -2.5 0.75 1.75
         | -1.5 3.5 -2.5 2 1.25
         | 3.5 -3.5 -1.25 -1.75 3
         | 0.75 -1.75 2 0.5 0.75
        S2: E8M0 | 1 0.5 16 0.25 0.125 8 4 1
    run: |
      BSTART.TMATMULMX.BIAS BF16; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 1, 8, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x8 layout=CUBE_M32 | 23 0xc1418000 -183.75 0.28125 0xbe080000 -172.5 -56.25 23}}
  - name: E2M1X2 by E4M3, 9 by 5 by 5, mask 1111
    given:
      tiles:
        T#1: E8M0 | 8 1 0.5 0.25 0.125
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 valid=9x5 repeat
         | 0.5 -4 2 1.5 -4
         | -3 1 3 2 -1
         | 0.5 1.5 -0.5 -1 -2
         | 3 2 2 1 -2
         | 1 2 -2 -2 1
        U#2: FP32 | -3 -1.5 -2 -0.5 -1.75
        M#1: E8M0 | 0.125 | 8 | 16 | 0.25 | 0.5 | 0.125 | 8 | 16 | 0.25
        N#1: E4M3 shape=16x8 layout=CUBE_N8
         | 0.5 0.5 -3 3.5 -1.25
         | -1.75 1.5 -1.5 1.75 1.75
         | 0.75 -2 -1.25 2.5 1.5
         | -2.5 -3 2 0.75 -1.25
         | -3.5 -2.5 3.5 -0.5 -2
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 9, 5, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=32x5 layout=CUBE_M32 valid=9x5 repeat
         | 16 0xc0020000 -2.5625 0xbed20000 0xbfdd0000
         | -163 -77.5 15 1 7.75
         | 861 182.5 -99 13 11.25
         | 5 -0.875 -4.4375 0x3f4c0000 0xbfca0000
         | -15 4 -3 -0.5 0xbfe20000
  - name: BF16 by FP16, 3 by 11 by 11, mask 1000
    given:
      tiles:
        U#1: BF16 shape=16x12 layout=CUBE_M16 pe_mask=1000 valid=3x11 repeat
         | 2.5 -1.75 2 -3 3 2.5 -1.5
         | 3 0.75 -0.5 3.5 -2 1.75 1.25
         | -3.5 -0.5 -3.5 -0.75 -0.5 1.75 -1.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=1000 valid=11x11 repeat
         | -2.5 1.25 -0.75 -0.5 -3 -3 -0.5
         | -1.5 -3.5 -1.5 -2.5 1.25 3 1.75
         | 1.25 3.5 2.5 -1.75 1.75 1.5 -2
         | -2 2 0.5 0.75 3 -3.5 1.5
         | -0.5 1.75 -1.25 0.75 0.75 2.5 2
        N#1: FP32 pe_mask=1000 | 3 -0.5 -1.5 2.5 2 -3.5 1.25 3 -0.5 -1.5 2.5
    run: BSTART.TMATMULMX.BIAS BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1000 valid=3x11 repeat
         | 15.5 28.375 4.5 1.9375 0xc12b0000 16.625 0xc1390000
         | -24.75 15.6875 0.8125 -9.6875 -5 -39.625 -3
         | 8 -30.625 -9.75 17.0625 -12 -18.125 3.125
  - name: E4M3 by FP16, 1 by 2 by 32, AB Shared, A transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | 2.5 0.5
        S1: E4M3 valid=32x1 repeat | -2 | 2.5 | 1.5 | 0.5 | -3 | -1.25 | -3.5
        S2: E8M0 | 2
        S3: FP16 valid=32x2 repeat | -2 -0.75 | 0.5 -0.75 | 1.75 0.5 | -1.25 2 | -1.5 -3.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 25.625 10.25}}
  - name: E4M3 by E2M1X2, 2 by 2 by 32, AB Shared, AB transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | -1.5 -2.5
        S1: E4M3 valid=32x2 repeat
         | 1.75 3.5
         | -2.5 -0.75
         | 2.5 -3.5
         | 1.25 -0.5
         | -0.5 1.5
         | 1.75 -3
         | 3 -2
        S2: E8M0 | 0.25 | 8
        S3: E2M1X2 valid=2x32 repeat | -4 1 4 0.5 2 | -2 2 -2 -3 1.5
        S4: E8M0 | 0.25 0.125
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xbe600000 0xc0534000 | -35.75 11.125}}
  - name: E2M1X2 by FP16, 3 by 2 by 19, mask 1000
    given:
      tiles:
        T#1: FP32 pe_mask=1000 | -0.75 -3
        U#1: E2M1X2 shape=16x32 layout=CUBE_M16 pe_mask=1000 valid=3x19 repeat
         | -1 -1 -4 -2 1.5 4 2
         | -3 2 2 -1 -2 -1.5 -1
         | -1.5 -3 2 -0.5 -1 -2 -4
        M#1: E8M0 pe_mask=1000 | 0.125 | 0.5 | 2
        N#1: FP16 shape=24x8 layout=CUBE_N8 pe_mask=1000 valid=19x2 repeat | -3.5 -3 | -2 -1.25 | 0.75 -1.5 | -2.5 -2.5 | -2 -1.75
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 3, 2, 19; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0.0625 0xbfcc0000 | 8.5625 9.375 | 113.75 104.25}}
  - name: E5M2 by FP16, 16 by 1 by 4, AB Shared, A transposed, mask 0001
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | 1.25
        S1: E5M2 valid=4x16 repeat
         | -2 1.5 -0.75 -3.5 -3.5
         | 2 3 0.5 -3 -2.5
         | -1.75 -2.5 0.75 -2 1.25
         | -1.75 0.75 1.5 -1.75 3.5
        S2: E8M0 valid=16x1 repeat | 16 | 0.5 | 0.125 | 2 | 4
        S3: FP16 | -0.75 | 1.5 | 3.5 | 2
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 16, 1, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=16x1 repeat | -80.75 | -0.6875 | 0x40078000 | -23.5 | 42.25}}
  - name: E1M2X2 by BF16, 32 by 1 by 1, B Shared, B transposed, mask 0010
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 valid=32x1 repeat | 1.75 | -1.75 | 0.5 | 1.25 | -1.75
        M#1: E8M0 pe_mask=0010 valid=32x1 repeat | 0.5 | 16 | 1 | 4 | 0.125
        N#1: FP32 pe_mask=0010 | -2
        S1: BF16 | -2
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 1; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=32x1 repeat | -3.75 | 54 | -3 | -12 | -1.5625}}
  - name: FP16 by FP16, 32 by 1 by 16, AB Shared, A transposed, mask 0100
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | 0.5
        S1: FP16 valid=16x32 repeat
         | -1.75 -0.5 3.5 -1.25 1.5
         | -0.5 -0.75 -2 2.5 -3.5
         | -2.5 -1.5 -2 -2 -1.25
         | 3 0.75 2.5 0.75 0.5
         | 3.5 -1.75 3 -1.5 -1.25
         | 3.5 2 2.5 -3 1.5
         | -1.75 -3 -0.75 -0.5 -1.75
        S2: FP16 valid=16x1 repeat | -1.75 | -1.25 | -3.5 | -0.5 | 2
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 32, 1, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=32x1 repeat | -7.75 | -1.25 | 0xc1808000 | 12.625 | 2.875}}
  - name: E5M2 by E2M1X2, 1 by 16 by 2, AB Shared, mask 1111
    given:
      tiles:
        U#1: FP32 valid=1x16 repeat | 1.5 -3.5 -2 -1.25 -0.75 -1.75 -0.5
        S1: E5M2 | 2 1.75
        S2: E8M0 | 0.25
        S3: E2M1X2 valid=2x16 repeat | -2 1 -2 -0.5 -4 0.5 2 | 3 -1 -4 -1.5 1 2 -1.5
        S4: E8M0 valid=1x16 repeat | 0.5 0.125 2 1 8 16 0.25
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 16, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 1.65625 0xc05f8000 -7.5 0xc00a0000 -13.25 16.25 0xbed40000}}
  - name: E2M1X2 by E1M2X2, 1 by 1 by 16, AB Shared, AB transposed, mask 0100
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | -3
        S1: E2M1X2 valid=16x1 repeat | 1 | 1 | 3 | -1.5 | -2 | 4 | 2
        S2: E8M0 | 4
        S3: E1M2X2 valid=1x16 repeat | -1.75 -1.25 -1.75 -1.5 1.75
        S4: E8M0 | 0.125
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc15f0000}}
  - name: E5M2 by E1M2X2, 8 by 2 by 4, B Shared, mask 0100
    given:
      tiles:
        U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0100 valid=8x4 repeat
         | -2.5 0.5 0.75 -0.75
         | 3 1.5 -2.5 -3.5
         | 3.5 2 -0.5 -0.75
         | -3 1.75 -0.5 -1.25
         | -1.25 -3 1.5 -1.25
        M#1: E8M0 pe_mask=0100 | 16 | 0.125 | 8 | 0.25 | 2 | 16 | 0.125 | 8
        N#1: FP32 pe_mask=0100 | 2 -1.75
        S1: E1M2X2 | 1.75 -1.5 | 1.75 1.75 | 1.25 -1.75 | 1.75 -0.5
        S2: E8M0 | 0.125 2
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 8, 2, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 valid=8x2 repeat
         | -5.75 116.25
         | 0x3ffd4000 -0.6875
         | 9.6875 -9.75
         | 1.84375 2.78125
         | 0.0625 -23.25
  - name: BF16 by E5M2, 1 by 8 by 1, AB Shared, mask 0100
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | 0x4046a801 0xc0088cb6 0x40fef08b 0xbed884b3 0x40dc0265 0xbe81fbab 0xbee9c548 0x4046a801
        S1: BF16 | 0.268
        S2: E5M2 | -0.75 -4 -0.75 3.5 -1.25 1 5 -0.75
        S3: E8M0 | 16 8 4 0.25 0.5 0.125 1 16
    run: |
      BSTART.TMATMULMX.BIAS BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 8, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 0xbddaffe0 0xc12b232e 0x40e5408b 0xbe414966 0x40d6a865 0xbe61b756 0x3f619d5c 0xbddaffe0
  - name: E5M2 by E5M2, 3 by 5 by 3, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 0.5 2 16 4 1
        U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -0.5 -3 -1.75 | 2 3.5 0.75 | 1.5 -2.5 1.25
        U#2: FP32 pe_mask=1000 | 0.5 2 -0.75 1.25 -1.5
        M#1: E8M0 pe_mask=1000 | 8 | 0.125 | 4
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | -0.5 0.75 -3 2 3.5
         | -1.25 -1.25 -3 2 -3.5
         | 1.5 -1.75 0.75 -0.5 2.5
    run: BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 3, 5, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1000
         | 6 105 1175.25 -194.75 33.5
         | 0x3e700000 0x3f740000 -32.625 6.5625 0xbff60000
         | 9 18.5 251.25 -40.75 67
  - name: E2M1X2 by E5M2, 1 by 1 by 3, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 8
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | -4 -3 -1
        U#2: FP32 pe_mask=0001 | 0x401638e1
        M#1: E8M0 pe_mask=0001 | 4
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 1.25 | -0.4375 | -4
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 0x41458e38}}
  - name: E5M2 by E4M3, 8 by 2 by 2, B Shared, mask 0010
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 valid=8x2 repeat | -1.5 0.75 | 3.5 1.75 | -1.5 -0.5 | -2.5 0.5 | -3.5 -0.75
        M#1: E8M0 pe_mask=0010 | 8 | 0.125 | 0.25 | 4 | 16 | 8 | 0.125 | 0.25
        N#1: FP32 pe_mask=0010 | 2 1.75
        S1: E4M3 | 3.5 -1.5 | 2 -2.5
        S2: E8M0 | 16 1
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 8, 2, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 valid=8x2 repeat
         | -478 4.75
         | 33.5 0x3f0c0000
         | -23 2.625
         | -494 11.75
         | -3518 115.75
  - name: FP16 by E1M2X2, 8 by 2 by 2, AB Shared, AB transposed, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | -2 -3.5
        S1: FP16 valid=2x8 repeat | 1.75 -1.25 0.5 -3.5 -2 | 3 -1.75 -2.5 3.5 -1.5
        S2: E1M2X2 | 1.75 0.5 | 1.5 -0.75
        S3: E8M0 | 0.5 0.25
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=8x2 repeat
         | 0.28125 0xc05a0000
         | 0xc0620000 0xc0690000
         | -2.1875 0xc0360000
         | -4.1875 0xc0af0000
         | -4.125 0xc07e0000
  - name: FP16 by E2M1X2, 1 by 11 by 11, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | 3 3.5 -2.5 -2 -1.25 -1.75 0.5 3 3.5 -2.5 -2
        U#1: FP16 shape=16x12 layout=CUBE_M16 pe_mask=1100 | -1.5 -2.5 2 0.75 1.75 3 1.25 -1.5 -2.5 2 0.75
        M#1: E2M1X2 shape=32x16 layout=CUBE_N8 pe_mask=1100 valid=11x11 repeat
         | 1.5 1 -1.5 1 -1 -4 3
         | 1 4 1.5 -1 -2 -0.5 -2
         | -3 -4 -2 1 -0.5 4 -2
         | 0.5 2 2 -1 3 -3 -2
         | -2 -0.5 1 2 -1.5 -2 -2
        N#1: E8M0 pe_mask=1100 | 1 8 16 0.125 0.5 0.25 2 1 8 16 0.125
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | -4.75 -77.5 -98.5 0xbeb00000 -6.6875 0xc07a0000 9 -4.75 -77.5 -98.5 0xbeb00000}}
  - name: BF16 by BF16, 1 by 4 by 4, AB Shared, A transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | 0x3fa575b3 0x3e92b9db 0x3f9b44c2 0xc03167f6
        S1: BF16 | -1.555 | 4.5625 | 0.926 | 0xbeac
        S2: BF16
         | 0.7 3.40625 3.3125 1.836
         | -1.96 0x3fde 0.434 0xc0b7
         | -0.299 0xc005 -0.934 7.875
         | 0xbf9e -1.4375 -0.295 0xbf96
    run: BSTART.TMATMULMX.BIAS BF16; B.FPATR TransA; C.B.DIMI 1, 4, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc109a692 0x3fbb4477 0xc02e531f 0xc1c0455f}}
  - name: BF16 by E1M2X2, 3 by 3 by 2, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | 0.75 -1.5 1.25
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -0.75 3 | -2 -1.75 | -1.5 -3.5
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | 0.75 -1.25 -0.5 | 1.5 -1.75 1.75
        N#1: E8M0 pe_mask=1100 | 8 0.5 0.125
    run: BSTART.TMATMULMX.BIAS BF16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 3, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | 32.25 0xc06a0000 0x3ffa0000
         | -32.25 1.28125 0x3f7e0000
         | -50.25 2.5 0x3f140000
  - name: FP16 by BF16, 1 by 2 by 4, B Shared, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 7.004 4.723 2.723 -1.654
        M#1: FP32 pe_mask=1100 | 0xbee97ac7 0xbe9c93bb
        S1: BF16
         | 0x4041 -3.8125
         | 0xc06a 6.375
         | 0x3e8c -1.305
         | 1.99 -0.473
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0x3f58c39c 0x3ea82745}}
  - name: E1M2X2 by E1M2X2, 1 by 2 by 4, AB Shared, A transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 | 0xc04e996d 0xc0ab0c02
        S1: E1M2X2 | -0.25 | -0.25 | -0.5 | 1.5
        S2: E8M0 | 0.5
        S3: E1M2X2 | -1.75 0.25 | 1.25 0.5 | -0.25 0.5 | 0.75 1.75
        S4: E8M0 | 2 0.125
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.FPATR TransA; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xbfed32da 0xc0a6ac02}}
  - name: E1M2X2 by E2M1X2, 2 by 2 by 2, AB Shared, B transposed, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | 0xbe811ce5 0xc0cfe6b7
        S1: E1M2X2 | -0.75 -1.25 | -0.5 -1.75
        S2: E8M0 | 0.25 | 2
        S3: E2M1X2 | -3 4 | -0.5 1.5
        S4: E8M0 | 1 8
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E2M1X2, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOS S4, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xbf708e72 0xc117f35c | 0xc13408e7 0xc231fcd7}}
  - name: E4M3 by BF16, 2 by 2 by 2, AB Shared, mask 1110
    given: {tiles: {U#1: FP32 pe_mask=1110 | 0x3f4ffc1b 0x3f7d5713, S1: E4M3 | 3.25 -6.5 | -7.5 0.375, S2: E8M0 | 16 | 2, S3: BF16 | -1.695 7.15625 | 6.375 0x3f34}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc43b9601 0x4395feac | 0x41f82fe1 0xc2d3a752}}
