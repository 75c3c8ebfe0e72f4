id: PTO-AVS-TILE-TXOR-TYPES-001
summary: "TXOR: types"
instruction: TXOR
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [3.5 2.5]}
      U#1: {dtype: FP64, rows: [0.75 -1.25]}
  run: |
    BSTART.VEC TXOR, FP64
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
      T#1: {dtype: FP32, rows: [1.5 0.5]}
      U#1: {dtype: FP32, rows: [-1.5 0.75]}
  run: |
    BSTART.VEC TXOR, FP32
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
      T#1: {dtype: TF32, rows: [3 1.5]}
      U#1: {dtype: TF32, rows: [0.5 -1.25]}
  run: |
    BSTART.VEC TXOR, TF32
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
      T#1: {dtype: HF32, rows: [-1.5 1.25]}
      U#1: {dtype: HF32, rows: [-3.5 1.75]}
  run: |
    BSTART.VEC TXOR, HF32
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
      T#1: {dtype: FP16, rows: [-0.5 1.75]}
      U#1: {dtype: FP16, rows: [-3.5 -1.25]}
  run: |
    BSTART.VEC TXOR, FP16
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
      T#1: {dtype: BF16, rows: [2.5 -2]}
      U#1: {dtype: BF16, rows: [-1.5 2]}
  run: |
    BSTART.VEC TXOR, BF16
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
      T#1: {dtype: HiF8, rows: [-2.5 2]}
      U#1: {dtype: HiF8, rows: [1.75 -1.5]}
  run: |
    BSTART.VEC TXOR, HiF8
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
      T#1: {dtype: E4M3, rows: [-0.5 -1.5]}
      U#1: {dtype: E4M3, rows: [1.5 0.75]}
  run: |
    BSTART.VEC TXOR, E4M3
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
      T#1: {dtype: E5M2, rows: [-2.5 -0.5]}
      U#1: {dtype: E5M2, rows: [-2.5 -0.75]}
  run: |
    BSTART.VEC TXOR, E5M2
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
      T#1: {dtype: E3M2, rows: [-0.5 -3]}
      U#1: {dtype: E3M2, rows: [-1.5 3]}
  run: |
    BSTART.VEC TXOR, E3M2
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
      T#1: {dtype: E2M3, rows: [-3.5 -1.75]}
      U#1: {dtype: E2M3, rows: [0.75 1.75]}
  run: |
    BSTART.VEC TXOR, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-2 -2]}
      U#1: {dtype: E2M1X2, rows: [2 -1]}
  run: |
    BSTART.VEC TXOR, E2M1X2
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
      U#1: {dtype: E1M2X2, rows: [1.75 -1.25]}
  run: |
    BSTART.VEC TXOR, E1M2X2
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
      T#1: {dtype: E8M0, rows: [1 2]}
      U#1: {dtype: E8M0, rows: [0.5 4]}
  run: |
    BSTART.VEC TXOR, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
      U#1: {dtype: HiF4X2, rows: [1.75 1.75]}
  run: |
    BSTART.VEC TXOR, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-7 35]}
      U#1: {dtype: S64, rows: [-41 28]}
  run: |
    BSTART.VEC TXOR, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [46 63]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-53 -40]}
      U#1: {dtype: S32, rows: [20 13]}
  run: |
    BSTART.VEC TXOR, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-33 -43]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-31 43]}
      U#1: {dtype: S16, rows: [-40 -30]}
  run: |
    BSTART.VEC TXOR, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [57 -55]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-48 -3]}
      U#1: {dtype: S8, rows: [15 -57]}
  run: |
    BSTART.VEC TXOR, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-33 58]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [3 -5]}
      U#1: {dtype: S4X2, rows: [-5 -6]}
  run: |
    BSTART.VEC TXOR, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [22 32]}
      U#1: {dtype: U64, rows: [2 17]}
  run: |
    BSTART.VEC TXOR, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [20 49]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [19 14]}
      U#1: {dtype: U32, rows: [8 41]}
  run: |
    BSTART.VEC TXOR, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [27 39]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [25 17]}
      U#1: {dtype: U16, rows: [48 17]}
  run: |
    BSTART.VEC TXOR, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [41 0]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [38 28]}
      U#1: {dtype: U8, rows: [56 28]}
  run: |
    BSTART.VEC TXOR, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [30 0]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [8 7]}
      U#1: {dtype: U4X2, rows: [11 13]}
  run: |
    BSTART.VEC TXOR, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
