id: PTO-AVS-TILE-TESTMATRIXNUMERICCONTRACTLEGALITY-BOUNDARY-001
summary: "TMATMUL: operand shapes, cube layouts, right types"
instruction: TMATMUL
origin: avs fill, with the model's results
given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 2 -0.5 | 0.75 1.5 2.5}}
run: BSTART.TMATMUL FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  cases:
  - name: the first source of another type, in S8
    breaks: role-type
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 1e-6 0.875 | 1 2.25, M#1: S8 shape=16x8 layout=CUBE_N8 | 8 43 29 | 24 40 27}}
    run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source with another valid row, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -4 -3 | -2 2 | -2 2, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 1 -1 | 2 0.5 4}}
    run: BSTART.TMATMUL E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source with another valid column, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -1.75 -1.75 | -1.25 3 3}}
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 pad=6e-8 | 1.5 | -1.25}}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: U8 | 20, M#1: U8 shape=16x8 layout=CUBE_N8 | 5}}
  - name: B in RowMajor
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 20, M#1: U8 | 5}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E8M0 on the left
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 4, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMUL E8M0; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 25, M#1: U16 shape=8x8 layout=CUBE_N8 | 24}}
    run: BSTART.TMATMUL U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
