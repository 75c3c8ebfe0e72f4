id: PTO-AVS-TILE-TABS-TYPES-001
summary: "TABS: types"
instruction: TABS
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-0.5 -1.5]}
  run: |
    BSTART.VEC TABS, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [0.5 1.5]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-3.5 2.5]}
  run: |
    BSTART.VEC TABS, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [3.5 2.5]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-1.5 1.75]}
  run: |
    BSTART.VEC TABS, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [1.5 1.75]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-1.5 0.75]}
  run: |
    BSTART.VEC TABS, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [1.5 0.75]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-2 -0.5]}
  run: |
    BSTART.VEC TABS, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [2 0.5]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [3 0.5]}
  run: |
    BSTART.VEC TABS, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [3 0.5]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [0.5 -1.25]}
  run: |
    BSTART.VEC TABS, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-0.5 2]}
  run: |
    BSTART.VEC TABS, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [0.5 2]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0.75 -3.5]}
  run: |
    BSTART.VEC TABS, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [0.75 3.5]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.25 1.5]}
  run: |
    BSTART.VEC TABS, E3M2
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
      T#1: {dtype: E2M3, rows: [-0.75 1.75]}
  run: |
    BSTART.VEC TABS, E2M3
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
      T#1: {dtype: E2M1X2, rows: [4 -0.5]}
  run: |
    BSTART.VEC TABS, E2M1X2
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
      T#1: {dtype: E1M2X2, rows: [-0.75 0.5]}
  run: |
    BSTART.VEC TABS, E1M2X2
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
      T#1: {dtype: E8M0, rows: [1 4]}
  run: |
    BSTART.VEC TABS, E8M0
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
      T#1: {dtype: HiF4X2, rows: [0.5 1.75]}
  run: |
    BSTART.VEC TABS, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-43 42]}
  run: |
    BSTART.VEC TABS, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [43 42]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [21 -58]}
  run: |
    BSTART.VEC TABS, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [21 58]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-51 -3]}
  run: |
    BSTART.VEC TABS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [51 3]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [4 18]}
  run: |
    BSTART.VEC TABS, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [4 18]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [2 -4]}
  run: |
    BSTART.VEC TABS, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [10 5]}
  run: |
    BSTART.VEC TABS, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [10 5]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [38 47]}
  run: |
    BSTART.VEC TABS, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [38 47]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [31 3]}
  run: |
    BSTART.VEC TABS, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [31 3]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [56 4]}
  run: |
    BSTART.VEC TABS, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [56 4]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [4 9]}
  run: |
    BSTART.VEC TABS, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
