id: PTO-AVS-BLOCK-TMATMUL-ACC-SHAPE-001
summary: "TMATMUL_ACC: operand shapes"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: role-region
expect: {fault: TileLegality}
cases:
- name: the third source with another valid row, in U8
  given:
    tiles:
      U#1: U32 shape=16x4 layout=CUBE_M16 | 45 22 34 | 9 27 11
      M#1: U8 shape=16x8 layout=CUBE_M16 | 53 58 | 14 26
      N#1: U8 shape=16x8 layout=CUBE_N8 | 5 42 37 | 40 55 10 | 40 55 10
  run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- name: the third source with another valid column, in S8
  given:
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 50 4 30 | 47 49 23
      M#1: S8 shape=16x8 layout=CUBE_M16 | 9 26 | 30 51
      N#1: S8 shape=16x8 layout=CUBE_N8 | 58 6 43 43 | 22 13 24 24
  run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- name: the third source with a valid column fewer, in E2M3
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.75 3 | -1.5 -1.25 0.75
      M#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.75 0.5 | 2.5 3
      N#1: E2M3 shape=16x8 layout=CUBE_N8 pad=0.125 | -2.5 0.5 | -1.5 1.75
  run: BSTART.TMATMUL.ACC E2M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
