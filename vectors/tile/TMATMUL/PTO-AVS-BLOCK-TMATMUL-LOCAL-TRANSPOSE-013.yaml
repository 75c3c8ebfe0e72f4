id: PTO-AVS-BLOCK-TMATMUL-LOCAL-TRANSPOSE-013
summary: "TMATMUL: matrix header"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 8, M#1: U8 shape=16x8 layout=CUBE_N8 | 35}}
expect: {fault: TileLegality}
cases:
- name: TransA of a local A
  breaks: transposed-left-shared
  run: BSTART.TMATMUL U8; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: TransB of a local B
  breaks: transposed-right-shared
  run: BSTART.TMATMUL U8; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
