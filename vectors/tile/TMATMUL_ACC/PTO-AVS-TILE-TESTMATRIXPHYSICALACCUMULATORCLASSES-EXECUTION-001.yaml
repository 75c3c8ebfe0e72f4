id: PTO-AVS-TILE-TESTMATRIXPHYSICALACCUMULATORCLASSES-EXECUTION-001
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
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 1.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 -0.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 1.75 | 3.5 3
    run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3.125 -6}}
  - name: ordinary S8
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 4 49, M#1: S8 shape=16x8 layout=CUBE_M16 | 49 4, N#1: S8 shape=16x8 layout=CUBE_N8 | 5 26 | 31 7}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 373 1351}}
  - name: ordinary U8
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 43 58, M#1: U8 shape=16x8 layout=CUBE_M16 | 55 59, N#1: U8 shape=16x8 layout=CUBE_N8 | 22 47 | 8 30}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 1725 4413}}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the third source of another type, in FP16
    breaks: role-type
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -0.75 0.5 | -3.5 2 -2.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 -3 | 1.25 2.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -0.125 -0.5 -128 | -8 0xbd00 0.00049
    run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality}
