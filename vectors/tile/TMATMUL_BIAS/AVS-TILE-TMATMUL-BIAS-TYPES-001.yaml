id: AVS-TILE-TMATMUL-BIAS-TYPES-001
summary: "TMATMUL_BIAS: types, right types, type pairs"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 -0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 -0.5 | 3 1.25, N#1: FP32 | -1.75 -3}}
    run: BSTART.TMATMUL.BIAS FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 2.5 -0.75, M#1: FP32 shape=4x8 layout=CUBE_N8 | -3.5 2.5 | 1.25 -0.5, N#1: FP32 | -1.5 2.5}}
    run: BSTART.TMATMUL.BIAS FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1330000 9.125}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -0.75 0.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | 2 3 | -3.5 -2.5, N#1: FP32 | 1.75 1.5}}
    run: BSTART.TMATMUL.BIAS TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -2}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 0.5 -1.25, M#1: HF32 shape=4x8 layout=CUBE_N8 | -1.75 0.5 | 3 -0.75, N#1: FP32 | 3.5 1.5}}
    run: BSTART.TMATMUL.BIAS HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -1.125 2.6875}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 0.5 | 3.5 -1.75, N#1: FP32 | 0.75 -2}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -1.875 -4.625}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.75 -0.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | -1.25 2 | 0.5 1.75, N#1: FP32 | 3 2}}
    run: BSTART.TMATMUL.BIAS BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0.4375 4.1875}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 1.75 -1.25, M#1: HiF8 shape=16x8 layout=CUBE_N8 | 2.5 3.5 | -2 0.5, N#1: FP32 | -2.5 -2}}
    run: BSTART.TMATMUL.BIAS HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 4.375 3.5}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25 -1.5, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 3 1.25 | -0.75 -0.5, N#1: FP32 | 3 2.5}}
    run: BSTART.TMATMUL.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 7.875 4.8125}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.75 -0.75, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 2 0.75 | 0.5 1.5, N#1: FP32 | 3 1.25}}
    run: BSTART.TMATMUL.BIAS E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 6.125 1.4375}}
  - name: ordinary E3M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | 0.5 1.5, M#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.25 -1.75 | 3 0.5, N#1: FP32 | 0.75 -3}}
    run: BSTART.TMATMUL.BIAS E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 5.875 -3.125}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.5 2.5, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -1.25 -3.5 | 2.5 0.75, N#1: FP32 | 1.75 -1.5}}
    run: BSTART.TMATMUL.BIAS E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 7.375 -1.375}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -0.5, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 -2 | -2 -4, N#1: FP32 | 0.75 -1.25}}
    run: BSTART.TMATMUL.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.25 -3.25}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.5 | -1.75 -0.75, N#1: FP32 | -1.25 -3}}
    run: BSTART.TMATMUL.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -7.375 -1.6875}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 2 0.25, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 1 2 | 8 4, N#1: FP32 | -1.75 1.5}}
    run: BSTART.TMATMUL.BIAS E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 -2.5 | -3.5 -1.5, N#1: FP32 | -3 0.5}}
    run: BSTART.TMATMUL.BIAS HiF4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 -1.75 | -3.5 -2, N#1: FP32 | 2.5 -0.5}}
    run: BSTART.TMATMUL.BIAS S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 12 20, M#1: S32 shape=4x8 layout=CUBE_N8 | 37 25 | 3 53, N#1: S32 | 50 38}}
    run: BSTART.TMATMUL.BIAS S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 35 22, M#1: S16 shape=8x8 layout=CUBE_N8 | 50 8 | 45 26, N#1: S32 | 24 40}}
    run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 2764 892}}
  - name: ordinary S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 57 47, M#1: S8 shape=16x8 layout=CUBE_N8 | 21 10 | 13 4, N#1: S32 | 29 18}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 1837 776}}
  - name: ordinary S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 4 | 3 6, N#1: S32 | 49 54}}
    run: BSTART.TMATMUL.BIAS S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 70 96}}
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 0.5 | 3.5 3, N#1: FP32 | -1.25 0.75}}
    run: BSTART.TMATMUL.BIAS U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 28 53, M#1: U32 shape=4x8 layout=CUBE_N8 | 53 39 | 9 7, N#1: U32 | 5 4}}
    run: BSTART.TMATMUL.BIAS U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 40 55, M#1: U16 shape=8x8 layout=CUBE_N8 | 53 17 | 47 27, N#1: U32 | 9 51}}
    run: BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 4714 2216}}
  - name: ordinary U8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 25 46, M#1: U8 shape=16x8 layout=CUBE_N8 | 11 20 | 47 32, N#1: U32 | 35 31}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 2472 2003}}
  - name: ordinary U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 6 2, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 9 8 | 14 13, N#1: U32 | 14 12}}
    run: BSTART.TMATMUL.BIAS U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 96 86}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  given: {tiles: {N#1: U32 | 35}}
  cases:
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 52, M#1: U16 shape=8x8 layout=CUBE_N8 | 9, N#1: U32 | 45}}
    run: BSTART.TMATMUL.BIAS U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 44, M#1: U32 shape=4x8 layout=CUBE_N8 | 46}}
    run: BSTART.TMATMUL.BIAS U16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 on the left
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -3, N#1: FP32 | -1.5}}
    run: BSTART.TMATMUL.BIAS E8M0; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 on the right
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 0.125, N#1: FP32 | 1.75}}
    run: BSTART.TMATMUL.BIAS FP32; B.DATR E8M0, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 57, M#1: U8 shape=16x8 layout=CUBE_N8 | 36, N#1: S32 | 32}}
    run: BSTART.TMATMUL.BIAS S8; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 34, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5}}
    run: BSTART.TMATMUL.BIAS U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75, M#1: S8 shape=16x8 layout=CUBE_N8 | 33, N#1: FP32 | -0.75}}
    run: BSTART.TMATMUL.BIAS E4M3; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U4X2 by U4X2, 8 by 4 by 128, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 pe_mask=1110 | 35 22 57 52
        S1: U4X2 valid=128x8 repeat
         | 4 6 10 11 8
         | 8 14 13 2 3
         | 8 14 5 6 6
         | 12 4 4 10 14
         | 3 13 3 5 12
         | 9 13 11 12 7
         | 7 7 5 9 11
        S2: U4X2 valid=128x4 repeat | 7 12 3 9 | 2 13 4 6 | 11 11 10 14 | 5 5 9 10 | 7 14 8 8
    run: BSTART.TMATMUL.BIAS U4X2; B.FPATR TransA; C.B.DIMI 8, 4, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1110 valid=8x4 repeat
         | 6040 10244 6371 8849
         | 8340 14362 8867 12245
         | 6105 10425 6419 8930
         | 6508 11111 6847 9507
         | 7121 12203 7572 10476
  - name: E1M2X2 by E4M3, 16 by 2 by 128, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 | -1.5 -1.25
        S1: E1M2X2 valid=128x16 repeat
         | -1.75 1.75 1.5 1.75 -1.75
         | 1.25 -1.5 0.75 0.5 1.75
         | -1.75 0.5 -1.75 1.5 1.5
         | 1.25 -0.75 -1.75 -1.25 1.75
         | -1.75 0.75 -1.75 -1.75 0.5
         | 0.5 -1.75 1.75 -1.75 -0.75
         | -1.25 -1.75*4
        S2: E4M3 valid=128x2 repeat | 2 -0.75 | -3 -3.5 | -1.25 1.5 | 0.5 -2 | 3.5 -0.5
    run: |
      BSTART.TMATMUL.BIAS E1M2X2; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 16, 2, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x2 repeat
         | -20.375 74.875
         | -18.25 49.1875
         | -11 66
         | -25.625 52.8125
         | -0.9375 -21.75
  - name: S4X2 by S4X2, 9 by 1 by 128, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=9x128 repeat
         | -4 2 3 -6 -4 5 -3
         | -2 -3 5 3 6 6 -5
         | -2 -4 3 2 -6 -2 -5
         | -3 4 4 -4 -2 -4 -5
         | -5 6 3 6 6 -5 2
        M#1: S4X2 shape=128x8 layout=CUBE_N8 pe_mask=1000 valid=128x1 repeat | 5 | -2 | -3 | 4 | -6
        N#1: S32 pe_mask=1000 | 43
    run: BSTART.TMATMUL.BIAS S4X2; B.FPATR; C.B.DIMI 9, 1, 128; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 23 | -137 | 99 | 58 | 32 | 23 | -137 | 99 | 58}}
  - name: S4X2 by S8, 1 by 4 by 128, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | -5 4 -4 -6 -3 2 -3
        M#1: S32 pe_mask=0010 | -43 59 5 33
        S1: S8 valid=4x128 repeat
         | 57 58 -18 59 -42
         | -5 2 -55 38 -48
         | -4 -15 7 8 22
         | -21 -51 -46 37 -14
    run: BSTART.TMATMUL.BIAS S4X2; B.DATR S8, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 128; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -6157 3808 -955 5295}}
  - name: S4X2 by S8, 1 by 2 by 128, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 pe_mask=0001 | -29 -37
        S1: S4X2 valid=128x1 repeat | 5 | -5 | 4 | -2 | 3 | -6 | 3
        S2: S8 valid=2x128 repeat | -12 35 10 42 26 | -53 5 39 -51 -38
    run: |
      BSTART.TMATMUL.BIAS S4X2; B.DATR S8, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 128; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 1061 -643}}
  - name: U4X2 by U16, 17 by 2 by 37, mask 1110
    given:
      tiles:
        U#1: U4X2 shape=32x40 layout=CUBE_M32 pe_mask=1110 valid=17x37 repeat
         | 13 10 12 8 14 2 10
         | 7 9 4 3 9 12 4
         | 6 11 3 14 11 10 11
         | 13 6 12 2 8 4 5
         | 7 5 7 14 5 8 2
        M#1: U16 shape=40x8 layout=CUBE_N8 pe_mask=1110 valid=37x2 repeat | 3 40 | 14 15 | 52 9 | 43 38 | 29 48
        N#1: U32 pe_mask=1110 | 31 33
    run: BSTART.TMATMUL.BIAS U4X2; B.DATR U16, Zero; B.FPATR; C.B.DIMI 17, 2, 37; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1110 valid=17x2 repeat
         | 9939 11053
         | 6946 7648
         | 9509 10338
         | 7204 8143
         | 6890 7588
  - name: U4X2 by U8, 9 by 11 by 37, mask 1000
    given:
      tiles:
        U#1: U4X2 shape=16x48 layout=CUBE_M16 pe_mask=1000 valid=9x37 repeat
         | 8 5 4 13 11 2 10
         | 3 9 12 14 12 3 7
         | 2 6 8 8 10 11 4
         | 9 7 9 12 14 3 13
         | 2 4 10 7 6 11 13
        M#1: U8 shape=48x16 layout=CUBE_N8 pe_mask=1000 valid=37x11 repeat
         | 27 2 5 40 58 43 23
         | 14 18 17 3 59 4 16
         | 31 32 34 9 42 44 55
         | 28 6 54 50 19 48 26
         | 36 20 22 51 24 52 56
        N#1: U32 pe_mask=1000 | 58 11 59 15 51 42 33 58 11 59 15
    run: BSTART.TMATMUL.BIAS U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 9, 11, 37; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 pe_mask=1000 valid=9x11 repeat
         | 7552 4251 7180 8459 11516 10529 9625
         | 8425 4859 8147 9342 12876 11667 10806
         | 6860 3945 6639 7610 10419 9511 8799
         | 9511 5381 9067 10647 14520 13254 12144
         | 7376 4221 7133 8216 11109 10267 9471
  - name: U4X2 by U8, 2 by 16 by 64, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 valid=1x16 repeat | 7 36 18 11 51 22 49
        S1: U4X2 valid=2x64 repeat | 10 3 8 12 8 2 9 | 6 11 2 14 5 10 14
        S2: U8 valid=16x64 repeat
         | 18 42 41 26 24
         | 3 2 4 56 32
         | 31 21 10 49 28
         | 25 53 38 16 19
         | 46 47 6 37 40
         | 22 29 59 34 9
         | 5 13 44 48 8
    run: |
      BSTART.TMATMUL.BIAS U4X2; B.DATR U8, Zero; B.FPATR TransB; C.B.DIMI 2, 16, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x16 layout=CUBE_M16 valid=2x16 repeat
         | 14395 9548 13460 14315 16821 14762 11581
         | 17042 10650 15658 17118 19725 17684 13589
  - name: E2M1X2 by E5M2, 32 by 1 by 32, AB Shared, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 | -3
        S1: E2M1X2 valid=32x32 repeat
         | 1 1 1 -4 2 -2 4
         | -3 2 0.5 2 -0.5 3 1.5
         | 2 2 -1 -3 -0.5 -1 -1
         | 2 2 -2 1.5 -0.5 -1.5 -2
         | -4 2 3 1.5 -4 2 -1
        S2: E5M2 valid=32x1 repeat | 3 | -0.75 | -1.75 | -3.5 | 0.5
    run: |
      BSTART.TMATMUL.BIAS E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 32, 1, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -16 | -7.875 | -0.625 | -6.875 | -1.25}}
  - name: U8 by U4X2, 1 by 2 by 64, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U32 pe_mask=1000 | 46 47
        S1: U8 valid=64x1 repeat | 31 | 48 | 36 | 58 | 13 | 44 | 12
        S2: U4X2 valid=64x2 repeat | 4 13 | 2 10 | 5 12 | 3 14 | 9 6
    run: |
      BSTART.TMATMUL.BIAS U8; B.DATR U4X2, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 10181 24487}}
  - name: E5M2 by HF32, 32 by 1 by 16, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=32x16 layout=CUBE_M32 valid=32x16 repeat
         | 3 1.5 2 -0.5 -1.25 2 -1.75
         | -3.5 -3.5 0.5 -1.25 0.5 -2.5 -2.5
         | 1.75 1.5 1.25 -1.5 3 -1.75 -0.75
         | 2.5 3.5 -2.5 3.5 -1.75 -1.25 1.5
         | -0.75 -0.75 -3 2 0.5 0.75 3
        M#1: FP32 | -1.75
        S1: HF32 valid=1x16 repeat | 1.5 2.5 0.5 -3 1.25
    run: BSTART.TMATMUL.BIAS E5M2; B.DATR HF32, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 13.9375 | -15.75 | 18 | -9.5625 | 0xc1350000}}
  - name: E3M2 by E5M2, 16 by 2 by 32, B Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=16x32 repeat
         | 1.75 1.25 0.75 3 2 2.5 2
         | 1.75 3.5 -2 1.75 -2.5 -1.75 -3
         | -0.5 1.25 1.25 3.5 -2.5 -1.5 0.5
         | -3.5 -1.5 0.75 3 -0.75 0.75 -1.25
         | -0.5 3 -1.5 3.5 1.5 -2 0.5
        M#1: FP32 pe_mask=1100 | -0.5 -2
        S1: E5M2 valid=2x32 repeat | 1.5 2.5 -0.75 -3.5 0.5 | 2 0.5 0.75 -1.25 -3.5
    run: BSTART.TMATMUL.BIAS E3M2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 16, 2, 32; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=16x2 repeat
         | 12.0625 -13.25
         | -7.5625 -9.4375
         | -7.375 -3.25
         | 1.5625 -1.125
         | -5.5 -10.625
  - name: S4X2 by S16, 8 by 1 by 64, B Shared, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=32x64 layout=CUBE_M32 pe_mask=0001 valid=8x64 repeat
         | -3 2 6 5 4 3 -6
         | 6 5 4 2 -2 3 -3
         | -4 -2 6 -4 6 6 3
         | -4 -5 -4 5 -5 -5 3
         | -4 5 -2 6 -2 -2 3
        M#1: S32 pe_mask=0001 | -27
        S1: S16 valid=64x1 repeat | 12 | 23 | -56 | 59 | -27
    run: BSTART.TMATMUL.BIAS S4X2; B.DATR S16, Zero; B.FPATR; C.B.DIMI 8, 1, 64; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | -33 | -26 | 244 | -463 | 169 | -33 | -26 | 244}}
  - name: E1M2X2 by E2M1X2, 16 by 1 by 64, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | 2.5
        S1: E1M2X2 valid=64x16 repeat
         | 0.75 1.75 -1.75 1.75 1.75
         | 1.75 -1.5 -1.75 -1.75 -1.75
         | 0.5 -1.75 1.75 1.75 -1.25
         | -1.75*4 -1.25
         | 1.25 1.75 -1.5 -1.5 -1.75
         | -1.25 -1.5 0.5 0.5 0.75
         | -0.5 0.75 1.75 -1.75 1.75
        S2: E2M1X2 valid=1x64 repeat | 2 3 -1 -2 -2
    run: |
      BSTART.TMATMUL.BIAS E1M2X2; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 64; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=16x1 repeat | 8 | 8.5 | 3.75 | -3.25 | 8.5}}
  - name: E2M1X2 by E2M3, 32 by 1 by 8, B Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1100 valid=32x8 repeat
         | -1 -2 -1 1.5 -2 0.5 -2
         | 0.5 3 -1 -2 -2 -1 -3
         | -1.5 -3 2 4 -4 -1 2
         | 3 2 1 -2 1.5 0.5 0.5
         | 1 -2 4 -1 1.5 2 -2
        M#1: FP32 pe_mask=1100 | -3
        S1: E2M3 | 0.5 -1.75 -2 0.75 -1.25 0.5 -1.75 -2
    run: BSTART.TMATMUL.BIAS E2M1X2; B.DATR E2M3, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 8; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=32x1 repeat | 11.375 | -1.25 | 4.5 | -17 | -7.125}}
  - name: E4M3 by FP16, 3 by 3 by 19, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x20 layout=CUBE_M32 valid=3x19 repeat
         | 2.5 3 2 1.25 1.75 -2.5 -0.5
         | 0.5 -2 3.5 0.5 -0.75 -1.75 -1.5
         | -0.75 -1.5 -1.5 0.75 3.5 3.5 1.75
        M#1: FP16 shape=24x8 layout=CUBE_N8 valid=19x3 repeat
         | -3 -1.5 2.5
         | 1.25 -2.5 -0.5
         | 1.75 -3 1.25
         | -3.5 2 2
         | 1.75 -0.5 3.5
        N#1: FP32 | 1.5 2.5 -1.25
    run: BSTART.TMATMUL.BIAS E4M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 3, 3, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x3 layout=CUBE_M32
         | -6.0625 -21.375 43.1875
         | 32.4375 -8.875 -0.4375
         | -11.75 -3.75 18.5
  - name: E2M1X2 by TF32, 1 by 8 by 32, AB Shared, A transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0.75 3.5 -3 -0.5 -1.5 2 1.75 0.75
        S1: E2M1X2 valid=32x1 repeat | 1.5 | -2 | -2 | 1 | 0.5 | -3 | 2
        S2: TF32 valid=32x8 repeat
         | -1.5 -1.25 -1.5 1.75 3 3.5 -3.5
         | -1.75 -0.75 -2.5 3.5 0.5 -3 2
         | -1.25 -1.25 -0.75 -0.5 -2.5 1.75 -1.5
         | -3 2 -0.5 -0.75 -2.5 -3.5 2
         | -1.5 -3 2.5 0.75 2 -1.25 1.75
    run: |
      BSTART.TMATMUL.BIAS E2M1X2; B.DATR TF32, Zero; B.FPATR TransA; C.B.DIMI 1, 8, 32; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 13.375 24.625 -3.625 -13.5 -12.75 -1.875 3.5 13.375}}
  - name: E2M1X2 by FP16, 9 by 3 by 16, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x16 layout=CUBE_M32 pe_mask=1110 valid=9x16 repeat
         | 1 2 2 -1 -1.5 -1 -3
         | 1 2 1 2 2 -1 -4
         | -2 -2 -4 2 -3 -0.5 -1
         | 0.5 -1.5 1.5 2 -4 0.5 3
         | -3 2 1 -2 4 1.5 -2
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1110 valid=16x3 repeat
         | 2 0.5 3.5
         | 1.5 -1.75 -2
         | -0.75 3.5 1.25
         | -2.5 -0.75 1.75
         | 1.5 2.5 3
        N#1: FP32 pe_mask=1110 | 1.75 -0.75 -1.25
    run: BSTART.TMATMUL.BIAS E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 9, 3, 16; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1110 valid=9x3 repeat
         | 5.75 16.375 10.75
         | 15 14.75 26
         | -18.375 -36 -34.875
         | -12.625 5.5 12.25
         | 13.125 -3.75 -12.625
  - name: FP16 by E3M2, 32 by 2 by 2, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1000 | 2.5 -2, S1: FP16 valid=2x32 repeat | 2.5 -1.25 1.25 0.75 3.5 | -3.5 -3 -0.5 -3 2, S2: E3M2 | 3 0.5 | 3.5 -2}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR E3M2, Zero; B.FPATR TransA; C.B.DIMI 32, 2, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1000 valid=32x2 repeat
         | -2.25 6.25
         | -11.75 3.375
         | 4.5 -0.375
         | -5.75 4.375
         | 20 -4.25
  - name: FP16 by E2M1X2, 1 by 16 by 32, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 valid=1x16 repeat | 0.5 0.75 3.5 -1.5 1.25 -2.5 -3
        S1: FP16 valid=32x1 repeat | -2 | -1.5 | -1.25 | 0.75 | -3.5 | -3 | 2.5
        S2: E2M1X2 valid=16x32 repeat
         | -1 2 -0.5 -2 1
         | -1 -0.5 3 -2 1
         | 4 1 -2 -1 -1
         | 2 2 4 -0.5 -2
         | -1.5 3 -0.5 -2 -1.5
         | -2 4 4 1.5 3
         | 2 1 3 -2 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -5.75 -1.25 -12 -28 17.25 -75.5 -51.5}}
  - name: BF16 by TF32, 1 by 11 by 11, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x12 layout=CUBE_M16 pe_mask=0100 | -1.25 0.5 -2.5 2 -3.5 -1.75 1.5 -1.25 0.5 -2.5 2
        M#1: TF32 shape=12x16 layout=CUBE_N8 pe_mask=0100 valid=11x11 repeat
         | 2 1.75 1.5 1.75 3.5 -3.5 -1.5
         | -3.5 0.75 -0.5 2 2.5 -2.5 0.75
         | 1.75 -3.5 -2 2.5 -0.75 2.5 1.25
         | -0.5 -3 -1.5 -0.5 0.5 1.5 -1.25
         | -3 -3 -3 -1.75 -0.75 -1.25 1.25
        N#1: FP32 pe_mask=0100 | 1.75 -1.25 3.5 -0.5 2 -0.75 -1.5 1.75 -1.25 3.5 -0.5
    run: BSTART.TMATMUL.BIAS BF16; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0100 | 2.9375 22.125 22.75 1.625 12.0625 -0.375 0xc15d0000 2.9375 22.125 22.75 1.625}}
  - name: E2M3 by E3M2, 2 by 4 by 16, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | -1.75 1.5 -2 3
        S1: E2M3 valid=16x2 repeat
         | 2.5 -0.75
         | 1.75 -1.75
         | -0.5 -2
         | -1.25 0.5
         | 2 3.5
         | 3.5 0.75
         | 1.5 3
        S2: E3M2 valid=4x16 repeat
         | -1.25 -1.5 3 1.25 -1.75
         | 3.5 -1.75 -1.25 1.5 0.75
         | -0.5 2 -1.75 3.5 -2
         | 2.5 -0.5 0.75 2.5 0.75
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.DATR E3M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 16; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -5.75 14.1875 -5.375 28.75 | 0xc1470000 -5.5 16.25 0.9375}}
  - name: U8 by U16, 17 by 3 by 3, mask 1100
    given:
      tiles:
        U#1: U8 shape=32x4 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat | 8 17 21 | 40 32 56 | 25 37 18 | 26 45 29 | 44 36 52
        M#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 26 37 33 | 58 49 4 | 24 44 9
        N#1: U32 pe_mask=1100 | 52 25 34
    run: BSTART.TMATMUL.BIAS U8; B.DATR U16, Zero; B.FPATR; C.B.DIMI 17, 3, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x3 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat
         | 1750 2078 555
         | 4292 5537 1986
         | 3280 3555 1169
         | 4034 4468 1333
         | 4532 5705 2098
  - name: E1M2X2 by BF16, 32 by 1 by 1, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | 3, S1: E1M2X2 valid=1x32 repeat | -0.75 -1.25 -1.75 1.75 1.75, S2: BF16 | 0.75}}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 2.4375 | 2.0625 | 1.6875 | 4.3125 | 4.3125}}
  - name: E5M2 by BF16, 2 by 16 by 4, B Shared, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -3 -1.75 0.75 2 | -0.5 -2.5 -1.25 -1.5
        M#1: FP32 pe_mask=1100 valid=1x16 repeat | 3 0.5 -3.5 -1.5 -2 2.5 1.25
        S1: BF16 valid=4x16 repeat
         | 2.5 0.5 2.5 1.5 -0.75 1.5 -1.75
         | -0.75 -2 -3 -0.5 -3.5 1.25 -3
         | -3.5 1.25 0.75 -2.5 -1.25 -3 0.75
         | -3.5 -3 -3.5 -1.75 2 1.5 -1.75
    run: BSTART.TMATMUL.BIAS E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 2, 16, 4; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=2x16 repeat
         | 0xc14d0000 -2.5625 0xc1430000 -10.5 9.4375 -3.4375 8.8125
         | 13.25 8.1875 7.0625 4.75 5.6875 0.125 11.3125
  - name: FP16 by HF32, 1 by 8 by 8, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0xbf0a89e1 0xbf5e0798 0x40c789ac 0x40072689 1.83672 0x3f9accbd 0xc09c86cf 0xbf0a89e1
        S1: FP16 | 0.858 | 1.012 | -1.459 | 1.638 | -1.03 | -0.3926 | 0.342 | 0.858
        S2: HF32 valid=8x8 repeat
         | 0.507 3.066 4.283 2.026 -1.57
         | 0.5981 0.6863 5.643 -3.235 1.305
         | -0.6182 -0.681 -7.658 2.608 0.4003
         | 0x40838000 -3.127 -2.082 -0.7683 0.945
         | -1.955 -2.706 7.541 -1.454 0xbf020000
         | -2.245 -0.4902 5.803 1.965 0x3e840000
         | -3.052 -3.946 4.951 0.347 -2.131
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR HF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 8, 8; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0x40c6a2c4 0xc11b1d9a 0x4157d17a 0xbf984742 0xc112095e 0xbf8470a7 0xc13ddbcc 0x40c6a2c4
  - name: S8 by S16, 1 by 16 by 16, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 pe_mask=0100 valid=1x16 repeat | -54 26 19 -27 21 59 -4
        S1: S8 valid=16x1 repeat | -29 | -45 | 7 | -59 | -43 | 25 | 42
        S2: S16 valid=16x16 repeat
         | 53 -16 7 32 -37 -21 -11
         | 33 48 19 -54 10 -41 20
         | -35 -9 42 43 -40 -8 -2
         | -51 18 58 52 25 -57 -12
         | -15 -39 -27 -55 14 -26 31
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S16, Zero; B.FPATR TransA; C.B.DIMI 1, 16, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -3264 938 -3326 -519 977 9413 -1013}}
  - name: E3M2 by E2M3, 9 by 5 by 8, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=9x8 repeat
         | -2 -0.75 2 3.5 -1.5 1.75 2
         | 0.75 3 -2.5 1.25 -2.5 -1.75 -0.5
         | -3.5 -1.25 0.5 1.75 2.5 -1.5 -1.25
         | 2.5 3 -0.5 0.5 -0.75 1.75 -1.5
         | -1.25 -0.75 3.5 -1.5 -3.5 -3 2
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 valid=8x5 repeat
         | 3 -0.75 -1.75 2.5 1.25
         | 1.75 3.5 -0.5 1.25 -2
         | 0.5 3.5 -1.75 3 -3
         | 2 1.5 -1.25 2 0.75
         | 2.5 -0.75 -0.5 1.5 -1.5
        N#1: FP32 pe_mask=1110 | 0.5 -2 -3.5 3 -1.25
    run: BSTART.TMATMUL.BIAS E3M2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 9, 5, 8; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1110 valid=9x5 repeat
         | 5.1875 8.9375 -7.3125 8.6875 0.8125
         | -2.75 5.125 -0.25 -2.875 2.4375
         | -10.625 -16.75 8.3125 -14.375 4.0625
         | 16 8.375 0xc1770000 21.375 -3.4375
         | 0xc1a58000 13.8125 3 -7.5625 0xc13b0000
  - name: HiF8 by BF16, 8 by 4 by 1, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1100 | -1.75 -3.5 1.5 -0.5, S1: HiF8 | -3.5 -1.75 1.5 -0.5 -2.5 -3.5 -1.75 1.5, S2: BF16 | -0.5 | -1.5 | -2.5 | 3.5}}
    run: |
      BSTART.TMATMUL.BIAS HiF8; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 4, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=8x4 repeat
         | 0 1.75 10.25 -12.75
         | -0.875 -0.875 5.875 -6.625
         | -2.5 -5.75 -2.25 4.75
         | -1.5 -2.75 2.75 -2.25
         | -0.5 0.25 7.75 -9.25
  - name: HiF8 by E3M2, 8 by 4 by 1, B Shared, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5 | 1.75 | 0.75 | -3 | -3.5 | 0.5 | 1.75 | 0.75, M#1: FP32 | 1.75 -2 0.5 0.75, S1: E3M2 | -2 -2.5 -0.5 1.5}}
    run: BSTART.TMATMUL.BIAS HiF8; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 8, 4, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 valid=8x4 repeat
         | 0.75 -3.25 0.25 1.5
         | -1.75 -6.375 -0.375 3.375
         | 0.25 -3.875 0.125 1.875
         | 7.75 5.5 2 -3.75
         | 8.75 6.75 2.25 -4.5
  - name: U8 by U8, 1 by 2 by 32, AB Shared, B transposed, mask 1100
    given: {tiles: {U#1: U32 pe_mask=1100 | 25 23, S1: U8 valid=1x32 repeat | 28 7 46 20 18 58 26, S2: U8 valid=2x32 repeat | 4 57 53 46 17 | 13 11 44 41 33}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR TransB; C.B.DIMI 1, 2, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 31892 24821}}
  - name: BF16 by E5M2, 8 by 1 by 4, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 valid=8x4 repeat
         | -0.283 0xc011 0x3f14 0xbe88
         | -0.926 -6.3125 0x4027 0.37
         | -1.4 -0.375 0xc06f 0xbf12
         | 0x4063 0.45 1.53125 -1.1
         | 0.402 0xbf14 1.37 -6.8125
        M#1: FP32 | 0x3ebc1441
        S1: E5M2 | -2 -0.25 -3 0.3125
    run: BSTART.TMATMUL.BIAS BF16; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 4; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbea26bbf | 0xc07a9b78 | 0x416486a2 | 0xc13c6d5e | 0xc0d0bebc | 0xbea26bbf | 0xc07a9b78 | 0x416486a2
  - name: E1M2X2 by E3M2, 16 by 2 by 2, AB Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | -2 -3
        S1: E1M2X2 valid=16x2 repeat
         | -1.75 -1.75
         | 1.75 1.75
         | 1.75 -1.75
         | -1.75 0.75
         | -0.5 0.75
        S2: E3M2 | -2 0.5 | 1.5 -1.25
    run: |
      BSTART.TMATMUL.BIAS E1M2X2; B.DATR E3M2, Zero; B.FPATR TransB; C.B.DIMI 16, 2, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=16x2 repeat
         | 0.625 -3.4375
         | -4.625 -2.5625
         | -6.375 1.8125
         | 1.875 -6.5625
         | -0.625 -4.6875
  - name: E5M2 by FP32, 16 by 2 by 2, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0100 | 1.5 -0.5, S1: E5M2 valid=2x16 repeat | -1.5 -0.5 1.75 2.5 3 | -0.75 3.5 2 -2 -0.5, S2: FP32 | 0.5 0.75 | 1.25 3}}
    run: |
      BSTART.TMATMUL.BIAS E5M2; B.DATR FP32, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=16x2 repeat
         | 0.1875 -4.625
         | 3.875 9.375
         | 3.875 7.6875
         | 1.25 -3.375
         | 2.625 1.75
  - name: BF16 by HiF8, 2 by 4 by 8, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | 0x3fb36ca1 0xbe9eb6b9 0x3ff4d256 0x3fe2ba65
        S1: BF16
         | 0xc0eb -4.75
         | 0xc0b5 0x3ffa
         | 0xc0dd 3.9375
         | -0.262 0x3ec4
         | 0.424 0xc0ed
         | -2.3125 1.32
         | 1.77 0x4069
         | 0xc0eb -4.75
        S2: HiF8 valid=4x8 repeat
         | -1.5 6.5 -1.375 1.5 3
         | 0xb5 -0.3125 -0.375 -0.3125 0.34375
         | 2.25 -7.5 -1.375 -0.5625 0.25
         | -1.625 -3 -5.5 0.6875 -3.25
    run: |
      BSTART.TMATMUL.BIAS BF16; B.DATR HiF8, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 8; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100
         | 0x4131ed94 0x41265c0a 0x41e93ba5 0x42d3db8a
         | 0x41b306ca 0xc041a2d7 0xc242d3ed 0x419aeca6
  - name: E4M3 by E1M2X2, 3 by 4 by 5, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x8 layout=CUBE_M32 pe_mask=0100
         | -1.25 1.75 0.75 0.75 2
         | -2.5 -0.5 -1.75 -0.5 -1.5
         | 3 -3.5 1.5 -2 1.25
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0100
         | 1.5 1.25 -1.75 1.5
         | 0.75 1.75 -1.75 -1.25
         (| -1.75 -1.75 -1.75 1.75)*2
         | 1.75 0.5 0.5 -1.75
        N#1: FP32 pe_mask=0100 | -0.75 1.25 -2.5 2
    run: BSTART.TMATMUL.BIAS E4M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 3, 4, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100
         | -0.4375 1.125 -5 -2.9375
         | -3.5625 0.4375 5.9375 -2.4375
         | 4.1875 0.375 -0.125 7.8125
  - name: TF32 by E3M2, 8 by 1 by 2, AB Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | 0x409c89c5
        S1: TF32 valid=8x2 repeat
         | 3.682 3.514
         | -2.309 -1.284
         | 3.59 -1.508
         | -0.6304 -3.783
         | 7.824 -3.102
        S2: E3M2 | -2 1.75
    run: |
      BSTART.TMATMUL.BIAS TF32; B.DATR E3M2, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x406b5b8a | 0x40e85fc5 | 0xc09da63b | 0xbeefa3b0 | 0xc181798f | 0x406b5b8a | 0x40e85fc5 | 0xc09da63b
  - name: E2M3 by E4M3, 1 by 8 by 4, B Shared, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 7 2 -2 5
        M#1: FP32 pe_mask=0010 | 0x4027394d 0xc0e84e1d 0xc0204949 0xc0d7b063 0x3f83840a 0xbf54e59f 0x3f9d03df 0x4027394d
        S1: E4M3
         | -5.5 -0.75 0xad -0.5 6.5 -0.75 3 -5.5
         | -0.375 -0.75 1.375 2.75 -1.875 1.125 0.9375 -0.375
         | 0xaf 0.28125 4 0xaf -1.25 1.125 -3.75 0xaf
         | 1.375 0.34375 -6 -0.3125 0.5 -4 0.28125 1.375
    run: BSTART.TMATMUL.BIAS E2M3; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 8, 4; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0xc1e698d6 0xc14da70e 0xc2226495 0xc0abb063 0x423f1c20 0xc1d0a72d 0x4204081f 0xc1e698d6
  - name: E3M2 by FP16, 8 by 1 by 2, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1000 | 0x3fe6ca75, S1: E3M2 valid=2x8 repeat | -7 -0.625 1 4 6 | 2 0.5 2 4 -0.4375, S2: FP16 | -0.5415 -0.323}}
    run: |
      BSTART.TMATMUL.BIAS E3M2; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 1, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x409e529d | 0x3ffd7075 | 0x3f1d94ea | 0xbfd3d58b | 0xbfa6ff0b | 0x409e529d | 0x3ffd7075 | 0x3f1d94ea
  - name: FP16 by FP32, 1 by 1 by 8, AB Shared, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | 0xbfa0e095
        S1: FP16 | 4.168 0.4768 -1.283 0xc608 2.418 -0.695 0x3db0 4.168
        S2: FP32 | 0xbfca3f09 | 0xbf1d733b | 0xc068e1f8 | 0x3eba41bb | 0x4089dd33 | 0xbfca3f09 | 0xbf1d733b | 0xc068e1f8
    run: BSTART.TMATMUL.BIAS FP16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 8; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc122faf0}}
  - name: FP32 by FP16, 1 by 4 by 1, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 0xbf9560fd
        M#1: FP32 pe_mask=0001 | 0x3ed42155 0xc0b5934f 0xbe933d4b 0x3e9efef5
        S1: FP16 | 0.341 | -0.6914 | 3.912 | 2.244
    run: BSTART.TMATMUL.BIAS FP32; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 1; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0x3c856c40 0xc09bc14b 0xc09b4c90 0xc013bd35}}
  - name: HiF8 by FP32, 1 by 1 by 8, AB Shared, A transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0xbeb33f37
        S1: HiF8 | 5.5 | -1.25 | 0.5 | 0xb5 | 3.25 | 6.5 | 0.25 | 5.5
        S2: FP32 | 0xbf20eaa3 | 0xc0a00245 | 0xc07bb834 | 0x3f7570d2 | 0xbff9afb6 | 0xbf20eaa3 | 0xc0a00245 | 0xc07bb834
    run: |
      BSTART.TMATMUL.BIAS HiF8; B.DATR FP32, Zero; B.FPATR TransA; C.B.DIMI 1, 1, 8; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc204e1f7}}
  - name: HF32 by E2M3, 5 by 4 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | -1.75 3 | -3.5 -2.5 | -1.75 1.25 | 0.5 -3.5 | 1.5 0.5
        M#1: E2M3 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 0.75 -3.5 -1.25 -1.75 | -1.5 -3 -0.5 2.5
        N#1: FP32 pe_mask=0100 | 1.75 3 1.5 -1.25
    run: BSTART.TMATMUL.BIAS HF32; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 5, 4, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0100
         | -4.0625 0.125 2.1875 9.3125
         | 2.875 22.75 7.125 -1.375
         | -1.4375 5.375 3.0625 4.9375
         | 7.375 11.75 2.625 -10.875
         | 2.125 -3.75 -0.625 -2.625
  - name: E2M1X2 by HiF8, 2 by 4 by 1, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0100 | 0x3fe502e5 0x3f5b8e64 0xc0551d4e 0x3efd8c6a, S1: E2M1X2 | -1.5 4, S2: HiF8 | 0xb7 | -6.5 | 0.8125 | -1.625}}
    run: |
      BSTART.TMATMUL.BIAS E2M1X2; B.DATR HiF8, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100
         | 0x401f8172 0x4129b8e6 0xc0918ea7 0x403bb18d
         | 0xbdafd1b0 0xc1c9238d 0xbda3a9c0 0xc0c02739
  - name: BF16 by E1M2X2, 1 by 4 by 8, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | 0x40e47487 0x3fffd88d 0xbfa3fe9a 0xc01a57ec
        S1: BF16 | 0xc00d | 0x4077 | 2.9375 | 1.76 | -0.4375 | 1.055 | 0xc03b | 0xc00d
        S2: E1M2X2 valid=8x4 repeat
         | -1.5 1.75 1.5 1.75
         | 0.5 -0.75 1.75 1
         | 0.5 1.75 -0.5 -1.25
         | -1 -0.5 1.5 -0.5
         | 0.75 -1.25 1.5 0.75
    run: |
      BSTART.TMATMUL.BIAS BF16; B.DATR E1M2X2, Zero; B.FPATR TransA; C.B.DIMI 1, 4, 8; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x40f39487 0x3e74c468 0x3e800598 0xc0b37bf6}}
  - name: HF32 by TF32, 2 by 2 by 8, AB Shared, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0xc0cb8831 0x3f88aa3c
        S1: HF32
         | 3.46 -1.581 3.253 -2.375 -3.518 -1.8765 -1.982 3.46
         | -3.398 -0.415 1.7144 2.48 -0.8738 -4.408 0.2693 -3.398
        S2: TF32 valid=8x2 repeat
         | -3.135 3.193
         | 0.3003 -2.465
         | 1.011 -3.76
         | 0.445 0.833
         | -0.376 0.7773
    run: BSTART.TMATMUL.BIAS HF32; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 2, 2, 8; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc0aaffb2 0xc170b8a4 | 0x418e62a8 0xc17c89f4}}
  - name: HiF8 by E4M3, 1 by 8 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0.3125 -1.25 0.625
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001
         | -2.75 0.8125 -1.125 -3.25 1.125 2.5 -2 -2.75
         | -5 0.875 -0.6875 1.625 -1.125 0.625 -2.5 -5
         | -0.5625 2.75 1.25 -4 -0.75 7.5 -7 -0.5625
        N#1: FP32 pe_mask=0001 | 0xc0574581 0xbfdebc62 0xbeb515bb 0x40e6bfe7 0x3f5ffcc5 0xbe9d70ce 0x3f3d94d1 0xc0574581
    run: BSTART.TMATMUL.BIAS HiF8; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 8, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0x3fd674fe 0xbf5c78c4 0x3f6f7522 0x3fd4ff9c 0x400a7f31 0x408c28f3 0xbf913598 0x3fd674fe
  - name: E2M3 by FP32, 1 by 5 by 4, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0.5 4 2.5 2.5
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1110
         | 0x403d1885 0xc0773834 0xc09ba4e9 0xc01fb975 0xc0380f75
         | 0xbf625090 0x40d279fc 3.42723 0x3f0c3c9e 0xbeba7a9a
         | 0xbff5873f 0xc0fbc47e 0x3f1424ab 0x405c4ffb 0xbeaaedd0
         | 0x3fd6b004 0xc0f6713d 0xc00124aa 0x3f6270c3 0xc0c017d6
        N#1: FP32 pe_mask=1110 | 6.70528 0xc0094853 0x3fba3fc6 0x3fb3ccfb 0xbef0bf26
    run: BSTART.TMATMUL.BIAS E2M3; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 5, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1110 | 0x408168fc 0xc1858426 0x4112254c 0x4152a533 0xc199a7ce}}
  - name: BF16 by FP16, 1 by 1 by 4, B Shared, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 0xc011 0.855 5.4375 0xc083
        M#1: FP32 pe_mask=0010 | 0xbf722e6f
        S1: FP16 | 0.6147 | -3.352 | 6.902 | -2.15
    run: BSTART.TMATMUL.BIAS BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 4; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 | 0x422483c8}}
  - name: FP32 by E2M3, 1 by 1 by 4, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1100 | 0xc0fa4b27, S1: FP32 | 0x3f29e895 | 0xc05a9c6c | 0x3f6634e4 | 0xbf883869, S2: E2M3 | 0.75 4.5 1.5 6.5}}
    run: |
      BSTART.TMATMUL.BIAS FP32; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc1e21bc3}}
  - name: HiF8 by E2M1X2, 2 by 1 by 4, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1100 | 0xc0d6ff1f, S1: HiF8 | 3 0.9375 | 0.46875 0.5 | -7 -2.5 | 0.375 -1.875, S2: E2M1X2 | -2 -1 2 -1}}
    run: |
      BSTART.TMATMUL.BIAS HiF8; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc1dc7fc8 | 0xc1437f90}}
  - name: FP32 by TF32, 1 by 3 by 1, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc0a05511
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0001 | -0.6206 0.421 0.9937
        N#1: FP32 pe_mask=0001 | 0xbfe082af 0xbec176ea 0xbeefe6b3
    run: BSTART.TMATMUL.BIAS FP32; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x3fad807d 0xc01f2679 0xc0ae4ef2}}
  - name: HiF8 by HF32, 1 by 1 by 4, B Shared, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=1000 | 0xb3 1 6.5 1.875, M#1: FP32 pe_mask=1000 | 0xbf5c9549, S1: HF32 | 7.264 | 5.664 | -3.858 | 2.736}}
    run: BSTART.TMATMUL.BIAS HiF8; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 1, 4; B.IOS S1, mask=1000; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | 0xc18d25ca}}
  - name: TF32 by FP32, 2 by 2 by 1, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | 0x3f728a4f 0x40b3aebd, S1: TF32 | -2.834 -1.661, S2: FP32 | 0x3ef8a0f7 0xbfbc6076}}
    run: |
      BSTART.TMATMUL.BIAS TF32; B.DATR FP32, Zero; B.FPATR TransA; C.B.DIMI 2, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbedb878e 0x411c92ca | 0x3e102678 0x4100f4c6}}
  - name: E1M2X2 by FP32, 1 by 8 by 2, B Shared, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | -0.25 1.5
        M#1: FP32 pe_mask=0001 | 0xc0e13cff 0xc0c1c3e9 0x406b6878 0xc040f3a3 0x3f7258a8 0x3f625843 0xbf58d670 0xc0e13cff
        S1: FP32
         | 0x3ea2ee47 0x40651b74 0xc0d45a6f 0xc08eec8c 0x3f183865 0x3f67187d 0x40497399 0x3ea2ee47
         | 0x40a2e069 0xbf7eec4c 0x3ed31ff0 0x40e51288 0x3e928e8c 0xbf9f9c27 0x3ebd64e0 0x40a2e069
    run: BSTART.TMATMUL.BIAS E1M2X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 8, 2; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0x3f043f28 0xc10719d3 0x40be95d6 0x410d6e8f 0x3f9d1abc 0xbf9b2128 0xbf8a1f30 0x3f043f28
  - name: E3M2 by E1M2X2, 1 by 2 by 1, AB Shared, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0010 | 0xbf35041b 0xc0aa596c, S1: E3M2 | -1.25, S2: E1M2X2 | -0.75 -1.25}}
    run: |
      BSTART.TMATMUL.BIAS E3M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3e6bef94 0xc070b2d8}}
  - name: E5M2 by E4M3, 2 by 4 by 4, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0x405dca95 0x40942dd2 0xc0b9bce2 0xc0bf514b
        S1: E5M2 | 0.25 -1.5 | -3.5 -0.75 | -2 7 | 0.625 -0.875
        S2: E4M3
         | 0xa9 7.5 -1 -0.625
         | 3 -0.5625 5.5 -4
         | 7.5 -1.5 -1.25 0xa9
         | -1.875 -0.75 -1 1.5
    run: |
      BSTART.TMATMUL.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 0xc1a9f6ad 0xc0c4d22e 0x4069463c 0xbf628a58
         | 0xc1030d5b 0x422a35ba 0xc1c37738 0xc12ea8a6
  - name: HF32 by FP16, 1 by 1 by 2, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0001 | 0x40c35dd5, S1: HF32 | -3.536 | 1.843, S2: FP16 | 3.24 | 5.55}}
    run: |
      BSTART.TMATMUL.BIAS HF32; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 1, 1, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x409c0951}}
  - name: S16 by S8, 2 by 4 by 4, AB Shared, A transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 pe_mask=1100 | 0x11645d0b 0x49b54592 0x996e8f8c 0x04632df2
        S1: S16 | -7673 1150 | 5855 -18052 | -31178 -3640 | 12202 19672
        S2: S8
         | 103 79 20 -20
         | -123 107 -77 111
         | -35 -114 68 -108
         | -97 106 74 1
    run: |
      BSTART.TMATMUL.BIAS S16; B.DATR S8, Zero; B.FPATR TransA; C.B.DIMI 2, 4, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | 0x114be7eb 0x49ff8d48 0x9952c481 0x04a300f9
         | 0x116ce0f9 0x49bf55a8 0x99968ea8 0x044a8d56
  - name: TF32 by HF32, 8 by 2 by 2, AB Shared, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1110 | 0.5 -2.5
        S1: TF32 valid=8x2 repeat | 0.75 2.5 | -0.75 1.75 | 1.25 -2.5 | 0.5 -0.5 | 1.5 -3.5
        S2: HF32 | 1.5 -1.25 | -3 1.75
    run: BSTART.TMATMUL.BIAS TF32; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 8, 2, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=8x2 repeat
         | -5.875 0.9375
         | -5.875 1.5
         | 9.875 -8.4375
         | 2.75 -4
         | 13.25 -10.5
  - name: E3M2 by HiF8, 1 by 4 by 4, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=32x4 layout=CUBE_M32 | -5 0.375 0.625 -0.75
        M#1: FP32 | 0xbfae6829 0xc00100c9 0xbf0f9a49 0x3e8d0c61
        S1: HiF8
         | 0.40625 -6.5 1.875 -0.5
         | 7 4.5 1.375 -0.4375
         | 1.5 0.28125 1.875 1.125
         | 6.5 -3.5 -7 -0.875
    run: BSTART.TMATMUL.BIAS E3M2; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 4; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc0891a0a 0xc208900d 0xc0f41349 0xc21505e7}}
  - name: S16 by S16, 1 by 4 by 4, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=32x4 layout=CUBE_M32 pe_mask=0001 | -4569 -26210 -6258 -30566
        M#1: S32 pe_mask=0001 | 0xfd1a9765 0x1aabed96 0x50384167 0xe9c33616
        S1: S16
         | -29881 2131 -19489 -28644
         | 27905 16355 23766 -19987
         | -18241 2127 15712 16261
         | -31268 11121 20275 -21652
    run: BSTART.TMATMUL.BIAS S16; B.FPATR TransB; C.B.DIMI 1, 4, 4; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0x3d5e1efa 0x1512191d 0x2e60d984 0x00c9ed9a}}
  - name: E2M3 by E2M1X2, 2 by 1 by 1, AB Shared, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0100 | 0x3fe120e9, S1: E2M3 | -6.5 | 4.5, S2: E2M1X2 | 2}}
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 2, 1, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc133dbe3 | 0x412c241d}}
  - name: FP32 by E5M2, 2 by 1 by 1, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1100 | 0xbff36d87, S1: FP32 | 0x4070e375 0xbfa08ed1, S2: E5M2 | -0.4375}}
    run: |
      BSTART.TMATMUL.BIAS FP32; B.DATR E5M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc0631a46 | 0xbfad2f0c}}
  - name: S8 by S4X2, 1 by 1 by 2, AB Shared, AB transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: S32 pe_mask=1110 | 0xdfac3d13, S1: S8 | 36 | 115, S2: S4X2 | -6 3}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S4X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xdfac3d94}}
  - name: BF16 by E2M3, 1 by 1 by 1, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0001 | 0x3e9f09c5, S1: BF16 | 0x4079, S2: E2M3 | 0.625}}
    run: |
      BSTART.TMATMUL.BIAS BF16; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x402f8139}}
  - name: E5M2 by E3M2, 1 by 1 by 1, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0100 | 0x3f3aedc1, S1: E5M2 | 0.625, S2: E3M2 | -5}}
    run: |
      BSTART.TMATMUL.BIAS E5M2; B.DATR E3M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc0194490}}
  - name: HF32 by E1M2X2, 1 by 1 by 1, AB Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0100 | 0xbf555c6b, S1: HF32 | -1.8647, S2: E1M2X2 | -1.75}}
    run: |
      BSTART.TMATMUL.BIAS HF32; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x401b82e5}}
  - name: E3M2 by TF32, 1 by 2 by 8, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | 0x40ed6309 3.01436
        S1: E3M2 | -0.3125 | 3.5 | -3.5 | 7 | 1.25 | -1.5 | 1 | -0.3125
        S2: TF32 valid=8x2 repeat
         | -3.771 -0.476
         | 0xbf860000 -5.992
         | -2.646 0.937
         | -3.824 -1.592
         | 0.8125 -0.7466
    run: |
      BSTART.TMATMUL.BIAS E3M2; B.DATR TF32, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 8; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc0c3def7 0xc21af16c}}
  - name: E5M2 by E2M1X2, 1 by 4 by 4, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0.4375 0.375 2.5 -0.3125
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 | -1.5 1 6 0.5 | 3 -4 2 4 | -1 1 -4 3 | 1.5 3 -1.5 3
        N#1: FP32 pe_mask=0010 | 0xc07863bf 0x3f44e24d 0x40aa99b4 0x3eca823b
    run: BSTART.TMATMUL.BIAS E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0xc0cc31e0 0x3fa27126 0xbf533260 0x410ad412}}
  - name: FP32 by HiF8, 1 by 4 by 4, AB Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | 0xbff88d57 0x3f5b419d 0x40e0d48f 0xbf32900f
        S1: FP32 | 0x3f77075d 0xbe856569 0xbfbff82c 0xbf71abae
        S2: HiF8
         | -1.75 -3.25 0.875 0.75
         | 0.5625 -1.875 -6 0xb1
         | 0.8125 0.375 0.875 -0.6875
         | 0.375 -1.5 0.75 0.9375
    run: |
      BSTART.TMATMUL.BIAS FP32; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0xc099babb 0x41326df3 0x40e19165 0xbffa333a}}
  - name: TF32 by E4M3, 1 by 4 by 4, B Shared, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 | -0.4695 5.668 -2.088 1.404
        M#1: FP32 | 0x40921e35 0xbf7bc679 0xc0eee794 0xbf864878
        S1: E4M3
         | -2.25 -7 -2.75 4.5
         | 0.8125 -1.5 0.5625 7
         | 0.46875 0.8125 3.75 7.5
         | -3.75 -2 -1.375 1.625
    run: BSTART.TMATMUL.BIAS TF32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 4; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0x407ee86a 0xc12b43e8 0xc14bf38a 0x41b91838}}
  - name: E4M3 by E5M2, 1 by 2 by 8, AB Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1110 | 0xbf537bc3 0xbf29743a
        S1: E4M3 | 0.8125 -0.875 -3 0.28125 -3.75 0.375 0xab 0.8125
        S2: E5M2 valid=2x8 repeat | -1.5 3 -0.875 0.75 -0.4375 | 7 -2 0.5 -5 -4
    run: |
      BSTART.TMATMUL.BIAS E4M3; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 8; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc01fdef1 0x41b4b45e}}
  - name: FP32 by E1M2X2, 2 by 2 by 4, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | 0x3f47537b 0x4071a5eb
        S1: FP32
         | 0x408ec221 0x3ee170fd
         | 0xbe8db45d 0x3fd7b531
         | 2.406 0xbf729f67
         | 0xbf51a7dd 0x3fcc7038
        S2: E1M2X2 | 0.75 0.5 -1.75 -0.75 | -1 1.75 -0.75 -1.75
    run: |
      BSTART.TMATMUL.BIAS FP32; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x3ec79b82 0xbfc54292 | 0x401a606b 0x40866904}}
  - name: TF32 by E2M1X2, 2 by 4 by 2, AB Shared, A transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | 0xc0913439 0x40147958 0x3f3b7b1f 0xc05b35de
        S1: TF32 | -0.3025 -0.923 | -1.185 0.3835
        S2: E2M1X2 | 4 -1.5 6 1 | -0.5 4 1.5 -0.5
    run: |
      BSTART.TMATMUL.BIAS TF32; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | 0xc0a4f839 0xbffb7950 0xc0370138 0xc048a9de
         | 0xc106bb9c 0x40a7a0ac 0xc087579c 0xc09145ef
  - name: S16 by S4X2, 2 by 2 by 4, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: S32 pe_mask=0010 | 0x710908b7 0x78cf13e9, S1: S16 | -30841 -7824 -28797 15652 | -27655 -21464 1412 -22786, S2: S4X2 | 3 -2 -8 -2 | 4 -5 -6 5}}
    run: |
      BSTART.TMATMUL.BIAS S16; B.DATR S4X2, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x710ae60c 0x78d19f77 | 0x7108f236 0x78cd28e3}}
  - name: E2M3 by BF16, 1 by 3 by 2, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x4 layout=CUBE_M32 | 0.5 -7
        M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.98 0.566 0x3f1a | -0.668 0.832 -0.393
        N#1: FP32 | 0xc0e2cc75 0x3f8d9dd1 0xbe8b23e7
    run: BSTART.TMATMUL.BIAS E2M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 | 0xbff5f1d4 0xc08de88c 0x4031bb83}}
  - name: E4M3 by E2M3, 1 by 4 by 2, B Shared, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 6.5 -2.5
        M#1: FP32 pe_mask=0100 | 0x3f12a461 0x40e45e66 0x3e951b38 0x3f32abf0
        S1: E2M3 | 2.5 -4.5 -1.75 4 | 3 6.5 -3 -1.625
    run: BSTART.TMATMUL.BIAS E4M3; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x41152a46 0xc2197433 0xc0655c99 0x41f61560}}
  - name: FP16 by BF16, 1 by 4 by 2, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0xbea63801 0xbf93df24 0xbefae568 0x4093f8e3
        S1: FP16 | -0.526 -0.967
        S2: BF16 | 0xc0d5 0xc075 | -1.37 1.68 | 0xbe90 1.02 | 0xbf24 0.676
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0x40dc0e60 0xc003da22 0xbfaa715a 0x4089d883}}
  - name: HF32 by E5M2, 1 by 2 by 4, AB Shared, A transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1100 | 0xc0732d2b 0x3ebd0f04, S1: HF32 | 2.265 | -1.696 | 0xc0d70000 | 3.566, S2: E5M2 | -1 -7 | -5 0.875 | 0.3125 -6 | -2.5 -0.25}}
    run: |
      BSTART.TMATMUL.BIAS HF32; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc1099d4b 0x41b3a15c}}
  - name: TF32 by BF16, 1 by 4 by 2, AB Shared, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 pe_mask=0100 | 0xc0e823ef 0x3fdaa42c 0x3fd21a7f 0x3fdc1a67
        S1: TF32 | 0.466 0.3228
        S2: BF16 | -0.42 -0.318 1.164 -0.494 | 0x4035 6.21875 -7.875 0.25
    run: BSTART.TMATMUL.BIAS TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc0d131a2 0x406447d8 0xbeb727c4 0x3fc8f3e3}}
  - name: E4M3 by HiF8, 2 by 2 by 2, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 0xa9 0.34375 | 0xa9 -0.3125
        M#1: FP32 pe_mask=0001 | 0xbeccc391 0x40e00a5f
        S1: HiF8 | -1.25 2.75 | 5 0.625
    run: BSTART.TMATMUL.BIAS E4M3; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x3f659e38 0x40b9ea5f | 0xbf6861c8 0x40acca5f}}
  - name: U16 by U8, 1 by 2 by 4, AB Shared, B transposed, mask 0001
    given: {tiles: {U#1: U32 pe_mask=0001 | 0x17d5aae1 0x1925b97c, S1: U16 | 49551 17827 3844 37024, S2: U8 | 24 220 190 237 | 31 18 244 84}}
    run: |
      BSTART.TMATMUL.BIAS U16; B.DATR U8, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x18b4b175 0x197fd393}}
  - name: E1M2X2 by HF32, 2 by 2 by 2, AB Shared, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1000 | 0xbf33f0e3 0x4017a79b, S1: E1M2X2 | -1.5 0.25 | 1.25 -1, S2: HF32 | 3.466 -5.107 | -2.924 -0.4293}}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc0d43e1c 0x411ec647 | 0x40d1b3e4 0xc0657665}}
  - name: E2M1X2 by E1M2X2, 2 by 2 by 2, AB Shared, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | 0x3ec2327d 0x40315913, S1: E2M1X2 | -6 2 | 4 -1, S2: E1M2X2 | 0.25 1 | 0.25 -0.75}}
    run: |
      BSTART.TMATMUL.BIAS E2M1X2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0xbf1ee6c2 0xc0975376 | 0x3f908c9f 0x40f0ac8a}}
  - name: FP16 by E4M3, 2 by 2 by 2, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=0100 | 0x3e9e7d81 0xbee89bf0, S1: FP16 | -0.6772 0.4165 | 0.58 2.62, S2: E4M3 | -0.6875 -3 | -1.625 -3.5}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xbf770f40 0xbfb128fc | 0xc0fab1e8 0xc124c520}}
  - name: S8 by S8, 1 by 2 by 2, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 29 -27, M#1: S32 pe_mask=0001 | 0x46a50279 0x6ee959d0, S1: S8 | 33 -41 | -76 -51}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 0x46a50a89 0x6ee95695}}
  - name: U16 by U16, 1 by 2 by 2, B Shared, mask 1100
    given: {tiles: {U#1: U16 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 37461 31703, M#1: U32 pe_mask=1100 | 0x7b53f839 0xbe074fdd, S1: U16 | 3963 37692 | 47032 58895}}
    run: BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0xdd0cf598 0x817ad662}}
  - name: E2M3 by HF32, 1 by 2 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 3 -7.5
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1100 | -2.19 1.031 | -4.836 3.358
        N#1: FP32 pe_mask=1100 | 0xbfba8075 0x3ee30b15
    run: BSTART.TMATMUL.BIAS E2M3; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x41e1edf9 0xc1ad37d4}}
  - name: E4M3 by TF32, 1 by 2 by 2, B Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -7 0.3125, M#1: FP32 pe_mask=1110 | 0x401653d9 0xbfe45339, S1: TF32 | 2.416 0.37 | -1.972 -0.3005}}
    run: BSTART.TMATMUL.BIAS E4M3; B.DATR TF32, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc167294a 0x413ec8e9}}
  - name: HF32 by HiF8, 1 by 2 by 2, AB Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 pe_mask=1110 | 0xbe81969f 0xbe96d111, S1: HF32 | -3.017 -1.1543, S2: HiF8 | -3 -0.8125 | 0xb1 2.5}}
    run: |
      BSTART.TMATMUL.BIAS HF32; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x411bc0cb 0xc0153da2}}
  - name: U16 by U4X2, 1 by 2 by 2, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: U32 pe_mask=1110 | 0x3c481b61 0x34101c09, S1: U16 | 9017 | 62449, S2: U4X2 | 4 11 | 10 8}}
    run: |
      BSTART.TMATMUL.BIAS U16; B.DATR U4X2, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x3c522faf 0x34193f04}}
