id: AVS-TILE-TMATMUL-TYPES-001
summary: "TMATMUL: types, right types, type pairs"
instruction: TMATMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 -2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -2 | -1.75 2.5}}
    run: BSTART.TMATMUL FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.75 2 | -3.5 -3}}
    run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75 2.5}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 1.5 -3.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | -1.75 -1.25 | -3 3.5}}
    run: BSTART.TMATMUL TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 7.875 -14.125}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -2.5 -1.75, M#1: HF32 shape=4x8 layout=CUBE_N8 | 1.75 -1.5 | 3 2}}
    run: BSTART.TMATMUL HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -9.625 0.25}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 -3.5 | -0.75 2}}
    run: BSTART.TMATMUL FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -3.375 9.25}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 3 1.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | 3 2.5 | 1.25 1.5}}
    run: BSTART.TMATMUL BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 10.875 9.75}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5 2, M#1: HiF8 shape=16x8 layout=CUBE_N8 | 0.75 0.5 | 1.5 -1.75}}
    run: BSTART.TMATMUL HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3.375 -3.25}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 -2, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25 3.5 | 0.5 -1.75}}
    run: BSTART.TMATMUL E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0.875 8.75}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.75 3, M#1: E5M2 shape=16x8 layout=CUBE_N8 | -0.5 3.5 | 2 -3}}
    run: BSTART.TMATMUL E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 5.625 -6.375}}
  - name: ordinary E3M2
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | 3.5 3, M#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.75 3 | -2.5 1.25}}
    run: BSTART.TMATMUL E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -1.375 14.25}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -0.5 -3, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 2.5 -1.5 | 0.5 0.75}}
    run: BSTART.TMATMUL E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -2.75 -1.5}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 1, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 2 | -1.5 0.5}}
    run: BSTART.TMATMUL E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 -3.5}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.75 -1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.75 | 1.5 1.75}}
    run: BSTART.TMATMUL E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -3.9375 -1.75}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 8 4, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 4 0.5 | 16 1}}
    run: BSTART.TMATMUL E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 0.75 | -2.5 3}}
    run: BSTART.TMATMUL HiF4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 3 | -3.5 -2}}
    run: BSTART.TMATMUL S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 38 5, M#1: S32 shape=4x8 layout=CUBE_N8 | 24 7 | 10 31}}
    run: BSTART.TMATMUL S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 48 2, M#1: S16 shape=8x8 layout=CUBE_N8 | 33 8 | 28 44}}
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 1640 472}}
  - name: ordinary S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 30 47, M#1: S8 shape=16x8 layout=CUBE_N8 | 34 29 | 24 35}}
    run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 2148 2515}}
  - name: ordinary S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 6, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 4 | 5 3}}
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 36 30}}
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 2.5 | -2 3.5}}
    run: BSTART.TMATMUL U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 48 50, M#1: U32 shape=4x8 layout=CUBE_N8 | 16 52 | 42 32}}
    run: BSTART.TMATMUL U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 46 32, M#1: U16 shape=8x8 layout=CUBE_N8 | 54 11 | 42 51}}
    run: BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 3828 2138}}
  - name: ordinary U8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 12 32, M#1: U8 shape=16x8 layout=CUBE_N8 | 54 51 | 6 35}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 840 1732}}
  - name: ordinary U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 11 12, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 2 13 | 7 12}}
    run: BSTART.TMATMUL U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 106 287}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E8M0 on the left
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 4, M#1: FP32 shape=4x8 layout=CUBE_N8 | -1.75}}
    run: BSTART.TMATMUL E8M0; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E8M0 on the right
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 1}}
    run: BSTART.TMATMUL FP32; B.DATR E8M0, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 on the left
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 57, M#1: S16 shape=8x8 layout=CUBE_N8 | 36}}
    run: BSTART.TMATMUL S32; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 on the right
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 4, M#1: S32 shape=4x8 layout=CUBE_N8 | 4}}
    run: BSTART.TMATMUL S16; B.DATR S32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 27, M#1: U16 shape=8x8 layout=CUBE_N8 | 3}}
    run: BSTART.TMATMUL U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 40, M#1: U32 shape=4x8 layout=CUBE_N8 | 52}}
    run: BSTART.TMATMUL U16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 9, M#1: U8 shape=16x8 layout=CUBE_N8 | 59}}
    run: BSTART.TMATMUL S8; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 30, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3}}
    run: BSTART.TMATMUL U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, M#1: S8 shape=16x8 layout=CUBE_N8 | 53}}
    run: BSTART.TMATMUL E4M3; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U4X2 by U4X2, 1 by 16 by 128, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        S1: U4X2 valid=128x1 repeat | 10 | 3 | 14 | 9 | 8 | 5 | 13
        S2: U4X2 valid=128x16 repeat
         | 11 12 6 5 11 13 8
         | 12 14 3 12 9 3 10
         | 10 7 14 14 6 4 7
         | 5 11 7 2 9 6 8
         | 5 8 4 9 2 13 4
    run: BSTART.TMATMUL U4X2; B.FPATR TransA; C.B.DIMI 1, 16, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 9774 11770 7661 9561 8371 8761 8381}}
  - name: U4X2 by U8, 9 by 3 by 128, mask 1110
    given:
      tiles:
        U#1: U4X2 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=9x128 repeat
         | 13 6 6 2 13 14 3
         | 12 4 11 12 11 10 14
         | 8 7 4 8 8 3 4
         | 10 5 9 5 11 13 3
         | 9 6 7 2 12 10 14
        M#1: U8 shape=128x8 layout=CUBE_N8 pe_mask=1110 valid=128x3 repeat | 9 22 25 | 15 52 55 | 40 2 8 | 26 10 11 | 47 37 12
    run: BSTART.TMATMUL U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 9, 3, 128; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1110 valid=9x3 repeat
         | 28810 26025 23330
         | 36756 33290 30173
         | 20980 18951 17254
         | 28235 25347 22754
         | 29779 27352 24747
  - name: S4X2 by S8, 32 by 1 by 64, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        S1: S4X2 valid=32x64 repeat
         | -6 -3 2 5 -3 -3 5
         | -4 -6 -6 3 3 5 -6
         | 2 4 -2 4 -5 2 4
         | -4 -6 -5 -3 -6 -3 -4
         | -5 2 4 6 -2 -2 5
        S2: S8 valid=1x64 repeat | 53 51 14 -5 58
    run: BSTART.TMATMUL S4X2; B.DATR S8, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 64; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=32x1 repeat | -1476 | -2918 | 2596 | -9535 | 1830}}
  - name: E2M1X2 by E2M3, 8 by 4 by 128, B Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=8x128 repeat
         | 3 4 3 -2 1 1.5 0.5
         | 3 -2 -2 -1.5 2 4 -0.5
         | 0.5 -1.5 2 -2 1 1 2
         | -1 1 4 2 -2 4 -1
         | -1.5 -2 -1 2 2 3 -0.5
        S1: E2M3 valid=4x128 repeat
         | 3 0.75 1.5 -1.75 -1.5
         | 3.5 -1.25 1.25 -0.5 3.5
         | -3 -2 0.5 0.75 2
         | 2.5 3.5 3 -1.75 -2
    run: BSTART.TMATMUL E2M1X2; B.DATR E2M3, Zero; B.FPATR TransB; C.B.DIMI 8, 4, 128; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 valid=8x4 repeat
         | 91 264.5 -77.375 236.375
         | 22.625 95.75 -12.5 50.5
         | 15.125 69.5 -15.125 53.125
         | 65.25 182.75 -38.75 146.25
         | 7.125 54.875 -1.125 17.375
  - name: S4X2 by S4X2, 8 by 2 by 128, AB Shared, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: S4X2 valid=8x128 repeat
         | 3 3 6 6 -6 -5 5
         | -2 -4 2 2 2 4 -3
         | 6 -2 -3 5 -6 -4 -6
         | -3 2 4 3 -6 -4 -5
         | -4 -5 -5 -5 -2 4 -3
        S2: S4X2 valid=128x2 repeat | 6 3 | -6 -2 | -4 5 | 5 3 | 2 4
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 8, 2, 128; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=8x2 repeat | 98 563 | 10 65 | -97 -416 | -131 -400 | -173 -929}}
  - name: E2M3 by E3M2, 3 by 3 by 37, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x40 layout=CUBE_M16 pe_mask=0100 valid=3x37 repeat
         | -2.5 2 -1.5 -3 1.25 2 -1.25
         | 1.75 -0.5 0.5 3.5 1.75 0.5 -0.75
         | -3 3.5 -0.75 -2.5 1.75 1.25 -0.75
        M#1: E3M2 shape=48x8 layout=CUBE_N8 pe_mask=0100 valid=37x3 repeat
         | 0.5 -0.75 -1.25
         | -2.5 0.5 -2
         | -3.5 -3.5 1.25
         | 1.75 -3 3
         | -1.75 2.5 1.5
    run: BSTART.TMATMUL E2M3; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 3, 3, 37; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 10.25 15.625 -8.375 | -35 -30.25 15.6875 | -7.5 6.125 -4.5}}
  - name: E3M2 by E2M3, 8 by 8 by 64, AB Shared, AB transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        S1: E3M2 valid=64x8 repeat
         | 1.75 -2.5 1.5 -0.5 0.5
         | -1.5 3.5 1.25 -0.75 -0.5
         | -0.5 -2.5 -1.5 -3 -1.25
         | -1.75 3 -3 -2 0.75
         | 3 2 1.75 2.5 -2
         | -2 -1.5 -3.5 -1.25 -0.75
         | 3.5 0.75 -2.5 -1.75 -1.25
        S2: E2M3 valid=8x64 repeat
         | 2.5 -1.25 1.75 2 0.5
         | 3 0.5 -1.5 1.5 1.5
         | -3.5 2 1.25 -2 -3
         | -3.5 2 -2.5 0.75 -3.5
         | -0.75 -1.75 1.75 1.25 2.5
         | 3 -1.5 -3 -3.5 2.5
         | -0.75 -1.25 -0.5 0.5 -1.75
    run: |
      BSTART.TMATMUL E3M2; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 8, 64; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=8x8 repeat
         | 24.3125 31.875 -26.25 -16 3.8125 -16.625 0xc1750000
         | 37.625 32.375 -36.375 -30.875 7.625 -11.625 -9.5625
         | 0xc275c000 -44.25 50.8125 84.375 0xc217c000 26.125 40.5625
         | -69.875 -48.125 51.25 83.0625 0xc22b4000 49.125 43.375
         | 0xc21e4000 -40.875 37.125 44.3125 0xc18e8000 23.125 30.0625
  - name: HiF8 by E1M2X2, 1 by 4 by 37, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x40 layout=CUBE_M16 valid=1x37 repeat | 1.25 -1.75 -0.5 0.75 3 1.5 2
        M#1: E1M2X2 shape=64x8 layout=CUBE_N8 valid=37x4 repeat
         | 0.75 1.75 1.5 -1.75
         | 1.75 1.5 -1.25 0.75
         | -1.75 1.75 1.5 1.75
         | 0.5 1.75 1.25 -1.75
         | -1.75 0.75 -1.75 -1.25
    run: BSTART.TMATMUL HiF8; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 37; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -5.25 46.4375 11.875 0xc18c8000}}
  - name: E5M2 by E5M2, 1 by 16 by 64, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        S1: E5M2 valid=64x1 repeat | -1.75 | -0.5 | -3.5 | 1.5 | -3 | 2.5 | 2
        S2: E5M2 valid=16x64 repeat
         | 1.5 -0.5 -1.25 -0.5 -3.5
         | 2.5 3 -1.5 2 -1.25
         | -0.75 1.75 1.5 -1.75 0.5
         | -2.5 3.5 2.5 -3 -0.75
         | -3.5 -1.75 3 2 3.5
         | -2 0.5 -1.75 1.25 -0.75
         | 2 1.5 0.75 2.5 1.25
    run: BSTART.TMATMUL E5M2; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 64; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | 32.125 -29.5 -4 3.5 -28.75 0.125 -45.125}}
  - name: E2M1X2 by E5M2, 5 by 4 by 67, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x80 layout=CUBE_M16 valid=5x67 repeat
         | 4 -3 1 -0.5 4 -1 -1
         | -1.5 1.5 -0.5 -1 -2 -1 1.5
         | -2 -4 2 4 1.5 -3 2
         | 0.5 -1 1 -2 2 -2 2
         | -2 3 3 2 0.5 1 2
        M#1: E5M2 shape=80x8 layout=CUBE_N8 valid=67x4 repeat
         | -0.5 1.75 -1.75 -0.75
         | 1.5 -3.5 1.25 3
         | -1.5 1.5 -0.75 3
         | -3.5 2 -3.5 3
         | 0.5 1.25 1.25 0.5
    run: BSTART.TMATMUL E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 5, 4, 67; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16
         | -21.5 18.25 -23.75 52.75
         | 13.75 -14.875 14.125 -44.25
         | -12.75 4.25 -15.375 12.25
         | -8.5 1.5 -11.5 7.75
         | -63.25 51.75 -65.125 160.75
  - name: E1M2X2 by E1M2X2, 2 by 4 by 128, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        S1: E1M2X2 valid=128x2 repeat
         | 1.25 0.5
         | 0.75 1.75
         | -1.75 1.75
         | 1.75 1.75
         | 1.25 1.75
         | 0.5 -1.5
         | -1.75 1.75
        S2: E1M2X2 valid=4x128 repeat
         | -1.75 -0.75 1.25 -1.75 -0.75
         | 1.75 -1.75 -0.5 1.75 -1.75
         | -1.75 -1.75 -0.75 -0.5 1.75
         | -1.25 -1.75 -1.75 1.25 1.5
    run: BSTART.TMATMUL E1M2X2; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 128; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
         | -28 1.875 -22.625 0xc16b0000
         | 0xc2da2000 0xc1390000 -92.625 -59.875
  - name: S8 by S4X2, 16 by 1 by 64, B Shared, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x64 layout=CUBE_M16 valid=16x64 repeat
         | 27 -43 -46 -5 -54 16 -18
         | -2 -20 -36 35 28 -58 -7
         | -10 -49 -32 44 -13 37 52
         | 8 53 26 -48 -38 -41 33
         | 34 -3 -12 -24 15 -30 -50
        S1: S4X2 valid=64x1 repeat | 5 | 2 | 4 | 6 | -3
    run: BSTART.TMATMUL S8; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 16, 1, 64; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | -3267 | -1415 | 723 | 426 | -1891}}
  - name: E4M3 by E2M1X2, 2 by 1 by 64, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E4M3 valid=64x2 repeat
         | -3 0.5
         | -0.75 3.5
         | -1.75 -1.75
         | 1.25 2
         | 3.5 -1.5
         | 0.5 -2
         | -1.25 0.75
        S2: E2M1X2 valid=64x1 repeat | 2 | -4 | 1 | 3 | 2
    run: BSTART.TMATMUL E4M3; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 2, 1, 64; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -4.5 | 22.5}}
  - name: E2M3 by E5M2, 32 by 1 by 32, AB Shared, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M3 valid=32x32 repeat
         | 2 -1.25 -1.5 -0.75 -0.5 0.5 -2.5
         | -1.75 1.5 -3.5 -0.75 0.5 -1.5 -3
         | -1.25 1.75 -2.5 -3.5 -2 1.75 -1.5
         | -2 3.5 0.75 1.25 -1.25 -1.75 3
         | 3 -3.5 0.5 -2.5 -2.5 -0.75 -3
        S2: E5M2 valid=32x1 repeat | 1.25 | -2 | -0.5 | 2.5 | -1.75
    run: BSTART.TMATMUL E2M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 32, 1, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=32x1 repeat | -3.875 | 3 | -4.375 | 7.25 | -0.25}}
  - name: U8 by U8, 1 by 4 by 64, AB Shared, B transposed, mask 1000
    given:
      tiles:
        S1: U8 valid=1x64 repeat | 50 40 38 12 42 33 35
        S2: U8 valid=4x64 repeat
         | 6 7 49 37 59
         | 57 46 14 10 18
         | 20 40 38 41 25
         | 42 53 2 44 17
    run: BSTART.TMATMUL U8; B.FPATR TransB; C.B.DIMI 1, 4, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 70984 67514 75936 73957}}
  - name: BF16 by E5M2, 16 by 1 by 32, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=16x32 repeat
         | -1.25 1.75 -1.25 0.5 1.5 -1.75 1.5
         | -1.5 1.25 2 2.5 3 -0.75 3
         | 1.25 3.5 2.5 -2 3 -0.75 1.5
         | -0.75 3.5 1.75 -0.5 -0.5 2 3
         | -0.5 2 3.5 2.5 -0.75 3.5 2.5
        S1: E5M2 valid=1x32 repeat | 0.75 -3.5 -2 -1.25 -3
    run: BSTART.TMATMUL BF16; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 16, 1, 32; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 valid=16x1 repeat | -3.6875 | 0xc28ee000 | 0xc28ee000 | -66 | 0xc2d0c000}}
  - name: E1M2X2 by E3M2, 16 by 16 by 1, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: E1M2X2 valid=16x1 repeat | 1.75 | -1.75 | 1.25 | 1.75 | 0.5, S2: E3M2 valid=16x1 repeat | -1.5 | 3 | 0.5 | 2.5 | -1.25 | 3.5 | 1.75}}
    run: BSTART.TMATMUL E1M2X2; B.DATR E3M2, Zero; B.FPATR TransB; C.B.DIMI 16, 16, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=16x16 repeat
         | -2.625 5.25 0.875 4.375 -2.1875 6.125 3.0625
         | 2.625 -5.25 -0.875 -4.375 2.1875 -6.125 -3.0625
         | -1.875 3.75 0.625 3.125 -1.5625 4.375 2.1875
         | -2.625 5.25 0.875 4.375 -2.1875 6.125 3.0625
         | -0.75 1.5 0.25 1.25 -0.625 1.75 0.875
  - name: U16 by U4X2, 2 by 16 by 32, AB Shared, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        S1: U16 valid=2x32 repeat | 54 26 48 33 15 29 10 | 38 45 21 49 52 25 31
        S2: U4X2 valid=32x16 repeat
         | 6 14 8 4 12 10 3
         | 2 14 7 7 7 4 11
         | 2 5 12 3 10 6 11
         | 10 3 5 11 8 8 6
         | 13 12 4 9 9 14 13
    run: BSTART.TMATMUL U16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 2, 16, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=2x16 repeat
         | 6645 10038 7375 6856 9418 8568 8991
         | 7856 11821 8523 8164 11007 10016 10359
  - name: E2M1X2 by E3M2, 1 by 4 by 64, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M1X2 valid=64x1 repeat | -2 | -1 | -1 | 1.5 | 3 | 0.5 | 4
        S2: E3M2 valid=4x64 repeat
         | 1.75 -2.5 2.5 1.25 2
         | 1.5 2 1.25 1.5 -3
         | -1.25 -0.75 0.5 -0.5 -3.5
         | 2 -3.5 -3.5 -3 0.75
    run: |
      BSTART.TMATMUL E2M1X2; B.DATR E3M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 64; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 41.375 35.5 -45.875 -55.5}}
  - name: U4X2 by U8, 1 by 8 by 64, B Shared, B transposed, mask 1000
    given:
      tiles:
        U#1: U4X2 shape=32x64 layout=CUBE_M32 pe_mask=1000 valid=1x64 repeat | 6 9 13 7 2 12 10
        S1: U8 valid=8x64 repeat
         | 13 10 20 12 43
         | 23 25 19 57 22
         | 30 35 2 16 36
         | 7 28 54 55 48
         | 40 3 53 52 47
         | 41 58 26 51 8
         | 39 59 17 50 38
    run: BSTART.TMATMUL U4X2; B.DATR U8, Zero; B.FPATR TransB; C.B.DIMI 1, 8, 64; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=32x8 layout=CUBE_M32 pe_mask=1000 | 10324 15614 12527 20689 20846 19957 21678 10324}}
  - name: E1M2X2 by TF32, 16 by 1 by 32, B Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x32 layout=CUBE_M32 pe_mask=1100 valid=16x32 repeat
         | -1.25 0.75 -1.75 1.25 1.75 0.5 -1.75
         | 1.25 1.75*5 -1.75
         | -0.5 1.75 0.75 -1.75 -1.25 -1.75 -1.75
         | -0.75 1.75 1.75 -1.75 -0.5 0.75 1.75
         | 1.5 -1.75 -0.5 1.75 -1.5 1.5 1.5
        S1: TF32 valid=1x32 repeat | -3.5 3 0.75 2 0.5
    run: BSTART.TMATMUL E1M2X2; B.DATR TF32, Zero; B.FPATR TransB; C.B.DIMI 16, 1, 32; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=16x1 repeat | -2.8125 | 18.75 | -7.0625 | 6.25 | 4.25}}
  - name: E5M2 by FP32, 32 by 1 by 16, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=32x16 layout=CUBE_M32 valid=32x16 repeat
         | 1.25 -2 1.5 2 -3 -3 3.5
         | -2.5 -1.75 2 3.5 -0.75 2.5 0.75
         | -1.5 1.5 3 3.5 0.5 -1.75 1.25
         | -1.25 -2.5 -1.5 1.75 -0.5 0.75 -3
         | 1.25 2.5 0.75 -0.5 3.5 -1.75 2
        S1: FP32 valid=1x16 repeat | -0.75 -1.25 -1.75 -2.5 -0.5
    run: BSTART.TMATMUL E5M2; B.DATR FP32, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -5 | -8.25 | 0xc1ac8000 | 22.9375 | 0xc1c28000}}
  - name: FP32 by E1M2X2, 9 by 1 by 11, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 valid=9x11 repeat
         | 3 -1.75 3.5 -1.25 1.75 2 3.5
         | -1.25 -2.5 2 0.75 0.5 -0.5 0.75
         | -1.5 1.25 1.75 1.5 -3 -1.25 3
         | 1.75 -3.5 -3.5 -2 -0.5 3 -2.5
         | -0.5 -2.5 -0.75 1.5 2.5 2 0.75
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 valid=11x1 repeat | 1.5 | -0.75 | -1.75 | -1.75 | 1.75
    run: BSTART.TMATMUL FP32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 9, 1, 11; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 7.375 | 5.9375 | -12.5 | 14.3125 | 12.8125 | 7.375 | 5.9375 | -12.5 | 14.3125}}
  - name: E1M2X2 by HF32, 17 by 3 by 4, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0100 valid=17x4 repeat
         | -1.75 -0.75 1.75 -0.5
         | 0.75 -1.75 1.75 -1.25
         | -1.25 1.75 -0.5 -0.5
         | 1.75 -1.75 1.5 1.75
         | 1.25 -1.75 1.75 -0.75
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=0100 | 3 0.75 1.5 | 2.5 1.75 -0.5 | -3.5 -1.25 2 | 1.25 2 2.5
    run: BSTART.TMATMUL E1M2X2; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 17, 3, 4; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 valid=17x3 repeat
         | -13.875 -5.8125 0
         | -9.8125 -7.1875 2.375
         | 1.75 1.75 -5
         | -2.1875 -0.125 10.875
         | -7.6875 -5.8125 4.375
  - name: HF32 by E1M2X2, 17 by 4 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=32x3 layout=CUBE_M32 pe_mask=1110 valid=17x3 repeat
         | -2 -1.25 1.25
         | 1.75 3 3.5
         | -2 1.75 2.5
         | -1.5 2.5 -3
         | -0.75 0.5 0.75
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110
         | -0.75 1.25 -0.5 -0.75
         | 1.5 -1.75 1.75 1.25
         | -1.75 1.75 -1.75 -1.75
    run: BSTART.TMATMUL HF32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 17, 4, 3; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 valid=17x4 repeat
         | -2.5625 1.875 -3.375 -2.25
         | -2.9375 3.0625 -1.75 -3.6875
         | -0.25 -1.1875 -0.3125 -0.6875
         | 10.125 -11.5 10.375 9.5
         | 0 -0.5 -0.0625 -0.125
  - name: E1M2X2 by BF16, 1 by 8 by 37, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x48 layout=CUBE_M16 pe_mask=1110 valid=1x37 repeat | -1.75 0.75 1.5 -0.5 1.75 -1.75 1.75
        M#1: BF16 shape=40x8 layout=CUBE_N8 pe_mask=1110 valid=37x8 repeat
         | -2 0.5 -3 -1.25 2 1.75 3
         | -2.5 2.5 3.5 -1.75 -0.75 -1.75 1.25
         | -0.75 0.5 1.5 1.5 -1.75 -0.5 -1.5
         | -2 3.5 0.75 3 -1.25 0.75 2.5
         | -3 -3.5 -0.5 -1.5 3.5 -2 -2.5
    run: BSTART.TMATMUL E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 8, 37; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 0xc1828000 7.125 11.8125 0.875 -1 -7.4375 0.5 0xc1828000}}
  - name: TF32 by FP32, 1 by 11 by 11, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x12 layout=CUBE_M16 | 1.25 -2.5 0.75 1.75 3.5 -1.5 -0.5 1.25 -2.5 0.75 1.75
        M#1: FP32 shape=12x16 layout=CUBE_N8 valid=11x11 repeat
         | -0.75 3 -0.5 -2.5 3.5 -1.5 2.5
         | -2.5 0.5 1.75 -3 -3.5 0.75 -1.25
         | 1.75 -2 -1.75 1.25 1.5 1.5 -1.25
         | -1.75 -3.5 2 3.5 3 2 -2.5
         | 0.5 0.75 -1.25 -2 -1.5 -3 0.5
    run: BSTART.TMATMUL TF32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 | 13.3125 4.8125 0xc1828000 -3.375 10.125 -15.75 9 13.3125 4.8125 0xc1828000 -3.375}}
  - name: FP16 by E4M3, 1 by 1 by 32, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: FP16 valid=32x1 repeat | -0.5 | -2 | -1.25 | -3 | -2.5 | 3.5 | 1.75, S2: E4M3 valid=1x32 repeat | -2.5 3.5 0.5 3 1.5}}
    run: |
      BSTART.TMATMUL FP16; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -35.875}}
  - name: BF16 by E3M2, 32 by 1 by 2, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: BF16 valid=2x32 repeat | -0.75 -2 -3 -1.75 -2 | 0.5 2.5 -2.5 -3.5 1.5, S2: E3M2 | -1.75 | 1.5}}
    run: BSTART.TMATMUL BF16; B.DATR E3M2, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 2.0625 | 7.25 | 1.5 | -2.1875 | 5.75}}
  - name: E3M2 by FP16, 17 by 3 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=32x4 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat
         | 2 2.5 3.5
         | 0.5 -1.25 -1.75
         | 3 -0.75 -1.5
         | -2.5 2 -0.75
         | -1.75 -1.5 -3.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 0.75 -1.25 -2.5 | -1.75 -0.5 -2 | -3.5 3 -1.5
    run: BSTART.TMATMUL E3M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 17, 3, 3; B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat
         | -15.125 6.75 -15.25
         | 8.6875 -5.25 3.875
         | 8.8125 -7.875 -3.75
         | -2.75 -0.125 3.375
         | 13.5625 -7.5625 12.625
  - name: E3M2 by E2M3, 16 by 1 by 32, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: E3M2 valid=32x16 repeat
         | 3.5 2 -0.5 -0.75 0.75
         | -3 -1.5 -1.25 2.5 -1.25
         | 1.5 2.5 -3 -2 0.75
         | -1.75 -0.5 -3.5 -1.25 0.75
         | 1.75 -2.5 2 1.75 -1.5
         | -2 -3 -3.5 -2.5 -1.5
         | -0.5 3 1.25 1.75 0.5
        S2: E2M3 valid=32x1 repeat | -0.75 | 0.5 | -2 | 1.5 | 1.75
    run: BSTART.TMATMUL E3M2; B.DATR E2M3, Zero; B.FPATR TransA; C.B.DIMI 16, 1, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 6.875 | -5.75 | -1.4375 | 3.6875 | -3.125}}
  - name: S4X2 by S8, 3 by 11 by 32, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S4X2 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=3x32 repeat | 4 -4 -4 3 -2 -2 -4 | -6 3 3 -5 5 3 -6 | -2 -5 -4 -2 6 5 -5
        M#1: S8 shape=32x16 layout=CUBE_N8 pe_mask=1110 valid=32x11 repeat
         | 57 10 6 3 -26 -51 -29
         | 43 -34 -5 21 -58 -13 11
         | 20 -49 33 -56 -44 30 -36
         | -19 -50 15 -39 41 40 14
         | 55 59 31 22 -18 -27 23
    run: BSTART.TMATMUL S4X2; B.DATR S8, Zero; B.FPATR; C.B.DIMI 3, 11, 32; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: S32 shape=16x12 layout=CUBE_M16 pe_mask=1110 valid=3x11 repeat
         | -1182 614 -500 339 867 221 201
         | -181 941 -264 676 304 -369 327
         | -842 1287 -678 984 704 -368 380
  - name: U4X2 by U16, 8 by 2 by 32, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: U4X2 valid=32x8 repeat
         | 10 2 2 9 7
         | 6 6 4 5 4
         | 8 7 14 3 9
         | 11 13 13 11 5
         | 4 2 14 8 9
         | 7 12 11 8 10
         | 14 3 12 5 13
        S2: U16 valid=2x32 repeat | 6 42 7 24 3 | 23 44 30 53 19
    run: |
      BSTART.TMATMUL U4X2; B.DATR U16, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 valid=8x2 repeat | 4682 9383 | 3379 6852 | 5342 10599 | 3755 7522 | 4332 8586}}
  - name: U8 by U4X2, 3 by 3 by 19, mask 1000
    given:
      tiles:
        U#1: U8 shape=16x24 layout=CUBE_M16 pe_mask=1000 valid=3x19 repeat
         | 35 44 55 56 58 33 19
         | 32 40 59 9 43 18 42
         | 46 10 8 48 12 27 38
        M#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 valid=19x3 repeat | 8 2 6 | 5 7 11 | 11 13 9 | 13 14 3 | 12 8 2
    run: BSTART.TMATMUL U8; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 3, 3, 19; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 8270 7557 5382 | 6360 5968 4350 | 5003 4455 3151}}
  - name: HiF8 by FP16, 32 by 2 by 2, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=32x2 repeat | -1.25 0.75 | -1.5 1.75 | 3 3 | -0.5 -1.25 | -2 2
        S1: FP16 | -0.75 1.5 | -2.5 -0.5
    run: BSTART.TMATMUL HiF8; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 32, 2, 2; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 valid=32x2 repeat | 2.0625 2.75 | 3.75 2.875 | 2.25 -9 | -1.5 1.875 | 4.5 4}}
  - name: S8 by S8, 1 by 16 by 32, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        S1: S8 valid=32x1 repeat | -44 | -25 | -13 | -50 | 48 | -41 | -2
        S2: S8 valid=32x16 repeat
         | 44 -41 49 47 35 2 -22
         | -34 -10 25 -39 5 54 -15
         | 46 16 45 48 51 31 -33
         | 20 -26 56 32 -58 -53 14
         | 12 24 28 13 11 -6 -30
    run: BSTART.TMATMUL S8; B.FPATR TransA; C.B.DIMI 1, 16, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=1x16 repeat | -12540 2913 -25589 -13793 -10392 -7229 13020}}
  - name: E4M3 by E1M2X2, 1 by 16 by 32, B Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | -3.5 3 -1.25 -0.75 -2.5 -1.75 -0.5
        S1: E1M2X2 valid=16x32 repeat
         | -1.75 1.25 1.75 0.75 -1.75
         | 0.75 -1.75 -1.75 1.75 -1.75
         | -1.25 -0.5 -1.25 -1.75 -1.75
         | 0.75 -1.25 -0.5 -1.5 1.75
         | -1.75 1.75 1.75 -1.75 -1.75
         | -1.75 1.5 -1.75 0.75 1.5
         | -0.5 -1.75 -0.5 -1.5 1.75
    run: BSTART.TMATMUL E4M3; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 1, 16, 32; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | 3 17.75 40.0625 2.4375 13.125 -4.125 15.125}}
  - name: E5M2 by BF16, 1 by 1 by 32, AB Shared, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: E5M2 valid=1x32 repeat | 1.25 3 0.75 2.5 2 1.75 3.5, S2: BF16 valid=32x1 repeat | -1.5 | -2 | 1.25 | 0.75 | 1.75}}
    run: BSTART.TMATMUL E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 1, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -6.25}}
  - name: S8 by S4X2, 32 by 1 by 16, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        S1: S8 valid=16x32 repeat
         | 35 26 15 -54 -2
         | 28 44 -25 -58 11
         | -17 34 51 12 55
         | -8 -30 59 53 52
         | 40 46 6 -9 -19
         | -37 -18 56 23 14
         | -57 24 3 41 -22
        S2: S4X2 valid=1x16 repeat | -2 -5 3 4 6
    run: |
      BSTART.TMATMUL S8; B.DATR S4X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x1 layout=CUBE_M32 pe_mask=0001 valid=32x1 repeat | 52 | 300 | 816 | -17 | 569}}
  - name: E2M1X2 by E4M3, 32 by 1 by 32, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M1X2 valid=32x32 repeat
         | -0.5 1 -4 -1.5 -2
         | 1 -1 -1 -2 3
         | 2 -2 1.5 1 1
         | 2 -2 2 2 3
         | -2 -1.5 1 0.5 2
         | -4 -3 -4 -1.5 -2
         | 2 0.5 -3 4 -1
        S2: E4M3 valid=32x1 repeat | -2 | -1.5 | -2.5 | -3.5 | 1.75
    run: |
      BSTART.TMATMUL E2M1X2; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 32; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 valid=32x1 repeat | -26.375 | 46.875 | 51.875 | -30.375 | -31.25}}
  - name: BF16 by HiF8, 1 by 11 by 16, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 0.75 -1.25 0.5 -1.5 1.75 -2.5 3.5
        M#1: HiF8 shape=16x16 layout=CUBE_N8 pe_mask=1110 valid=16x11 repeat
         | -2 2.5 3.5 -1.25 -0.75 -3 -2.5
         | -3 1.25 -1.5 0.5 1.5 -1.75 -1.5
         | -1.5 3.5 3 2.5 -1.75 -0.75 -1.75
         | 1.75 -3 2 2 0.75 -2 0.5
         | 1.25 -0.5 0.5 -0.75 -3.5 -1.25 -3.5
    run: BSTART.TMATMUL BF16; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 11, 16; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 3.9375 -14.375 -22.5 3.75 1.625 2.1875 -2.6875 3.9375 -14.375 -22.5 3.75}}
  - name: E2M3 by HF32, 1 by 16 by 16, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M3 valid=16x1 repeat | -0.75 | -3.5 | -1.5 | 1.25 | -0.5 | 1.75 | 2
        S2: HF32 valid=16x16 repeat
         | 3.5 1.75 -1.5 1.5 -2.5 -3.5 0.75
         | 1.25 1.75 -2.5 -1.75 -0.5 -3 -0.5
         | -1.25 -2 1.25 -3 2 1.5 -3
         | -2.5 -2 -0.75 -0.75 3.5 -3.5 -0.5
         | -2 -0.75 1.5 -1.75 0.5 3 -2.5
    run: BSTART.TMATMUL E2M3; B.DATR HF32, Zero; B.FPATR TransA; C.B.DIMI 1, 16, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -0.125 -2.125 2.3125 8.125 0.875 2.25 8.5625}}
  - name: E4M3 by E4M3, 32 by 2 by 8, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: E4M3 valid=8x32 repeat
         | 0.5 1.75 1.75 1.25 -2
         | 2.5 0.5 -2.5 3.5 1.75
         | 1.5 -3 -3.5 0.75 0.75
         | 0.75 -3.5 -0.75 2.5 -1.25
         | 3.5 -1.5 -2 1.5 3
         | 1.5 -1.75 3 1.25 -1.25
         | 2 3 -2 -2.5 -0.5
        S2: E4M3 valid=2x8 repeat | 2.5 2.5 -3.5 -0.75 -0.75 | -1.75 1.75 1.5 3 2
    run: BSTART.TMATMUL E4M3; B.FPATR TransA, TransB; C.B.DIMI 32, 2, 8; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 valid=32x2 repeat
         | 6.0625 16.625
         | 16.875 -9.25
         | 8.8125 0xc1c88000
         | -1.25 10.875
         | -1.9375 8.25
  - name: FP16 by TF32, 17 by 3 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1100 valid=17x2 repeat | 0.5 -1.5 | 2 1.75 | -2.5 -2 | -0.75 -2.5 | 3.5 3
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1100 | -1.25 -1.5 0.75 | -1.75 -2 -3
    run: BSTART.TMATMUL FP16; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 17, 3, 2; B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 valid=17x3 repeat
         | 2 2.25 4.875
         | -5.5625 -6.5 -3.75
         | 6.625 7.75 4.125
         | 5.3125 6.125 6.9375
         | -9.625 -11.25 -6.375
  - name: FP32 by E1M2X2, 32 by 1 by 1, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: FP32 valid=1x32 repeat | 2.5 0.75 1.75 -2 -1.25, S2: E1M2X2 | 1.75}}
    run: |
      BSTART.TMATMUL FP32; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 valid=32x1 repeat | 4.375 | 1.3125 | 3.0625 | -3.5 | -2.1875}}
  - name: S16 by S8, 32 by 1 by 1, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: S16 valid=1x32 repeat | 52 -21 -48 -33 -25, S2: S8 | -14}}
    run: BSTART.TMATMUL S16; B.DATR S8, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -728 | 294 | 672 | 462 | 350}}
  - name: TF32 by E2M3, 32 by 1 by 1, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {S1: TF32 valid=1x32 repeat | -1.5 3.5 3 -0.5 0.75, S2: E2M3 | 1.25}}
    run: BSTART.TMATMUL TF32; B.DATR E2M3, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -1.875 | 4.375 | 3.75 | -0.625 | 0.9375}}
  - name: U4X2 by U16, 32 by 1 by 1, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {S1: U4X2 valid=1x32 repeat | 14 13 2 9 7, S2: U16 | 15}}
    run: |
      BSTART.TMATMUL U4X2; B.DATR U16, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 pe_mask=1000 valid=32x1 repeat | 210 | 195 | 30 | 135 | 105}}
  - name: U8 by U4X2, 2 by 16 by 2, AB Shared, mask 1110
    tags: [numeric-profile]
    given: {tiles: {S1: U8 | 32 14 | 40 34, S2: U4X2 valid=2x16 repeat | 7 12 4 11 9 13 12 | 13 6 14 14 8 10 8}}
    run: BSTART.TMATMUL U8; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 2, 16, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=2x16 repeat | 406 468 324 548 400 556 496 | 722 684 636 916 632 860 752}}
  - name: E3M2 by E2M1X2, 1 by 16 by 16, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E3M2 valid=16x1 repeat | 1.5 | 3 | 2.5 | -1.75 | -0.5 | 1.25 | -3.5
        S2: E2M1X2 valid=16x16 repeat
         | 2 -2 3 -2 -2 0.5 4
         | 4 1 -0.5 1 -2 1 0.5
         | -2 4 2 -1.5 -3 1 -2
         | 1.5 -3 -1 -4 2 -1 1.5
         | -2 2 3 -1 0.5 1 -2
    run: BSTART.TMATMUL E3M2; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 1, 16, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -16.875 25.75 35.75 -11.375 -24.5 12 -5.375}}
  - name: S16 by S16, 1 by 3 by 19, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | 27 31 -15 57 46 7 -52
        M#1: S16 shape=24x8 layout=CUBE_N8 pe_mask=0010 valid=19x3 repeat
         | -24 11 -13
         | -3 16 27
         | -41 -44 21
         | 26 -29 58
         | 19 -51 -38
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 1, 3, 19; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -2840 -7178 2832}}
  - name: E2M1X2 by E2M1X2, 1 by 16 by 1, AB Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: E2M1X2 | 1.5, S2: E2M1X2 valid=16x1 repeat | 2 | -2 | -3 | -0.5 | -1.5 | -1 | 1}}
    run: BSTART.TMATMUL E2M1X2; B.FPATR TransB; C.B.DIMI 1, 16, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 3 -3 -4.5 -0.75 -2.25 -1.5 1.5}}
  - name: FP16 by HF32, 2 by 16 by 16, B Shared, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=2x16 repeat
         | 2 3 -3 -3.5 -1.25 -0.5 -3.5
         | -1.75 -2 1.5 -1.5 -0.5 -1.25 2.5
        S1: HF32 valid=16x16 repeat
         | 0.5 -1.75 -1.5 -3.5 -2 0.75 1.25
         | 3 -3.5 1.25 -0.75 -3 2.5 3.5
         | 2.5 -1.5 1.25 -1.5 0.5 1.75 -1.75
         | 3.5 -1.5 2 2 1.25 2.5 -1.75
         | -3 3 0.75 -0.5 -2.5 -0.75 0.5
    run: BSTART.TMATMUL FP16; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 2, 16, 16; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=2x16 repeat
         | -15.75 5.875 -15.25 -6.8125 3.125 0xc1690000 3.625
         | -8.25 12.875 5.3125 23.375 12.875 -9.4375 -4.125
  - name: HiF8 by E2M1X2, 16 by 2 by 32, AB Shared, AB transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        S1: HiF8 valid=32x16 repeat
         | 3 1.75 -3.5 0.5 1.5
         | 2 2.5 1.75 1.25 -1.75
         | 0.75 -0.75 -2.5 0.75 1.5
         | 1.25 2.5 -0.5 0.5 2.5
         | -3 1.75 1.5 2 1.25
         | 3.5 -3 -0.5 -3.5 -3.5
         | 1.25 -2 3 0.75 -1.5
        S2: E2M1X2 valid=2x32 repeat | -1 -2 1 1.5 -1 | 2 -2 -1.5 -3 -3
    run: |
      BSTART.TMATMUL HiF8; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 2, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x2 repeat
         | -14.125 -55.875
         | -3.375 -33
         | 3.375 15.375
         | 0.625 -22.125
         | 2.5 -13.125
  - name: HiF8 by HF32, 5 by 5 by 4, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=1100
         | 0.5 3 3.5 -1.25
         | -1.75 -1.25 -1.5 -3
         | 0.5 1.25 1.5 0.75
         | -0.75 -3 2 3.5
         | -2.5 1.75 0.75 2
        M#1: HF32 shape=4x8 layout=CUBE_N8 pe_mask=1100
         | 3.5 3.5 2 -1.75 1.25
         | -2 -0.75 -2.5 -2.5 -1.75
         | 0.5 3 1.5 -2.5 -0.75
         | 0.75 -3.5 1.5 2 1.5
    run: BSTART.TMATMUL HiF8; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 5, 5, 4; B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1100
         | -3.4375 14.375 -3.125 -19.625 -9.125
         | -6.625 0.8125 -7.125 3.9375 -3.375
         | 0.5625 2.6875 1.25 -6.25 -1.5625
         | 7 -6.625 14.25 10.8125 8.0625
         | -10.375 0xc16d0000 -5.25 2.125 -3.75
  - name: FP32 by TF32, 2 by 16 by 1, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25 | 0.75, S1: TF32 valid=16x1 repeat | -0.75 | 1.25 | 1.5 | 3.5 | -1.75 | -3 | -2.5}}
    run: BSTART.TMATMUL FP32; B.DATR TF32, Zero; B.FPATR TransB; C.B.DIMI 2, 16, 1; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 valid=2x16 repeat
         | 0.9375 -1.5625 -1.875 -4.375 2.1875 3.75 3.125
         | -0.5625 0.9375 1.125 2.625 -1.3125 -2.25 -1.875
  - name: HF32 by FP16, 1 by 2 by 16, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: HF32 valid=16x1 repeat | 0.75 | -3.5 | 3 | -1.75 | -2.5 | 2 | -1.25
        S2: FP16 valid=16x2 repeat | 2.5 2 | -1.5 -3.5 | -0.5 -3 | -1.25 3.5 | -1.25 -1.75
    run: BSTART.TMATMUL HF32; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 8.3125 0xc1ae8000}}
  - name: HiF8 by FP32, 2 by 16 by 16, AB Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        S1: HiF8 valid=2x16 repeat
         | 1.75 -3 -2 -1.5 3 0.75 -2
         | -0.5 -3.5 -0.5 -0.75 1.5 2.5 -1.75
        S2: FP32 valid=16x16 repeat
         | -2.5 -1.25 2 -3.5 -1.25
         | 1.75 -0.5 3.5 -1.5 3
         | 0.75 -2 -2.5 1.25 -1.5
         | 0.75 -2.5 0.75 -0.5 1.75
         | -1.75 -3.5 -1.5 3.5 1.75
         | 0.75 1.5 -1.25 -0.5 2
         | -0.5 3 -2 -3 -3
    run: BSTART.TMATMUL HiF8; B.DATR FP32, Zero; B.FPATR TransB; C.B.DIMI 2, 16, 16; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=2x16 repeat
         | 27.8125 17.25 -11 11.9375 -8.1875 3.625 5.25
         | 33.6875 13.6875 -6.1875 12.6875 -5.3125 -5.1875 3.375
  - name: S16 by S8, 16 by 16 by 1, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: S16 valid=1x16 repeat | 39 -50 35 -26 12, S2: S8 valid=16x1 repeat | -39 | 47 | 42 | 51 | -34 | -22 | 59}}
    run: |
      BSTART.TMATMUL S16; B.DATR S8, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 16, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=16x16 repeat
         | -1521 1833 1638 1989 -1326 -858 2301
         | 1950 -2350 -2100 -2550 1700 1100 -2950
         | -1365 1645 1470 1785 -1190 -770 2065
         | 1014 -1222 -1092 -1326 884 572 -1534
         | -468 564 504 612 -408 -264 708
  - name: U4X2 by U16, 1 by 5 by 11, mask 1000
    given:
      tiles:
        U#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 3 14 5 2 4 13 6 3 14 5 2
        M#1: U16 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=11x5 repeat
         | 21 44 18 40 35
         | 8 48 26 9 13
         | 25 15 42 52 14
         | 45 32 4 59 43
         | 16 22 20 23 41
    run: BSTART.TMATMUL U4X2; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 5, 11; B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x6 layout=CUBE_M16 pe_mask=1000 | 1602 2582 1424 2467 2059}}
  - name: HF32 by E5M2, 1 by 11 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.25 0.75 -3.5 1.5
        M#1: E5M2 shape=16x16 layout=CUBE_N8 pe_mask=0001 valid=4x11 repeat
         | 0.5 -3.5 -2.5 0.75 3 -1.75 1.25
         | 1.5 -0.75 2 2.5 -1.75 -0.75 0.75
         | -0.5 -2.5 -0.5 1.25 2 -3 3.5
         | -1.5 3.5 3 -3 3.5 2 -1.5
    run: BSTART.TMATMUL HF32; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 11, 4; B.IOT U#1, M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | 0 17.8125 10.875 -7.9375 -6.8125 15.125 -15.5 0 17.8125 10.875 -7.9375}}
  - name: U16 by U8, 17 by 2 by 2, mask 1111
    given: {tiles: {U#1: U16 shape=32x2 layout=CUBE_M32 valid=17x2 repeat | 2 48 | 10 3 | 28 39 | 9 4 | 17 53, M#1: U8 shape=16x8 layout=CUBE_N8 | 23 16 | 3 41}}
    run: BSTART.TMATMUL U16; B.DATR U8, Zero; B.FPATR; C.B.DIMI 17, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x2 layout=CUBE_M32 valid=17x2 repeat | 190 2000 | 239 283 | 761 2047 | 219 308 | 550 2445}}
  - name: U8 by U16, 32 by 1 by 16, AB Shared, AB transposed, mask 0100
    given:
      tiles:
        S1: U8 valid=16x32 repeat
         | 5 51 24 13 26
         | 44 6 52 45 56
         | 47 53 36 19 38
         | 29 18 17 15 40
         | 46 20 9 57 31
         | 59 8 10 3 16
         | 39 43 22 4 50
        S2: U16 valid=1x16 repeat | 54 50 34 16 14
    run: |
      BSTART.TMATMUL U8; B.DATR U16, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=32x1 repeat | 20786 | 14548 | 14514 | 12864 | 20688}}
  - name: E2M1X2 by FP16, 1 by 1 by 16, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: E2M1X2 valid=16x1 repeat | 1.5 | 1 | -1 | -4 | -3 | -0.5 | -2, S2: FP16 valid=1x16 repeat | 3.5 1.5 0.75 -2 -2.5}}
    run: |
      BSTART.TMATMUL E2M1X2; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 16; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 3.25}}
  - name: E4M3 by E2M3, 9 by 3 by 19, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x24 layout=CUBE_M16 pe_mask=0001 valid=9x19 repeat
         | -0.5 -1.25 1.5 -3 -1.75 -0.5 0.75
         | -3.5 -1.25 -3 2.5 1.5 -3 1.5
         | -1.25 1.75 1.75 3.5 2 -2.5 -2
         | -1.5 0.75 2 0.5 -0.75 -3.5 3
         | 1.25 -0.5 2.5 -1.75 0.75 -2.5 -2
        M#1: E2M3 shape=32x8 layout=CUBE_N8 pe_mask=0001 valid=19x3 repeat
         | -1.5 -0.75 -1.75
         | 0.5 -1.5 -2.5
         | 1.25 0.5 -3.5
         | -2 -2.5 -2
         | -1.25 1.75 -3
    run: BSTART.TMATMUL E4M3; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 9, 3, 19; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 valid=9x3 repeat
         | 15.8125 15.625 32.5625
         | -3.75 0xc1888000 43.3125
         | -12.25 -14.375 -34.625
         | -1.6875 -15.125 -3.4375
         | 6.375 17.875 -0.5
  - name: FP32 by FP32, 1 by 16 by 16, AB Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: FP32 valid=1x16 repeat | -2.5 1.5 1.25 2 -0.5 1.75 3
        S2: FP32 valid=16x16 repeat
         | 0.75 1.75 3.5 -3 0.75
         | -3 -3.5 3 -2.5 -0.5
         | -2 -3 0.75 1.5 1.75
         | -2.5 -0.75 -0.5 1.25 1.5
         | -3.5 1.75 -1.5 -2 0.5
         | 2 -1.25 2.5 -1.25 -1.25
         | -0.5 -3.5 -2 -1.75 1.5
    run: BSTART.TMATMUL FP32; B.FPATR TransB; C.B.DIMI 1, 16, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -10 -36.125 0xc1270000 -4.625 -17.25 -4.1875 -30.375}}
  - name: S4X2 by S16, 1 by 4 by 16, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        S1: S4X2 valid=16x1 repeat | -4 | -3 | 6 | -5 | -6 | -2 | -4
        S2: S16 valid=4x16 repeat
         | 48 6 11 -35 -10
         | 21 42 -29 -40 -13
         | 56 24 8 18 15
         | 2 12 39 7 20
    run: |
      BSTART.TMATMUL S4X2; B.DATR S16, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 16; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -290 -308 -1372 -348}}
  - name: S16 by S4X2, 3 by 5 by 11, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S16 shape=32x12 layout=CUBE_M32 pe_mask=0100 valid=3x11 repeat
         | -49 -26 53 -6 25 -30 59
         | -50 -35 -54 2 58 57 -4
         | 11 -31 38 22 -5 20 19
        M#1: S4X2 shape=32x8 layout=CUBE_N8 pe_mask=0100 valid=11x5 repeat
         | -5 -6 -4 -4 6
         | -5 6 -3 -4 6
         | -2 -4 -5 -5 5
         | 6 2 2 3 -4
         | -3 -2 2 -3 3
    run: BSTART.TMATMUL S16; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 3, 5, 11; B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: S32 shape=32x5 layout=CUBE_M32 pe_mask=0100
         | -174 472 313 -142 70
         | 148 54 543 529 -556
         | -456 -670 -373 -535 626
  - name: E1M2X2 by HiF8, 1 by 1 by 16, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: E1M2X2 valid=1x16 repeat | -1.25 -1.5 1.75 0.75 1.75 1.75 1.75, S2: HiF8 valid=1x16 repeat | -1.25 -1.5 2.5 0.5 0.75}}
    run: BSTART.TMATMUL E1M2X2; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 5.125}}
  - name: HF32 by BF16, 16 by 2 by 2, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: HF32 valid=16x2 repeat | -1.25 -3 | -3.5 -3.5 | -1.75 -3 | -0.5 1.5 | 2.5 -0.75, S2: BF16 | 1.75 -2.5 | -2 1.25}}
    run: BSTART.TMATMUL HF32; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 16, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x2 repeat
         | 5.3125 -1.25
         | 2.625 2.625
         | 4.4375 -0.25
         | -4.625 2.875
         | 6.25 -5.9375
  - name: E5M2 by FP16, 16 by 1 by 1, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {S1: E5M2 valid=1x16 repeat | -0.5 1.75 -2.5 2 -0.75, S2: FP16 | -1.25}}
    run: |
      BSTART.TMATMUL E5M2; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=16x1 repeat | 0.625 | -2.1875 | 3.125 | -2.5 | 0.9375}}
  - name: E2M1X2 by HiF8, 16 by 1 by 1, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: E2M1X2 valid=16x1 repeat | 2 | 4 | -1 | 1 | -2, S2: HiF8 | 0.75}}
    run: BSTART.TMATMUL E2M1X2; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 16, 1, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 valid=16x1 repeat | 1.5 | 3 | -0.75 | 0.75 | -1.5}}
  - name: FP16 by FP16, 16 by 1 by 1, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: FP16 valid=1x16 repeat | -2 -1.75 1.5 3 -0.5, S2: FP16 | 1.5}}
    run: BSTART.TMATMUL FP16; B.FPATR TransA; C.B.DIMI 16, 1, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=16x1 repeat | -3 | -2.625 | 2.25 | 4.5 | -0.75}}
  - name: TF32 by E5M2, 16 by 1 by 4, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=0001 valid=16x4 repeat
         | 1.75 1.25 -2.5 1.5
         | 2 -0.5 -3.5 -3
         | -1.75 -3.5 2 2.5
         | -3 0.5 -0.75 -2.5
         | -0.75 -1.25 1.25 3.5
        S1: E5M2 | -1.5 2.5 3.5 0.5
    run: BSTART.TMATMUL TF32; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 16, 1, 4; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=16x1 repeat | -7.5 | -18 | 2.125 | 1.875 | 4.125}}
  - name: U16 by U8, 1 by 2 by 16, AB Shared, A transposed, mask 1000
    given: {tiles: {S1: U16 valid=16x1 repeat | 37 | 13 | 28 | 55 | 44 | 54 | 24, S2: U8 valid=16x2 repeat | 35 15 | 18 34 | 3 31 | 46 48 | 58 57}}
    run: BSTART.TMATMUL U16; B.DATR U8, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 16; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 17934 19457}}
  - name: HF32 by E3M2, 8 by 2 by 4, B Shared, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0001 valid=8x4 repeat
         | -3.5 -1.75 -1.25 -0.5
         | -2.5 1.25 -2 -0.75
         | -1.25 0.5 -1.75 1.5
         | 0.75 -3.5 2.5 1.75
         | 2 -0.75 -3 -2.5
        S1: E3M2 | 1.75 0.75 | 3 2 | -2.5 -3.5 | 1.5 1.25
    run: BSTART.TMATMUL HF32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 8, 2, 4; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=8x2 repeat
         | -9 -2.375
         | 3.25 6.6875
         | 5.9375 8.0625
         | 0xc14d0000 -13
         | 5 7.375
  - name: E2M3 by FP32, 16 by 1 by 1, AB Shared, AB transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {S1: E2M3 valid=1x16 repeat | -3.5 -0.5 -1.5 2 -3, S2: FP32 | -3}}
    run: |
      BSTART.TMATMUL E2M3; B.DATR FP32, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | 10.5 | 1.5 | 4.5 | -6 | 9}}
  - name: FP32 by E3M2, 9 by 5 by 4, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1000 valid=9x4 repeat
         | 3 -2.5 1.5 -1.25
         | -1.75 -1.5 1.75 1.5
         | -3.5 3 -0.75 -2
         | 0.75 3 0.5 -2.5
         | -3.5 -3.5 0.5 2.5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | 3.5 -0.75 -2.5 3.5 1.75
         | -2.5 1.25 -1.25 -3 0.5
         | -1.25 -2 -0.5 2 0.75
         | -0.5 1.75 2 3.5 1.5
    run: BSTART.TMATMUL FP32; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 9, 5, 4; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1000 valid=9x5 repeat
         | 15.5 0xc1290000 -7.625 16.625 3.25
         | -5.3125 -1.4375 8.375 7.125 -0.25
         | 0xc18e8000 4.375 1.375 -29.75 -8.1875
         | -4.25 -2.1875 -10.875 -14.125 -0.5625
         | -5.375 1.625 17.875 8 -3.75
  - name: TF32 by E3M2, 2 by 2 by 8, B Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=32x8 layout=CUBE_M32 pe_mask=1110
         | -2.193 -3.834 3.945 -1.357 -6.24 0x3ed80000 2.863 -2.193
         | 0.383 0.97 -0.4229 0.6987 -0.6646 -0.3938 -0.8335 0.383
        S1: E3M2 valid=2x8 repeat | 2.5 1.75 -1 -1.25 5 | 1.5 0.5 -1.75 2 1
    run: BSTART.TMATMUL TF32; B.DATR E3M2, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 8; B.IOS S1, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 0xc2157f00 0xc1729600 | 0xc07c6a00 0x3f5ad400}}
  - name: TF32 by TF32, 16 by 4 by 4, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: TF32 valid=4x16 repeat
         | -1.25 0.5 -1.75 0.75 -1.25
         | 1.5 3.5 -3 -2 0.5
         | 2.5 2.5 3 -1.75 -1.5
         | -1.25 2 1.5 -2.5 3.5
        S2: TF32
         | -0.75 -0.5 2.5 2.5
         | -2 -3.5 -1.25 -3.5
         | 0.5 -2 3 -3
         | -1.5 -1.75 -1.5 -0.75
    run: BSTART.TMATMUL TF32; B.FPATR TransA, TransB; C.B.DIMI 16, 4, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 valid=16x4 repeat
         | 3.3125 -1.5 7.625 -3.5625
         | 9.125 -23.375 -5.25 -12.125
         | 14.0625 5 9.625 2.25
         | 0xc1230000 16.4375 6.625 6.875
         | 5.6875 -9.625 -16.625 0.625
  - name: S4X2 by S16, 9 by 3 by 2, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: S4X2 shape=32x8 layout=CUBE_M32 valid=9x2 repeat | 6 2 | 5 -3 | -3 5 | 2 4 | 4 6, M#1: S16 shape=8x8 layout=CUBE_N8 | 30 50 -53 | -8 -6 56}}
    run: BSTART.TMATMUL S4X2; B.DATR S16, Zero; B.FPATR; C.B.DIMI 9, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: S32 shape=32x3 layout=CUBE_M32 valid=9x3 repeat
         | 164 288 -206
         | 174 268 -433
         | -130 -180 439
         | 28 76 118
         | 72 164 124
  - name: E5M2 by E1M2X2, 9 by 3 by 5, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 valid=9x5 repeat
         | 1.5 1.75 -3 2 0.5
         | 3.5 1.25 3 -2 -3.5
         | -2.5 0.5 2 3 -1.75
         | -3.5 1.25 -1.25 2.5 -0.5
         | -0.75 -2.5 -1.5 -0.75 -0.75
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001
         | 1.75 -0.5 1.75
         | -1.5 -1.75 1.25
         | -1.75 1.75 -1.75
         | 1.75 -1.5 -1.75
         | -1.75 -0.75 1.75
    run: BSTART.TMATMUL E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 9, 3, 5; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 valid=9x3 repeat
         | 7.875 0xc1470000 7.4375
         | 1.625 6.9375 -0.1875
         | -0.3125 0.6875 0xc1790000
         | -0.5625 -6 -7.625
         | 5.0625 3.8125 -1.8125
  - name: E1M2X2 by FP16, 8 by 2 by 4, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: E1M2X2 valid=4x8 repeat
         | 0.5 1.75 1.5 0.75 1.75
         | 1.75 1.75 -1.75 -1.75 -1.75
         | -1.25 1.75 -1.75 -1.75 1.75
         | 1.25 1.25 0.5 1.75 -1.5
        S2: FP16 | -2 -0.5 | -2.5 -1.25 | 3 -3.5 | 0.75 -1.5
    run: BSTART.TMATMUL E1M2X2; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 8, 2, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=8x2 repeat
         | -8.1875 0.0625
         | -1.6875 0xc1310000
         | -3.5 6.8125
         | -1.0625 5.3125
         | 5 -2.5625
  - name: E3M2 by FP32, 2 by 8 by 8, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=32x8 layout=CUBE_M32 pe_mask=0100
         | -1.5 -2 0.75 0.5 -1.25 1.75 -2.5 -1.5
         | -2.5 -1.75 1.25 3 3 2 0.5 -2.5
        S1: FP32 valid=8x8 repeat
         | -2.5 0.5 -2.5 1.75 1.75
         | -0.75 1.25 2 0.5 -1.25
         | 0.75 2 -3 -1.5 -2.5
         | 1.5 1.25 1.5 -3 -1.75
         | -3.5 0.75 -3.5 -2.5 3
         | -1.5 0.75 1.25 3.5 -0.5
         | 2 3.5 -3 -2 -1.75
    run: BSTART.TMATMUL E3M2; B.DATR FP32, Zero; B.FPATR TransB; C.B.DIMI 2, 8, 8; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=0100
         | -2.3125 -5.5 -4.1875 -5.6875 -6.625 -2.3125 0xc13d0000 -2.3125
         | 14.25 -5.9375 -11.125 0xc1938000 6.6875 7.25 -12.875 14.25
  - name: E4M3 by HiF8, 3 by 4 by 16, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=32x16 layout=CUBE_M32 pe_mask=1100 valid=3x16 repeat
         | -3 -2.5 -0.75 1.5 3 3.5 1.5
         | 2 -0.75 -1.75 1.75 -0.5 2.5 1.25
         | 0.5 -1.25 -3 2.5 0.5 2 -3.5
        M#1: HiF8 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=16x4 repeat
         | -3.5 -0.75 -1.25 -2.5
         | 1.5 -1.5 -0.5 -1.25
         | -0.75 1.75 -2 -2
         | 3 -3 -0.5 -2.5
         | -3.5 1.75 -1.5 -3
    run: BSTART.TMATMUL E4M3; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 3, 4, 16; B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1100
         | 9.0625 -5.875 1 0.25
         | 0xc15b0000 -6.5 -13.125 -24.125
         | -18.875 5.9375 2.5625 8.5625
  - name: HF32 by TF32, 16 by 8 by 1, AB Shared, AB transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {S1: HF32 valid=1x16 repeat | 2.5 -1.5 1.25 -1.75 -0.5, S2: TF32 | 3.5 | 0.75 | 2 | -3 | -1.25 | -0.5 | -1.75 | 3.5}}
    run: |
      BSTART.TMATMUL HF32; B.DATR TF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 8, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=16x8 repeat
         | 8.75 1.875 5 -7.5 -3.125 -1.25 -4.375
         | -5.25 -1.125 -3 4.5 1.875 0.75 2.625
         | 4.375 0.9375 2.5 -3.75 -1.5625 -0.625 -2.1875
         | -6.125 -1.3125 -3.5 5.25 2.1875 0.875 3.0625
         | -1.75 -0.375 -1 1.5 0.625 0.25 0.875
  - name: HiF8 by E4M3, 2 by 4 by 8, AB Shared, A transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: HiF8
         | 0.28125 -1.25
         | 4 0xb1
         | 0xb5 6
         | 7.5 -2.5
         | -5 -5
         | 2.75 -5
         | 4.5 0.8125
         | 0.28125 -1.25
        S2: E4M3 valid=8x4 repeat
         | 0.875 3.75 1.125 3.25
         | -3.25 -1.375 -0.625 -2
         | 1.125 -1 1 0.9375
         | -0.8125 0xab 0.8125 -6.5
         | -0.5625 -3.5 2.25 0.6875
    run: BSTART.TMATMUL HiF8; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 2, 4, 8; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | 0xc1e32800 0x416ba000 0xc0e5e000 0xc26dd000
         | 0x403f8000 0xc128f000 0xc17e5000 0xc0838000
  - name: E1M2X2 by E2M1X2, 2 by 1 by 8, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E1M2X2
         | 0.75 -1.75
         | 0.75 1.25
         | -0.25 1.75
         | 1 0.75
         | 1 0.5
         | -1.5 1.5
         | 0.25 1
         | 0.75 -1.75
        S2: E2M1X2 | 6 3 -0.5 4 2 6 3 -0.5
    run: |
      BSTART.TMATMUL E1M2X2; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 8; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 4.25 | 9.25}}
  - name: E4M3 by FP32, 8 by 1 by 2, AB Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E4M3 valid=8x2 repeat
         | -1.375 1.75
         | 4.5 -1.875
         | -1.625 0xa9
         | 0xab -2
         | -1 0.46875
        S2: FP32 | 0xbf60003d 0x3f086802
    run: BSTART.TMATMUL E4M3; B.DATR FP32, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x4008ad96 | 0xc09df883 | 0x3fa2d192 | 0xbf43cfef | 0x3f8ff87f | 0x4008ad96 | 0xc09df883 | 0x3fa2d192
  - name: TF32 by E1M2X2, 3 by 3 by 5, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=32x5 layout=CUBE_M32 pe_mask=1000
         | -1.75 0.75 -3.5 1.5 1.25
         | 1.25 -2.5 -2.5 -0.5 -0.5
         | -0.75 3 -1.75 3 -1.5
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1000
         | 1.75 0.75 1.75
         | 1.5 -1.75 1.75
         | -0.5 -1.75 1.25
         | 1.75 1.75 0.75
         | -1.5 -1.25 1.75
    run: BSTART.TMATMUL TF32; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 3, 3, 5; B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000
         | 0.5625 4.5625 -2.8125
         | -0.4375 9.4375 -6.5625
         | 11.5625 4.375 1.375
  - name: FP16 by HiF8, 8 by 1 by 2, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: FP16 valid=8x2 repeat
         | -5.082 -1.72
         | 0.6216 -0.671
         | -0.48 0.733
         | -1.807 -3.305
         | -2.873 -6.62
        S2: HiF8 | 5.5 -1.5
    run: BSTART.TMATMUL FP16; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1caf900 | 0x408d9a00 | 0xc06f5000 | 0xc09f5800 | 0xc0bbd800 | 0xc1caf900 | 0x408d9a00 | 0xc06f5000}}
  - name: E4M3 by E3M2, 1 by 2 by 16, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E4M3 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | -3.5 -0.5 0.75 -1.5 2 -3 1.75
        S1: E3M2 valid=2x16 repeat | -2.5 2 0.75 -3 0.5 | -3.5 2 -3.5 -1.5 1.25
    run: BSTART.TMATMUL E4M3; B.DATR E3M2, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 16; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 23.8125 55.8125}}
  - name: E4M3 by TF32, 3 by 4 by 1, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 0.5 | 0.75 | 3.5, M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | -1.75 -0.75 3 -1.25}}
    run: BSTART.TMATMUL E4M3; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 3, 4, 1; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110
         | -0.875 -0.375 1.5 -0.625
         | -1.3125 -0.5625 2.25 -0.9375
         | -6.125 -2.625 10.5 -4.375
  - name: HF32 by E2M1X2, 3 by 5 by 4, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HF32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 3.5 3 2.5 3.5 | -2 1.25 1.75 -2 | -0.5 -0.5 -0.75 1.25
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=0100
         | 1 -1 2 1 -4
         | 1.5 -3 -4 -2 -1
         | -3 0.5 -2 3 -2
         | 2 2 1.5 2 0.5
    run: BSTART.TMATMUL HF32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 3, 5, 4; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0100
         | 7.5 -4.25 -4.75 12 -20.25
         | -9.375 -4.875 -15.5 -3.25 2.25
         | 3.5 4.125 4.375 0.75 4.625
  - name: E2M3 by E2M3, 8 by 2 by 1, AB Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: E2M3 | -2.5 | -1.75 | -1.5 | 1.25 | 3.5 | -2.5 | -1.75 | -1.5, S2: E2M3 | -2.5 | -3}}
    run: BSTART.TMATMUL E2M3; B.FPATR TransB; C.B.DIMI 8, 2, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=8x2 repeat
         | 6.25 7.5
         | 4.375 5.25
         | 3.75 4.5
         | -3.125 -3.75
         | -8.75 -10.5
  - name: BF16 by FP16, 3 by 4 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=32x6 layout=CUBE_M32 pe_mask=1110
         | -1.75 1.5 -0.75 1.25 0.75
         | 3 2 -3.5 1.25 -3
         | -1.5 -0.5 2.5 1.75 2
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 1.25 -2 -1.75 -0.75
         | -1.75 -1.5 -3 -0.75
         | -1.5 1.25 -3 -2
         | 3.5 0.75 2 0.5
         | -2.5 -1.5 1.25 -0.5
    run: BSTART.TMATMUL BF16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 3, 4, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110
         | -1.1875 0.125 4.25 1.9375
         | 17.375 -7.9375 -2 5.375
         | -3.625 5.1875 2.625 -3.625
  - name: FP16 by E3M2, 3 by 1 by 3, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1100
         | -0.3723 -6.727 -0.9253
         | 0.869 -1.238 4.305
         | 2.988 0.2878 -0.3079
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -6 | 0.4375 | 0.5
    run: BSTART.TMATMUL FP16; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 3, 1, 3; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 | 0xbf95f800 | 0xc066ac00 | 0xc18fa958}}
  - name: E5M2 by E2M3, 8 by 1 by 1, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: E5M2 | 1.25 0.625 -6 -2 -0.4375 1.25 0.625 -6, S2: E2M3 | 3.5}}
    run: BSTART.TMATMUL E5M2; B.DATR E2M3, Zero; B.FPATR TransA; C.B.DIMI 8, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 4.375 | 2.1875 | -21 | -7 | 0xbfc40000 | 4.375 | 2.1875 | -21}}
  - name: S8 by S4X2, 1 by 5 by 5, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=32x8 layout=CUBE_M32 pe_mask=1100 | -115 -100 14 83 -101
        M#1: S4X2 shape=32x8 layout=CUBE_N8 pe_mask=1100
         | -2 4 -8 2 6
         | 5 7 -7 3 1
         | 2 -5 -4 4 -6
         | -5 -2 -8 -8 2
         | 2 -7 2 5 -4
    run: BSTART.TMATMUL S8; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 5, 5; B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S32 shape=32x5 layout=CUBE_M32 pe_mask=1100 | -859 -689 698 -1643 -304}}
  - name: BF16 by FP32, 1 by 4 by 1, AB Shared, mask 1000
    tags: [numeric-profile]
    given: {tiles: {S1: BF16 | 0xc01d, S2: FP32 | 0x3f805df9 0x3fb23802 0x3f462a69 0xc025a48c}}
    run: BSTART.TMATMUL BF16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 4, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc01d7343 0xc05a98b2 0xbff31005 6.3491}}
  - name: U16 by U4X2, 16 by 4 by 1, B Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=16x1 repeat | 37 | 31 | 19 | 50 | 43, S1: U4X2 | 10 | 8 | 13 | 5}}
    run: BSTART.TMATMUL U16; B.DATR U4X2, Zero; B.FPATR TransB; C.B.DIMI 16, 4, 1; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=16x4 repeat
         | 370 296 481 185
         | 310 248 403 155
         | 190 152 247 95
         | 500 400 650 250
         | 430 344 559 215
  - name: U8 by U4X2, 16 by 2 by 4, B Shared, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0010 valid=16x4 repeat
         | 38 33 40 4
         | 57 2 6 11
         | 39 35 7 50
         | 47 56 53 19
         | 26 12 46 10
        S1: U4X2 | 2 11 | 5 13 | 14 9 | 6 8
    run: BSTART.TMATMUL U8; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 16, 2, 4; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 valid=16x2 repeat | 825 1239 | 274 795 | 651 1347 | 1230 1874 | 816 936}}
  - name: E3M2 by E4M3, 2 by 1 by 4, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: E3M2 | 0.75 -2 | 4 -1 | -3.5 -0.5 | -4 0.25, S2: E4M3 | 7 | -2.5 | 2.5 | -0.375}}
    run: BSTART.TMATMUL E3M2; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 2, 1, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -12 | 0xc14d8000}}
  - name: E5M2 by E2M1X2, 1 by 2 by 1, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -1, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1110 | 6 -1.5}}
    run: BSTART.TMATMUL E5M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -6 1.5}}
  - name: FP16 by E1M2X2, 1 by 1 by 4, AB Shared, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: FP16 | 0.4045 2.225 5.9 -0.5483, S2: E1M2X2 | 0.5 | 0.25 | 1.5 | 1.5}}
    run: BSTART.TMATMUL FP16; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 1, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x410c8980}}
  - name: E2M1X2 by FP32, 1 by 5 by 3, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 1.5 6 2
        M#1: FP32 shape=4x8 layout=CUBE_N8 pe_mask=1110
         | 0x3f07eabd 0xc057bea8 0xbf05efcf 0xbe86983b 0xbf453a3f
         | 0x3ea4da99 0xbfe81e47 0xc08dc424 0x4001d5f3 0xc0384d79
         | 0x40dbf808 0x3ea1ec8c 0x3ee5d9ab 0xc0808662 0xbf370de6
    run: BSTART.TMATMUL E2M1X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1110 | 0x4183cf83 0xc174df6b 0xc1d3bea7 0x406fada0 0xc19ee9b4}}
  - name: E3M2 by HiF8, 1 by 1 by 4, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -0.5 7 -0.625 7, S1: HiF8 | -2 -0.5625 -0.6875 -6}}
    run: BSTART.TMATMUL E3M2; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 4; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc2320800}}
  - name: E4M3 by FP16, 1 by 1 by 4, AB Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: E4M3 | 7 0.625 -0.875 0.46875, S2: FP16 | -7.605 -5.086 -0.3506 0xb720}}
    run: BSTART.TMATMUL E4M3; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc26146a0}}
  - name: BF16 by E1M2X2, 1 by 8 by 2, AB Shared, AB transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: BF16 | -0.52 | 0xbf4c
        S2: E1M2X2
         | -0.5 -1.25
         | 0.75 1
         | -0.5 -0.25
         | -0.5 0.25
         | 1.75 0.5
         | 0.5 1
         | -0.5 0.5
         | -0.5 -1.25
    run: |
      BSTART.TMATMUL BF16; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 8, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x8 layout=CUBE_M16 | 0x3fa0c000 0xbf97e000 0x3eeb0000 0x3d780000 0xbfa76000 0xbf874000 0xbe0e0000 0x3fa0c000}}
  - name: BF16 by E2M3, 2 by 1 by 2, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {S1: BF16 | 0.338 2.34375 | 6.59375 -2.125, S2: E2M3 | -6.5 1.5}}
    run: |
      BSTART.TMATMUL BF16; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x40f63800 | 0xc1936000}}
  - name: FP16 by FP32, 1 by 8 by 2, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: FP16 | 0.558 | -1.283
        S2: FP32
         | 0x3efd05c5 0xc0768364 0xc093a0af 0x40517813 0x405862d1 0x3ff7e9cb 0x40c1f48a 0x3efd05c5
         | 0xc040909b 0xc0ea7355 0xbf64a1d7 0xbf91a4e0 0x3fe2cb2c 0x3f57a9a3 0x3e8e2e92 0xc040909b
    run: BSTART.TMATMUL FP16; B.DATR FP32, Zero; B.FPATR TransA; C.B.DIMI 1, 8, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 0x40846031 0x40e80eb5 0xbfb6e060 0x405259ec 0xbec5f5a4 0xb87dea60 0x4041b05d 0x40846031
  - name: HF32 by FP32, 1 by 8 by 2, AB Shared, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: HF32 | 7.998 -7.895
        S2: FP32
         | 0x3f3b09f1 0xc0c35396 0x404ca8d0 0xc084d4d7 0x40d3b2ad 0xbf6889ce 0x3f043253 0x3f3b09f1
         | 0x3fba0d9d 0xbeec7ead 0x3f9c5d20 0xc023c35f 0xc0b4cc42 0xbfba1e8b 0xc0daa536 0x3fba0d9d
    run: BSTART.TMATMUL HF32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 8, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x8 layout=CUBE_M16 | 0xc0b4351e 0xc234b159 0x417eeaa4 0xc14ffcd1 0x42c307c1 0x4086d983 0x4268488a 0xc0b4351e}}
  - name: U16 by U16, 8 by 1 by 1, AB Shared, AB transposed, mask 0001
    given: {tiles: {S1: U16 | 52007 9078 35054 27313 916 52007 9078 35054, S2: U16 | 21941}}
    run: BSTART.TMATMUL U16; B.FPATR TransA, TransB; C.B.DIMI 8, 1, 1; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x44039593 | 0x0bdf406e | 0x2dd7d646 | 0x23b83425 | 0x0132aba4 | 0x44039593 | 0x0bdf406e | 0x2dd7d646
  - name: BF16 by TF32, 8 by 2 by 2, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0100 valid=8x2 repeat | -1.25 2 | 0.75 3.5 | 0.5 -3.5 | 2 -1.75 | 1.25 -1.5
        S1: TF32 | 2 -1.25 | -1.5 3.5
    run: BSTART.TMATMUL BF16; B.DATR TF32, Zero; B.FPATR TransB; C.B.DIMI 8, 2, 2; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 valid=8x2 repeat
         | -5 8.875
         | -2.875 11.125
         | 5.375 -13
         | 6.1875 -9.125
         | 4.375 -7.125
  - name: E1M2X2 by E2M3, 2 by 4 by 4, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        S1: E1M2X2 | 0.75 -1 | -1.75 -0.75 | 1.25 -0.25 | -0.5 0.5
        S2: E2M3
         | -1.375 -6.5 -1 -7.5
         | 0.625 0.5 -2.5 -2.25
         | -1.125 -1 3.75 -6.5
         | 1.75 6.5 0.375 5
    run: |
      BSTART.TMATMUL E1M2X2; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 0x414d8000 0xc01a0000 8.84375 0xc1418000
         | 2.75 -1.5 -2.3125 0xc0870000
  - name: E2M1X2 by BF16, 2 by 4 by 4, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M1X2 | 6 4 | 6 6 | -0.5 2 | -3 6
        S2: BF16
         | -0.957 0xc0cf 0x3f34 1.68
         | -3.375 1.77 0.832 -0.385
         | -0.316 0xbedc 0xc017 0x4029
         | 1.9375 0xc0e9 1.5 7.09375
    run: |
      BSTART.TMATMUL E2M1X2; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100
         | 0xc247c800 0xc10df000 0xc1338000 0xc2586000
         | 0xc1f94000 0xc0604000 7.28125 9.625
  - name: E4M3 by HF32, 8 by 2 by 2, B Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1000 valid=8x2 repeat | 3.5 0.75 | -3.5 0.75 | 2 2.5 | -1.75 2 | 1.75 3, S1: HF32 | -3.5 -2.5 | 2 -3}}
    run: BSTART.TMATMUL E4M3; B.DATR HF32, Zero; B.FPATR TransB; C.B.DIMI 8, 2, 2; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=8x2 repeat
         | -14.125 4.75
         | 10.375 -9.25
         | -13.25 -3.5
         | 1.125 -9.5
         | -13.625 -5.5
  - name: FP16 by E2M3, 8 by 2 by 2, AB Shared, B transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: FP16 valid=8x2 repeat | 2 -1.75 | 3.5 -0.5 | -1.75 -3 | -3.5 -2.5 | 2 3, S2: E2M3 | -1.75 0.75 | 2.5 -3.5}}
    run: BSTART.TMATMUL FP16; B.DATR E2M3, Zero; B.FPATR TransB; C.B.DIMI 8, 2, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=8x2 repeat
         | -4.8125 11.125
         | -6.5 10.5
         | 0.8125 6.125
         | 4.25 0
         | -1.25 -5.5
  - name: FP16 by E5M2, 1 by 1 by 2, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0001 | 1.114 -0.366, M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -0.875 | 4}}
    run: BSTART.TMATMUL FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 | 0xc01c1600}}
  - name: HiF8 by E3M2, 1 by 2 by 1, B Shared, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 4.5, S1: E3M2 | 6 3.5}}
    run: BSTART.TMATMUL HiF8; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 2, 1; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 27 15.75}}
  - name: TF32 by FP16, 2 by 4 by 4, AB Shared, A transposed, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        S1: TF32 | -0.8325 1.382 | 1.924 3.90625 | -1.878 0.35 | 1.902 -0.41
        S2: FP16
         | 1.069 0.6323 1.431 -0.3691
         | 0xc330 0.4604 0xc63c 1.956
         | -2.7 -0.692 -0.459 1.006
         | -5.383 0.4365 -0.3196 6.59375
    run: BSTART.TMATMUL TF32; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 2, 4, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | 0xc14f99ac 0x401f4e3b 0xc14ee519 0x416b99e9
         | 0xc134c87f 0x4010142c 0xc1b33f06 0x4098f612
  - name: TF32 by HF32, 1 by 2 by 1, AB Shared, AB transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {S1: TF32 | 0.2864, S2: HF32 | 1.268 | 1.2793}}
    run: |
      BSTART.TMATMUL TF32; B.DATR HF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x3eb9ee24 0x3ebb93b0}}
  - name: S4X2 by S16, 2 by 4 by 4, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        S1: S4X2 | 5 -7 | -8 4 | 1 -6 | 5 -5
        S2: S16
         | -29895 -6910 -9617 27111
         | -13939 -12547 -8432 -16660
         | -20892 -11109 18927 -4515
         | -18475 -26130 -11111 -10193
    run: BSTART.TMATMUL S4X2; B.DATR S16, Zero; B.FPATR TransA; C.B.DIMI 2, 4, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | -151230 -75933 -17257 213355
         | 371236 195486 -24416 -178362
  - name: BF16 by HF32, 1 by 1 by 1, B Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=1000 | -0.535, S1: HF32 | 2.784}}
    run: BSTART.TMATMUL BF16; B.DATR HF32, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | 0xbfbeb760}}
  - name: E3M2 by HF32, 1 by 1 by 2, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {S1: E3M2 | 1.25 | 1.5, S2: HF32 | -3.632 0.3958}}
    run: |
      BSTART.TMATMUL E3M2; B.DATR HF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc07c8e00}}
  - name: E5M2 by HF32, 1 by 1 by 2, AB Shared, A transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: E5M2 | -0.3125 | 0.625, S2: HF32 | 7.588 | -1.232}}
    run: BSTART.TMATMUL E5M2; B.DATR HF32, Zero; B.FPATR TransA; C.B.DIMI 1, 1, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc0490900}}
  - name: FP32 by E2M1X2, 1 by 16 by 16, AB Shared, A transposed, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        S1: FP32 valid=16x1 repeat | -2.5 | -2 | -1.5 | -0.75 | 3 | -0.5 | -3.5
        S2: E2M1X2 valid=16x16 repeat
         | -2 -1 -1 -2 1.5 1 -1
         | -1.5 1 4 -1.5 4 1 2
         | 1 3 2 4 0.5 1.5 2
         | 2 2 -2 -4 1 2 -3
         | -3 3 -2 -0.5 -2 0.5 -2
    run: BSTART.TMATMUL FP32; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 1, 16, 16; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 1.25 -25.75 1.25 22.75 -25.125 -28 12.5}}
  - name: HF32 by E4M3, 2 by 1 by 1, B Shared, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -0.8093 | 0.4683, S1: E4M3 | 5}}
    run: BSTART.TMATMUL HF32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 2, 1, 1; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc0817e00 | 0x4015d800}}
  - name: HiF8 by E2M3, 2 by 1 by 1, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: HiF8 | 0.46875 -0.25, S2: E2M3 | 1.75}}
    run: |
      BSTART.TMATMUL HiF8; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x3f520000 | -0.4375}}
  - name: HiF8 by HiF8, 2 by 1 by 1, B Shared, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 3.5 | 2.5, S1: HiF8 | -0.3125}}
    run: BSTART.TMATMUL HiF8; B.FPATR; C.B.DIMI 2, 1, 1; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xbf8c0000 | 0xbf480000}}
  - name: E1M2X2 by E5M2, 1 by 4 by 5, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 1.5 -1 1.5 -0.75 1
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=1000
         | 3 -0.5 -2.5 2.5
         | -5 -1.25 -2.5 -3.5
         | 0.75 -1.25 -0.875 -2.5
         | 1.25 -0.4375 0.875 0.25
         | 0.75 -0.5 1.25 6
    run: BSTART.TMATMUL E1M2X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 10.4375 0xbfc60000 0xbffc0000 9.3125}}
  - name: E2M3 by BF16, 32 by 2 by 4, B Shared, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=32x4 layout=CUBE_M32 valid=32x4 repeat
         | 1.5 -1.25 0.5 -3
         | -0.5 0.5 1.25 -2
         | -3.5 -2.5 -1.75 -1.75
         | -2.5 3 -1.25 3
         | -2 1.5 1.75 -2.5
        S1: BF16 | 2 2.5 | -0.75 0.5 | 3 -1.75 | 1.25 1.5
    run: BSTART.TMATMUL E2M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 32, 2, 4; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x2 layout=CUBE_M32 valid=32x2 repeat
         | 1.6875 -2.25
         | -0.125 -6.1875
         | 0xc1490000 -9.5625
         | -7.25 1.9375
         | -3 0xc1310000
  - name: FP16 by BF16, 5 by 3 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 2.5 -3 | -2.5 -1.25 | -0.75 1.25 | -2 -0.5 | 1.5 -1.75
        M#1: BF16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 1.25 1.5 -2 | -3.5 0.5 -1.75
    run: BSTART.TMATMUL FP16; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 5, 3, 2; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 13.625 2.25 0.25
         | 1.25 -4.375 7.1875
         | -5.3125 -0.5 -0.6875
         | -0.75 -3.25 4.875
         | 8 1.375 0.0625
  - name: S4X2 by S4X2, 1 by 4 by 5, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | -6 5 -1 -3 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 4 7 4 | 2 6 -3 4 | 6 1 -6 1 | 7 1 -4 -1 | -5 4 2 7}}
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | -50 14 -33 19}}
  - name: E2M1X2 by HF32, 1 by 1 by 1, B Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | -1, S1: HF32 | 3.546}}
    run: BSTART.TMATMUL E2M1X2; B.DATR HF32, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc062f000}}
  - name: E3M2 by E3M2, 1 by 1 by 1, AB Shared, A transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: E3M2 | 0.4375, S2: E3M2 | -0.25}}
    run: BSTART.TMATMUL E3M2; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbde00000}}
  - name: E3M2 by E5M2, 1 by 1 by 1, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: E3M2 | 5, S2: E5M2 | -0.3125}}
    run: BSTART.TMATMUL E3M2; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5625}}
  - name: FP16 by E2M1X2, 1 by 1 by 1, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {S1: FP16 | 0.739, S2: E2M1X2 | -0.5}}
    run: |
      BSTART.TMATMUL FP16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xbebd2000}}
  - name: FP32 by FP16, 1 by 1 by 1, AB Shared, mask 0100
    tags: [numeric-profile]
    given: {tiles: {S1: FP32 | 0xc07e3c07, S2: FP16 | -0.4226}}
    run: BSTART.TMATMUL FP32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x3fd6e1fc}}
  - name: E1M2X2 by FP32, 2 by 4 by 2, B Shared, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=1000 | -1.5 1.5 | 0.5 0.5
        S1: FP32
         | 0x400af65d 0x40d8e25a 0xc0e9f7ab 0x40a68f6e
         | 0xc068174f 0xc088ddc5 0xbeb7e6b0 0xc0b5e1d4
    run: BSTART.TMATMUL E1M2X2; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1000
         | 0xc10b2521 0xc184a80c 0x4126daf0 0xc182aa79
         | 0xbf3a41e4 0x3fa0092a 0xc0757616 0xbe752660
  - name: E5M2 by HiF8, 1 by 2 by 8, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=32x8 layout=CUBE_M32 pe_mask=0100 | -0.25 -2 3.5 0.5 0.3125 -1 -2 -0.25
        S1: HiF8 valid=2x8 repeat
         | 1.625 -0.6875 -0.875 0.625 2.75
         | 0xb7 -0.6875 1.375 0.25 -2.5
    run: BSTART.TMATMUL E5M2; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 8; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 0xbf740000 0x40e4c000}}
  - name: HiF8 by TF32, 5 by 2 by 2, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=32x4 layout=CUBE_M32 pe_mask=1110 | -0.5 -1.5 | 0.75 3 | 1.75 -1.75 | -2.5 3 | 3.5 3.5
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=1110 | 2 1.75 | -0.5 -1.25
    run: BSTART.TMATMUL HiF8; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 5, 2, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -0.25 1 | 0 -2.4375 | 4.375 5.25 | -6.5 -8.125 | 5.25 1.75}}
  - name: FP32 by BF16, 1 by 4 by 4, AB Shared, A transposed, mask 1111
    tags: [numeric-profile]
    given:
      tiles:
        S1: FP32 | 0xbf551241 | 0x3f9f50c0 | 0x40512c41 | 0x3ebfe1f3
        S2: BF16
         | -0.98 0x4043 1.57 0.299
         | 4.375 0xbfac 1.9375 0x404d
         | 0.385 0.262 4.09375 0x4043
         | 1.29 0.645 -2.3125 0xc0e7
    run: BSTART.TMATMUL FP32; B.DATR BF16, Zero; B.FPATR TransA; C.B.DIMI 1, 4, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 0x41000864 0xc04722ff 0x4159e19a 0x412fda92}}
  - name: E4M3 by BF16, 1 by 2 by 8, AB Shared, A transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        S1: E4M3 | -2 | 2.5 | 0.3125 | 0.8125 | 1.375 | 0.875 | 1.875 | -2
        S2: BF16 valid=8x2 repeat
         | 7.15625 0x3f3a
         | 0xbee4 -1.3125
         | 0xbf44 0xc0fd
         | -2.5625 -0.475
         | 1.836 0.652
    run: BSTART.TMATMUL E4M3; B.DATR BF16, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 8; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc1043c00 0x40e96500}}
  - name: U8 by U16, 1 by 2 by 8, AB Shared, A transposed, mask 0100
    given:
      tiles:
        S1: U8 | 160 | 217 | 109 | 168 | 101 | 163 | 8 | 160
        S2: U16 valid=8x2 repeat
         | 50879 62072
         | 4309 40198
         | 33275 24747
         | 37319 40682
         | 15238 41855
    run: BSTART.TMATMUL U8; B.DATR U16, Zero; B.FPATR TransA; C.B.DIMI 1, 2, 8; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x02094967 0x02ca4e08}}
  - name: E1M2X2 by E4M3, 1 by 3 by 5, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 0.25 0.5 0.75 -0.75 1.25
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110
         | 1.875 5 -0.9375
         | 0.8125 4.5 -0.625
         | -0.5625 -0.4375 -0.75
         | -1.75 -2 0.34375
         | -6 -0.5 -1.625
    run: BSTART.TMATMUL E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0xc0b78000 0x40818000 0xc0598000}}
  - name: E2M3 by E4M3, 2 by 4 by 2, B Shared, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 2 1.125 | -5.5 0.5, S1: E4M3 | 0.46875 7 1.125 0.34375 | -1.375 6 0.4375 0.25}}
    run: BSTART.TMATMUL E2M3; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | 0xbf1c0000 20.75 0x402f8000 0.96875
         | 0xc0510000 -35.5 0xc0bf0000 0xbfe20000
  - name: E2M3 by FP16, 2 by 4 by 2, AB Shared, AB transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {S1: E2M3 | -5.5 -3.75 | 1.75 -5.5, S2: FP16 | 3.861 1.232 | 0.7144 -1.837 | 1.163 1.914 | 2.96875 0.998}}
    run: |
      BSTART.TMATMUL E2M3; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
         | 0xc198a500 0xc0e49800 0xc0430800 0xc1694e00
         | 0xc1aa1100 0x40ed9300 0xc16e3900 0xc184fa00
  - name: E5M2 by E4M3, 2 by 4 by 2, B Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -0.875 -2.5 | 2.5 -0.3125, S1: E4M3 | -0.75 0.375 | 0.75 0xab | -0.5625 1.25 | 3.5 1}}
    run: BSTART.TMATMUL E5M2; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
         | 0xbe900000 0x3e500000 0xc0288000 -5.5625
         | 0xbfff0000 0x3ffdc000 0xbfe60000 8.4375
  - name: HF32 by HiF8, 2 by 4 by 2, B Shared, mask 1000
    tags: [numeric-profile]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -2.724 0.2876 | -2.619 -0.2555, S1: HiF8 | 0.4375 -1.25 -2.75 1.125 | 2.75 -1.25 0.46875 -7}}
    run: BSTART.TMATMUL HF32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
         | 0xbecd2800 0x4042e200 0x40f3fe60 0xc0a27900
         | 0xbfec9b00 0x4065f880 0x40e2a6e8 0xbf943c00
  - name: TF32 by BF16, 2 by 4 by 2, AB Shared, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: TF32 | 1.196 -1.307 | 0.3992 0.5356, S2: BF16 | -1.695 1 -0.295 0.459 | 0x4005 0xc0df 1.15 1.90625}}
    run: BSTART.TMATMUL TF32; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | 0xc097ca50 0x4124d4c0 0xbfed3c70 0xbff889d0
         | 0x3edf7240 0xc05559c0 0x3efeaf30 0x3f9a2604
  - name: TF32 by E4M3, 2 by 2 by 4, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: TF32 | -3.58 -1.873 4.457 0.7295 | 2.814 -0.632 -2.646 -0.6772, S2: E4M3 | 0.9375 7 -0.6875 -0.8125 | 0xad -0.8125 0.75 0.625}}
    run: BSTART.TMATMUL TF32; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc1a0ff20 0x40d8cc80 | 0x3f15de00 0xc0427100}}
  - name: TF32 by HiF8, 2 by 4 by 2, AB Shared, AB transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: TF32 | 2.943 -4.3125 | -0.3396 -0.3557, S2: HiF8 | 0.375 -1.625 | 0.75 -0.375 | 0.46875 -4.5 | -3.25 -7.5}}
    run: |
      BSTART.TMATMUL TF32; B.DATR HiF8, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 0x3fd3eb00 0x40156e80 0x403a1b00 0xc0e09b00
         | 0xbf850300 0xc0467680 0xbed77000 0x418577c0
  - name: U16 by U16, 5 by 3 by 5, mask 0010
    given:
      tiles:
        U#1: U16 shape=16x8 layout=CUBE_M16 pe_mask=0010
         | 45 46 16 48 19
         | 55 25 27 22 51
         | 18 13 47 11 35
         | 50 3 17 4 57
         | 38 40 36 24 2
        M#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 29 17 40 | 59 2 48 | 35 38 32 | 58 20 36 | 15 13 34
    run: BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 5, 3, 5; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0010
         | 7648 2672 6894
         | 6056 3114 6790
         | 4097 2793 4434
         | 3309 2323 4770
         | 6144 2600 5524
  - name: U8 by U8, 2 by 4 by 2, AB Shared, AB transposed, mask 1111
    given: {tiles: {S1: U8 | 238 206 | 137 135, S2: U8 | 12 133 | 54 148 | 113 46 | 126 254}}
    run: BSTART.TMATMUL U8; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 21077 33128 33196 64786 | 20427 31104 29488 60246}}
  - name: BF16 by E4M3, 2 by 2 by 4, AB Shared, B transposed, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: BF16 | 0x407d 0xbea8 1.1 4.78125 | -0.98 0x4019 0x403b 1.15, S2: E4M3 | 2.5 7.5 -1.375 -2.75 | -3.25 0.34375 0.40625 -1.125}}
    run: BSTART.TMATMUL BF16; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc0e7b800 0xc18f2280 | 0x4104d800 0x4079d000}}
  - name: E2M1X2 by TF32, 2 by 2 by 4, AB Shared, AB transposed, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M1X2 | -4 2 | -0.5 -4 | 4 6 | -1 2
        S2: TF32
         | 0.4187 -0.406 0x40270000 -0.5366
         | -2.514 0xc03b0000 0x40510000 0xc0878000
    run: |
      BSTART.TMATMUL E2M1X2; B.DATR TF32, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x41180980 28.8125 | 0x41885b00 0x418e4800}}
  - name: E5M2 by TF32, 2 by 2 by 4, AB Shared, B transposed, mask 1000
    tags: [numeric-profile]
    given:
      tiles:
        S1: E5M2 | 1.5 -0.3125 4 -3.5 | 2.5 0.5 0.5 0.25
        S2: TF32
         | -1.241 2.025 3.373 -0.6533
         | -0.997 -2.879 0xbfa60000 0.5913
    run: BSTART.TMATMUL E5M2; B.DATR TF32, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 4; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x41548b80 0xc0fb4c00 | 0xbf113000 0xc08dd900}}
  - name: S8 by S16, 5 by 3 by 2, mask 0100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 54 3 | -36 -12 | 33 51 | -21 27 | 2 -29
        M#1: S16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | -21 58 51 | 39 8 -45
    run: BSTART.TMATMUL S8; B.DATR S16, Zero; B.FPATR; C.B.DIMI 5, 3, 2; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: S32 shape=32x3 layout=CUBE_M32 pe_mask=0100
         | -1017 3156 2619
         | 288 -2184 -1296
         | 1296 2322 -612
         | 1494 -1002 -2286
         | -1173 -116 1407
  - name: E3M2 by TF32, 1 by 3 by 2, mask 0010
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -0.5 1.75
        M#1: TF32 shape=4x8 layout=CUBE_N8 pe_mask=0010 | 2.701 -0.8926 2.512 | 3.822 3.305 1.795
    run: BSTART.TMATMUL E3M2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0010 | 0x40aad400 0x40c75800 0x3ff15000}}
  - name: E2M1X2 by E1M2X2, 1 by 4 by 3, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 4 -6 -6
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=0001
         | 0.5 -0.25 0.5 0.75
         | -1 1.75 1.5 0.75
         | 0.25 1.25 -1.25 1.75
    run: BSTART.TMATMUL E2M1X2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 4, 3; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 6.5 -19 0.5 -12}}
  - name: E2M3 by E2M1X2, 1 by 4 by 2, B Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.5 1, S1: E2M1X2 | 2 -3 | -3 -3 | 6 0.5 | 0.5 -6}}
    run: BSTART.TMATMUL E2M3; B.DATR E2M1X2, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -4 -1.5 -2.5 -6.25}}
  - name: E2M3 by TF32, 1 by 4 by 2, AB Shared, B transposed, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        S1: E2M3 | 6 -1.125
        S2: TF32
         | 1.591 -0.2617
         | -0.4348 0.5083
         | -1.684 0.518
         | 0.2893 3.15625
    run: BSTART.TMATMUL E2M3; B.DATR TF32, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 0x411d6e00 0xc04b9100 0xc12af340 0xbfe85000}}
  - name: E5M2 by E3M2, 1 by 4 by 2, mask 1100
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.5 -3.5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -4 3 -0.375 -3.5 | -1.5 3.5 0.25 0.75
    run: BSTART.TMATMUL E5M2; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 7.25 -13.75 -0.6875 -0.875}}
  - name: FP32 by E4M3, 1 by 4 by 2, AB Shared, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: FP32 | 0x3fd77177 0x3f59e419, S2: E4M3 | 0xaf 2.5 7 0xab | -1.25 -2.75 1.25 -1.125}}
    run: BSTART.TMATMUL FP32; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 0xbfed2bc0 0x3fef0206 0x414d891a 0xbfc49f4f}}
  - name: FP32 by HF32, 1 by 2 by 4, AB Shared, mask 1110
    tags: [numeric-profile]
    given:
      tiles:
        S1: FP32 | 0x40ac4295 0x3fa42fd6 0x3f5b8b17 0xbf1e2247
        S2: HF32
         | -1.181 0.616
         | -2.553 1.8096
         | -0.7903 1.1284
         | -1.005 3.775
    run: BSTART.TMATMUL FP32; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc11b091d 0x4088b92c}}
  - name: FP32 by HiF8, 1 by 4 by 2, B Shared, mask 1100
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc039bda1 0xbea922ee, S1: HiF8 | 2.75 -0.5625 2.5 -6 | 0.625 7 1.625 0xb1}}
    run: BSTART.TMATMUL FP32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc103000d 0xbf2e0f97 0xc0f95a95 0x418c0c80}}
  - name: HF32 by E2M3, 1 by 4 by 2, AB Shared, A transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {S1: HF32 | -6.178 | 0.4308, S2: E2M3 | 6 5.5 0.25 -4.5 | 5 7 -3.5 1.625}}
    run: BSTART.TMATMUL HF32; B.DATR E2M3, Zero; B.FPATR TransA; C.B.DIMI 1, 4, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc20ba660 0xc1f7b240 0xc0435700 0x41e3ffa8}}
  - name: TF32 by E2M1X2, 1 by 2 by 4, B Shared, mask 0001
    tags: [numeric-profile]
    given: {tiles: {U#1: TF32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.687 -0.58 0.555 0.4011, S1: E2M1X2 | 1.5 1.5 | 0.5 4 | -4 -2 | -3 0.5}}
    run: BSTART.TMATMUL TF32; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc0c7ce00 0xc0b85100}}
  - name: S16 by S4X2, 1 by 4 by 2, B Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 23367 -14608, S1: S4X2 | 4 -3 | -8 -2 | 1 5 | -8 -1}}
    run: BSTART.TMATMUL S16; B.DATR S4X2, Zero; B.FPATR TransB; C.B.DIMI 1, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x4 layout=CUBE_M16 | 137292 -157720 -49673 -172328}}
  - name: E4M3 by E5M2, 1 by 3 by 3, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3.75 0.375 0.375, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.875 0.375 0.5 | -6 7 -4 | -2.5 -1.75 0.875}}
    run: BSTART.TMATMUL E4M3; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc0cf0000 0.5625 0xc0430000}}
  - name: BF16 by BF16, 1 by 2 by 4, AB Shared, A transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: BF16 | -0.37 | 2.15625 | -0.934 | 0x4069, S2: BF16 | 0xc049 0x3fc6 | -1.5 5.28125 | -3.1875 0xc07b | 1.93 -3}}
    run: BSTART.TMATMUL BF16; B.FPATR TransA; C.B.DIMI 1, 2, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x40fda240 0x40639980}}
  - name: BF16 by E2M1X2, 1 by 2 by 4, AB Shared, AB transposed, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: BF16 | 0xc059 | 0xc08f | -0.268 | 0xc0a7, S2: E2M1X2 | 0.5 0.5 -1 3 | -1.5 3 -0.5 -4}}
    run: |
      BSTART.TMATMUL BF16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc19a8c00 0x414b0400}}
  - name: E2M3 by E1M2X2, 1 by 2 by 4, AB Shared, B transposed, mask 1111
    tags: [numeric-profile]
    given: {tiles: {S1: E2M3 | -7.5 -1.5 -1.375 -3, S2: E1M2X2 | 1 -0.75 -0.75 1.5 | 0.25 1.5 0.5 -0.75}}
    run: BSTART.TMATMUL E2M3; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc11d8000 -2.5625}}
  - name: E3M2 by E1M2X2, 1 by 2 by 4, B Shared, mask 0010
    tags: [numeric-profile]
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 2 -0.375 -0.625 -0.3125, S1: E1M2X2 | -0.75 -0.25 | -1.5 0.75 | 0.75 0.25 | -1 -0.25}}
    run: BSTART.TMATMUL E3M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xbf8c0000 0xbf5c0000}}
  - name: HiF8 by E5M2, 1 by 2 by 4, mask 0001
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0.75 -2.25 -1.375 -3.25
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 0.4375 -2 | 4 -1.5 | -0.5 0.625 | -0.25 1.75
    run: BSTART.TMATMUL HiF8; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc0e58000 0xc0958000}}
  - name: E3M2 by BF16, 2 by 2 by 2, AB Shared, mask 0010
    tags: [numeric-profile]
    given: {tiles: {S1: E3M2 | -3 0.375 | 0.875 2.5, S2: BF16 | 0xc077 0xbfae | 0xc07f -0.957}}
    run: BSTART.TMATMUL E3M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 2, 2, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0x41215800 0x406e0800 | 0xc1556800 0xc0654000}}
  - name: FP32 by E5M2, 2 by 2 by 2, AB Shared, B transposed, mask 1110
    tags: [numeric-profile]
    given: {tiles: {S1: FP32 | 0x40d117ed 0xc0ccfd02 | 0xbf14bef2 0xbf8423b9, S2: E5M2 | 2.5 0.3125 | -5 1.5}}
    run: BSTART.TMATMUL FP32; B.DATR E5M2, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x41655660 0xc2291e64 | 0xbfe339d8 0x3fada7c6}}
  - name: HF32 by HF32, 2 by 2 by 2, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: HF32 | 0.5227 -1.239 | -3.61 -3.976, S2: HF32 | 0.2728 -5.557 | 3.767 3.807}}
    run: BSTART.TMATMUL HF32; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x41a1a1dd 0xc13c644f | 0x41ae0601 0xc19e6589}}
  - name: HiF8 by BF16, 2 by 2 by 2, AB Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {S1: HiF8 | 2.25 0.25 | -1.75 -1.875, S2: BF16 | 0x4047 0xc043 | 0x405f -1.055}}
    run: BSTART.TMATMUL HiF8; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x40c78000 0x40f27000 | 0x3e8b0000 0xc083d800}}
  - name: S4X2 by S4X2, 1 by 2 by 2, B Shared, mask 1111
    tags: [numeric-profile]
    given: {tiles: {U#1: S4X2 shape=32x8 layout=CUBE_M32 | 4 3, S1: S4X2 | 5 4 | 2 5}}
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 shape=32x2 layout=CUBE_M32 | 26 31}}
  - name: E2M3 by HiF8, 1 by 2 by 2, AB Shared, mask 0001
    tags: [numeric-profile]
    given: {tiles: {S1: E2M3 | -2 -3.25, S2: HiF8 | 7.5 4.5 | 0.3125 -3.5}}
    run: BSTART.TMATMUL E2M3; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc1802000 2.375}}
  - name: FP32 by E2M3, 1 by 2 by 2, AB Shared, AB transposed, mask 1100
    tags: [numeric-profile]
    given: {tiles: {S1: FP32 | 0xc041cde9 | 0x3f740539, S2: E2M3 | -1.875 -3.5 | 3.75 -3.5}}
    run: |
      BSTART.TMATMUL FP32; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x4015dd82 0xc16b122e}}
  - name: S8 by S16, 1 by 2 by 2, B Shared, B transposed, mask 0100
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -64 -23, S1: S16 | 29479 -30209 | 31495 22257}}
    run: BSTART.TMATMUL S8; B.DATR S16, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xffedd057 0xffd96e99}}
