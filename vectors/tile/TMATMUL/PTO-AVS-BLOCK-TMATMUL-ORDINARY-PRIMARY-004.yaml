id: PTO-AVS-BLOCK-TMATMUL-ORDINARY-PRIMARY-004
summary: "TMATMUL: cube layouts"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: A and C are in one M layout that holds M rows, and B is in N8
breaks: cube-source-layout
run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: A in RowMajor
  given: {tiles: {U#1: U8 | 36, M#1: U8 shape=16x8 layout=CUBE_N8 | 34}}
- name: B in RowMajor
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 36, M#1: U8 | 34}}
