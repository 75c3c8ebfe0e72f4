id: PTO-AVS-TILE-TMATMUL-MX-TYPES-001
summary: "TMATMUL_MX: types, right types, type pairs"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  given: {tiles: {M#1: E8M0 | 8}}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -3.5 | 2.5 1.5}}
    run: BSTART.TMATMULMX FP64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3.5 -3, M#1: FP32 shape=4x8 layout=CUBE_N8 | -1.25 1.75 | 3 -3.5}}
    run: BSTART.TMATMULMX FP32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -0.75 -2, M#1: TF32 shape=4x8 layout=CUBE_N8 | -0.75 -3.5 | 0.5 -2.5}}
    run: BSTART.TMATMULMX TF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 3.5 1.75, M#1: HF32 shape=4x8 layout=CUBE_N8 | -3.5 -1.5 | 3 -2.5}}
    run: BSTART.TMATMULMX HF32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5 -3 | -2 1.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -10.375 0.75}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.75 1.25, M#1: BF16 shape=8x8 layout=CUBE_N8 | 2.5 1.5 | 0.5 1.75}}
    run: BSTART.TMATMULMX BF16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 5 4.8125}}
  - name: HiF8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.125 4, U#1: HiF8 shape=16x8 layout=CUBE_M16 | 3.5 1.5, N#1: HiF8 shape=16x8 layout=CUBE_N8 | -1.5 3 | 0.5 -2}}
    run: BSTART.TMATMULMX HiF8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 2 16, U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5 -2.5, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -3.5 | -2.5 1.25}}
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 104 -176}}
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 1 8, U#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 -0.5, M#1: E8M0 | 0.25, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1.25 0.75 | -2.5 -3}}
    run: BSTART.TMATMULMX E5M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 0.9375 6}}
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 4 2, U#1: E3M2 shape=16x8 layout=CUBE_M16 | -0.5 -2.5, M#1: E8M0 | 4, N#1: E3M2 shape=16x8 layout=CUBE_N8 | -0.75 -3.5 | -1.5 1.75}}
    run: BSTART.TMATMULMX E3M2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.25 16, U#1: E2M3 shape=16x8 layout=CUBE_M16 | -3.5 3, M#1: E8M0 | 1, N#1: E2M3 shape=16x8 layout=CUBE_N8 | -3.5 3 | 0.5 -2.5}}
    run: BSTART.TMATMULMX E2M3; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 8 2, U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 -1.5, M#1: E8M0 | 0.125, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -2 -2 | 4 -2}}
    run: BSTART.TMATMULMX E2M1X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -8 0.25}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 0.5 2, U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.25 1.75, M#1: E8M0 | 2, N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.5 -0.75 | 1.75 -1.75}}
    run: BSTART.TMATMULMX E1M2X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 4.9375 -16}}
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 0.5, U#1: E8M0 shape=16x8 layout=CUBE_M16 | 1 16, M#1: E8M0 | 0.5, N#1: E8M0 shape=16x8 layout=CUBE_N8 | 1 4 | 2 0.25}}
    run: BSTART.TMATMULMX E8M0; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -0.75 | 1.75 -2.5}}
    run: BSTART.TMATMULMX S64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 52 11, M#1: S32 shape=4x8 layout=CUBE_N8 | 30 52 | 54 40}}
    run: BSTART.TMATMULMX S32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 39 51, M#1: S16 shape=8x8 layout=CUBE_N8 | 4 45 | 29 16}}
    run: BSTART.TMATMULMX S16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 1 0.25, U#1: S8 shape=16x8 layout=CUBE_M16 | 59 20, M#1: E8M0 | 0.5, N#1: S8 shape=16x8 layout=CUBE_N8 | 39 25 | 28 10}}
    run: BSTART.TMATMULMX S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 8 16, U#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 5, M#1: E8M0 | 2, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 2 | 3 5}}
    run: BSTART.TMATMULMX S4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 3 | -1.25 3.5}}
    run: BSTART.TMATMULMX U64; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 43 11, M#1: U32 shape=4x8 layout=CUBE_N8 | 43 11 | 41 15}}
    run: BSTART.TMATMULMX U32; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 47 35, M#1: U16 shape=8x8 layout=CUBE_N8 | 4 5 | 53 6}}
    run: BSTART.TMATMULMX U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 0.125 16, U#1: U8 shape=16x8 layout=CUBE_M16 | 55 8, M#1: E8M0 | 4, N#1: U8 shape=16x8 layout=CUBE_N8 | 41 43 | 51 22}}
    run: BSTART.TMATMULMX U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 1 16, U#1: U4X2 shape=16x16 layout=CUBE_M16 | 14 5, M#1: E8M0 | 1, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 4 3 | 6 12}}
    run: BSTART.TMATMULMX U4X2; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75}}
  cases:
  - name: FP32 on the left
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5}}
    run: BSTART.TMATMULMX FP32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: FP32 on the right
    given: {tiles: {M#1: FP32 shape=4x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TF32 on the left
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5}}
    run: BSTART.TMATMULMX TF32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TF32 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75, M#1: TF32 shape=4x8 layout=CUBE_N8 | 3}}
    run: BSTART.TMATMULMX FP16; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HF32 on the left
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25}}
    run: BSTART.TMATMULMX HF32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HF32 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5, M#1: HF32 shape=4x8 layout=CUBE_N8 | -1.5}}
    run: BSTART.TMATMULMX FP16; B.DATR HF32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HiF8 on the left
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5, M#1: E8M0 | 2, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3}}
    run: BSTART.TMATMULMX HiF8; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF8 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5, M#1: HiF8 shape=16x8 layout=CUBE_N8 | -0.5, N#1: E8M0 | 4}}
    run: BSTART.TMATMULMX FP16; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E3M2 on the left
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.75, M#1: E8M0 | 4, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5}}
    run: BSTART.TMATMULMX E3M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E3M2 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2, M#1: E3M2 shape=16x8 layout=CUBE_N8 | 0.75, N#1: E8M0 | 8}}
    run: BSTART.TMATMULMX FP16; B.DATR E3M2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 on the left
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -2, M#1: E8M0 | 4, N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX E2M3; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -1.75, N#1: E8M0 | 0.25}}
    run: BSTART.TMATMULMX FP16; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 on the left
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 0.25, M#1: E8M0 | 0.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TMATMULMX E8M0; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 8, N#1: E8M0 | 2}}
    run: BSTART.TMATMULMX FP16; B.DATR E8M0, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S32 on the left
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 28, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5}}
    run: BSTART.TMATMULMX S32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S32 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, M#1: S32 shape=4x8 layout=CUBE_N8 | 45}}
    run: BSTART.TMATMULMX FP16; B.DATR S32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S16 on the left
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 41}}
    run: BSTART.TMATMULMX S16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S16 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5, M#1: S16 shape=8x8 layout=CUBE_N8 | 40}}
    run: BSTART.TMATMULMX FP16; B.DATR S16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: S8 on the left
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 23, M#1: E8M0 | 1, N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5}}
    run: BSTART.TMATMULMX S8; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 on the right
    given: {tiles: {M#1: S8 shape=16x8 layout=CUBE_N8 | 27, N#1: E8M0 | 1}}
    run: BSTART.TMATMULMX FP16; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S4X2 on the left
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 2, M#1: E8M0 | 2, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75}}
    run: BSTART.TMATMULMX S4X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: S4X2 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 3, N#1: E8M0 | 4}}
    run: BSTART.TMATMULMX FP16; B.DATR S4X2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 11}}
    run: BSTART.TMATMULMX U32; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: U32 shape=4x8 layout=CUBE_N8 | 55}}
    run: BSTART.TMATMULMX FP16; B.DATR U32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U16 on the left
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 39}}
    run: BSTART.TMATMULMX U16; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U16 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: U16 shape=8x8 layout=CUBE_N8 | 47}}
    run: BSTART.TMATMULMX FP16; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U8 on the left
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 55, M#1: E8M0 | 0.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5}}
    run: BSTART.TMATMULMX U8; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U8 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: U8 shape=16x8 layout=CUBE_N8 | 12, N#1: E8M0 | 0.25}}
    run: BSTART.TMATMULMX FP16; B.DATR U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U4X2 on the left
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 12, M#1: E8M0 | 0.125, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TMATMULMX U4X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: U4X2 on the right
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 3, N#1: E8M0 | 2}}
    run: BSTART.TMATMULMX FP16; B.DATR U4X2, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E2M1X2, 5 by 11 by 67, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 valid=3x11 repeat
         | 0.25 2 1 0.125 0.5 4 16
         | 8 0.25 2 1 0.125 0.5 4
         | 16 8 0.25 2 1 0.125 0.5
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=1000 valid=5x67 repeat
         | -1.5 -1.75 1.5 1.75 1.25 1.75 1.75
         | -1.75 1.75 0.75 -0.75 -1.75 -0.75 0.5
         | 1.75 -1.5 1.75 1.25 0.75 -0.5 1.75
         | -1.75 1.75 1.25 -1.75 1.75 0.5 -1.75
         | 1.5 1.75 0.5 -1.75 -1.75 1.75 -1.25
        M#1: E8M0 pe_mask=1000 valid=5x3 cycle | 1 16 0.25 4 8 0.125 0.5 2
        N#1: E2M1X2 shape=96x16 layout=CUBE_N8 pe_mask=1000 valid=67x11 repeat
         | 0.5 0.5 -1 2 2 1 -1.5
         | 0.5 2 0.5 -4 -4 1 2
         | -1 1 -1.5 -1 2 -2 -2
         | 2 -1 -1.5 2 -3 -2 -4
         | 1 -2 -4 -3 -3 3 1.5
    run: BSTART.TMATMULMX E1M2X2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 5, 11, 67; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1000 valid=5x11 repeat
         | 0x44e64200 6.75 0xc4aaf740 0xc3a2b000 0xc28ae000 75.9375 0xc4a54580
         | -499.25 10.625 0x43d35f80 74.4375 0x4228a000 0xc324eb00 304
         | 0x437df800 54 0xc33fc800 -42.875 0xc14f0000 7.5625 0xc3ab9800
         | 103 0xc3b1cd00 0xc27a4000 23.9375 0xc2248800 0x441c7200 2077.25
         | 6.625 0xc098e000 0xc2aab800 0xc11f8000 0x4050c000 0x43100c00 0x43977400
  - name: E2M1X2 by E4M3, 3 by 5 by 64, mask 1100
    given:
      tiles:
        T#1: E8M0 pe_mask=1100 | 0.125 0.5 8 16 4 | 0.25 1 2 0.125 0.5
        U#1: E2M1X2 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=3x64 repeat
         | 1 -1 -1.5 -2 2 -2 2
         | 2 2 -2 0.5 1.5 2 1.5
         | -4 -4 3 1 1 -3 3
        M#1: E8M0 pe_mask=1100 | 0.5 8 | 2 1 | 0.125 16
        N#1: E4M3 shape=64x8 layout=CUBE_N8 pe_mask=1100 valid=64x5 repeat
         | 2.5 2.5 1.5 2 -0.5
         | -3.5 -3.5 -2.5 -1.75 0.75
         | -1.75 -1.25 -1.25 0.5 -0.5
         | 3 3 1.5 -3.5 3
         | -2 -2 0.75 -1.5 1.75
    run: BSTART.TMATMULMX E2M1X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 3, 5, 64; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x6 layout=CUBE_M16 pe_mask=1100
         | 0xc087c000 0xc1bb4000 -16 15.375 -23.5
         | 0xc07e0000 -9.125 -30.5 -751 0x435d7000
         | 0xc1d54000 -130.75 35.5 17.5 -50.625
  - name: E2M1X2 by E5M2, 16 by 2 by 128, AB Shared, A transposed, mask 0001
    given:
      tiles:
        S1: E2M1X2 valid=128x16 repeat
         | 2 -1 -2 -3 1
         | 1 0.5 4 0.5 2
         | -0.5 -4 -3 0.5 3
         | 3 1 2 2 -2
         | -1.5 -1.5 -1 2 2
         | -2 -1 -1.5 -2 4
         | -1 1.5 2 4 -2
        S2: E8M0 valid=16x4 repeat (| 1 0.125 0.5 16 | 2 0.25 4 8)*2 | 1 0.125 0.5 16
        S3: E5M2 valid=128x2 repeat | 1.5 -1.5 | 3.5 1.25 | 0.5 -1.25 | -0.75 3 | 3 -2.5
        S4: E8M0 | 2 0.125 | 0.25 1 | 0.5 4 | 8 16
    run: |
      BSTART.TMATMULMX E2M1X2; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 16, 2, 128; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOS S4, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=16x2 repeat
         | 0x42d01000 0x44b68680
         | 0xc52895e0 0x4510bf80
         | 0xc3ba1680 0x45415080
         | 0x44c3db80 522.5
         | 0x4608e910 0xc5993a80
  - name: E2M1X2 by E1M2X2, 8 by 1 by 128, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: E2M1X2 shape=16x128 layout=CUBE_M16 valid=8x128 repeat
         | -2 -4 1.5 -1 -2 -2 -2
         | -1 4 1.5 -3 -1 0.5 -2
         | -2 -3 -1 1.5 3 1 2
         | 2 -0.5 3 -1 0.5 2 4
         | -4 -2 -2 -1 1 0.5 -1.5
        M#1: E8M0 valid=8x4 repeat (| 0.5 2 0.25 16 | 8 1 0.125 4)*2 | 0.5 2 0.25 16
        S1: E1M2X2 valid=1x128 repeat | 1.5 1.75 -1.75 -1.25 -1.75
        S2: E8M0 | 1 | 0.25 | 16 | 2
    run: |
      BSTART.TMATMULMX E2M1X2; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 719.75 | -33.375 | 0xc3387000 | 0xc329a800 | 282 | 719.75 | -33.375 | 0xc3387000}}
  - name: E1M2X2 by E2M1X2, 32 by 1 by 64, AB Shared, A transposed, mask 1111
    given:
      tiles:
        S1: E1M2X2 valid=64x32 repeat
         | -1.75 -0.5 1.75 1.75 -1.75
         | 1.5 -1.25 -1.5 1.75 -1.75
         | 0.75 1.5 1.75 -1.75 -1.75
         | -1.25 -1.75 -0.75 1.25 1.75
         | -1.25 1.75 -0.5 -1.75 1.75
         | -1.75 -0.5 1.75 -0.75 -0.75
         | 0.5 1.5 1.75 1.75 -1.75
        S2: E8M0 valid=32x2 repeat | 16 1 | 0.5 0.25 | 0.125 4 | 8 2 | 16 1
        S3: E2M1X2 valid=64x1 repeat | 3 | 1.5 | -2 | 2 | 1
        S4: E8M0 | 0.125 | 8
    run: |
      BSTART.TMATMULMX E1M2X2; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 32, 1, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -192.75 | 0x40ee4000 | 0x44261120 | 232.625 | -185.25}}
  - name: E2M1X2 by E2M1X2, 1 by 4 by 128, AB Shared, AB transposed, mask 1000
    given:
      tiles:
        S1: E2M1X2 valid=128x1 repeat | 3 | -1 | 1.5 | -2 | -1 | 4 | -0.5
        S2: E8M0 | 8 16 0.25 4
        S3: E2M1X2 valid=4x128 repeat
         | -0.5 -2 2 3 -2
         | 0.5 3 1 1.5 -1
         | 0.5 -1.5 -3 1 -1
         | -2 2 1 2 2
        S4: E8M0 valid=4x4 repeat | 0.125 8 0.5 0.25 | 16 2 1 4
    run: |
      BSTART.TMATMULMX E2M1X2; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 128; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOS S4, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0xc4a11e00 1842 0xc3fbe800 0x4508c680}}
  - name: E1M2X2 by E4M3, 9 by 2 by 67, mask 1110
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 | 16 8 | 0.5 0.125 | 4 0.25
        U#1: E1M2X2 shape=16x80 layout=CUBE_M16 pe_mask=1110 valid=9x67 repeat
         | -0.75 1.75 -1.75 1.75 -1.75 -1.75 1.75
         | -0.75 1.75 -1.75 -1.75 1.5 1.5 -1.25
         | -0.5 1.75 1.75 -0.75 0.5 1.25 -1.75
         | -1.75 1.5 1.75 0.5 1.75 1.75 1.5
         | -1.75 -1.25 0.5 -0.75 1.75 -1.75 -1.25
        M#1: E8M0 pe_mask=1110 valid=9x3 repeat | 1 0.25 8 | 0.5 2 16 | 4 0.125 1 | 0.25 8 0.5 | 2 16 4
        N#1: E4M3 shape=80x8 layout=CUBE_N8 pe_mask=1110 valid=67x2 repeat | -3 -1.25 | 0.5 -1.5 | -1.25 1.75 | 0.75 1.5 | -2.5 0.5
    run: BSTART.TMATMULMX E1M2X2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 9, 2, 67; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=9x2 repeat
         | 0x43324c00 0x42055a00
         | 18.125 0x3f920000
         | 0xc48d84c0 0x413fdc00
         | -272 0x4120a000
         | 1012 -77.875
  - name: E4M3 by BF16, 16 by 1 by 64, AB Shared, AB transposed, mask 1000
    given:
      tiles:
        S1: E4M3 valid=64x16 repeat
         | 3 -1.25 -2 1.5 -3
         | -1.25 0.5 2.5 -2.5 -0.5
         | -3.5 -3 3.5 -1.25 0.75
         | 2 0.75 -1.75 3.5 -1.75
         | 2.5 1.75 -0.75 2 1.5
         | -2.5 -0.75 -3.5 -1.75 0.5
         | 1.5 -0.5 1.5 2 -3
        S2: E8M0 valid=16x2 repeat | 0.5 4 | 0.125 2 | 0.25 16 | 8 1 | 0.5 4
        S3: BF16 valid=1x64 repeat | -3.5 -1.5 -1.75 -0.75 2.5
    run: |
      BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=16x1 repeat | -64.5 | 5.78125 | 0x42b96800 | 0xc32ce000 | 134}}
  - name: E4M3 by E4M3, 3 by 2 by 37, mask 1110
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 | 0.25 16 | 0.5 0.125
        U#1: E4M3 shape=16x40 layout=CUBE_M16 pe_mask=1110 valid=3x37 repeat
         | -1.25 3 -0.5 -1.5 -3.5 2.5 3.5
         | 2 2.5 -1.75 -0.75 -3.5 -1.5 -0.75
         | 3 1.25 2 0.75 -0.5 1.75 2.5
        M#1: E8M0 pe_mask=1110 | 0.25 8 | 0.5 2 | 1 16
        N#1: E4M3 shape=48x8 layout=CUBE_N8 pe_mask=1110 valid=37x2 repeat | -1.25 -2.5 | -3 -2 | -1.5 3.5 | 2 0.5 | 0.75 3.5
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 3, 2, 37; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110
         | 0x41a43000 20.375
         | 0xc0e3c000 0x41e4c000
         | 0xc1a4c000 385.75
  - name: E1M2X2 by E1M2X2, 1 by 16 by 64, AB Shared, A transposed, mask 1100
    given:
      tiles:
        S1: E1M2X2 valid=64x1 repeat | -1.75 | 1.25 | 0.75 | -1.75 | 1.5 | -0.5 | 1.75
        S2: E8M0 | 4 16
        S3: E1M2X2 valid=64x16 repeat
         | -1.25 -1.75 -1.75 1.75 -1.75 -1.75 1.5
         | 1.75 -0.5 0.75 -1.75 1.75 -1.75 -1.75
         | 1.75 1.5 -1.75 1.25 -1.75 -0.75 1.75
         | 1.75 1.5 -1.75 -1.5 -1.25 1.75 1.75
         | -1.25 -1.75 -1.75 0.75 0.5 0.75 0.5
        S4: E8M0 valid=2x16 repeat | 0.5 2 4 0.125 8 0.25 16 | 1 0.5 2 4 0.125 8 0.25
    run: |
      BSTART.TMATMULMX E1M2X2; B.FPATR TransA; C.B.DIMI 1, 16, 64; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 151.75 13.5 -144 0xc396d400 -62.75 -625.5 131.5}}
  - name: E5M2 by BF16, 1 by 8 by 64, AB Shared, mask 0010
    given:
      tiles:
        S1: E5M2 valid=1x64 repeat | 3 -3.5 -2 -1.75 1.25 -1.5 -2.5
        S2: E8M0 | 2 0.125
        S3: BF16 valid=64x8 repeat
         | -1.5 -0.5 -1.75 2.5 -3 2 0.75
         | 2 -3 -2.5 -0.5 1.75 -3.5 3.5
         | -1.25 -1.5 -0.75 -0.75 -1.75 0.5 -1.5
         | -2 2 0.75 3 -1.75 -3 -1.25
         | 3.5 -0.5 2.5 3.5 1.25 2.5 1.5
    run: |
      BSTART.TMATMULMX E5M2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 8, 64; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOT mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 5.0625 58.3125 0x422b1000 0xc2a9b800 0x42667800 0x41cb2000 0xc20e1000 5.0625}}
  - name: E2M1X2 by BF16, 32 by 2 by 64, B Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: E2M1X2 shape=32x64 layout=CUBE_M32 pe_mask=0100 valid=32x64 repeat
         | -2 1.5 -2 1 -1.5 -3 -4
         | 0.5 2 1 -4 1 -2 2
         | -4 2 -0.5 -1.5 -4 2 0.5
         | 2 2 -2 1 1.5 -3 2
         | 1 -0.5 -1 -1 3 2 1
        M#1: E8M0 pe_mask=0100 valid=32x2 repeat | 0.125 8 | 0.5 4 | 0.25 16 | 1 2 | 0.125 8
        S1: BF16 valid=2x64 repeat | 2 3 -3.5 0.5 0.75 | 1.5 -1.25 -0.75 2.5 -1.75
    run: BSTART.TMATMULMX E2M1X2; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 32, 2, 64; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0100 valid=32x2 repeat
         | 0xc3608800 0x420a7000
         | 41.6875 -6.8125
         | 0xc339a000 13.875
         | 33.125 30.25
         | 0x4310a400 0x40808000
  - name: BF16 by E5M2, 17 by 3 by 16, mask 0100
    given:
      tiles:
        U#1: BF16 shape=32x16 layout=CUBE_M32 pe_mask=0100 valid=17x16 repeat
         | 0.5 3 1.75 3 -1.25 1.25 -3.5
         | 0.75 -3.5 2.5 -1.5 -3.5 1.5 -1.75
         | -2.5 1.25 0.5 -3 1.75 0.5 0.75
         | 3 -2.5 1.5 -1.25 2 0.75 -0.5
         | -2.5 -2 -1.5 0.75 3.5 1.75 2
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 valid=16x3 repeat
         | 2 -3 3.5
         | -2 1.5 1.75
         | -3.5 0.5 -1.25
         | 0.75 -1.75 1.25
         | -2.5 -1.5 0.5
        N#1: E8M0 pe_mask=0100 | 1 4 0.25
    run: BSTART.TMATMULMX BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 17, 3, 16; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 valid=17x3 repeat
         | 6.125 -120 0x40ba8000
         | -9.0625 38.75 0xc11dc000
         | -9.875 73 0xbfc20000
         | 0xc20f4000 -4.75 0xc0260000
         | -1.3125 38.25 0.65625
  - name: BF16 by E1M2X2, 16 by 16 by 2, AB Shared, B transposed, mask 0100
    given:
      tiles:
        S1: BF16 valid=16x2 repeat | 3 -1.75 | 3 -3.5 | 2.5 -2 | 1.5 1.25 | 1.75 1.5
        S2: E1M2X2 valid=16x2 repeat
         | 1.75 1.5
         | 1.5 -1.75
         | -1.75 1.75
         | 0.5 1.75
         | -1.25 0.5
         | 1.75 -1.75
         | -1.75 -0.75
        S3: E8M0 valid=1x16 repeat | 16 4 8 0.25 2 0.125 1
    run: |
      BSTART.TMATMULMX BF16; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 16, 16, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOT mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=16x16 repeat
         | 42 30.25 -66.5 0xbec80000 -9.25 0x3f850000 -3.9375
         | 0 42.5 -91 0xbf940000 -11 0x3fb60000 -2.625
         | 22 29 -63 -0.5625 -8.25 0x3f7c0000 -2.875
         | 72 0.25 -3.5 0x3f3c0000 -2.5 0x3d600000 -3.5625
         | 85 0 -3.5 0.875 -2.875 0x3d600000 -4.1875
  - name: FP16 by FP16, 16 by 1 by 32, AB Shared, A transposed, mask 0010
    given:
      tiles:
        S1: FP16 valid=32x16 repeat
         | 0.5 -3 1.5 -3.5 -0.75
         | -2.5 -3 -1.5 -2 -3.5
         | 2.5 1.25 2 1.25 0.75
         | -0.5 -1.25 -3 0.75 -1.75
         | -2.5 1.5 1.75 1.75 -3
         | 0.5 3.5 -2 1.5 -1.25
         | -2.5 0.5 0.75 -3.5 -2
        S2: FP16 valid=32x1 repeat | 3 | 1.75 | 1.25 | -2 | 2.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 16, 1, 32; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 valid=16x1 repeat | -18.875 | 0.625 | 0xc1350000 | 0xc16d0000 | -68.5}}
  - name: E5M2 by FP16, 17 by 3 by 19, mask 1000
    given:
      tiles:
        U#1: E5M2 shape=32x20 layout=CUBE_M32 pe_mask=1000 valid=17x19 repeat
         | -0.5 0.5 3.5 0.75 -0.75 3.5 -0.75
         | -0.5 -1.75 -1.5 1.25 1.75 -2 -1.25
         | 1.5 -0.5 3.5 -2 2.5 -1.25 -3
         | -1.5 2.5 3 -1.25 3.5 -3 0.75
         | -2 -1.75 2.5 -1.75 1.5 -2 -2.5
        M#1: E8M0 pe_mask=1000 valid=17x1 repeat | 2 | 16 | 0.5 | 0.25 | 1
        N#1: FP16 shape=24x8 layout=CUBE_N8 pe_mask=1000 valid=19x3 repeat
         | -1.5 -2 -2
         | -0.75 -0.5 -2.5
         | -3.5 -3 -0.75
         | 1.75 -1.75 -3
         | -1.5 1.25 0.5
    run: BSTART.TMATMULMX E5M2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 17, 3, 19; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1000 valid=17x3 repeat
         | -74.875 -56.5 -36.625
         | 265 245 237
         | 0xc1290000 6.3125 4.84375
         | 0x40150000 1.625 0xc0ee8000
         | 11.9375 35.25 32.5625
  - name: E2M1X2 by E4M3, 1 by 16 by 32, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        S1: E2M1X2 valid=32x1 repeat | -1 | 4 | 2 | 1.5 | 2 | -0.5 | -1
        S2: E8M0 | 1
        S3: E4M3 valid=16x32 repeat
         | -2.5 -1.5 1.75 1.75 -2.5
         | -0.5 2 -1.75 1.5 0.5
         | 3 3 0.75 1.5 2
         | 0.5 3 1.5 2.5 3.5
         | 3.5 -1.25 0.75 1.25 0.75
         | -2.5 3.5 -3 -1.25 0.5
         | -1.75 -3.5 2 -0.75 -2
        S4: E8M0 valid=1x16 repeat | 2 4 1 0.5 16 0.25 8
    run: |
      BSTART.TMATMULMX E2M1X2; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | -52.25 68 73 39.375 558 0xc0560000 -387}}
  - name: E1M2X2 by E4M3, 8 by 1 by 32, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: E1M2X2 shape=32x32 layout=CUBE_M32 pe_mask=1110 valid=8x32 repeat
         | 1.75 -1.75 1.75 1.25 -1.75 1.5 -0.75
         | 1.75 1.25 -1.75 -1.5 -1.75 1.5 -1.75
         | -1.25 1.75 -0.5 0.5 1.75 -1.75 0.75
         | -1.75 -1.75 -1.75 0.75 1.75 -1.5 0.75
         | -1.75 1.75 1.75 1.75 -0.5 1.75 -0.5
        M#1: E8M0 pe_mask=1110 | 0.125 | 0.25 | 2 | 0.5 | 1 | 0.125 | 0.25 | 2
        S1: E4M3 valid=1x32 repeat | -1.25 2.5 -1.75 1.5 3
        S2: E8M0 | 4
    run: |
      BSTART.TMATMULMX E1M2X2; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 8, 1, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 | 2.46875 | -9.0625 | 67.5 | -21.875 | 60 | 2.46875 | -9.0625 | 67.5}}
  - name: FP16 by BF16, 16 by 2 by 16, B Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x16 layout=CUBE_M32 pe_mask=1100 valid=16x16 repeat
         | -2.5 1.75 -0.5 -3.5 -2.5 -1.25 -1.75
         | 3.5 -1.75 3 1.25 -3.5 1.25 -2
         | -1.5 -0.75 2.5 0.75 0.5 -0.75 -3
         | -1.5 -2 -1.75 -1.25 -1.5 2.5 -1.5
         | -0.5 -3.5 -3 0.75 2 -3 2
        S1: BF16 valid=2x16 repeat | 0.75 -1.25 2 -3.5 1.5 | -3 2 0.75 1.5 3
    run: BSTART.TMATMULMX FP16; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 16, 2, 16; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 valid=16x2 repeat
         | -5.5 0xc1570000
         | 41 0xc1818000
         | 15.625 0.4375
         | 12.5625 0xc1c98000
         | 0xc18f8000 9.25
  - name: E4M3 by E4M3, 1 by 16 by 16, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        S1: E4M3 valid=16x1 repeat | 1.5 | -1.75 | -3 | -0.5 | -2 | -1.25 | 2.5
        S2: E8M0 | 1
        S3: E4M3 valid=16x16 repeat
         | 2.5 1.75 -1.75 1.75 -3
         | 0.5 1.5 -0.75 3 3.5
         | 0.5 -1.5 2 -2 -0.5
         | 3 -0.75 2 1.5 -3.5
         | 2.5 -3 -0.75 1.25 -0.5
         | -1.25 -1.5 1.25 3.5 -2.5
         | -1.25 -1.75 -2 -3.5 -0.75
        S4: E8M0 valid=1x16 repeat | 0.125 4 0.25 0.5 8 2 16
    run: |
      BSTART.TMATMULMX E4M3; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 0x3f890000 -49.25 0xbf580000 1.03125 23 21.125 191}}
  - name: FP16 by E1M2X2, 8 by 16 by 2, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 valid=8x2 repeat | 1.5 -2 | -2.5 1.25 | 0.5 -1.5 | -3 0.5 | 3 3.5
        S1: E1M2X2 valid=16x2 repeat
         | 0.75 1.75
         | 1.75 -1.25
         | -1.75 1.75
         | 1.75 1.75
         | -1.75 -0.5
         | -0.75 1.75
         | 1.5 -0.5
        S2: E8M0 valid=1x16 repeat | 4 8 0.25 16 0.125 1 0.5
    run: |
      BSTART.TMATMULMX FP16; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 8, 16, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 valid=8x16 repeat
         | -9.5 41 0xbfc40000 -14 0xbe500000 -4.625 1.625
         | 1.25 -47.5 0x3fd20000 -35 0.46875 4.0625 -2.1875
         | -9 22 -0.875 -28 0xbc800000 -3 0.75
         | -5.5 -47 1.53125 -70 0.625 3.125 -2.375
         | 33.5 7 0.21875 182 -0.875 3.875 1.375
  - name: BF16 by FP16, 8 by 2 by 32, AB Shared, B transposed, mask 1111
    given:
      tiles:
        S1: BF16 valid=8x32 repeat
         | 1.75 0.75 2.5 -0.5 3 0.5 -1.25
         | -0.75 -1.25 3 -3 2.5 3.5 -1.5
         | 2 3.5 -0.75 1.5 -1.25 1.5 -3.5
         | 3.5 1.75 -0.75 3 2.5 -1.25 -2
         | -2 -2 -1.75 -1.75 -0.5 -1.5 0.5
        S2: FP16 valid=2x32 repeat | -3 -1.25 0.75 1.25 1.75 | 2.5 -0.5 3 2.5 0.5
    run: BSTART.TMATMULMX BF16; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 8, 2, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=8x2 repeat
         | -4.0625 44.375
         | -4.875 4.5
         | 3.6875 25.75
         | -0.1875 50.625
         | 5.875 -67
  - name: E4M3 by E2M1X2, 1 by 8 by 32, B Shared, B transposed, mask 1000
    given:
      tiles:
        U#1: E4M3 shape=32x32 layout=CUBE_M32 pe_mask=1000 valid=1x32 repeat | -3 2.5 2 -1.75 3.5 -1.5 -0.75
        M#1: E8M0 pe_mask=1000 | 0.25
        S1: E2M1X2 valid=8x32 repeat
         | -2 -4 3 -4 -1.5
         | -2 1 2 3 -3
         | 2 -0.5 4 -2 -0.5
         | 1 2 1 2 -1.5
         | 1 -2 1.5 0.5 2
         | -1 -2 -1 2 -1
         | -0.5 -2 1 1.5 3
        S2: E8M0 | 1 16 0.25 4 0.125 2 8 1
    run: |
      BSTART.TMATMULMX E4M3; B.DATR E2M1X2, Zero; B.FPATR TransB; C.B.DIMI 1, 8, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1000 | 0xc0d10000 -15 0xbf660000 2.875 0 1.375 8 0xc0d10000}}
  - name: E4M3 by BF16, 32 by 1 by 2, AB Shared, AB transposed, mask 1110
    given: {tiles: {S1: E4M3 valid=2x32 repeat | 0.75 -3.5 -2 1.75 1.75 | -2.5 -0.75 -3.5 3 1.5, S2: E8M0 valid=32x1 repeat | 0.25 | 0.125 | 2 | 16 | 8, S3: BF16 | 2 2.5}}
    run: |
      BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR TransA, TransB; C.B.DIMI 32, 1, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -1.1875 | 0xbf8e0000 | -25.5 | 176 | 58}}
  - name: E5M2 by E1M2X2, 1 by 16 by 11, mask 1111
    given:
      tiles:
        T#1: E8M0 valid=1x16 repeat | 2 8 0.5 4 16 0.25 0.125
        U#1: E5M2 shape=16x16 layout=CUBE_M16 | -2 3.5 0.5 1.25 3 1.75 -0.75 -2 3.5 0.5 1.25
        M#1: E8M0 | 2
        N#1: E1M2X2 shape=32x16 layout=CUBE_N8 valid=11x16 repeat
         | -1.75 -1.5 0.75 -1.75 1.75 0.75 -0.5
         | -0.5 -1.5 0.75 -1.75 0.5 -1.75 -1.25
         | -1.75 1.75 0.5 -1.5 0.75 -1.75 -1.75
         | 1.25 1.75 1.75 -1.75 -1.75 1.25 1.25
         | -1.75 1.75 1.5 1.75 -1.75 -1.75 1.75
    run: BSTART.TMATMULMX E5M2; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 16, 11; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -2.75 99 15.625 -52 -398 -0.8125 2.6875}}
  - name: BF16 by E5M2, 9 by 3 by 3, mask 0001
    given:
      tiles:
        U#1: BF16 shape=32x4 layout=CUBE_M32 pe_mask=0001 valid=9x3 repeat
         | 3.5 -3 -1.25
         | -1.75 2.5 0.75
         | -1.75 2.5 -0.5
         | 1.5 0.5 -3.5
         | -3 1.25 -1.5
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0001 | -0.5 1.5 -1.25 | 2 2.5 -3.5 | -0.75 1.75 -3
        N#1: E8M0 pe_mask=0001 | 0.5 0.125 0.25
    run: BSTART.TMATMULMX BF16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 9, 3, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0001 valid=9x3 repeat
         | 0xc05a0000 0xbf0e0000 2.46875
         | 2.65625 0x3f1e0000 0xc00d0000
         | 3.125 0.34375 0xbfa20000
         | 1.4375 0xbea80000 1.71875
         | 2.5625 -0.5 0.96875
  - name: E1M2X2 by E4M3, 2 by 2 by 16, AB Shared, A transposed, mask 1111
    given:
      tiles:
        S1: E1M2X2 valid=16x2 repeat
         | -1.75 -1.5
         | -1.75 -1.25
         | -1.75 -0.75
         | 1.75 0.75
         | -1.75 1.75
         | 1.75 1.75
         | 1.25 0.5
        S2: E8M0 | 0.5 | 2
        S3: E4M3 valid=16x2 repeat | 3 -1.75 | 0.75 -2.5 | 1.75 1.25 | -3.5 -1.25 | -1.5 0.5
        S4: E8M0 | 4 8
    run: |
      BSTART.TMATMULMX E1M2X2; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 2, 2, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2.5 -3 | -1 -47}}
  - name: FP16 by E2M1X2, 17 by 1 by 3, mask 1000
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1000 valid=17x3 repeat
         | 3.5 1.75 3.5
         | 1.5 -1.75 -1.5
         | 0.5 -2.5 -3
         | 0.75 -2 -1.25
         | -0.5 0.75 2.5
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | -1 | -1 | -0.5
        N#1: E8M0 pe_mask=1000 | 4
    run: BSTART.TMATMULMX FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 17, 1, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 valid=17x1 repeat | -28 | 4 | 14 | 7.5 | -6}}
  - name: E2M1X2 by FP16, 1 by 4 by 11, mask 0010
    given:
      tiles:
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | -0.5 1 -3 2 1.5 4 2 -0.5 1 -3 2
        M#1: E8M0 pe_mask=0010 | 0.25
        N#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=0010 valid=11x4 repeat
         | -2 1.25 -0.75 1.25
         | -1.75 -2.5 -1.75 -3.5
         | -2.5 -1.75 3 1.25
         | -2.5 -1.5 -3.5 3
         | -0.5 0.5 -0.75 2
    run: BSTART.TMATMULMX E2M1X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 1, 4, 11; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -3.5625 0.0625 -7.3125 -0.5}}
  - name: E5M2 by FP16, 16 by 1 by 1, AB Shared, A transposed, mask 1110
    given: {tiles: {S1: E5M2 valid=1x16 repeat | -1.5 -0.75 2 -0.5 3.5, S2: E8M0 valid=16x1 repeat | 16 | 0.5 | 8 | 0.125 | 4, S3: FP16 | 0.5}}
    run: |
      BSTART.TMATMULMX E5M2; B.DATR FP16, Zero; B.FPATR TransA; C.B.DIMI 16, 1, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -12 | -0.1875 | 8 | 0xbd000000 | 7}}
  - name: E1M2X2 by FP16, 16 by 2 by 2, AB Shared, B transposed, mask 1111
    given:
      tiles:
        S1: E1M2X2 valid=16x2 repeat | -1.75 1.5 | 1.75 1.5 | 1.25 1.75 | 1.75 -0.75 | 1.75 -0.75
        S2: E8M0 valid=16x1 repeat | 8 | 0.25 | 2 | 0.5 | 16
        S3: FP16 | 3 2.5 | 0.5 -1.25
    run: |
      BSTART.TMATMULMX E1M2X2; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 16, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x2 repeat
         | -12 -22
         | 2.25 -0.25
         | 16.25 -3.125
         | 1.6875 0.90625
         | 54 29
  - name: BF16 by BF16, 2 by 4 by 8, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        S1: BF16
         | 0x402b 2.0625
         | -0.4375 0x4045
         | 0.46875 0xbf3e
         | -3.8125 -1.18
         | 0xbea4 0.31
         | 0xc017 -1.305
         | -0.996 7.53125
         | 0x402b 2.0625
        S2: BF16 valid=4x8 repeat
         | 5.34375 0.387 -0.385 0.78125 0xbfe6
         | 1.07 0.316 0xc01b 0xc0e7 -1.63
         | 0x4055 0xc0b1 0.262 0x3f6c -0.396
         | 0xbeec -0.324 1.625 0.65625 -6.9375
    run: BSTART.TMATMULMX BF16; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 8; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110
         | 0xc01fbbc0 0x41a28da8 0x40ccece0 0x40a49fa0
         | 0x40c545a0 0x410faa90 0xc2641abd 0xc0924f00
  - name: BF16 by E2M1X2, 1 by 16 by 2, AB Shared, A transposed, mask 0001
    given:
      tiles:
        S1: BF16 | -0.5 | 1.75
        S2: E2M1X2 valid=2x16 repeat | -4 1 0.5 -3 -2 -0.5 -1.5 | 2 2 2 1.5 1 -2 -2
        S3: E8M0 valid=1x16 repeat | 8 1 4 0.25 0.5 16 0.125
    run: |
      BSTART.TMATMULMX BF16; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 1, 16, 2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOT mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 44 3 13 1.03125 1.375 -52 0xbeb00000}}
  - name: E4M3 by E4M3, 1 by 5 by 11, mask 1111
    given:
      tiles:
        T#1: E8M0 | 16 4 0.5 8 1
        U#1: E4M3 shape=16x16 layout=CUBE_M16 | -1.75 0.5 3.5 -1.5 2 -1.25 3 -1.75 0.5 3.5 -1.5
        M#1: E8M0 | 0.25
        N#1: E4M3 shape=16x8 layout=CUBE_N8 valid=11x5 repeat
         | 2 -1.25 -3 -1.75 -2.5
         | -3.5 -2 -2.5 3 1.5
         | -1.5 -1.25 3 -1.75 -2
         | 1.25 3.5 -1.5 0.5 -0.5
         | -2.5 0.75 -0.75 0.75 0.5
    run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 5, 11; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | -155.5 -2.9375 0x3f6c0000 37.875 4.0625}}
  - name: E1M2X2 by E5M2, 8 by 2 by 4, AB Shared, AB transposed, mask 0001
    given:
      tiles:
        S1: E1M2X2 valid=4x8 repeat
         | 1.75 -0.5 -0.75 -0.5 -1.75
         | 1.75 -1.25 -1.75 1.75 -0.75
         | -1.75 1.5 -1.75 -1.75 -1.75
         | -0.5 1.75 -1.5 -1.75 -1.75
        S2: E8M0 | 4 | 2 | 0.25 | 0.5 | 0.125 | 4 | 2 | 0.25
        S3: E5M2 | -0.5 -0.75 -1.5 -1.75 | -2.5 -1.25 -3.5 3
        S4: E8M0 | 2 4
    run: |
      BSTART.TMATMULMX E1M2X2; B.DATR E5M2, Zero; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOS S4, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=8x2 repeat
         | 10.5 -31
         | -16.5 22.5
         | 3.46875 5.6875
         | 4.625 -0.125
         | 1.78125 3.09375
  - name: E5M2 by E4M3, 2 by 1 by 4, B Shared, mask 0010
    given:
      tiles:
        U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 6 1.25 0.875 -7 | -0.75 3.5 0.625 -0.625
        M#1: E8M0 pe_mask=0010 | 8 | 0.25
        S1: E4M3 | -1.75 | 1.125 | 2.75 | -2.25
        S2: E8M0 | 2
    run: |
      BSTART.TMATMULMX E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 2, 1, 4; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 | 145 | 4.1875}}
  - name: E4M3 by E1M2X2, 1 by 1 by 3, mask 1000
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 | 2
        U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1000 | -2.25 -1 -3
        M#1: E8M0 pe_mask=1000 | 16
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1000 | -0.75 | 1.75 | -1.75
    run: BSTART.TMATMULMX E4M3; B.DATR E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | 166}}
  - name: E4M3 by E5M2, 1 by 8 by 2, AB Shared, A transposed, mask 1111
    given:
      tiles:
        S1: E4M3 | -0.625 | 3.25
        S2: E8M0 | 2
        S3: E5M2
         | 0.5 0.625 0.3125 1.75 1.5 7 -1.25 0.5
         | 0.5 6 -5 2.5 -0.625 0.375 7 0.5
        S4: E8M0 | 2 8 1 0.125 0.5 0.25 16 2
    run: |
      BSTART.TMATMULMX E4M3; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 1, 8, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x8 layout=CUBE_M16 | 5.25 305.75 0xc2039000 0x3fe10000 0xc03e0000 0xbfca0000 753 5.25}}
  - name: E5M2 by E2M1X2, 1 by 2 by 1, AB Shared, AB transposed, mask 1111
    given: {tiles: {S1: E5M2 | -5, S2: E8M0 | 2, S3: E2M1X2 | 3 | 1.5, S4: E8M0 | 0.5 16}}
    run: |
      BSTART.TMATMULMX E5M2; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -15 -240}}
  - name: FP16 by FP16, 1 by 3 by 5, mask 0001
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=0001 | 7.395 -0.5923 -0.8105 -2.691 -0.927
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | -4.34 1.598 -1.602
         | -1.962 -0.5977 -0.3225
         | -0.4854 -6.566 0x47cc
         | -0.465 1.834 0xbf30
         | 1.134 3.568 -2.285
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 5; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0001 | 0xc1f2ad7a 9.24728 0xc1304824}}
  - name: FP16 by E4M3, 1 by 4 by 4, AB Shared, AB transposed, mask 1100
    given:
      tiles:
        S1: FP16 | 1.073 | 0.378 | -0.779 | -0.8896
        S2: E4M3
         | -0.3125 1.625 1.625 1.375
         | 0.5 0.5 -2.5 0.75
         | 2.5 -0.5 0.3125 3
         | 2.75 0.46875 0.46875 -4
        S3: E8M0 | 4 1 0.25 0.5
    run: |
      BSTART.TMATMULMX FP16; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOT mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc10d7200 0x40005800 0xbdd61c00 0x404a4ea0}}
  - name: E4M3 by FP16, 1 by 2 by 4, AB Shared, B transposed, mask 1000
    given:
      tiles:
        S1: E4M3 | -2 0.46875 0xad -5
        S2: E8M0 | 4
        S3: FP16
         | 0.3445 -1.397 -0.8296 2.338
         | -3.695 -7.004 -0.3608 -0.6665
    run: |
      BSTART.TMATMULMX E4M3; B.DATR FP16, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 4; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc24b24b0 0x41f2c5e0}}
  - name: FP16 by E5M2, 1 by 2 by 4, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -3.807 -1.673 -0.855 -2.215
        M#1: E5M2 shape=16x8 layout=CUBE_N8 pe_mask=0100 | -3 -1 | -3.5 -1.75 | 0.375 2.5 | -7 0.5
        N#1: E8M0 pe_mask=0100 | 0.25 4
    run: BSTART.TMATMULMX FP16; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 2, 4; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x4101d530 0x415f5000}}
  - name: E2M1X2 by E2M1X2, 2 by 2 by 2, AB Shared, B transposed, mask 0100
    given: {tiles: {S1: E2M1X2 | -0.5 -1.5 | -6 -3, S2: E8M0 | 0.5 | 1, S3: E2M1X2 | 3 -4 | -3 3, S4: E8M0 | 0.125 0.5}}
    run: |
      BSTART.TMATMULMX E2M1X2; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0.28125 -0.75 | -0.75 4.5}}
  - name: BF16 by E4M3, 1 by 2 by 2, B Shared, B transposed, mask 0100
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 6.65625 -1.77, S1: E4M3 | 0xad 5 | 0.40625 -6.5, S2: E8M0 | 16 0.25}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc3392400 0x4063b400}}
  - name: E1M2X2 by BF16, 1 by 2 by 2, AB Shared, mask 0100
    given: {tiles: {S1: E1M2X2 | 1.5 -1, S2: E8M0 | 4, S3: BF16 | 0x404d 0x3f24 | 0x3f8a -0.535}}
    run: |
      BSTART.TMATMULMX E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x416e8000 0x40bf8000}}
  - name: E5M2 by E5M2, 1 by 2 by 2, AB Shared, B transposed, mask 1100
    given: {tiles: {S1: E5M2 | -0.4375 -1.25, S2: E8M0 | 16, S3: E5M2 | 1.5 4 | -4 0.875, S4: E8M0 | 4 16}}
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -362 168}}
