id: AVS-TILE-TCOLEXPANDMAX-TYPES-001
summary: "TCOLEXPANDMAX: types"
instruction: TCOLEXPANDMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [2.5 -0.5]}
      U#1: {dtype: FP64, rows: [1.75 -0.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [2.5 -0.5]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-1.25 -3.5]}
      U#1: {dtype: FP32, rows: [-2 3.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [-1.25 3.5]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-0.5 -0.75]}
      U#1: {dtype: TF32, rows: [0.5 1.25]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [0.5 1.25]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [1.25 0.75]}
      U#1: {dtype: HF32, rows: [-1.5 0.75]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [1.25 0.75]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-1.75 -1.25]}
      U#1: {dtype: FP16, rows: [-0.75 -3.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [-0.75 -1.25]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.25 2.5]}
      U#1: {dtype: BF16, rows: [0.5 -2]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [1.25 2.5]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [0.5 -2]}
      U#1: {dtype: HiF8, rows: [-0.5 1.25]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0.75 -3]}
      U#1: {dtype: E4M3, rows: [-0.5 3.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [0.75 3.5]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-0.75 2]}
      U#1: {dtype: E5M2, rows: [-1.5 2.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [-0.75 2.5]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-1.75 -1.25]}
      U#1: {dtype: E3M2, rows: [-0.5 1.25]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E3M2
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
      T#1: {dtype: E2M3, rows: [-1.25 2]}
      U#1: {dtype: E2M3, rows: [-0.75 -2]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-2 -1]}
      U#1: {dtype: E2M1X2, rows: [2 1]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
      U#1: {dtype: E1M2X2, rows: [-1.75 -0.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E1M2X2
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
      T#1: {dtype: E8M0, rows: [1 1]}
      U#1: {dtype: E8M0, rows: [2 1]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, E8M0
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
      T#1: {dtype: HiF4X2, rows: [1.75 0.5]}
      U#1: {dtype: HiF4X2, rows: [1.25 0.5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-35 26]}
      U#1: {dtype: S64, rows: [21 5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [21 26]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [28 10]}
      U#1: {dtype: S32, rows: [-41 39]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [28 39]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-47 -4]}
      U#1: {dtype: S16, rows: [16 55]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [16 55]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [19 -7]}
      U#1: {dtype: S8, rows: [13 55]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [19 55]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [3 -4]}
      U#1: {dtype: S4X2, rows: [3 2]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [58 34]}
      U#1: {dtype: U64, rows: [41 46]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [58 46]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [32 23]}
      U#1: {dtype: U32, rows: [43 27]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [43 27]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [52 32]}
      U#1: {dtype: U16, rows: [26 59]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [52 59]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [43 31]}
      U#1: {dtype: U8, rows: [33 8]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [43 31]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [12 14]}
      U#1: {dtype: U4X2, rows: [9 5]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
