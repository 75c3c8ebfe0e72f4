id: PTO-AVS-BLOCK-TMATMUL-PRESENCE-001
summary: "BSTART.TMATMUL: right type code"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: Type code 0 in B.DATR is FP64. Only code 31, or no B.DATR, inherits
given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.5 1.25 | -3 2.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.25 -1.5 -0.5 | 1.75 3.5 2}}
expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 2.8125 3.625 2.25 | 0.625 13.25 6.5}}
cases:
- name: no B.DATR
  tags: [numeric-profile]
  run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- name: B.DATR FP32
  tags: [numeric-profile]
  run: BSTART.TMATMUL FP32; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- name: code 31
  tags: [numeric-profile, version-specific]
  run: BSTART.TMATMUL FP32; B.DATR Zero; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- name: code 0
  breaks: type-accepted
  run: BSTART.TMATMUL FP32; B.DATR FP64, Zero; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {fault: TileLegality}
