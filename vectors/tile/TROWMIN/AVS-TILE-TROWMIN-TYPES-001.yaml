id: AVS-TILE-TROWMIN-TYPES-001
summary: "TROWMIN: types"
instruction: TROWMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-0.75 0.5]}
  run: |
    BSTART.SFU TROWMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [-0.75]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 0.5]}
  run: |
    BSTART.SFU TROWMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [0.5]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-0.75 2.5]}
  run: |
    BSTART.SFU TROWMIN, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [-0.75]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-2 1.5]}
  run: |
    BSTART.SFU TROWMIN, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [-2]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-2.5 -0.5]}
  run: |
    BSTART.SFU TROWMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [-2.5]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [3 1.5]}
  run: |
    BSTART.SFU TROWMIN, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [1.5]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [-2.5 1.75]}
  run: |
    BSTART.SFU TROWMIN, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-3 1.5]}
  run: |
    BSTART.SFU TROWMIN, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [-3]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-2.5 2]}
  run: |
    BSTART.SFU TROWMIN, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [-2.5]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [-0.5 -2.5]}
  run: |
    BSTART.SFU TROWMIN, E3M2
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
      T#1: {dtype: E2M3, rows: [-2.5 -1.5]}
  run: |
    BSTART.SFU TROWMIN, E2M3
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
      T#1: {dtype: E2M1X2, rows: [-1 0.5]}
  run: |
    BSTART.SFU TROWMIN, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [1.75 0.5]}
  run: |
    BSTART.SFU TROWMIN, E1M2X2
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
      T#1: {dtype: E8M0, rows: [4 4]}
  run: |
    BSTART.SFU TROWMIN, E8M0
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
      T#1: {dtype: HiF4X2, rows: [-1.75 1.75]}
  run: |
    BSTART.SFU TROWMIN, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-16 15]}
  run: |
    BSTART.SFU TROWMIN, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [-16]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-12 -23]}
  run: |
    BSTART.SFU TROWMIN, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [-23]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-11 14]}
  run: |
    BSTART.SFU TROWMIN, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-11]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-58 37]}
  run: |
    BSTART.SFU TROWMIN, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-58]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-6 -4]}
  run: |
    BSTART.SFU TROWMIN, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [45 25]}
  run: |
    BSTART.SFU TROWMIN, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [25]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [22 42]}
  run: |
    BSTART.SFU TROWMIN, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [22]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [26 55]}
  run: |
    BSTART.SFU TROWMIN, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [26]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [22 24]}
  run: |
    BSTART.SFU TROWMIN, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [22]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [11 6]}
  run: |
    BSTART.SFU TROWMIN, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
