id: AVS-TILE-TROWEXPANDMAX-TYPES-001
summary: "TROWEXPANDMAX: types"
instruction: TROWEXPANDMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0.5 3.5]}
      U#1: {dtype: FP64, rows: [0.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [0.5 3.5]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-3.5 2.5]}
      U#1: {dtype: FP32, rows: [-1.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [-1.5 2.5]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-1.5 -3]}
      U#1: {dtype: TF32, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [1.5 1.5]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [3.5 0.5]}
      U#1: {dtype: HF32, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [3.5 1.5]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [3 -3.5]}
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [3 1.5]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-0.75 -1.75]}
      U#1: {dtype: BF16, rows: [0.75]}
  run: |
    BSTART.SFU TROWEXPANDMAX, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [0.75 0.75]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [-1.25 0.5]}
      U#1: {dtype: HiF8, rows: [-3.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [2 -0.75]}
      U#1: {dtype: E4M3, rows: [-3.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [2 -0.75]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-0.75 -1.75]}
      U#1: {dtype: E5M2, rows: [1.75]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [1.75 1.75]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-2.5 3]}
      U#1: {dtype: E3M2, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E3M2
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
      T#1: {dtype: E2M3, rows: [-2.5 3.5]}
      U#1: {dtype: E2M3, rows: [-1.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-1 -1.5]}
      U#1: {dtype: E2M1X2, rows: [2]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E2M1X2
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
      U#1: {dtype: E1M2X2, rows: [-0.5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E1M2X2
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
      T#1: {dtype: E8M0, rows: [0.5 2]}
      U#1: {dtype: E8M0, rows: [4]}
  run: |
    BSTART.SFU TROWEXPANDMAX, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.75 -1.25]}
      U#1: {dtype: HiF4X2, rows: [-1.75]}
  run: |
    BSTART.SFU TROWEXPANDMAX, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [21 58]}
      U#1: {dtype: S64, rows: [5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [21 58]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-16 11]}
      U#1: {dtype: S32, rows: [-27]}
  run: |
    BSTART.SFU TROWEXPANDMAX, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-16 11]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-13 39]}
      U#1: {dtype: S16, rows: [54]}
  run: |
    BSTART.SFU TROWEXPANDMAX, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [54 54]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-37 17]}
      U#1: {dtype: S8, rows: [-40]}
  run: |
    BSTART.SFU TROWEXPANDMAX, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-37 17]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [4 -6]}
      U#1: {dtype: S4X2, rows: [2]}
  run: |
    BSTART.SFU TROWEXPANDMAX, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [30 39]}
      U#1: {dtype: U64, rows: [39]}
  run: |
    BSTART.SFU TROWEXPANDMAX, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [39 39]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [10 22]}
      U#1: {dtype: U32, rows: [19]}
  run: |
    BSTART.SFU TROWEXPANDMAX, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [19 22]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [21 22]}
      U#1: {dtype: U16, rows: [5]}
  run: |
    BSTART.SFU TROWEXPANDMAX, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [21 22]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [27 28]}
      U#1: {dtype: U8, rows: [45]}
  run: |
    BSTART.SFU TROWEXPANDMAX, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [45 45]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [11 3]}
      U#1: {dtype: U4X2, rows: [13]}
  run: |
    BSTART.SFU TROWEXPANDMAX, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
