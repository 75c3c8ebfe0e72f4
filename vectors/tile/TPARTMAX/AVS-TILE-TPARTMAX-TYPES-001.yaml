id: AVS-TILE-TPARTMAX-TYPES-001
summary: "TPARTMAX: types"
instruction: TPARTMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-3 -1.75]}
      U#1: {dtype: FP64, shape: [8, 2], rows: [-0.75]}
  run: |
    BSTART.SFU TPARTMAX, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 3]}
      U#1: {dtype: FP32, rows: [-2 2.5]}
  run: |
    BSTART.SFU TPARTMAX, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [2 3]}
- name: TF32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0.75 -2]}
      U#1: {dtype: TF32, rows: [-0.5 -3]}
  run: |
    BSTART.SFU TPARTMAX, TF32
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
      T#1: {dtype: HF32, rows: [2.5 0.75]}
      U#1: {dtype: HF32, rows: [1.5 2.5]}
  run: |
    BSTART.SFU TPARTMAX, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0.75 -1.5]}
      U#1: {dtype: FP16, shape: [32, 2], rows: [1.75]}
  run: |
    BSTART.SFU TPARTMAX, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [1.75 -1.5]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0.5 1.25]}
      U#1: {dtype: BF16, rows: [-3.5 2.5]}
  run: |
    BSTART.SFU TPARTMAX, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [0.5 2.5]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [-3.5 -0.5]}
      U#1: {dtype: HiF8, rows: [1.5 -2]}
  run: |
    BSTART.SFU TPARTMAX, HiF8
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
      T#1: {dtype: E4M3, rows: [1.25 1.5]}
      U#1: {dtype: E4M3, rows: [1.25 -0.5]}
  run: |
    BSTART.SFU TPARTMAX, E4M3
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
      T#1: {dtype: E5M2, rows: [-2 -0.5]}
      U#1: {dtype: E5M2, rows: [3.5 0.75]}
  run: |
    BSTART.SFU TPARTMAX, E5M2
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
      T#1: {dtype: E3M2, rows: [0.75 2]}
      U#1: {dtype: E3M2, rows: [-2.5 2]}
  run: |
    BSTART.SFU TPARTMAX, E3M2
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
      T#1: {dtype: E2M3, rows: [1.5 -0.5]}
      U#1: {dtype: E2M3, rows: [-1.25 -0.75]}
  run: |
    BSTART.SFU TPARTMAX, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-2 1.5]}
      U#1: {dtype: E2M1X2, rows: [-1.5 2]}
  run: |
    BSTART.SFU TPARTMAX, E2M1X2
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
      T#1: {dtype: E1M2X2, shape: [128, 2], rows: [1.75]}
      U#1: {dtype: E1M2X2, rows: [1.75 1.75]}
  run: |
    BSTART.SFU TPARTMAX, E1M2X2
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
      T#1: {dtype: E8M0, shape: [64, 2], rows: [1]}
      U#1: {dtype: E8M0, rows: [4 1]}
  run: |
    BSTART.SFU TPARTMAX, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.75 0.75]}
      U#1: {dtype: HiF4X2, shape: [128, 2], rows: [-0.5]}
  run: |
    BSTART.SFU TPARTMAX, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S64, rows: [-18 -6]}
      U#1: {dtype: S64, rows: [5 53]}
  run: |
    BSTART.SFU TPARTMAX, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-43 -31]}
      U#1: {dtype: S32, rows: [-57 -56]}
  run: |
    BSTART.SFU TPARTMAX, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-43 -31]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [43 9]}
      U#1: {dtype: S16, shape: [32, 2], rows: [-59]}
  run: |
    BSTART.SFU TPARTMAX, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [43 9]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-55 -16]}
      U#1: {dtype: S8, rows: [25 -7]}
  run: |
    BSTART.SFU TPARTMAX, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [25 -7]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [5 -4]}
      U#1: {dtype: S4X2, rows: [4 -5]}
  run: |
    BSTART.SFU TPARTMAX, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: U64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U64, rows: [13 6]}
      U#1: {dtype: U64, shape: [8, 2], rows: [38]}
  run: |
    BSTART.SFU TPARTMAX, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [16, 2], rows: [38]}
      U#1: {dtype: U32, rows: [49 39]}
  run: |
    BSTART.SFU TPARTMAX, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [49 39]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [48 54]}
      U#1: {dtype: U16, shape: [32, 2], rows: [15]}
  run: |
    BSTART.SFU TPARTMAX, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [48 54]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [50 57]}
      U#1: {dtype: U8, rows: [16 49]}
  run: |
    BSTART.SFU TPARTMAX, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [50 57]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [12 9]}
      U#1: {dtype: U4X2, rows: [4 14]}
  run: |
    BSTART.SFU TPARTMAX, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
