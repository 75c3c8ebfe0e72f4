id: PTO-AVS-BLOCK-TMATMUL-ACC-TYPES-022
summary: "TMATMUL_ACC: types, operand shapes"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP16
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 3 | 0.5 -1.75
    run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.125 2.8125}}
  - name: ordinary S8
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 29 5, M#1: S8 shape=16x8 layout=CUBE_M16 | 3 38, N#1: S8 shape=16x8 layout=CUBE_N8 | 31 12 | 25 27}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 1072 1067}}
  - name: ordinary U8
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 47 46, M#1: U8 shape=16x8 layout=CUBE_M16 | 30 31, N#1: U8 shape=16x8 layout=CUBE_N8 | 55 51 | 28 56}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 2565 3312}}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the third source of another type, in HiF8
    breaks: role-type
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 2 1.25 | -1.75 -0.75 -3.5
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 1.5 0.75 | 2 -0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 0x12 0.09375 0x0c | 0x14 0.0625 0x96
    run: BSTART.TMATMUL.ACC HiF8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality}
