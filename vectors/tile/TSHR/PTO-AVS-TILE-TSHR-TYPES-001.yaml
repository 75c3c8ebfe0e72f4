id: PTO-AVS-TILE-TSHR-TYPES-001
summary: "TSHR: types"
instruction: TSHR
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.75 -2.5]}
      U#1: {dtype: FP64, rows: [-1.5 -3]}
  run: |
    BSTART.VEC TSHR, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: FP32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2.5 3]}
      U#1: {dtype: FP32, rows: [0.5 -2]}
  run: |
    BSTART.VEC TSHR, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: TF32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-0.75 -0.5]}
      U#1: {dtype: TF32, rows: [-3.5 -1.5]}
  run: |
    BSTART.VEC TSHR, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HF32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-2.5 1.25]}
      U#1: {dtype: HF32, rows: [-2 1.75]}
  run: |
    BSTART.VEC TSHR, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: FP16 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP16, rows: [3 -1.25]}
      U#1: {dtype: FP16, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TSHR, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: BF16 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-1.25 -1.5]}
      U#1: {dtype: BF16, rows: [3.5 1.5]}
  run: |
    BSTART.VEC TSHR, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [0.5 1.25]}
      U#1: {dtype: HiF8, rows: [2 2.5]}
  run: |
    BSTART.VEC TSHR, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E4M3 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [3 -3.5]}
      U#1: {dtype: E4M3, rows: [1.25 3]}
  run: |
    BSTART.VEC TSHR, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E5M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.75 1.5]}
      U#1: {dtype: E5M2, rows: [1.25 1.5]}
  run: |
    BSTART.VEC TSHR, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 2.5]}
      U#1: {dtype: E3M2, rows: [0.5 1.5]}
  run: |
    BSTART.VEC TSHR, E3M2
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
      T#1: {dtype: E2M3, rows: [0.75 2.5]}
      U#1: {dtype: E2M3, rows: [2.5 -0.5]}
  run: |
    BSTART.VEC TSHR, E2M3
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
      T#1: {dtype: E2M1X2, rows: [0.5 -2]}
      U#1: {dtype: E2M1X2, rows: [0.5 1]}
  run: |
    BSTART.VEC TSHR, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [-0.75 1.5]}
      U#1: {dtype: E1M2X2, rows: [-0.75 1.75]}
  run: |
    BSTART.VEC TSHR, E1M2X2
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
      T#1: {dtype: E8M0, rows: [4 2]}
      U#1: {dtype: E8M0, rows: [4 2]}
  run: |
    BSTART.VEC TSHR, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.25 -0.75]}
      U#1: {dtype: HiF4X2, rows: [-0.75 1.75]}
  run: |
    BSTART.VEC TSHR, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [48 44]}
      U#1: {dtype: S64, rows: [-15 -40]}
  run: |
    BSTART.VEC TSHR, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [0 0]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [50 -16]}
      U#1: {dtype: S32, rows: [21 48]}
  run: |
    BSTART.VEC TSHR, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [0 -1]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [28 59]}
      U#1: {dtype: S16, rows: [51 -52]}
  run: |
    BSTART.VEC TSHR, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [3 0]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [13 -58]}
      U#1: {dtype: S8, rows: [-14 59]}
  run: |
    BSTART.VEC TSHR, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [3 -8]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-6 -4]}
      U#1: {dtype: S4X2, rows: [5 -4]}
  run: |
    BSTART.VEC TSHR, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [31 18]}
      U#1: {dtype: U64, rows: [4 17]}
  run: |
    BSTART.VEC TSHR, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [1 0]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [45 7]}
      U#1: {dtype: U32, rows: [15 30]}
  run: |
    BSTART.VEC TSHR, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [0 0]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [52 3]}
      U#1: {dtype: U16, rows: [41 30]}
  run: |
    BSTART.VEC TSHR, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [0 0]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [28 13]}
      U#1: {dtype: U8, rows: [45 19]}
  run: |
    BSTART.VEC TSHR, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [0 1]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [9 13]}
      U#1: {dtype: U4X2, rows: [2 9]}
  run: |
    BSTART.VEC TSHR, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
