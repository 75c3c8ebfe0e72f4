id: PTO-AVS-TILE-TADD-DATA-TYPES-001
summary: "TADD: types"
instruction: TADD
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.5 0.5]}
        U#1: {dtype: FP64, rows: [-1.75 -1.25]}
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-0.25 -0.75]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 -2]}
        U#1: {dtype: FP32, rows: [-1.75 -1.25]}
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0 -3.25]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.5 -2]}
        U#1: {dtype: TF32, rows: [-0.5 -1.25]}
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1 -3.25]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-2 -1.5]}
        U#1: {dtype: HF32, rows: [-3.5 -1.5]}
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-5.5 -3]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [3 0.5]}
        U#1: {dtype: FP16, rows: [-3.5 3]}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-0.5 3.5]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-3 -2.5]}
        U#1: {dtype: BF16, rows: [3.5 -2.5]}
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0.5 -5]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2.5 3.5]}
        U#1: {dtype: HiF8, rows: [3.5 0.75]}
    run: |
      BSTART.VEC TADD, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1.75 3.5]}
        U#1: {dtype: E4M3, rows: [1.75 3]}
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [3.5 6.5]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 1.75]}
        U#1: {dtype: E5M2, rows: [1.25 3.5]}
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [3 5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-1.5 -0.5]}
        U#1: {dtype: E3M2, rows: [-0.5 -2.5]}
    run: |
      BSTART.VEC TADD, E3M2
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
        T#1: {dtype: E2M3, rows: [-1.25 -0.75]}
        U#1: {dtype: E2M3, rows: [1.75 -1.5]}
    run: |
      BSTART.VEC TADD, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-0.5 3]}
        U#1: {dtype: E2M1X2, rows: [0.5 3]}
    run: |
      BSTART.VEC TADD, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [1.75 1.5]}
        U#1: {dtype: E1M2X2, rows: [-1.25 0.5]}
    run: |
      BSTART.VEC TADD, E1M2X2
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
        U#1: {dtype: E8M0, rows: [2 1]}
    run: |
      BSTART.VEC TADD, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-0.75 -1.75]}
        U#1: {dtype: HiF4X2, rows: [1.75 1.75]}
    run: |
      BSTART.VEC TADD, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [27 -40]}
        U#1: {dtype: S64, rows: [24 49]}
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [51 9]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-3 -55]}
        U#1: {dtype: S32, rows: [25 45]}
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [22 -10]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-20 12]}
        U#1: {dtype: S16, rows: [-50 -38]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-70 -26]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-16 -43]}
        U#1: {dtype: S8, rows: [17 -22]}
    run: |
      BSTART.VEC TADD, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [1 -65]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [3 -5]}
        U#1: {dtype: S4X2, rows: [-6 2]}
    run: |
      BSTART.VEC TADD, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [40 51]}
        U#1: {dtype: U64, rows: [36 26]}
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [76 77]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [17 15]}
        U#1: {dtype: U32, rows: [9 34]}
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [26 49]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [12 39]}
        U#1: {dtype: U16, rows: [30 2]}
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [42 41]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [13 50]}
        U#1: {dtype: U8, rows: [54 4]}
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [67 54]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [9 4]}
        U#1: {dtype: U4X2, rows: [4 14]}
    run: |
      BSTART.VEC TADD, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
