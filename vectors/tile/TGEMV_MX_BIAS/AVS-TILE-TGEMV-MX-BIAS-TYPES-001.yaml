id: AVS-TILE-TGEMV-MX-BIAS-TYPES-001
summary: "TGEMV_MX_BIAS: types, right types, type pairs"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: E8M0 | 0.125}}
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 1.5 | -1.75 0.75, N#1: FP32 | 0.75 -2.5}}
    run: BSTART.TGEMVMX.BIAS FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5 3, M#1: FP32 shape=4x8 layout=CUBE_N8 | 2.5 -3 | 1.75 -2, N#1: FP32 | 1.5 0.75}}
    run: BSTART.TGEMVMX.BIAS FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 3.5 -1.25, M#1: TF32 shape=4x8 layout=CUBE_N8 | -3 1.5 | 1.25 1.75, N#1: FP32 | 0.75 3.5}}
    run: BSTART.TGEMVMX.BIAS TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 0.5 2.5, M#1: HF32 shape=4x8 layout=CUBE_N8 | 2 2.5 | -3.5 -1.75, N#1: FP32 | -3 -0.75}}
    run: BSTART.TGEMVMX.BIAS HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -3.5 | 1.25 0.75, N#1: FP32 | 0.5 3.5}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1430000 0xc1210000}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.5 3.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.25 2.5 | -1.75 -3.5, N#1: FP32 | 2.5 0.5}}
    run: BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -1.75 -8}}
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E8M0 | 8 0.25
        U#1: HiF8 shape=16x8 layout=CUBE_M16 | 2 0.5
        U#2: FP32 | 3 -1.25
        M#1: E8M0 | 4
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | -1.75 2.5 | -1.25 -1.5
    run: BSTART.TGEMVMX.BIAS HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 2 1, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75 1.5, U#2: FP32 | -0.5 1.75, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2 -1.25 | -1.5 0.75}}
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -0.6875 0x3fe30000}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 0.5 0.25
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.25 2.5
        U#2: FP32 | 3.5 0.75
        M#1: E8M0 | 8
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.75 -0.75 | 3.5 2.5
    run: BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 47.25 15.125}}
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 0.125, U#1: E3M2 shape=16x8 layout=CUBE_M16 | 0.75 -1.25, U#2: FP32 | 3 3.5, N#1: E3M2 shape=16x8 layout=CUBE_N8 | 2 2.5 | -3.5 -1.25}}
    run: BSTART.TGEMVMX.BIAS E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 8, U#1: E2M3 shape=16x8 layout=CUBE_M16 | -2.5 0.75, U#2: FP32 | 1.25 -1.75, N#1: E2M3 shape=16x8 layout=CUBE_N8 | 3 3.5 | -2 2.5}}
    run: BSTART.TGEMVMX.BIAS E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 0.5 1
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 1
        U#2: FP32 | 1.25 1.5
        M#1: E8M0 | 0.25
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 0.5 1 | -4 -2
    run: BSTART.TGEMVMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 0.625 0.5}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 1 4
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -0.75 -1.25
        U#2: FP32 | -3.5 3
        M#1: E8M0 | 0.25
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 0.75 | 1.75 1.5
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -4.375 0.5625}}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E8M0 | 1 0.25
        U#1: E8M0 shape=16x8 layout=CUBE_M16 | 0.5 2
        U#2: FP32 | -1.25 -2
        M#1: E8M0 | 16
        N#1: E8M0 shape=16x8 layout=CUBE_N8 | 1 0.125 | 0.25 2
    run: BSTART.TGEMVMX.BIAS E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 1.75 | 2 0.75, N#1: FP32 | 0.5 0.75}}
    run: BSTART.TGEMVMX.BIAS S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 24 3, M#1: S32 shape=4x8 layout=CUBE_N8 | 16 40 | 20 11, N#1: S32 | 38 51}}
    run: BSTART.TGEMVMX.BIAS S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 39 41, M#1: S16 shape=8x8 layout=CUBE_N8 | 50 47 | 5 8, N#1: S32 | 12 10}}
    run: BSTART.TGEMVMX.BIAS S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.25 1, U#1: S8 shape=16x8 layout=CUBE_M16 | 14 16, U#2: S32 | 21 36, M#1: E8M0 | 16, N#1: S8 shape=16x8 layout=CUBE_N8 | 32 8 | 14 58}}
    run: BSTART.TGEMVMX.BIAS S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.5 8, U#1: S4X2 shape=16x16 layout=CUBE_M16 | 5 3, U#2: S32 | 10 41, M#1: E8M0 | 1, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 6 | 4 5}}
    run: BSTART.TGEMVMX.BIAS S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -3.5 | -1.5 2.5, N#1: FP32 | 3 -1.75}}
    run: BSTART.TGEMVMX.BIAS U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 35 22, M#1: U32 shape=4x8 layout=CUBE_N8 | 29 57 | 35 16, N#1: U32 | 23 2}}
    run: BSTART.TGEMVMX.BIAS U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 40 42, M#1: U16 shape=8x8 layout=CUBE_N8 | 33 30 | 55 20, N#1: U32 | 7 23}}
    run: BSTART.TGEMVMX.BIAS U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 16 0.125, U#1: U8 shape=16x8 layout=CUBE_M16 | 9 8, U#2: U32 | 20 48, M#1: E8M0 | 16, N#1: U8 shape=16x8 layout=CUBE_N8 | 25 27 | 22 50}}
    run: BSTART.TGEMVMX.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.5 1, U#1: U4X2 shape=16x16 layout=CUBE_M16 | 2 8, U#2: U32 | 57 12, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 8 12 | 10 5}}
    run: BSTART.TGEMVMX.BIAS U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 23, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25, N#1: U32 | 31}}
    run: BSTART.TGEMVMX.BIAS U32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {M#1: U32 shape=4x8 layout=CUBE_N8 | 50, N#1: FP32 | -0.5}}
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 on the left
    given: {tiles: {T#1: FP32 | 1.75, U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.5, M#1: E8M0 | 0.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5}}
    run: BSTART.TGEMVMX.BIAS E2M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 on the right
    given: {tiles: {T#1: FP32 | -1.25, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -1.5, N#1: E8M0 | 1}}
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  given: {tiles: {M#1: E8M0 pe_mask=0001 | 8}}
  cases:
  - name: E1M2X2 by E4M3, 1 by 3 by 128, mask 0010
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 | 16 0.125 0.25 | 0.5 2 1 | 8 4 16 | 0.125 0.25 0.5
        U#1: E1M2X2 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | 1.75 1.75 0.5 1.75 1.75 1.75 0.75
        U#2: FP32 pe_mask=0010 | -3 1.5 2.5
        M#1: E8M0 pe_mask=0010 | 0.125 0.25 0.5 16
        N#1: E4M3 shape=128x8 layout=CUBE_N8 pe_mask=0010 valid=128x3 repeat
         | 3.5 -3 1.25
         | -1.25 2 1.75
         | 2 0.75 -1.5
         | 2.5 3.5 0.5
         | -3 -1.5 0.5
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 128; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x43881300 0x42efb980 0x43b3b780}}
  - name: E1M2X2 by E2M1X2, 1 by 8 by 67, mask 1111
    given:
      tiles:
        T#1: E8M0
         | 4 0.25 16 8 2 0.125 0.5 4
         | 1 4 0.25 16 8 2 0.125 1
         | 0.5 1 4 0.25 16 8 2 0.5
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 valid=1x67 repeat | 1.75 1.25 1.75 0.75 1.5 -0.5 1.75
        U#2: FP32 | -1.75 0.5 0.75 3.5 2 -1.5 -2.5 -1.75
        M#1: E8M0 | 1 8 0.5
        N#1: E2M1X2 shape=96x8 layout=CUBE_N8 valid=67x8 repeat
         | -1 -0.5 1.5 2 -4 0.5 -2
         | 1 -2 2 2 -1 0.5 1.5
         | 2 4 -1.5 3 -2 1 -4
         | -1 -1 2 -3 -3 1 2
         | -2 4 -3 -1 -2 -2 1.5
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 8, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x8 layout=CUBE_M16 | -73.625 0x448af700 285.25 0x45327f80 -5948 0x4312d800 0xc14b0000 -73.625}}
  - name: E1M2X2 by E1M2X2, 1 by 16 by 64, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 valid=2x16 repeat | 1 2 16 4 0.25 0.5 0.125 | 8 1 2 16 4 0.25 0.5
        U#1: E1M2X2 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=1x64 repeat | -1.75 -1.5 1.75 1.25 0.5 1.75 -1.75
        U#2: FP32 pe_mask=1100 valid=1x16 repeat | -3 1.75 -2 -1.5 2.5 0.75 0.5
        M#1: E8M0 pe_mask=1100 | 4 16
        N#1: E1M2X2 shape=64x16 layout=CUBE_N8 pe_mask=1100 valid=64x16 repeat
         | 1.75 -1.75 1.75 -1.5 -1.75 0.75 -1.75
         | -1.5 1.75 1.25 -1.75 1.75 0.5 -1.75
         | 1.75 1.5 1.75 1.25 -1.5 -0.5 -1.25
         | -0.5 1.75 -1.75 -1.25 -0.75 -1.75 1.75
         | -0.75 -1.75 1.75 -1.75 -0.5 -1.75 1.75
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 16, 64; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | -279.5 -72.25 384 194.5 -33 -21.125 0x4274a000}}
  - name: E2M1X2 by E2M1X2, 1 by 5 by 64, mask 0010
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 | 0.25 2 8 0.5 4 | 0.125 16 1 0.25 2
        U#1: E2M1X2 shape=32x64 layout=CUBE_M32 pe_mask=0010 valid=1x64 repeat | 2 -2 -3 -0.5 2 -1.5 1
        U#2: FP32 pe_mask=0010 | -0.75 -2.5 2 -1.75 -3.5
        M#1: E8M0 pe_mask=0010 | 2 0.125
        N#1: E2M1X2 shape=64x8 layout=CUBE_N8 pe_mask=0010 valid=64x5 repeat
         | 1 2 1 -2 2
         | 2 1 2 2 4
         | 3 0.5 -0.5 2 1.5
         | -1 2 4 1.5 0.5
         | -3 -3 2 1 1.5
    run: BSTART.TGEMVMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 5, 64; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 0xc0a30000 -11.5 0xc33f2000 -13.875 -187.5}}
  - name: E5M2 by E5M2, 1 by 11 by 37, mask 1111
    given:
      tiles:
        T#1: E8M0 valid=2x11 repeat | 0.25 1 2 0.5 8 16 0.125 | 4 0.25 1 2 0.5 8 16
        U#1: E5M2 shape=16x40 layout=CUBE_M16 valid=1x37 repeat | -1.75 2.5 -0.5 3 -0.75 -1.25 3.5
        U#2: FP32 | 1.25 -1.75 -0.5 -3 -2.5 -3.5 -2 1.25 -1.75 -0.5 -3
        M#1: E8M0 | 1 16
        N#1: E5M2 shape=48x16 layout=CUBE_N8 valid=37x11 repeat
         | 1.25 1.5 2 0.5 -2 2.5 2.5
         | 2.5 -3 1.75 1.75 -1.5 -1.75 1.75
         | 0.75 1.25 -1.25 -2.5 -3 3 2
         | 0.75 3.5 -2 -3.5 -1.5 0.75 3
         | -3.5 -1.5 -0.5 1.25 -3.5 0.75 0.5
    run: BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 11, 37; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x12 layout=CUBE_M16 | 0xc4194f00 -65.625 37.125 437.75 -441.5 -787.5 0xc45ef180 0xc4194f00 -65.625 37.125 437.75}}
  - name: FP16 by BF16, 1 by 16 by 32, mask 0010
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | 1.5 1.75 0.75 -0.5 -3.5 -1.25 2
        M#1: BF16 shape=32x16 layout=CUBE_N8 pe_mask=0010 valid=32x16 repeat
         | 0.5 -2 2 3 1.75 1.25 -0.75
         | -0.5 1.5 -3.5 3.5 -1.5 -0.75 2
         | -1.25 3 -0.75 1.25 2 -3.5 2.5
         | -0.75 1.75 1.75 1.5 3 1.5 3
         | -3.5 -1.75 1.25 2.5 -0.5 -2.5 -0.5
        N#1: FP32 pe_mask=0010 valid=1x16 repeat | -0.75 3 -0.5 1.25 3.5 2.5 -2
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 16, 32; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -3.1875 21.0625 -2.875 11.3125 18.8125 -5.875 16.1875}}
  - name: E2M1X2 by E4M3, 1 by 11 by 11, mask 1110
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 | 0.5 4 1 2 16 0.25 0.125 0.5 4 1 2
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 1 -2 -1 -2 0.5 1.5 3 1 -2 -1 -2
        U#2: FP32 pe_mask=1110 | -2 2.5 -1.75 0.75 -0.5 -3.5 3 -2 2.5 -1.75 0.75
        M#1: E8M0 pe_mask=1110 | 1
        N#1: E4M3 shape=16x16 layout=CUBE_N8 pe_mask=1110 valid=11x11 repeat
         | 3 -0.5 -1.75 -2.5 2.5 -1.25 0.5
         | 1.25 -1.5 -3.5 2 1.5 -1.75 -3
         | -1.5 -1.75 2.5 -2.5 -0.5 2 -3
         | 0.75 -0.75 3.5 -3.5 -2 -0.75 1.25
         | -1.5 -3 -1.75 3.5 0.5 -2 -1.25
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | -1.75 13.5 -19.25 26.75 167.5 0xc0460000 0x40070000 -1.75 13.5 -19.25 26.75}}
  - name: E2M1X2 by E4M3, 1 by 3 by 19, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 1 8 16
        U#1: E2M1X2 shape=32x24 layout=CUBE_M32 pe_mask=1100 valid=1x19 repeat | 2 -1.5 -0.5 -1 -2 3 -4
        U#2: FP32 pe_mask=1100 | -1.25 3 2
        M#1: E8M0 pe_mask=1100 | 0.125
        N#1: E4M3 shape=32x8 layout=CUBE_N8 pe_mask=1100 valid=19x3 repeat
         | 3.5 1.75 2.5
         | 0.75 3 -3.5
         | 1.5 -2 -2.5
         | 1.75 -3 1.5
         | -0.75 -1.25 2
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 19; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | -2.0625 2.5 25.5}}
  - name: E1M2X2 by E5M2, 1 by 1 by 32, mask 1111
    given:
      tiles:
        T#1: E8M0 | 16
        U#1: E1M2X2 shape=32x32 layout=CUBE_M32 valid=1x32 repeat | -1.75 -1.5 -1.75 -0.75 -0.5 1.75 1.75
        U#2: FP32 | 3.5
        M#1: E8M0 | 0.5
        N#1: E5M2 shape=32x8 layout=CUBE_N8 valid=32x1 repeat | 1.25 | -3.5 | 0.75 | 1.75 | -0.5
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 1, 32; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x1 layout=CUBE_M32 | -5.5}}
  - name: E4M3 by E5M2, 1 by 2 by 16, mask 1111
    given:
      tiles:
        T#1: E8M0 | 4 2
        U#1: E4M3 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | 1.25 -2 3 1.5 -0.75 -2.5 1.75
        U#2: FP32 | 0.75 -3
        M#1: E8M0 | 1
        N#1: E5M2 shape=16x8 layout=CUBE_N8 valid=16x2 repeat | -1.25 -0.5 | 2 3.5 | 3 2.5 | -1.25 -3 | 3.5 1.5
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 16; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x2 layout=CUBE_M32 | 65.25 3.5}}
  - name: E1M2X2 by BF16, 1 by 1 by 11, mask 1000
    given:
      tiles:
        T#1: FP32 pe_mask=1000 | -2
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | -1.75 1.75 1.75 -1.25 1.75 -1.75 0.5 -1.75 1.75 1.75 -1.25
        M#1: E8M0 pe_mask=1000 | 16
        N#1: BF16 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=11x1 repeat | -0.5 | -2.5 | 0.75 | 1.75 | 1.25
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 1, 11; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 30}}
  - name: E4M3 by E1M2X2, 1 by 11 by 2, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 4 0.125 1 0.5 8 16 0.25 4 0.125 1 0.5
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 1.5 -1.75
        U#2: FP32 pe_mask=0001 | 0.75 -1.25 3.5 -1.5 2 -0.5 1.75 0.75 -1.25 3.5 -1.5
        M#1: E8M0 pe_mask=0001 | 0.25
        N#1: E1M2X2 shape=32x16 layout=CUBE_N8 pe_mask=0001 valid=2x11 repeat
         | -1.75 -1.5 1.75 0.75 1.75 1.75 1.75
         | -0.5 -1.75*4 -0.75 1.75
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | -1 0xbf9cc000 0x409d8000 0xbf7a0000 13.375 15.25 0x3fdc8000 -1 0xbf9cc000 0x409d8000 0xbf7a0000}}
  - name: FP16 by FP16, 1 by 1 by 5, mask 0010
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=0010 | -1.394 4.004 1.662 0.2703 3.588
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | -1.29 | -2.54 | 2.576 | -7.387 | 2.932
        N#1: FP32 pe_mask=0010 | 0xc0d2a7d1
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 1, 5; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 | 0xc009707a}}
  - name: E5M2 by E4M3, 1 by 1 by 3, mask 1110
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 | 0.25
        U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -2.5 3 3.5
        U#2: FP32 pe_mask=1110 | 0x3efeb6b5
        M#1: E8M0 pe_mask=1110 | 2
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 0.25 | -3 | -2.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 0xc10b0a4a}}
  - name: FP16 by E4M3, 1 by 4 by 2, mask 1111
    given:
      tiles:
        T#1: FP32 | 0xbf7e98e7 0x40a45763 0x3fc397be 0x3ff487a3
        U#1: FP16 shape=32x2 layout=CUBE_M32 | -0.8237 0.396
        M#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.9375 0.3125 -7 0.375 | 2 0.34375 -1.625 0xab
        N#1: E8M0 | 16 2 0.25 0.5
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x4 layout=CUBE_M32 | 0xbf2db8e7 0x409c9423 0x4033c21f 0x3fd80c63}}
  - name: E1M2X2 by FP16, 1 by 4 by 4, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | 0xbeabe0e7 0x3f6f1d78 0xc0c5ebab 0xc077599f
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1100 | -1.25 -0.25 0.25 -1.25
        M#1: E8M0 pe_mask=1100 | 16
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100
         | -0.844 0.371 -0.5605 -1.145
         | 5.53125 -2.482 0.4194 -3.51
         | -0.4768 1.327 0.4587 -0.9
         | -5.2 0.9824 0.6064 -1.475
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0x42c1009f 0xc12e5e28 0xc0de43ab 0x426bd466}}
  - name: E4M3 by FP16, 1 by 3 by 3, mask 1000
    given:
      tiles:
        T#1: FP32 pe_mask=1000 | 0x3ee58539 0x40eaefd9 0x403450cd
        U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -3.25 -6.5 0.46875
        M#1: E8M0 pe_mask=1000 | 2
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000
         | 1.558 1.231 -0.355
         | -1.966 -3.254 -0.769
         | 0.562 1.315 0.78125
    run: BSTART.TGEMVMX.BIAS E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 | 0x41834025 0x422b7c4b 0x417dad33}}
  - name: FP16 by E5M2, 1 by 4 by 3, mask 1110
    given:
      tiles:
        T#1: FP32 pe_mask=1110 | 0x40354637 0xbfa96a39 0xc0d811e4 0xbfbe7178
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -5.848 -1.615 -7.926
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | -0.3125 -1 -1.25 2
         | -0.75 -2.5 7 -0.3125
         | 3.5 -1.25 0.25 -3
        N#1: E8M0 pe_mask=1110 | 16 0.25 8 0.5
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc3c431f4 0x4067fae4 0xc25a523c 0x4099c722}}
  - name: E2M1X2 by E5M2, 1 by 3 by 2, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 0.5 8 2
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | -4 2
        U#2: FP32 pe_mask=0001 | 0xbede8dc5 0x3e884d2c 0xbe8ac5e6
        M#1: E8M0 pe_mask=0001 | 0.125
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 0.875 -0.625 1.5 | 0.3125 -5 -4
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0001 | 0xbf1d46e2 0xc0e77b2d 0xc07158bd}}
  - name: BF16 by E1M2X2, 1 by 4 by 2, mask 0010
    given:
      tiles:
        T#1: FP32 pe_mask=0010 | 0xc0cb284d 0x3f8a7391 0xbec29e23 0x3f3bf45c
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc0db 6.09375
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | 1.75 -1.75 -1 1 | -0.25 -0.75 1 -1
        N#1: E8M0 pe_mask=0010 | 8 0.25 2 1
    run: BSTART.TGEMVMX.BIAS BF16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc2e4b285 0x403bb9c8 0x41cbf587 0xc14340ba}}
  - name: BF16 by FP16, 1 by 4 by 2, mask 0100
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0.35 0.395
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | -3.338 4.2 4.902 1.858 | 5.145 3.295 -1.451 0.9272
        N#1: FP32 pe_mask=0100 | 7.28655 0xbffa2c84 0xbeeb0470 0x4004c036
    run: BSTART.TGEMVMX.BIAS BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x4102636a 0x3f5044f8 0x3f2eaec8 0x4045bed6}}
  - name: E4M3 by BF16, 1 by 4 by 2, mask 0001
    given:
      tiles:
        T#1: FP32 pe_mask=0001 | 0x3fa01b87 0x3ead60d5 0x3ec44dcd 0x3f56bc2f
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -0.9375 1.25
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | 1.914 1.68 0xbfda 0xc019 | 4.84375 0.318 -0.645 -0.582
    run: BSTART.TGEMVMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x420d54dc 0xc11134f9 0x40d6c4dd 0x414f2bc3}}
  - name: E5M2 by FP16, 1 by 2 by 4, mask 0010
    given:
      tiles:
        T#1: FP32 pe_mask=0010 | 0xbff60325 0xbef7118a
        U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 1.75 -6 3 7
        M#1: E8M0 pe_mask=0010 | 1
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 7.168 3.197 | -2.371 4.12 | 0xc578 0.5635 | 6.117 -5.926
    run: BSTART.TGEMVMX.BIAS E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 51.2626 0xc26d9da3}}
  - name: BF16 by E2M1X2, 1 by 3 by 3, mask 0010
    given:
      tiles:
        T#1: FP32 pe_mask=0010 | 0xc06aac63 0xbf35c3ee 0xbfb7ed61
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x4037 1.35 0.375
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -6 -0.5 -1.5 | 0.5 -1.5 -3 | -0.5 4 -4
        N#1: E8M0 pe_mask=0010 | 1 2 0.125
    run: BSTART.TGEMVMX.BIAS BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc1a2ad8c 0xc093f87e 0xc02ab6b0}}
  - name: BF16 by E5M2, 1 by 3 by 3, mask 0001
    given:
      tiles:
        T#1: FP32 pe_mask=0001 | 0xbf671e59 0xc0ea58f9 0xc03b793e
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -0.35 2.46875 0x3fd6
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 3.5 -3.5 0.625 | -1.75 2 0.625 | 3.5 -0.5 0.75
        N#1: E8M0 pe_mask=0001 | 0.25 8 4
    run: BSTART.TGEMVMX.BIAS BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xbf536e59 0x420d1ce1 0x40ec4b61}}
  - name: E2M1X2 by FP16, 1 by 2 by 5, mask 1111
    given:
      tiles:
        T#1: FP32 | 0x3ff8f435 0xc05d6eea
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3 -0.5 -4 1.5 -4
        M#1: E8M0 | 4
        N#1: FP16 shape=8x8 layout=CUBE_N8
         | -2.596 3.053
         | 3.979 -0.97
         | 0.4924 1.36
         | 1.774 -4.723
         | -3.58 -6.473
    run: BSTART.TGEMVMX.BIAS E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 2, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 0x42aa5ed1 0x4174f046}}
  - name: E5M2 by BF16, 1 by 3 by 3, mask 0001
    given:
      tiles:
        T#1: FP32 pe_mask=0001 | 0xbfcd8517 0xc0356893 0xc04aa84d
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 2.5 -1.25 0.25
        M#1: E8M0 pe_mask=0001 | 2
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | 0xc0f7 0.55 -0.482
         | 7.0625 -0.404 0x3f6c
         | -0.395 0x3eec 4.09375
    run: BSTART.TGEMVMX.BIAS E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc2683629 0x3f948eda 0xc0bac426}}
  - name: E5M2 by E1M2X2, 1 by 2 by 3, mask 1111
    given:
      tiles:
        T#1: E8M0 | 0.25 8
        U#1: E5M2 shape=32x4 layout=CUBE_M32 | 1.25 -0.875 3
        U#2: FP32 | 0xbfb6ab07 0x3e905288
        M#1: E8M0 | 0.5
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -0.75 1.75 | 0.75 -1 | 0.75 0.25
    run: |
      BSTART.TGEMVMX.BIAS E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=32x2 layout=CUBE_M32 | 0xbfac2b07 0x41788294}}
  - name: E5M2 by E2M1X2, 1 by 2 by 4, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 16 8
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.875 0.25 1.5 -0.375
        U#2: FP32 pe_mask=1100 | 0x3efaf7d7 0xc01753f2
        M#1: E8M0 pe_mask=1100 | 2
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1100 | -6 -4 | 0.5 2 | -0.5 2 | -1 0.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x43207d7c 0x42d54560}}
  - name: FP16 by E2M1X2, 1 by 2 by 4, mask 1000
    given:
      tiles:
        T#1: FP32 pe_mask=1000 | 0x3ec101cd 0x3ee5bd7d
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -0.553 6.12 -2.871 -1.334
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | 0.5 4 | -2 1.5 | 6 -0.5 | 3 6
        N#1: E8M0 pe_mask=1000 | 4 0.125
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc3069cbf 0x3eff5d7d}}
  - name: E4M3 by E2M1X2, 1 by 3 by 2, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 2 0.25 16
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 0.375 6
        U#2: FP32 pe_mask=1000 | 0xbffeddbf 0x3ea60f7d 0x3f324d6b
        M#1: E8M0 pe_mask=1000 | 1
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | 4 6 -4 | -3 1.5 -1
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc20bf6ee 0x4048c1f0 0xc2ee9b65}}
  - name: BF16 by E4M3, 1 by 2 by 3, mask 0001
    given:
      tiles:
        T#1: FP32 pe_mask=0001 | 0xc0a751bb 0x3f1ccca1
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -0.322 1.26 0xbf3a
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -2 -0.5625 | 0.875 -0.6875 | 0.625 -3.25
        N#1: E8M0 pe_mask=0001 | 1 8
    run: BSTART.TGEMVMX.BIAS BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc07c0376 0x416090ca}}
  - name: E2M1X2 by BF16, 1 by 2 by 3, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | 0xc0ca2ff5 0xbec56d52
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 1 6 -2
        M#1: E8M0 pe_mask=1100 | 4
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 0x402f 0.996 | 1.625 0xbf6a | -3.3125 0xbfac
    run: BSTART.TGEMVMX.BIAS E2M1X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x428c3d01 0xc0f2d6d5}}
  - name: E2M1X2 by E1M2X2, 1 by 2 by 3, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 1 0.25
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | -1.5 -6 -0.5
        U#2: FP32 pe_mask=0001 | 0x40584cbd 0x3e9ff224
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | 1.5 1.25 | -1 -1 | 0.75 -0.75
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x41f30998 0x4114ff91}}
  - name: E4M3 by E4M3, 1 by 2 by 3, mask 0001
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 | 0.5 0.25
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -0.875 -1.125 -0.5
        U#2: FP32 pe_mask=0001 | 0xbea2ce2b 0x40f89705
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -0.8125 -2.25 | -3.75 0.4375 | 5 7
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x4116698f 3.72156}}
  - name: FP16 by E1M2X2, 1 by 2 by 3, mask 0001
    given:
      tiles:
        T#1: FP32 pe_mask=0001 | 0xbff31df1 0xbe9f8e58
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -5.88 -5.363 0.5215
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001 | -1.25 0.5 | 1.25 -1.25 | -1.5 -0.75
        N#1: E8M0 pe_mask=0001 | 4 1
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc01ccef8 0x4043f635}}
  - name: BF16 by BF16, 1 by 2 by 2, mask 1000
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0x400f 0xbf32
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 0.99 -0.56 | 0.31 0xc0e3
        N#1: FP32 pe_mask=1000 | 0xc055325b 0x401fc7f5
    run: BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xbfab6236 0x40c5c97a}}
