id: PTO-AVS-TILE-TOR-TYPES-001
summary: "TOR: types"
instruction: TOR
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.25 1.75]}
      U#1: {dtype: FP64, rows: [3.5 2.5]}
  run: |
    BSTART.VEC TOR, FP64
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
      T#1: {dtype: FP32, rows: [-0.75 -0.5]}
      U#1: {dtype: FP32, rows: [-2 -1.5]}
  run: |
    BSTART.VEC TOR, FP32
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
      T#1: {dtype: TF32, rows: [-3.5 -1.5]}
      U#1: {dtype: TF32, rows: [-0.75 -2]}
  run: |
    BSTART.VEC TOR, TF32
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
      T#1: {dtype: HF32, rows: [-2.5 -1.75]}
      U#1: {dtype: HF32, rows: [-0.5 -0.75]}
  run: |
    BSTART.VEC TOR, HF32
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
      T#1: {dtype: FP16, rows: [1.5 -1.75]}
      U#1: {dtype: FP16, rows: [0.5 -1.75]}
  run: |
    BSTART.VEC TOR, FP16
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
      T#1: {dtype: BF16, rows: [-1.25 -2]}
      U#1: {dtype: BF16, rows: [1.25 0.75]}
  run: |
    BSTART.VEC TOR, BF16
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
      T#1: {dtype: HiF8, rows: [-3 -3.5]}
      U#1: {dtype: HiF8, rows: [0.5 2]}
  run: |
    BSTART.VEC TOR, HiF8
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
      T#1: {dtype: E4M3, rows: [1.5 1.25]}
      U#1: {dtype: E4M3, rows: [3.5 1.75]}
  run: |
    BSTART.VEC TOR, E4M3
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
      T#1: {dtype: E5M2, rows: [2 1.25]}
      U#1: {dtype: E5M2, rows: [-0.5 -1.25]}
  run: |
    BSTART.VEC TOR, E5M2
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
      T#1: {dtype: E3M2, rows: [1.5 -3]}
      U#1: {dtype: E3M2, rows: [2.5 -3.5]}
  run: |
    BSTART.VEC TOR, E3M2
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
      T#1: {dtype: E2M3, rows: [3.5 -1.25]}
      U#1: {dtype: E2M3, rows: [0.75 2.5]}
  run: |
    BSTART.VEC TOR, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-1 -2]}
      U#1: {dtype: E2M1X2, rows: [-4 1]}
  run: |
    BSTART.VEC TOR, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [-0.5 -1.75]}
      U#1: {dtype: E1M2X2, rows: [1.75 -0.75]}
  run: |
    BSTART.VEC TOR, E1M2X2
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
      U#1: {dtype: E8M0, rows: [4 1]}
  run: |
    BSTART.VEC TOR, E8M0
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
      U#1: {dtype: HiF4X2, rows: [0.75 -1.75]}
  run: |
    BSTART.VEC TOR, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-7 24]}
      U#1: {dtype: S64, rows: [24 -16]}
  run: |
    BSTART.VEC TOR, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [-7 -8]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-23 -17]}
      U#1: {dtype: S32, rows: [16 -51]}
  run: |
    BSTART.VEC TOR, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-7 -17]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [25 17]}
      U#1: {dtype: S16, rows: [24 28]}
  run: |
    BSTART.VEC TOR, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [25 29]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-45 -10]}
      U#1: {dtype: S8, rows: [-59 52]}
  run: |
    BSTART.VEC TOR, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-41 -10]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [5 -4]}
      U#1: {dtype: S4X2, rows: [4 -6]}
  run: |
    BSTART.VEC TOR, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [59 38]}
      U#1: {dtype: U64, rows: [33 28]}
  run: |
    BSTART.VEC TOR, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [59 62]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [5 15]}
      U#1: {dtype: U32, rows: [16 30]}
  run: |
    BSTART.VEC TOR, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [21 31]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [54 18]}
      U#1: {dtype: U16, rows: [57 42]}
  run: |
    BSTART.VEC TOR, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [63 58]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [41 11]}
      U#1: {dtype: U8, rows: [29 38]}
  run: |
    BSTART.VEC TOR, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [61 47]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [13 4]}
      U#1: {dtype: U4X2, rows: [11 2]}
  run: |
    BSTART.VEC TOR, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
