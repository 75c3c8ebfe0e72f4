id: AVS-TILE-TMATMUL-MX-ACC-TYPES-001
summary: "TMATMUL_MX_ACC: types, right types, type pairs"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  given: {tiles: {N#1: E8M0 | 0.5}}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75 2.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 0.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 2 3 | -1.5 0.75
    run: BSTART.TMATMULMX.ACC FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -0.75
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -2 1.75
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 2 -2.5 | -0.5 -1.75
    run: BSTART.TMATMULMX.ACC FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 -2.5
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 3.5 2
        N#1: TF32 shape=4x8 layout=CUBE_N8 | -1.25 -3 | -2.5 3.5
    run: BSTART.TMATMULMX.ACC TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -1.25
        M#1: HF32 shape=16x2 layout=CUBE_M16 | -1.75 -2
        N#1: HF32 shape=4x8 layout=CUBE_N8 | -1.25 -1.5 | 3.5 -1.75
    run: BSTART.TMATMULMX.ACC HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -0.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -2.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -3 | 3.5 -2.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -13.25 1.25}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5 0.75
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 3.5 -0.75
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 3.5 -0.5 | -3 1.75
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 12 -2.3125}}
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: HiF8 shape=16x8 layout=CUBE_N8 | 3.5 -2.5 | 0.75 -1.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 -3.5
        U#2: E8M0 | 8 16
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | -2 -3
        N#1: E8M0 | 8
    run: BSTART.TMATMULMX.ACC HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -1.75 | -3.5 -2
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 -1.25
        U#2: E8M0 | 16 8
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -3.5 -0.5
    run: BSTART.TMATMULMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 26 27.25}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.5 1.25 | 2 -3.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5 1.5
        U#2: E8M0 | 0.5 0.125
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.75 -0.5
        N#1: E8M0 | 0.125
    run: BSTART.TMATMULMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 0x405d8000 0x3fc56000}}
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E3M2 shape=16x8 layout=CUBE_N8 | -1.75 0.75 | -1.25 -3
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 3.5
        U#2: E8M0 | 16 0.25
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | -2 -1.25
        N#1: E8M0 | 16
    run: BSTART.TMATMULMX.ACC E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E2M3 shape=16x8 layout=CUBE_N8 | -0.5 1.5 | 0.75 -2.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2.5 1.5
        U#2: E8M0 | 0.125 1
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.5 -3
        N#1: E8M0 | 0.25
    run: BSTART.TMATMULMX.ACC E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 4 2 | -3 1
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 1.75
        U#2: E8M0 | 0.25 4
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 2
        N#1: E8M0 | 2
    run: BSTART.TMATMULMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -5.5 -14.25}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.5 1.25 | -1.75 1.75
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75 2.5
        U#2: E8M0 | 1 16
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -0.75
        N#1: E8M0 | 4
    run: BSTART.TMATMULMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 16.5 58.5}}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: E8M0 shape=16x8 layout=CUBE_N8 | 2 4 | 0.125 0.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5 0.75
        U#2: E8M0 | 4 8
        M#1: E8M0 shape=16x8 layout=CUBE_M16 | 1 16
    run: BSTART.TMATMULMX.ACC E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 -0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -1.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 2 3 | 1.25 1.75
    run: BSTART.TMATMULMX.ACC S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 36 7, M#1: S32 shape=16x2 layout=CUBE_M16 | 7 54, N#1: S32 shape=4x8 layout=CUBE_N8 | 43 40 | 13 47}}
    run: BSTART.TMATMULMX.ACC S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 9 19, M#1: S16 shape=16x4 layout=CUBE_M16 | 42 30, N#1: S16 shape=8x8 layout=CUBE_N8 | 45 41 | 40 48}}
    run: BSTART.TMATMULMX.ACC S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: S8 shape=16x8 layout=CUBE_N8 | 55 28 | 48 14
        U#1: S32 shape=16x2 layout=CUBE_M16 | 48 24
        U#2: E8M0 | 2 1
        M#1: S8 shape=16x8 layout=CUBE_M16 | 39 52
        N#1: E8M0 | 2
    run: BSTART.TMATMULMX.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: S4X2 shape=32x8 layout=CUBE_N8 | 6 5 | 2 4
        U#1: S32 shape=16x2 layout=CUBE_M16 | 55 16
        U#2: E8M0 | 0.125 2
        M#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 2
    run: BSTART.TMATMULMX.ACC S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 -0.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 0.5 | -3.5 -3
    run: BSTART.TMATMULMX.ACC U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 6 44, M#1: U32 shape=16x2 layout=CUBE_M16 | 26 33, N#1: U32 shape=4x8 layout=CUBE_N8 | 26 35 | 46 16}}
    run: BSTART.TMATMULMX.ACC U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 25 18, M#1: U16 shape=16x4 layout=CUBE_M16 | 47 24, N#1: U16 shape=8x8 layout=CUBE_N8 | 44 14 | 26 42}}
    run: BSTART.TMATMULMX.ACC U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_N8 | 11 59 | 29 44
        U#1: U32 shape=16x2 layout=CUBE_M16 | 10 25
        U#2: E8M0 | 0.25 0.5
        M#1: U8 shape=16x8 layout=CUBE_M16 | 29 21
        N#1: E8M0 | 16
    run: BSTART.TMATMULMX.ACC U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: U4X2 shape=32x8 layout=CUBE_N8 | 9 13 | 3 7
        U#1: U32 shape=16x2 layout=CUBE_M16 | 14 51
        U#2: E8M0 | 0.5 8
        M#1: U4X2 shape=16x16 layout=CUBE_M16 | 12 6
        N#1: E8M0 | 0.125
    run: BSTART.TMATMULMX.ACC U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: S32 on the left
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 19, M#1: S32 shape=16x2 layout=CUBE_M16 | 27, N#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5}}
    run: BSTART.TMATMULMX.ACC S32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 on the right
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: S32 shape=4x8 layout=CUBE_N8 | 32}}
    run: BSTART.TMATMULMX.ACC FP16; B.DATR S32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U4X2 on the left
    given: {tiles: {T#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25, U#1: U32 shape=16x2 layout=CUBE_M16 | 15, M#1: U4X2 shape=16x16 layout=CUBE_M16 | 8, N#1: E8M0 | 2}}
    run: BSTART.TMATMULMX.ACC U4X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 on the right
    given: {tiles: {T#1: E8M0 | 1, U#1: FP32 shape=16x2 layout=CUBE_M16 | 2, M#1: FP16 shape=16x4 layout=CUBE_M16 | -3, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 13}}
    run: BSTART.TMATMULMX.ACC FP16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E2M1X2, 3 by 3 by 67, mask 1111
    given:
      tiles:
        T#1: E2M1X2 shape=96x8 layout=CUBE_N8 valid=67x3 repeat | 0.5 -1 -2 | 2 -4 -1 | 4 2 -3 | -2 -1 -3 | 0.5 -2 2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2.5 -1.25 2 | -1.75 3 -1.5 | 0.5 -3.5 -0.75
        U#2: E8M0 | 4 16 8 | 0.25 2 0.5 | 1 0.125 4
        M#1: E1M2X2 shape=16x80 layout=CUBE_M16 valid=3x67 repeat
         | -0.5 1.75 -1.5 -1.75 1.75 -1.25 0.75
         | 1.75 1.25 -0.75 -1.75 1.75 1.5 1.5
         | -0.5 -1.75 1.75 -1.75 1.75 -1.75 -1.25
        N#1: E8M0 | 0.25 0.5 1 | 8 0.125 4 | 2 16 0.25
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 3, 3, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x4 layout=CUBE_M16
         | 0xc19c6000 3.875 44.75
         | 0x44288b00 0xc5743900 0xc4e50500
         | 0xc389b000 0x444b3180 664
  - name: E2M1X2 by E2M1X2, 3 by 8 by 67, mask 1110
    given:
      tiles:
        T#1: E2M1X2 shape=96x8 layout=CUBE_N8 pe_mask=1110 valid=67x8 repeat
         | 3 1 -0.5 4 -2 2 -2
         | 2 -3 1 -2 1 2 1.5
         | 2 -1 1 1 -2 -4 4
         | -1.5 3 2 -1 -1.5 1.5 -0.5
         | 0.5 2 2 3 -0.5 2 1
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110
         | -1.75 -3 -1.75 -2 3.5 -2 -2.5 -1.75
         | 3.5 0.75 2.5 -1.25 -2.5 1.75 0.75 3.5
         | 0.5 -0.75 -1.5 1.25 -1.5 3.5 0.5 0.5
        U#2: E8M0 pe_mask=1110
         | 8 4 16 1 0.5 0.125 0.25 8
         | 2 8 4 16 1 0.5 0.125 2
         | 0.25 2 8 4 16 1 0.5 0.25
        M#1: E2M1X2 shape=16x80 layout=CUBE_M16 pe_mask=1110 valid=3x67 repeat
         | 2 -0.5 -2 -2 -1 -2 3
         | 1.5 2 -3 1 -3 4 0.5
         | -1.5 4 -1 2 -1 -2 1.5
        N#1: E8M0 pe_mask=1110 | 16 4 0.5 | 0.125 2 0.25 | 1 8 16
    run: BSTART.TMATMULMX.ACC E2M1X2; B.FPATR; C.B.DIMI 3, 8, 67; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110
         | 0xc50e9080 -640 0xc5785c00 -821 134.5 -37.5 -47.625 0xc50e9080
         | 128.875 122.75 116.5 0x44365400 0xc1ab6000 0x4141e000 0x40570000 128.875
         | 238.5 247.25 1566.5 1029.75 407.375 151.875 73.875 238.5
  - name: E1M2X2 by BF16, 9 by 5 by 64, mask 0100
    given:
      tiles:
        T#1: BF16 shape=64x8 layout=CUBE_N8 pe_mask=0100 valid=64x5 repeat
         | -2.5 -3.5 1.25 -2.5 1.25
         | 2 -1.75 -2 1.25 0.75
         | 3 -1.5 0.5 1.5 -3.5
         | 0.5 -3 0.75 3.5 3
         | -1.75 -2.5 -2 1.5 0.75
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0100 valid=9x5 repeat
         | 1.5 -2 -2.5 -1.75 0.5
         | -3 0.75 -1.75 -1.25 -3.5
         | -1.5 -3 2.5 -3.5 -2
         | -1.75 -3.5 -0.75 0.5 0.5
         | -2 1.5 -3 -0.75 -1.25
        M#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=0100 valid=9x64 repeat
         | -1.75 -1.25 -1.75 1.75 1.75 -1.75 1.5
         | -0.75 -1.75 0.75 -1.75 -1.75 1.5 -1.5
         | -0.5 1.25 -0.5 1.75 -1.75 1.75 1.5
         | 1.75 1.75 1.75 0.75 -1.25 1.75 -0.5
         | -1.75 1.75 -1.75 1.75 -0.5 0.75 1.75
        N#1: E8M0 pe_mask=0100 valid=9x2 repeat | 4 0.125 | 2 0.5 | 16 8 | 0.25 1 | 4 0.125
    run: BSTART.TMATMULMX.ACC E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 9, 5, 64; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0100 valid=9x5 repeat
         | 0xc167e000 0x429b0c00 0x41a77000 0xc1ee9000 0x41de7000
         | -14.5 155.375 7.46875 0xc2872000 0xc24cc000
         | 195 -894.5 -29.5 303 -26
         | 14.0625 0xc2a61000 0xc119c000 39.8125 11
         | 0x41c3b000 0xc297cc00 0xbfbd0000 0x41bb5000 0xc07f8000
  - name: E1M2X2 by BF16, 32 by 1 by 64, AB Shared, mask 1111
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 0.5 | 0.75 | 1.75 | -2 | 1.25
        S1: E1M2X2 valid=32x64 repeat
         | 1.75*4 -0.75 0.5 -1.75
         | 0.75 -1.75 1.75 0.5 -0.75 1.75 -1.5
         | 1.5 -1.25 -1.75 -1.25 -0.75 1.75 -1.75
         | 1.75 -1.25 1.75 -1.75 -1.75 1.25 1.75
         | -0.5 1.75 -0.5 -1.5 -1.75 1.75 1.75
        S2: E8M0 valid=32x2 repeat | 0.25 16 | 4 1 | 0.5 2 | 0.125 8 | 0.25 16
        S3: BF16 valid=64x1 repeat | 2.5 | 1.75 | 2 | 0.5 | -0.75
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 32, 1, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 0x43c2fe00 | 14.6875 | 0xc21f6000 | 0x4283ac00 | 0x4336bc00}}
  - name: E1M2X2 by E5M2, 16 by 1 by 128, AB Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | -2.5 | 2 | -1.5 | 0.75 | 3.5
        S1: E1M2X2 valid=16x128 repeat
         | 1.75 0.5 -1.5 -1.75 -1.75 1.75 -0.75
         | 1.75 0.5 1.75 -0.5 1.75 -1.5 -0.75
         | -1.75 1.75 -1.75 1.75 -1.5 -1.75 0.75
         | -1.75 -1.75 -1.25 -0.75 -1.25 -1.75 -1.75
         | -1.75 -1.75 -1.25 -0.5 1.75 -1.25 1.5
        S2: E8M0 valid=16x4 repeat (| 1 2 8 4 | 0.125 0.25 16 0.5)*2 | 1 2 8 4
        S3: E5M2 valid=1x128 repeat | 2 -2.5 -1.75 1.25 3
        S4: E8M0 | 16 | 4 | 0.125 | 0.5
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 16, 1, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 0xc311e000 | 0x41d0a000 | -159.5 | 0xc2c6d800 | 0xc2ea6000}}
  - name: E1M2X2 by E1M2X2, 8 by 8 by 64, B Shared, mask 1100
    given:
      tiles:
        U#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1100 valid=8x8 repeat
         | 1.5 3.5 -1.75 2 3 -3.5 -0.5
         | 2.5 -1.75 -0.75 -1.5 -0.75 -0.5 3
         | -1.75 1.25 3.5 -3 -2.5 1.75 0.5
         | 3.5 2 -0.75 -1.5 -1.25 -2 -2.5
         | 2 2.5 -0.5 1.25 -3 -0.75 1.25
        M#1: E1M2X2 shape=32x64 layout=CUBE_M32 pe_mask=1100 valid=8x64 repeat
         | 1.75 -0.75 -1.75 -0.5 -1.75 -1.5 0.5
         | 1.25 0.75 -1.75 -0.75 -1.75 -1.25 1.75
         | -0.75 -1.75 1.5 1.75 -1.25 -1.75 -1.75
         | -1.75 -1.75 1.75 -0.5 1.5 -0.5 1.75
         | 1.75 -1.75 -1.5 -1.75 1.75 1.75 -1.75
        N#1: E8M0 pe_mask=1100 valid=8x2 repeat | 8 4 | 1 0.125 | 0.5 0.25 | 16 2 | 8 4
        S1: E1M2X2 valid=64x8 repeat
         | -0.75 -0.75 1.75 -1.75 -0.5 -1.75 -1.5
         | 1.75 -1.75 -1.75 1.25 1.75 -0.5 -0.75
         | 0.5 -1.25 1.75 -1.75 1.25 -1.75 1.75
         | -1.75 1.5 -1.25 -1.75 1.75 1.75 -1.75
         | -1.75 1.5 -0.75 1.75 -1.75 -1.75 1.5
        S2: E8M0 | 0.25 1 0.125 8 0.5 16 2 0.25 | 4 0.25 1 0.125 8 0.5 16 4
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.FPATR; C.B.DIMI 8, 8, 64; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1100 valid=8x8 repeat
         | 115.75 23.9375 11.3125 0x4321f000 -376.25 2123.25 114.5
         | 6.21875 0xc05ce000 0 0xc211f800 0xbfec0000 0x4312ce00 -3.875
         | 1.5625 0x40a6a000 0x4060c000 0x41c52000 0xc20d7000 0x42e49c00 42
         | -9.75 0xc02a0000 -15.625 0xc39c0c00 24.25 1163.75 -66.5
         | 36.25 28.5625 -7.8125 808.25 -195.25 374.125 73.25
  - name: E2M1X2 by E4M3, 2 by 8 by 128, B Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001
         | -1.25 1.75 -1.5 2.5 2 -1.75 3.5 -1.25
         | -3.5 -0.75 2 0.5 -1.5 3 0.5 -3.5
        M#1: E2M1X2 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=2x128 repeat | 1 2 -2 -2 -2 -1 0.5 | -4 0.5 3 2 -2 -1 1.5
        N#1: E8M0 pe_mask=0001 | 1 0.125 16 8 | 2 0.5 4 0.25
        S1: E4M3 valid=8x128 repeat
         | 1.25 -2.5 1.5 1.25 1.25
         | -1.5 0.5 -2 2 0.5
         | -1.75 1.75 3.5 -3.5 -2.5
         | -1.5 3 1.75 -3 0.5
         | 3 -3.5 0.75 -0.75 -0.5
         | -2 -1.25 2 3 0.75
         | 3.5 -2.5 -1.5 0.75 1.75
        S2: E8M0
         | 2 8 4 1 0.5 0.125 16 2
         | 0.25 2 8 4 1 0.5 0.125 0.25
         | 16 0.25 2 8 4 1 0.5 16
         | 0.125 16 0.25 2 8 4 1 0.125
    run: |
      BSTART.TMATMULMX.ACC E2M1X2; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 2, 8, 128; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001
         | 0xc562fd50 0x43f13800 444.75 0x4315d000 0x43ee5800 0xc3c58800 0xc342a200 0xc562fd50
         | 0x41afb000 -70 -67.25 -373 0xc2d0c000 23 0xc3161600 0x41afb000
  - name: E2M1X2 by E4M3, 2 by 8 by 128, AB Shared, AB transposed, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010
         | -0.5 3 2.5 3.5 2 -3 -2 -0.5
         | 1.75 -0.5 -1.25 -0.75 -0.75 2.5 3.5 1.75
        S1: E2M1X2 valid=128x2 repeat | -1.5 -1 | 2 -1.5 | 1 2 | -2 -0.5 | 1 3 | -1 -2 | -4 -0.5
        S2: E8M0 | 0.25 1 16 0.5 | 8 0.125 4 2
        S3: E4M3 valid=8x128 repeat
         | 0.5 -1.5 3 3 -3
         | 0.5 -1.25 -2.5 0.5 -1.75
         | 1.75 3.5 2.5 -1.75 -0.5
         | 2 1.75 -1.5 -1.25 -0.75
         | -0.75 -1.5 -2.5 3 2.5
         | 1.25 2 3.5 1.25 2
         | 3.5 -0.75 2 -3.5 -1.5
        S4: E8M0
         | 8 4 0.25 1 2 0.5 16 8
         | 0.125 8 4 0.25 1 2 0.5 0.125
         | 16 0.125 8 4 0.25 1 2 16
         | 0.5 16 0.125 8 4 0.25 1 0.5
    run: |
      BSTART.TMATMULMX.ACC E2M1X2; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 8, 128; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOS S4, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010
         | 0x44ba0200 330.75 0xc4e76180 -474.5 0xc2354000 0xc406f600 55.125 0x44ba0200
         | 0xc3a42e80 277 86.9375 0xc1f71800 0x434d2400 -43.5 0xc4de8b00 0xc3a42e80
  - name: E2M1X2 by E2M1X2, 1 by 16 by 64, AB Shared, A transposed, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | -3.5 -0.75 2.5 -0.5 1.5 -3 1.25
        S1: E2M1X2 valid=64x1 repeat | 3 | 1 | -2 | -2 | 1 | -2 | -4
        S2: E8M0 | 0.25 4
        S3: E2M1X2 valid=64x16 repeat
         | -2 -1.5 -2 1 0.5 1 2
         | 0.5 -1.5 2 -1 -3 -2 -1
         | -4 4 -1 -0.5 2 -0.5 3
         | -3 -1 -2 -4 1.5 -2 2
         | -1 -2 -3 -4 -1 -2 2
        S4: E8M0 valid=2x16 repeat | 16 0.125 8 2 1 0.5 4 | 0.25 16 0.125 8 2 1 0.5
    run: |
      BSTART.TMATMULMX.ACC E2M1X2; B.FPATR TransA; C.B.DIMI 1, 16, 64; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 208 383.125 49 1497 -31.25 109 -109.75}}
  - name: E2M1X2 by BF16, 16 by 1 by 32, AB Shared, A transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=16x1 repeat | -1.75 | 0.5 | 2 | 0.75 | -2.5
        S1: E2M1X2 valid=32x16 repeat
         | -3 1 2 0.5 1
         | -1 -2 1.5 2 -1.5
         | -2 -2 1 2 4
         | 0.5 -4 2 2 -3
         | 2 -3 -0.5 0.5 2
         | 1 2 -1.5 -1 1
         | -2 1 3 1.5 -4
        S2: E8M0 valid=16x1 repeat | 0.125 | 1 | 8 | 4 | 0.5
        S3: BF16 valid=32x1 repeat | 0.75 | -1.25 | -3.5 | 2.5 | 1.75
    run: |
      BSTART.TMATMULMX.ACC E2M1X2; B.DATR BF16, Zero; B.FPATR TransA; C.B.DIMI 16, 1, 32; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=16x1 repeat | 0xbf640000 | -18.5 | -9 | 14.75 | 3.1875}}
  - name: E5M2 by FP16, 32 by 1 by 16, AB Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=32x1 repeat | 0.75 | 3.5 | -3 | -1.25 | 1.75
        S1: E5M2 valid=32x16 repeat
         | -2.5 -0.75 -1.5 -2.5 0.75 2 2
         | -3 -0.5 2.5 -1.25 1.25 0.5 0.75
         | -3 -1.5 -0.75 1.75 2 1.25 -1.75
         | 3.5 2 2.5 -1.75 -0.5 3 3.5
         | -1.5 -1.25 -1.5 3 3.5 1.75 0.5
        S2: E8M0 valid=32x1 repeat | 4 | 0.125 | 0.5 | 16 | 8
        S3: FP16 valid=1x16 repeat | 1.75 2 -3 -2.5 1.25
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=32x1 repeat | 10.75 | 3.375 | 0xbf840000 | -124.25 | 63.75}}
  - name: E4M3 by BF16, 17 by 2 by 19, mask 0001
    given:
      tiles:
        T#1: BF16 shape=24x8 layout=CUBE_N8 pe_mask=0001 valid=19x2 repeat | -0.5 2.5 | 0.75 3 | -1.25 -3 | 1.5 1.5 | -2 1.25
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=17x2 repeat | 1.5 -1.75 | 0.75 2 | 0.5 -1.75 | 3 -1.25 | 2.5 -1.25
        M#1: E4M3 shape=32x20 layout=CUBE_M32 pe_mask=0001 valid=17x19 repeat
         | 3.5 0.5 -2.5 1.75 -0.75 3 0.75
         | -2.5 1.5 1.25 2.5 -1.25 3.5 2
         | 1.75 1.75 -3 -3 -2 3.5 0.5
         | -1.75 -2 -3 -1.5 -0.75 -1.25 2
         | 0.5 -3.5 -1.25 1.5 -1.5 2.5 0.5
        N#1: E8M0 pe_mask=0001 valid=17x1 repeat | 4 | 8 | 16 | 2 | 0.5
    run: BSTART.TMATMULMX.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 17, 2, 19; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=17x2 repeat
         | -39.25 7.5
         | 51.25 104
         | -11.5 -68.75
         | 37.875 -31.75
         | -1.9375 0xc1894000
  - name: E5M2 by E2M1X2, 1 by 4 by 64, AB Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.75 0.75 -2 -3.5
        S1: E5M2 valid=1x64 repeat | 2 -1.5 -2.5 -1.25 3 0.5 -1.75
        S2: E8M0 | 1 2
        S3: E2M1X2 valid=4x64 repeat
         | -2 1 -0.5 1 -1
         | 1 2 3 2 -2
         | 1.5 -4 -0.5 -3 1
         | -2 2 1.5 2 2
        S4: E8M0 | 0.25 4 1 0.5 | 16 8 2 0.125
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR E2M1X2, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 64; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOS S4, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -97.375 -201.25 41.25 0xc1290000}}
  - name: E5M2 by E4M3, 9 by 1 by 37, mask 1000
    given:
      tiles:
        T#1: E4M3 shape=48x8 layout=CUBE_N8 pe_mask=1000 valid=37x1 repeat | 3 | -2.5 | 0.5 | -2 | 1.25
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -0.5 | -2.5 | 3.5 | -1.25 | -1.75 | -0.5 | -2.5 | 3.5 | -1.25
        U#2: E8M0 pe_mask=1000 | 16 | 4
        M#1: E5M2 shape=16x40 layout=CUBE_M16 pe_mask=1000 valid=9x37 repeat
         | 3.5 0.75 -2.5 -1.25 3 -0.75 -1.25
         | 3.5 0.75 -0.5 3.5 -2 0.5 3
         | 2 2.5 1.5 -0.75 1.25 1.5 -1.75
         | -1.75 1.5 -2 0.5 -3.5 1.75 -1.5
         | -2.5 0.5 2 -3 -2.5 3 1.25
        N#1: E8M0 pe_mask=1000 valid=9x2 repeat | 2 16 | 0.125 0.5 | 0.25 8 | 4 1 | 2 16
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 9, 1, 37; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 609.5 | 19.125 | -126 | 310.25 | -753.75 | 609.5 | 19.125 | -126 | 310.25}}
  - name: FP16 by FP16, 16 by 16 by 2, B Shared, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=16x16 repeat
         | 0.75 1.5 -1.75 -1.25 1.25 3.5 1.25
         | 0.75 0.5 -2 -3.5 1.5 -2 -3
         | -3 2.5 1.5 2 -3.5 -0.75 -1.75
         | -2 2.5 -1.75 -1.75 -2.5 -2.5 -0.5
         | -0.5 3 3.5 -1.5 1.25 0.5 -0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 valid=16x2 repeat | -3.5 -1.5 | 1.25 -3 | 0.75 -0.5 | 2.5 3.5 | -2.5 1.5
        S1: FP16 valid=2x16 repeat
         | -2.5 -0.5 3 1.5 -1.25 -0.5 -3.5
         | -0.75 -1.75 -2 -1.25 -3 -0.75 -1.75
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 16, 16, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x16 layout=CUBE_M16 valid=16x16 repeat
         | 10.625 5.875 -9.25 -4.625 10.125 6.375 16.125
         | -0.125 5.125 7.75 2.125 8.9375 -0.375 -2.125
         | -4.5 3 4.75 3.75 -2.9375 -0.75 -3.5
         | -10.875 -4.875 -1.25 -2.375 -16.125 -6.375 -15.375
         | 4.625 1.625 -7 -7.125 -0.125 0.625 5.375
  - name: E5M2 by FP16, 1 by 16 by 32, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | -2 3 -0.5 -1.25 -1.5 1.75 -2.5
        M#1: E5M2 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=1x32 repeat | -3.5 3 -0.75 -1.25 -2 2.5 -0.5
        N#1: E8M0 pe_mask=1110 | 2
        S1: FP16 valid=16x32 repeat
         | 1.25 2 0.75 3.5 -3
         | 1.5 0.5 2.5 3.5 1.5
         | 1.25 -3 1.5 0.5 0.75
         | 1.75 3 2.5 -2 1.75
         | -0.75 2 -1.25 3.5 -0.5
         | 0.5 -1.75 -3 2 -1.25
         | 0.75 2.5 3.5 -1.5 2.5
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 1, 16, 32; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | -42 -50.5 -1.25 -14.5 -39.5 -4 -17.25}}
  - name: E1M2X2 by E4M3, 16 by 1 by 64, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | 2.5 | 1.25 | -3.5 | -0.5 | 3
        S1: E1M2X2 valid=64x16 repeat
         | 1.75 -1.75 -1.5 0.75 1.75
         | -1.75 1.75 -1.5 -1.5 -1.75
         | -1.75 -0.5 1.75 -1.25 1.75
         | -0.5 -1.75 -1.75 1.25 1.75
         | 0.75 1.75 -1.75 1.25 -0.5
         | -1.5 -1.25 -0.75 0.75 1.75
         | -0.5 -1.75*4
        S2: E8M0 valid=16x2 repeat | 1 16 | 8 2 | 0.125 4 | 0.5 0.25 | 1 16
        S3: E4M3 valid=1x64 repeat | 3.5 2.5 0.75 -0.5 -1.75
        S4: E8M0 | 2 | 4
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 64; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | 0xc43f5800 | -383.25 | 0xc4170c00 | -10 | 22.375}}
  - name: E5M2 by E4M3, 17 by 3 by 4, mask 1110
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -1.5 -1.5 3.5 | -2.5 0.75 2.5 | -3 3.5 2 | -1.25 -0.5 1.75
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 valid=17x3 repeat
         | 1.75 1.25 -3.5
         | -0.5 2 1.5
         | -3 3 -2
         | -2.5 0.75 2.5
         | -1.25 -0.5 1.5
        U#2: E8M0 pe_mask=1110 | 0.125 0.25 16
        M#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=1110 valid=17x4 repeat
         | -2 -1.25 -1.75 1.5
         | -3.5 1.5 -1.5 1.75
         | -3.5 1.25 2 -3.5
         | -0.5 -0.5 -3 -0.5
         | 0.75 -2 -0.75 -1.25
        N#1: E8M0 pe_mask=1110 valid=17x1 repeat | 1 | 2 | 8 | 0.25 | 4
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 17, 3, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 valid=17x3 repeat
         | 2.9375 0x3d400000 -179.5
         | 0x3ee80000 2.125 -268.5
         | -2.5 32.875 -1442
         | 0xc008c000 0x3e080000 -37
         | 2.59375 -5.125 -386.5
  - name: FP16 by E2M1X2, 9 by 3 by 11, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 16 2 0.25
        U#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 valid=9x3 repeat
         | -0.5 -2 -2.5
         | -1.5 -3 -0.75
         | 0.5 1.75 -0.75
         | -1.25 1.25 -1.75
         | 1.5 2.5 -3.5
        M#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=1000 valid=9x11 repeat
         | -1.5 0.75 1.75 -1.25 -1.5 2 0.75
         | 0.5 1.75 0.75 -0.5 -3 -0.75 -2
         | -3.5 -3.5 -2.5 -3 2.5 2.5 -1.75
         | 1.75 0.5 1.5 1.25 3 -2.5 1.25
         | -3.5 2 -1.25 3.5 -1.5 3 -2
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 valid=11x3 repeat | -2 4 -0.5 | -2 1 -1.5 | 2 1 1 | 1.5 2 3 | -3 -0.5 -1
    run: BSTART.TMATMULMX.ACC FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 9, 3, 11; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 valid=9x3 repeat
         | -40.5 -6.75 0xc0560000
         | 208.5 0.25 1.25
         | -51.5 -78.75 0xc0950000
         | -143.25 17.75 0xbfbc0000
         | 17.5 41.75 -0.25
  - name: E4M3 by E4M3, 2 by 1 by 32, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 | 2
        S1: E4M3 valid=32x2 repeat
         | 1.25 3
         | -2 0.75
         | 1.25 0.75
         | -3.5 2
         | -3 0.5
         | 1.5 -1.75
         | 3.5 -2.5
        S2: E8M0 | 2 | 0.125
        S3: E4M3 valid=1x32 repeat | 2 -0.5 3 -0.75 -1.5
        S4: E8M0 | 0.25
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 5.0625 | 0x3ffe8000}}
  - name: E2M1X2 by E1M2X2, 32 by 1 by 2, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -2.5 | 3.5 | -1.5 | 1.25 | 3
        M#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 valid=32x2 repeat | 2 -2 | -2 -1 | -3 -1 | -4 -1.5 | -2 -0.5
        N#1: E8M0 pe_mask=1110 valid=32x1 repeat | 1 | 16 | 0.25 | 0.125 | 2
        S1: E1M2X2 | 1.25 0.75
        S2: E8M0 | 4
    run: |
      BSTART.TMATMULMX.ACC E2M1X2; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | 1.5 | -204.5 | -6 | -1.8125 | -20}}
  - name: E1M2X2 by E4M3, 32 by 1 by 2, AB Shared, A transposed, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=32x1 repeat | 1.5 | -1.75 | -0.5 | 0.75 | 1.25
        S1: E1M2X2 valid=2x32 repeat | -1.75 -1.75 -1.75 -0.75 1.75 | 1.5 1.75 -1.5 -0.5 -0.75
        S2: E8M0 valid=32x1 repeat | 8 | 16 | 0.25 | 0.125 | 4
        S3: E4M3 | -0.5 | -3.5
        S4: E8M0 | 16
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOS S4, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=32x1 repeat | -558.5 | 0xc4a83800 | 24 | 5 | 113.25}}
  - name: E2M1X2 by FP16, 1 by 16 by 16, mask 0010
    given:
      tiles:
        T#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=0010 valid=16x16 repeat
         | -0.5 -2 -3 1.75 -1.75 -0.5 1.5
         | 1.25 -0.5 3.5 -3.5 -1.5 -2.5 0.75
         | -1.25 -3.5 -2 -1.25 -2.5 3 -0.75
         | -2 -1.5 2 -3 1.5 1.25 3.5
         | -1.75 -0.75 3 2.5 2.5 0.75 0.5
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -3.5 1.25 1.5 -2 0.5 1.75 0.75
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | 1.5 1 2 -2 -2 -4 3
        N#1: E8M0 pe_mask=0010 | 1
    run: BSTART.TMATMULMX.ACC E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -5.25 4.875 28.5 -16.75 11.625 0.625 5.125}}
  - name: FP16 by E1M2X2, 2 by 4 by 16, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -1.25 3.5 -3 | -0.5 2 1.5 0.75
        S1: FP16 valid=16x2 repeat
         | 0.5 3.5
         | -3.5 3
         | 1.75 -1.75
         | 1.5 1.25
         | -1.25 2
         | -2 0.75
         | 0.75 1.5
        S2: E1M2X2 valid=4x16 repeat
         | -1.75 -1.5 -1.5 -1.75 -1.75
         | 0.5 -1.25 -0.75 -1.75 -1.75
         | -0.5 1.25 1.75 -0.75 -0.75
         | -1.75 -1.75 -1.25 -1.75 -1.5
        S3: E8M0 | 1 0.25 16 0.125
    run: |
      BSTART.TMATMULMX.ACC FP16; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16
         | 13.9375 -0.375 -38.5 -1.3125
         | -45.5 0xc0660000 19.5 0xc09c4000
  - name: E4M3 by E2M1X2, 2 by 16 by 1, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=2x16 repeat
         | -1.75 1.25 0.75 2.5 1.5 -1.5 1.75
         | 3 -3.5 -2 0.5 -0.5 3 2.5
        S1: E4M3 | 1.5 -0.5
        S2: E8M0 | 1 | 16
        S3: E2M1X2 valid=16x1 repeat | 0.5 | 4 | 2 | -2 | 2 | -3 | 1.5
        S4: E8M0 valid=1x16 repeat | 2 1 4 16 8 0.125 0.25
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 16, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=2x16 repeat
         | -0.25 7.25 12.75 -45.5 25.5 -2.0625 2.3125
         | -5 -35.5 -66 256.5 -128.5 6 -0.5
  - name: BF16 by E1M2X2, 32 by 1 by 1, AB Shared, AB transposed, mask 0001
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 valid=32x1 repeat | 1.75 | -1.5 | -2 | -2.5 | 3.5
        S1: BF16 valid=1x32 repeat | -0.75 0.5 1.75 1.5 2.5
        S2: E1M2X2 | -0.75
        S3: E8M0 | 0.125
    run: |
      BSTART.TMATMULMX.ACC BF16; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 valid=32x1 repeat | 0x3fe90000 | 0xbfc60000 | 0xc00a8000 | 0xc0290000 | 0x40510000}}
  - name: E5M2 by E2M1X2, 1 by 3 by 19, mask 1111
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 valid=19x3 repeat | -2 4 -2 | -2 -1 1 | -1.5 -1 1 | 3 -3 0.5 | -0.5 -1.5 -4
        U#1: FP32 shape=32x3 layout=CUBE_M32 | 2 1.25 3.5
        U#2: E8M0 | 0.125 2 1
        M#1: E5M2 shape=32x20 layout=CUBE_M32 valid=1x19 repeat | -3.5 0.5 2 1.5 -1.25 1.75 3
        N#1: E8M0 | 8
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=32x3 layout=CUBE_M32 | 3 -192.75 150.5}}
  - name: E1M2X2 by E2M1X2, 2 by 2 by 16, AB Shared, A transposed, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -3 2 | 0.75 -1.75
        S1: E1M2X2 valid=16x2 repeat
         | -1.5 -0.75
         | 1.75 1.75
         | -1.75 1.75
         | 1.25 -1.75
         | 1.25 -1.75
         | 1.75 -1.75
         | -0.5 -0.5
        S2: E8M0 | 8 | 2
        S3: E2M1X2 valid=16x2 repeat | -1 -2 | -3 -2 | -3 -2 | 1 1.5 | -1 1
        S4: E8M0 | 0.5 1
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 2, 2, 16; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -10 -52 | 7.25 10.25}}
  - name: E2M1X2 by FP16, 1 by 11 by 3, mask 1000
    given:
      tiles:
        T#1: FP16 shape=8x16 layout=CUBE_N8 pe_mask=1000 valid=3x11 repeat
         | 3.5 0.5 -2.5 1.75 -1.5 -1.25 1.25
         | 3 -1.25 -2.5 2.5 0.75 -3.5 -1.75
         | 3 3 -0.5 -1.75 -1.5 0.75 0.75
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1000 | 3 -3.5 -2.5 -1.5 -0.5 -2 0.75 3 -3.5 -2.5 -1.5
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | -0.5 -4 -2
        N#1: E8M0 pe_mask=1000 | 0.5
    run: BSTART.TMATMULMX.ACC E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 11, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1000 | -6.875 -4.125 3.625 -5.1875 -0.125 4.5625 3.1875 -6.875 -4.125 3.625 -5.1875}}
  - name: E5M2 by BF16, 2 by 2 by 16, B Shared, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2 0.75 | -1.25 3.5
        M#1: E5M2 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=2x16 repeat
         | -3 2 2.5 3.5 -3.5 0.5 -1.25
         | 3 -0.75 1.5 0.75 -0.5 -1.75 -1.25
        N#1: E8M0 pe_mask=0001 | 4 | 0.125
        S1: BF16 valid=16x2 repeat | -2.5 2 | 0.75 -3 | 2.5 -0.5 | 2 1.75 | 0.75 3.5
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 2, 2, 16; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -14.25 31.5 | 0xbf740000 0x40c1c000}}
  - name: BF16 by BF16, 2 by 4 by 1, AB Shared, A transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16
         | 0xc0510c91 0xbeb04b2e 0x3fc78735 1.9839
         | 0x3ed8f692 0xbf7b9a8c 0xc0814f85 0x3fe7809e
        S1: BF16 | 0.51 6.625
        S2: BF16 | 0xc073 0.318 -0.99 1.07
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR TransA; C.B.DIMI 2, 4, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16
         | 0xc0a6b2c8 0xbe39c45c 0x3f86cbb5 0x402205b8
         | 0xc1c5d826 0x3f902aba 0xc12969c2 0x410e6414
  - name: E5M2 by E1M2X2, 1 by 1 by 8, AB Shared, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbf1407c5
        S1: E5M2 | -0.375 -1 1.5 -0.625 -1.25 1.75 -0.4375 -0.375
        S2: E8M0 | 8
        S3: E1M2X2 | -1 | -0.75 | 0.5 | 1.75 | -0.75 | -1 | -0.75 | 0.5
        S4: E8M0 | 2
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 1, 8; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOS S4, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3f95fc20}}
  - name: BF16 by E4M3, 3 by 5 by 3, mask 1110
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 | 4 2 8 0.125 1
        U#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1110
         | -1.5 -3.5 -2 1.5 1.75
         | -0.75 3 2.5 1.75 -0.5
         | -1.25 -0.75 -3.5 1.25 2
        M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -1.5 -3.5 -1.25 | -2.5 -2 -3 | -0.75 0.5 -1.75
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | -1.25 -2 -3.5 2.5 0.5
         | 0.75 -2.5 1.75 -3.5 -1.5
         | 2 -0.75 3 -0.5 1.25
    run: BSTART.TMATMULMX.ACC BF16; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 3, 5, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1110
         | -14.5 21.875 -39 0x40290000 4.6875
         | -18.25 27.5 -27.5 2.03125 -2.5
         | -10 2.375 -17.5 0.90625 -1.3125
  - name: E4M3 by E5M2, 2 by 1 by 4, AB Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xbf9c9dc5 | 0x3fd26f75
        S1: E4M3 | 1.875 -0.3125 2.75 0xaf | 3.75 -4 -0.6875 1.125
        S2: E8M0 | 2 | 8
        S3: E5M2 | -6 -0.3125 1.75 3
        S4: E8M0 | 4
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 2, 1, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc27cc4ee | 0xc41836c8}}
  - name: BF16 by FP16, 1 by 16 by 32, AB Shared, AB transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | 1.5 2 3 2.5 -1.25 -3.5 0.5
        S1: BF16 valid=32x1 repeat | -3.5 | -2 | 3 | 2.5 | -1.5 | 0.5 | -1.25
        S2: FP16 valid=16x32 repeat
         | -1.25 2.5 -1.25 0.75 -0.5
         | 1.75 -3 3.5 -2.5 -3
         | 2.5 -2 2 1.75 1.75
         | 0.75 -1.25 -3.5 1.5 -3.5
         | 2 -1.5 2 -2.5 -3.5
         | -1.5 3 1.5 1.75 -0.75
         | 0.5 -0.5 0.75 3 1.25
    run: |
      BSTART.TMATMULMX.ACC BF16; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 32; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -1.9375 12.0625 -6.1875 5.625 6.5 0xc1410000 -9.5625}}
  - name: E4M3 by E1M2X2, 2 by 2 by 8, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0f8dd09 2.1017 | 0xbf4bbab4 0xbe92257f
        S1: E4M3
         | 0.34375 -1.875
         | 1 -1.5
         | 1 3
         | -1.625 -0.8125
         | -1 7.5
         | 2.5 -0.75
         | -0.6875 0.6875
         | 0.34375 -1.875
        S2: E8M0 | 1 | 0.5
        S3: E1M2X2 valid=2x8 repeat | -0.5 0.5 -1 0.25 -0.75 | 0.75 1.75 1.5 0.25 1
        S4: E8M0 | 0.25 16
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 8; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1057e84 54.7267 | 0xbfc69d5a 0x4231dbb4}}
  - name: BF16 by E5M2, 2 by 1 by 1, B Shared, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x3edaad37 | 0xbfc2c324
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 1.805 | 0.34375
        S1: E5M2 | -4
        S2: E8M0 | 0.125
    run: |
      BSTART.TMATMULMX.ACC BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 2, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbef352c9 | 0xbfd8c324}}
  - name: E1M2X2 by FP16, 1 by 1 by 2, AB Shared, mask 0010
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3f97fe4d, S1: E1M2X2 | 1.75 0.75, S2: E8M0 | 16, S3: FP16 | 2.541 | 3.293}}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x42dfb3f9}}
  - name: FP16 by E4M3, 2 by 4 by 2, B Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100
         | 0x40049f1b 0x3f200cbc 0xc0210143 7.64023
         | 0x3fee201e 0xc0024bf3 0x3fec9934 0xbf6652b7
        M#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0.8384 -6.305 | -0.4824 -3.037
        S1: E4M3 | 0xad -1.75 | -1.625 1.375 | 6.5 0xaf | -0.3125 1.875
        S2: E8M0 | 2 8 0.25 16
    run: |
      BSTART.TMATMULMX.ACC FP16; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100
         | 0x41bba8d3 0xc29f4026 0xbed43a18 0xc339b13a
         | 0x414e1d84 0xc1e9617e 0x3fb5cfb4 0xc2b333a5
  - name: E5M2 by E5M2, 1 by 4 by 4, AB Shared, AB transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x400580cd 0x3e8ed1b0 0xbe95ef7c 0x3f5879c5
        S1: E5M2 | 2 | -0.5 | 2.5 | 1.25
        S2: E8M0 | 0.25
        S3: E5M2
         | -3.5 3.5 0.3125 0.375
         | -1.75 2 -6 1
         | -7 -5 1.75 0.625
         | 0.3125 6 -7 -2
        S4: E8M0 | 8 2 16 0.125
    run: |
      BSTART.TMATMULMX.ACC E5M2; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc14e9fcd 0xc10d8972 0xc1cd57be 0x3e15e714}}
  - name: E4M3 by FP16, 2 by 4 by 2, AB Shared, B transposed, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 0x4063c26f 0xbe88d19a 0x400131ce 0x408c1210
         | 5.39878 0x3e94f61e 0xc098b3a2 0xc0e3a281
        S1: E4M3 | 0xab 6.5 | -4.5 3.25
        S2: E8M0 | 0.5 | 0.125
        S3: FP16
         | 0.2834 0.8604
         | 0xc7a4 0x4474
         | 0.4038 -0.4712
         | -1.082 -5.277
    run: |
      BSTART.TMATMULMX.ACC E4M3; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 0x40c9cc20 0x41784c73 0x3ed5f570 0xc1496938
         | 0x40b2d7ee 0x40ccbb62 0xc0a61882 0xc10a61c0
  - name: FP16 by E5M2, 1 by 4 by 2, AB Shared, mask 1110
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x3fb4c3bd 0x4045ac0d 0xbff64a7e 0x3ff25eee
        S1: FP16 | 2.12 0.3533
        S2: E5M2 | 0.5 6 -4 -0.25 | 1.25 -1.5 0.625 -0.625
        S3: E8M0 | 0.25 4 8 0.125
    run: |
      BSTART.TMATMULMX.ACC FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x3fe4cd3d 0x424f5041 0xc287f0ca 0x3fe65c8e}}
  - name: FP16 by BF16, 3 by 2 by 2, mask 1110
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110
         | 0xc02812fb 0xc08efe33
         | 0x40d12174 0x3f2c83b5
         | 0xbf7a53ad 0xc0c0bf5f
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 1.718 -3.459 | 4.82 -1.386 | -1.539 -7.76
        N#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | 7.90625 0.496 | 0.416 -1.87
    run: BSTART.TMATMULMX.ACC FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 3, 2, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110
         | 0x41184185 0x4035e6ea
         | 0x4230471a 0x40b4e286
         | 0xc183001a 0x40f69521
  - name: BF16 by E2M1X2, 1 by 2 by 2, B Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xbf6309db 0xbec89887
        M#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0.8 -0.293
        S1: E2M1X2 | 1 1 | 0.5 4
        S2: E8M0 | 1 0.5
    run: |
      BSTART.TMATMULMX.ACC BF16; B.DATR E2M1X2, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0xbec213b6 0xbf470c44}}
  - name: E2M1X2 by E5M2, 1 by 2 by 2, B Shared, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3ee65e75 0xbed6c088
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | -1 -2
        N#1: E8M0 pe_mask=0010 | 0.125
        S1: E5M2 | 0.875 2.5 | 2.5 -2
        S2: E8M0 | 0.25 0.125
    run: |
      BSTART.TMATMULMX.ACC E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3e885e75 0xbecac088}}
