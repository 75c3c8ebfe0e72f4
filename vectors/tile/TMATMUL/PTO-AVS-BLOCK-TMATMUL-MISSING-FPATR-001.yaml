id: PTO-AVS-BLOCK-TMATMUL-MISSING-FPATR-001
summary: "TMATMUL: matrix header"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 46, M#1: U8 shape=16x8 layout=CUBE_N8 | 6}}
cases:
- name: no B.FPATR
  breaks: fpatr-given
  run: BSTART.TMATMUL U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {fault: BundleControl}
- name: no B.FPATR, for no PE
  run: BSTART.TMATMUL U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
  expect: {}
