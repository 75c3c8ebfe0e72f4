id: PTO-AVS-TILE-MATRIX-SOURCE-DESC-001
summary: "TMATMUL: operand shapes, cube layouts, right types"
instruction: TMATMUL
origin: avs fill, with the model's results
given: {tiles: {M#1: E2M3 shape=16x8 layout=CUBE_N8 | 3.5 3 -1.5 | -0.5 -2.5 -0.75}}
run: BSTART.TMATMUL E2M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  cases:
  - name: the first source of another type, in S4X2
    breaks: role-type
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 4 | 1.5 2, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 5 6 | 6 3 2}}
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source with another valid row, in E4M3
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.75 2.5 | 2 -0.75 | 2 -0.75, M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.5 -0.75 2.5 | -2 1.75 3.5}}
    run: BSTART.TMATMUL E4M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source with another valid column, in E2M3
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.75 -0.5 -0.5 | -1.25 1.5 1.5}}
  - name: the first source with a valid column fewer, in E2M3
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 pad=0.125 | 0.75 | -1.25}}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: U8 | 56, M#1: U8 shape=16x8 layout=CUBE_N8 | 37}}
  - name: B in RowMajor
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 56, M#1: U8 | 37}}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  cases:
  - name: E8M0 on the left
    given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 0.125, M#1: FP32 shape=4x8 layout=CUBE_N8 | 3}}
    run: BSTART.TMATMUL E8M0; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: U32 on the left
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 4, M#1: U16 shape=8x8 layout=CUBE_N8 | 48}}
    run: BSTART.TMATMUL U32; B.DATR U16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
