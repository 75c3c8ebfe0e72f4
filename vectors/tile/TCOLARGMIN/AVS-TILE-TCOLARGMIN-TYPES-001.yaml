id: AVS-TILE-TCOLARGMIN-TYPES-001
summary: "TCOLARGMIN: types"
instruction: TCOLARGMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0.75 -2.5]}
  run: |
    BSTART.SFU TCOLARGMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-3.5 3]}
  run: |
    BSTART.SFU TCOLARGMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: TF32 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.5 2.5]}
  run: |
    BSTART.SFU TCOLARGMIN, TF32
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
      T#1: {dtype: HF32, rows: [-0.5 -2]}
  run: |
    BSTART.SFU TCOLARGMIN, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [3.5 -1.5]}
  run: |
    BSTART.SFU TCOLARGMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.75 -3.5]}
  run: |
    BSTART.SFU TCOLARGMIN, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [0.5 2.5]}
  run: |
    BSTART.SFU TCOLARGMIN, HiF8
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
      T#1: {dtype: E4M3, rows: [1.5 2.5]}
  run: |
    BSTART.SFU TCOLARGMIN, E4M3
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
      T#1: {dtype: E5M2, rows: [-0.75 -1.25]}
  run: |
    BSTART.SFU TCOLARGMIN, E5M2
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
      T#1: {dtype: E3M2, rows: [1.75 2]}
  run: |
    BSTART.SFU TCOLARGMIN, E3M2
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
      T#1: {dtype: E2M3, rows: [3.5 1.5]}
  run: |
    BSTART.SFU TCOLARGMIN, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-1 -1]}
  run: |
    BSTART.SFU TCOLARGMIN, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [-0.75 -1.75]}
  run: |
    BSTART.SFU TCOLARGMIN, E1M2X2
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
      T#1: {dtype: E8M0, rows: [2 4]}
  run: |
    BSTART.SFU TCOLARGMIN, E8M0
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
      T#1: {dtype: HiF4X2, rows: [-0.5 -1.5]}
  run: |
    BSTART.SFU TCOLARGMIN, HiF4X2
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
      T#1: {dtype: S64, rows: [32 21]}
  run: |
    BSTART.SFU TCOLARGMIN, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [29 35]}
  run: |
    BSTART.SFU TCOLARGMIN, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [48 53]}
  run: |
    BSTART.SFU TCOLARGMIN, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [45 31]}
  run: |
    BSTART.SFU TCOLARGMIN, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [6 5]}
  run: |
    BSTART.SFU TCOLARGMIN, S4X2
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
      T#1: {dtype: U64, rows: [23 20]}
  run: |
    BSTART.SFU TCOLARGMIN, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [31 5]}
  run: |
    BSTART.SFU TCOLARGMIN, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [18 59]}
  run: |
    BSTART.SFU TCOLARGMIN, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [49 29]}
  run: |
    BSTART.SFU TCOLARGMIN, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [7 6]}
  run: |
    BSTART.SFU TCOLARGMIN, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
