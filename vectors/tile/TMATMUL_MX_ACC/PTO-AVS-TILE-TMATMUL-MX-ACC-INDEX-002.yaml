id: PTO-AVS-TILE-TMATMUL-MX-ACC-INDEX-002
summary: "TMATMUL_MX_ACC: accumulator register"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
rule: C is read, and its register's number may not equal the code of the result's hand
given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 0.75 1.25}}
run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: the result in C's hand
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 2 1.5}}
  expect: {tiles: {U#2: &tile1 FP32 shape=16x4 layout=CUBE_M16 | 1.875 1.0625 -0.0625}}
- name: C is the result to be
  breaks: source-allocated
- name: T#1 to hand U
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 2 1.5}}
  run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile1}}
- name: T#1 to hand T
  tags: [absolute-tiles, version-specific]
  breaks: accumulator-not-result-hand
  given: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 2 1.5}}
  run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
