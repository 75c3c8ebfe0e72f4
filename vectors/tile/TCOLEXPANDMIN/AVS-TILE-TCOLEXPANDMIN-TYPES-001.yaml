id: AVS-TILE-TCOLEXPANDMIN-TYPES-001
summary: "TCOLEXPANDMIN: types"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.5 0.75]}
      U#1: {dtype: FP64, rows: [2.5 0.75]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [-1.5 0.75]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0.5 1.5]}
      U#1: {dtype: FP32, rows: [-1.75 1.5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [-1.75 1.5]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0.75 1.75]}
      U#1: {dtype: TF32, rows: [1.5 -3.5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [0.75 -3.5]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-1.75 -2.5]}
      U#1: {dtype: HF32, rows: [-1.5 -1.25]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-1.75 -2.5]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-2.5 -2]}
      U#1: {dtype: FP16, rows: [1.5 1.75]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [-2.5 -2]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-0.75 1.25]}
      U#1: {dtype: BF16, rows: [-1.75 0.5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [-1.75 0.5]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [3.5 -1.5]}
      U#1: {dtype: HiF8, rows: [-0.5 -3]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-0.5 1.75]}
      U#1: {dtype: E4M3, rows: [-0.75 -1.75]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [-0.75 -1.75]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [2 -1.75]}
      U#1: {dtype: E5M2, rows: [2 -1.25]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [2 -1.75]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.75 2.5]}
      U#1: {dtype: E3M2, rows: [-1.25 0.5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E3M2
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
      T#1: {dtype: E2M3, rows: [-1.25 3.5]}
      U#1: {dtype: E2M3, rows: [0.5 1.25]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-4 -1]}
      U#1: {dtype: E2M1X2, rows: [1.5 2]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E2M1X2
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
      U#1: {dtype: E1M2X2, rows: [0.75 -1.75]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E1M2X2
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
      T#1: {dtype: E8M0, rows: [2 1]}
      U#1: {dtype: E8M0, rows: [2 2]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.75 1.5]}
      U#1: {dtype: HiF4X2, rows: [-1.75 -0.5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [22 25]}
      U#1: {dtype: S64, rows: [4 14]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [4 14]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-28 -35]}
      U#1: {dtype: S32, rows: [7 -30]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-28 -35]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [10 -14]}
      U#1: {dtype: S16, rows: [14 -5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [10 -14]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [35 37]}
      U#1: {dtype: S8, rows: [10 18]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [10 18]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-2 -6]}
      U#1: {dtype: S4X2, rows: [4 -6]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [34 37]}
      U#1: {dtype: U64, rows: [5 13]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [5 13]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [31 52]}
      U#1: {dtype: U32, rows: [19 41]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [19 41]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [47 54]}
      U#1: {dtype: U16, rows: [52 51]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [47 51]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [8 51]}
      U#1: {dtype: U8, rows: [21 44]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [8 44]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [13 6]}
      U#1: {dtype: U4X2, rows: [2 10]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
