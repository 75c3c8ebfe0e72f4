id: PTO-AVS-BLOCK-TMATMUL-DEFAULT-001
summary: "BSTART.TMATMUL: product defaults"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: An omitted dimension is 1, and without B.DATR the right input has the left one's type
cases:
- name: no M
  tags: [default-dimensions]
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 26 59, M#1: U8 shape=16x8 layout=CUBE_N8 | 4 45 | 2 5}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 222 1465}}
- name: no N
  tags: [default-dimensions]
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 52 25 | 3 12, M#1: U8 shape=16x8 layout=CUBE_N8 | 38 | 54}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 3326 | 762}}
- name: no K
  tags: [default-dimensions]
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 31 | 18, M#1: U8 shape=16x8 layout=CUBE_N8 | 53 10}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 1643 310 | 954 180}}
- name: no dimension
  tags: [default-dimensions]
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 20, M#1: U8 shape=16x8 layout=CUBE_N8 | 54}}
  run: BSTART.TMATMUL U8; B.FPATR; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 1080}}
- name: two types
  breaks: role-type
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3, M#1: FP32 shape=4x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {fault: TileLegality}
