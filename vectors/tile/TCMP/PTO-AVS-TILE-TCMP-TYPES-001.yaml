id: PTO-AVS-TILE-TCMP-TYPES-001
summary: "TCMP: types"
instruction: TCMP
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-0.75 2]}
      U#1: {dtype: FP64, rows: [0.75 3.5]}
  run: |
    BSTART.VEC TCMP, FP64
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 2], rows: [1 1], pad: 0}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-1.25 1.5]}
      U#1: {dtype: FP32, rows: [-2.5 -3.5]}
  run: |
    BSTART.VEC TCMP, FP32
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 2], rows: [1 1], pad: 0}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-2 3.5]}
      U#1: {dtype: TF32, rows: [-1.5 -3]}
  run: |
    BSTART.VEC TCMP, TF32
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 2], rows: [0 1], pad: 0}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-2 2.5]}
      U#1: {dtype: HF32, rows: [-1.25 -0.5]}
  run: |
    BSTART.VEC TCMP, HF32
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 2], rows: [1 0], pad: 0}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [3 -1.25]}
      U#1: {dtype: FP16, rows: [-3.5 1.25]}
  run: |
    BSTART.VEC TCMP, FP16
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 2], rows: [0 1], pad: 0}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.25 -2.5]}
      U#1: {dtype: BF16, rows: [-3.5 -2]}
  run: |
    BSTART.VEC TCMP, BF16
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 2], rows: [1 0], pad: 0}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [0.5 0.75]}
      U#1: {dtype: HiF8, rows: [3.5 -1.75]}
  run: |
    BSTART.VEC TCMP, HiF8
    B.DATR Zero, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1.75 -0.75]}
      U#1: {dtype: E4M3, rows: [2.5 -1.75]}
  run: |
    BSTART.VEC TCMP, E4M3
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [64, 2], rows: [0 1], pad: 0}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-0.5 2]}
      U#1: {dtype: E5M2, rows: [-0.75 -3.5]}
  run: |
    BSTART.VEC TCMP, E5M2
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [64, 2], rows: [1 1], pad: 0}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-1.5 3.5]}
      U#1: {dtype: E3M2, rows: [-1.75 3.5]}
  run: |
    BSTART.VEC TCMP, E3M2
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M3 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [-3 1.75]}
      U#1: {dtype: E2M3, rows: [-1.25 0.5]}
  run: |
    BSTART.VEC TCMP, E2M3
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M1X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1 -2]}
      U#1: {dtype: E2M1X2, rows: [-2 -2]}
  run: |
    BSTART.VEC TCMP, E2M1X2
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: E1M2X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -1.75]}
      U#1: {dtype: E1M2X2, rows: [1.75 -1.25]}
  run: |
    BSTART.VEC TCMP, E1M2X2
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: E8M0 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [2 4]}
      U#1: {dtype: E8M0, rows: [0.5 2]}
  run: |
    BSTART.VEC TCMP, E8M0
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [-1.75 0.75]}
      U#1: {dtype: HiF4X2, rows: [0.5 1.75]}
  run: |
    BSTART.VEC TCMP, HiF4X2
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-5 -14]}
      U#1: {dtype: S64, rows: [-11 -15]}
  run: |
    BSTART.VEC TCMP, S64
    B.DATR Zero, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 2], rows: [0 0], pad: 0}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-32 49]}
      U#1: {dtype: S32, rows: [51 40]}
  run: |
    BSTART.VEC TCMP, S32
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 2], rows: [0 1], pad: 0}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-51 -15]}
      U#1: {dtype: S16, rows: [33 -45]}
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 2], rows: [0 1], pad: 0}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [23 -45]}
      U#1: {dtype: S8, rows: [-27 -8]}
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [64, 2], rows: [0 1], pad: 0}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [4 -2]}
      U#1: {dtype: S4X2, rows: [3 -4]}
  run: |
    BSTART.VEC TCMP, S4X2
    B.DATR Zero, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [24 5]}
      U#1: {dtype: U64, rows: [3 28]}
  run: |
    BSTART.VEC TCMP, U64
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 2], rows: [1 0], pad: 0}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [49 53]}
      U#1: {dtype: U32, rows: [54 6]}
  run: |
    BSTART.VEC TCMP, U32
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 2], rows: [0 1], pad: 0}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [20 12]}
      U#1: {dtype: U16, rows: [28 54]}
  run: |
    BSTART.VEC TCMP, U16
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 2], rows: [0 0], pad: 0}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [6 3]}
      U#1: {dtype: U8, rows: [14 17]}
  run: |
    BSTART.VEC TCMP, U8
    B.DATR Zero, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [64, 2], rows: [1 1], pad: 0}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [8 13]}
      U#1: {dtype: U4X2, rows: [14 8]}
  run: |
    BSTART.VEC TCMP, U4X2
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
