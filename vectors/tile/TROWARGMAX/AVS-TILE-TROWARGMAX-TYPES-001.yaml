id: AVS-TILE-TROWARGMAX-TYPES-001
summary: "TROWARGMAX: types"
instruction: TROWARGMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.75 0.75]}
  run: |
    BSTART.SFU TROWARGMAX, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -3]}
  run: |
    BSTART.SFU TROWARGMAX, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0]}
- name: TF32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-3 2.5]}
  run: |
    BSTART.SFU TROWARGMAX, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HF32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-1.25 1.75]}
  run: |
    BSTART.SFU TROWARGMAX, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2.5 3.5]}
  run: |
    BSTART.SFU TROWARGMAX, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [2 1.5]}
  run: |
    BSTART.SFU TROWARGMAX, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [3 -0.75]}
  run: |
    BSTART.SFU TROWARGMAX, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E4M3 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [2.5 -1.25]}
  run: |
    BSTART.SFU TROWARGMAX, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E5M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-2 -1.5]}
  run: |
    BSTART.SFU TROWARGMAX, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-2.5 -3.5]}
  run: |
    BSTART.SFU TROWARGMAX, E3M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M3 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.75 -0.75]}
  run: |
    BSTART.SFU TROWARGMAX, E2M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M1X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [-3 0.5]}
  run: |
    BSTART.SFU TROWARGMAX, E2M1X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E1M2X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.25 -1.75]}
  run: |
    BSTART.SFU TROWARGMAX, E1M2X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E8M0 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [2 2]}
  run: |
    BSTART.SFU TROWARGMAX, E8M0
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.75 1.75]}
  run: |
    BSTART.SFU TROWARGMAX, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S64, rows: [34 2]}
  run: |
    BSTART.SFU TROWARGMAX, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [22 35]}
  run: |
    BSTART.SFU TROWARGMAX, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [55 12]}
  run: |
    BSTART.SFU TROWARGMAX, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [4 49]}
  run: |
    BSTART.SFU TROWARGMAX, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [2 4]}
  run: |
    BSTART.SFU TROWARGMAX, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: U64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U64, rows: [26 44]}
  run: |
    BSTART.SFU TROWARGMAX, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [41 59]}
  run: |
    BSTART.SFU TROWARGMAX, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [45 42]}
  run: |
    BSTART.SFU TROWARGMAX, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [46 36]}
  run: |
    BSTART.SFU TROWARGMAX, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [4 13]}
  run: |
    BSTART.SFU TROWARGMAX, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
