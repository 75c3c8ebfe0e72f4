id: PTO-AVS-BLOCK-TMATMUL-ACC-INDEX-021
summary: "TMATMUL_ACC: accumulator register"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
rule: C is read, and its register's number may not equal the code of the result's hand
given:
  tiles:
    T#1: FP32 shape=16x4 layout=CUBE_M16 | -1.75 -2.5 1.5
    M#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5
    N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 -0.75 -1.5
cases:
- name: T#1 to hand U
  tags: [numeric-profile]
  run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -6.125 0.125 6.75}}
- name: T#1 to hand T
  tags: [absolute-tiles, version-specific]
  breaks: accumulator-not-result-hand
  run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {fault: TileLegality}
