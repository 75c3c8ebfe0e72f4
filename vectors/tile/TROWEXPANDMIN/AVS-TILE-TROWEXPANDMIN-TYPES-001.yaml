id: AVS-TILE-TROWEXPANDMIN-TYPES-001
summary: "TROWEXPANDMIN: types"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.75 2.5]}
      U#1: {dtype: FP64, rows: [-3]}
  run: |
    BSTART.SFU TROWEXPANDMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [-3 -3]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-2.5 -2]}
      U#1: {dtype: FP32, rows: [-2.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [-2.5 -2.5]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-1.25 -0.5]}
      U#1: {dtype: TF32, rows: [-1.75]}
  run: |
    BSTART.SFU TROWEXPANDMIN, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [-1.75 -1.75]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0.5 3]}
      U#1: {dtype: HF32, rows: [-0.75]}
  run: |
    BSTART.SFU TROWEXPANDMIN, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-0.75 -0.75]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-1.5 -2]}
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [-1.5 -2]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [3 0.5]}
      U#1: {dtype: BF16, rows: [2.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [2.5 0.5]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.25 0.75]}
      U#1: {dtype: HiF8, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1.25 -1.75]}
      U#1: {dtype: E4M3, rows: [1.25]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [-1.25 -1.75]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [3 -0.5]}
      U#1: {dtype: E5M2, rows: [1.25]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [1.25 -0.5]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-0.75 1.75]}
      U#1: {dtype: E3M2, rows: [3.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E3M2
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
      T#1: {dtype: E2M3, rows: [-2.5 -1.25]}
      U#1: {dtype: E2M3, rows: [3.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-1 2]}
      U#1: {dtype: E2M1X2, rows: [2]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E2M1X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E1M2X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [-0.5 -0.75]}
      U#1: {dtype: E1M2X2, rows: [1.75]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E1M2X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E8M0 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [2 4]}
      U#1: {dtype: E8M0, rows: [4]}
  run: |
    BSTART.SFU TROWEXPANDMIN, E8M0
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
      T#1: {dtype: HiF4X2, rows: [-1.5 1.75]}
      U#1: {dtype: HiF4X2, rows: [1.75]}
  run: |
    BSTART.SFU TROWEXPANDMIN, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [13 -4]}
      U#1: {dtype: S64, rows: [-52]}
  run: |
    BSTART.SFU TROWEXPANDMIN, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [-52 -52]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-36 -48]}
      U#1: {dtype: S32, rows: [51]}
  run: |
    BSTART.SFU TROWEXPANDMIN, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-36 -48]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-23 -37]}
      U#1: {dtype: S16, rows: [-30]}
  run: |
    BSTART.SFU TROWEXPANDMIN, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-30 -37]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-6 40]}
      U#1: {dtype: S8, rows: [54]}
  run: |
    BSTART.SFU TROWEXPANDMIN, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-6 40]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-5 -2]}
      U#1: {dtype: S4X2, rows: [6]}
  run: |
    BSTART.SFU TROWEXPANDMIN, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [14 3]}
      U#1: {dtype: U64, rows: [24]}
  run: |
    BSTART.SFU TROWEXPANDMIN, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [14 3]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [37 48]}
      U#1: {dtype: U32, rows: [50]}
  run: |
    BSTART.SFU TROWEXPANDMIN, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [37 48]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [8 46]}
      U#1: {dtype: U16, rows: [3]}
  run: |
    BSTART.SFU TROWEXPANDMIN, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [3 3]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [36 59]}
      U#1: {dtype: U8, rows: [55]}
  run: |
    BSTART.SFU TROWEXPANDMIN, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [36 55]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [10 9]}
      U#1: {dtype: U4X2, rows: [14]}
  run: |
    BSTART.SFU TROWEXPANDMIN, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
