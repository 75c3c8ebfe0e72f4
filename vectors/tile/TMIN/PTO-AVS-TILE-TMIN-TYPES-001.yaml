id: PTO-AVS-TILE-TMIN-TYPES-001
summary: "TMIN: types"
instruction: TMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.75 -3]}
      U#1: {dtype: FP64, rows: [-1.5 3]}
  run: |
    BSTART.VEC TMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [-1.75 -3]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-2 3]}
      U#1: {dtype: FP32, rows: [-1.5 1.25]}
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [-2 1.25]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-3 1.25]}
      U#1: {dtype: TF32, rows: [-0.75 -3]}
  run: |
    BSTART.VEC TMIN, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [-3 -3]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-2.5 1.25]}
      U#1: {dtype: HF32, rows: [-0.75 -1.5]}
  run: |
    BSTART.VEC TMIN, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-2.5 -1.5]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-1.75 2]}
      U#1: {dtype: FP16, rows: [-3 -0.75]}
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [-3 -0.75]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.75 -3]}
      U#1: {dtype: BF16, rows: [1.5 1.75]}
  run: |
    BSTART.VEC TMIN, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [1.5 -3]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [-1.5 1.25]}
      U#1: {dtype: HiF8, rows: [1.25 1.5]}
  run: |
    BSTART.VEC TMIN, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-0.75 -1.75]}
      U#1: {dtype: E4M3, rows: [-1.75 -3]}
  run: |
    BSTART.VEC TMIN, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [-1.75 -3]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [3.5 2]}
      U#1: {dtype: E5M2, rows: [-0.5 2.5]}
  run: |
    BSTART.VEC TMIN, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [-0.5 2]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-2 3]}
      U#1: {dtype: E3M2, rows: [-0.5 1.25]}
  run: |
    BSTART.VEC TMIN, E3M2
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
      T#1: {dtype: E2M3, rows: [0.75 -3.5]}
      U#1: {dtype: E2M3, rows: [-1.75 -0.5]}
  run: |
    BSTART.VEC TMIN, E2M3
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
      T#1: {dtype: E2M1X2, rows: [3 1.5]}
      U#1: {dtype: E2M1X2, rows: [-2 -1]}
  run: |
    BSTART.VEC TMIN, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [1.25 -1.75]}
      U#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
  run: |
    BSTART.VEC TMIN, E1M2X2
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
      T#1: {dtype: E8M0, rows: [2 0.5]}
      U#1: {dtype: E8M0, rows: [1 2]}
  run: |
    BSTART.VEC TMIN, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.75 1.25]}
      U#1: {dtype: HiF4X2, rows: [1.25 -1.5]}
  run: |
    BSTART.VEC TMIN, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-2 -42]}
      U#1: {dtype: S64, rows: [-41 -43]}
  run: |
    BSTART.VEC TMIN, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [-41 -43]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-13 -12]}
      U#1: {dtype: S32, rows: [36 29]}
  run: |
    BSTART.VEC TMIN, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-13 -12]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-11 12]}
      U#1: {dtype: S16, rows: [24 17]}
  run: |
    BSTART.VEC TMIN, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-11 12]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [12 9]}
      U#1: {dtype: S8, rows: [-27 29]}
  run: |
    BSTART.VEC TMIN, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-27 9]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-2 3]}
      U#1: {dtype: S4X2, rows: [2 -4]}
  run: |
    BSTART.VEC TMIN, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [59 52]}
      U#1: {dtype: U64, rows: [35 21]}
  run: |
    BSTART.VEC TMIN, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [35 21]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [18 17]}
      U#1: {dtype: U32, rows: [11 39]}
  run: |
    BSTART.VEC TMIN, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [11 17]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [26 58]}
      U#1: {dtype: U16, rows: [19 47]}
  run: |
    BSTART.VEC TMIN, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [19 47]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [45 37]}
      U#1: {dtype: U8, rows: [47 30]}
  run: |
    BSTART.VEC TMIN, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [45 30]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [11 6]}
      U#1: {dtype: U4X2, rows: [7 11]}
  run: |
    BSTART.VEC TMIN, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
