id: PTO-AVS-BLOCK-TMATMUL-ACC-CAP-001
summary: "B.FPATR: publication"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: Only a conversion frees the result from C's capacity
given: {tiles: {M#1: S8 shape=16x8 layout=CUBE_M16 | 1}}
cases:
- name: a larger converted result
  given:
    a0: 0x3f000000
    flags: divide-by-zero
    tiles:
      U#1: S32 shape=16x10 layout=CUBE_M16 | 3 -90 300 1 2 4 5 6 7
      N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x9 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, RowMax, GroupMax; C.B.DIMI 1, 9, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    flags: divide-by-zero overflow inexact
    tiles:
      T#1: S8 shape=16x16 capacity=1024 layout=CUBE_M16 | 2 -45 -106 0 1 2 2 3 4
      U#2: S32 | 300
      M#2: S32 shape=32x2 | 300 7
- name: a larger result of ReLU
  breaks: result-has-accumulator-capacity
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -1 2, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR ReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {fault: TileLegality}
