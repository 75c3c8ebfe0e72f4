id: PTO-AVS-TILE-TAND-TYPES-001
summary: "TAND: types"
instruction: TAND
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.75 1.5]}
      U#1: {dtype: FP64, rows: [-1.75 1.25]}
  run: |
    BSTART.VEC TAND, FP64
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
      T#1: {dtype: FP32, rows: [-2.5 1.75]}
      U#1: {dtype: FP32, rows: [3.5 0.5]}
  run: |
    BSTART.VEC TAND, FP32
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
      T#1: {dtype: TF32, rows: [-1.75 1.25]}
      U#1: {dtype: TF32, rows: [-0.5 -1.5]}
  run: |
    BSTART.VEC TAND, TF32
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
      T#1: {dtype: HF32, rows: [2 -0.5]}
      U#1: {dtype: HF32, rows: [-2.5 -1.25]}
  run: |
    BSTART.VEC TAND, HF32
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
      T#1: {dtype: FP16, rows: [-2.5 -0.75]}
      U#1: {dtype: FP16, rows: [-0.5 -2.5]}
  run: |
    BSTART.VEC TAND, FP16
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
      T#1: {dtype: BF16, rows: [-2 1.75]}
      U#1: {dtype: BF16, rows: [0.5 0.75]}
  run: |
    BSTART.VEC TAND, BF16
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
      T#1: {dtype: HiF8, rows: [2.5 0.5]}
      U#1: {dtype: HiF8, rows: [-2 -2.5]}
  run: |
    BSTART.VEC TAND, HiF8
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
      T#1: {dtype: E4M3, rows: [-2.5 -3.5]}
      U#1: {dtype: E4M3, rows: [-2.5 1.75]}
  run: |
    BSTART.VEC TAND, E4M3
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
      T#1: {dtype: E5M2, rows: [-3.5 -1.5]}
      U#1: {dtype: E5M2, rows: [1.25 -2]}
  run: |
    BSTART.VEC TAND, E5M2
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
      T#1: {dtype: E3M2, rows: [3.5 -2]}
      U#1: {dtype: E3M2, rows: [-1.25 -1.75]}
  run: |
    BSTART.VEC TAND, E3M2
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
      T#1: {dtype: E2M3, rows: [3 -1.25]}
      U#1: {dtype: E2M3, rows: [-0.75 3.5]}
  run: |
    BSTART.VEC TAND, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-3 -2]}
      U#1: {dtype: E2M1X2, rows: [3 -2]}
  run: |
    BSTART.VEC TAND, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [-1.75 -1.75]}
      U#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
  run: |
    BSTART.VEC TAND, E1M2X2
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
      T#1: {dtype: E8M0, rows: [2 2]}
      U#1: {dtype: E8M0, rows: [4 4]}
  run: |
    BSTART.VEC TAND, E8M0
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
      T#1: {dtype: HiF4X2, rows: [0.5 -1.75]}
      U#1: {dtype: HiF4X2, rows: [1.75 -0.75]}
  run: |
    BSTART.VEC TAND, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [43 -25]}
      U#1: {dtype: S64, rows: [-34 52]}
  run: |
    BSTART.VEC TAND, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [10 36]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [35 -15]}
      U#1: {dtype: S32, rows: [-2 36]}
  run: |
    BSTART.VEC TAND, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [34 32]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-20 8]}
      U#1: {dtype: S16, rows: [-3 -41]}
  run: |
    BSTART.VEC TAND, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-20 0]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [8 -24]}
      U#1: {dtype: S8, rows: [-18 -34]}
  run: |
    BSTART.VEC TAND, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [8 -56]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-4 -5]}
      U#1: {dtype: S4X2, rows: [-2 3]}
  run: |
    BSTART.VEC TAND, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [45 24]}
      U#1: {dtype: U64, rows: [53 14]}
  run: |
    BSTART.VEC TAND, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [37 8]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [8 48]}
      U#1: {dtype: U32, rows: [7 26]}
  run: |
    BSTART.VEC TAND, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [0 16]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [3 6]}
      U#1: {dtype: U16, rows: [15 52]}
  run: |
    BSTART.VEC TAND, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [3 4]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [53 5]}
      U#1: {dtype: U8, rows: [8 41]}
  run: |
    BSTART.VEC TAND, U8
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
      T#1: {dtype: U4X2, rows: [4 10]}
      U#1: {dtype: U4X2, rows: [14 3]}
  run: |
    BSTART.VEC TAND, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
