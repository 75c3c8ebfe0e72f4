id: PTO-AVS-TILE-TFMA-TYPES-001
summary: "TFMA: types"
instruction: TFMA
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.25 -0.75]}
        U#1: {dtype: FP64, rows: [-2 0.75]}
        M#1: {dtype: FP64, rows: [-1.25 -3.5]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP64, rows: [1.25 -4.0625]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 3.5]}
        U#1: {dtype: FP32, rows: [3 0.75]}
        M#1: {dtype: FP32, rows: [-3 1.5]}
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, rows: [-6.75 4.125]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2.5 1.5]}
        U#1: {dtype: TF32, rows: [3 -1.25]}
        M#1: {dtype: TF32, rows: [-0.75 -3]}
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: TF32, rows: [6.75 -4.875]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2 -3]}
        U#1: {dtype: HF32, rows: [1.25 0.75]}
        M#1: {dtype: HF32, rows: [3 -2]}
    run: |
      BSTART.VEC TFMA, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: HF32, rows: [5.5 -4.25]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.75 2]}
        U#1: {dtype: FP16, rows: [-1.5 1.25]}
        M#1: {dtype: FP16, rows: [0.5 -2.5]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, rows: [-0.625 0]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.5 1.25]}
        U#1: {dtype: BF16, rows: [-0.5 -2]}
        M#1: {dtype: BF16, rows: [-3 1.25]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [-3.75 -1.25]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [1.5 -1.75]}
        U#1: {dtype: HiF8, rows: [-3.5 -2.5]}
        M#1: {dtype: HiF8, rows: [3.5 1.75]}
    run: |
      BSTART.VEC TFMA, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-2 -3]}
        U#1: {dtype: E4M3, rows: [-2.5 -3]}
        M#1: {dtype: E4M3, rows: [2 2.5]}
    run: |
      BSTART.VEC TFMA, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: E4M3, rows: [7 12]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-3 -2]}
        U#1: {dtype: E5M2, rows: [-1.75 0.75]}
        M#1: {dtype: E5M2, rows: [3.5 -1.5]}
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: E5M2, rows: [8 -3]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [1.5 -3.5]}
        U#1: {dtype: E3M2, rows: [2 -0.75]}
        M#1: {dtype: E3M2, rows: [1.25 0.75]}
    run: |
      BSTART.VEC TFMA, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-0.75 1.5]}
        U#1: {dtype: E2M3, rows: [-1.75 2]}
        M#1: {dtype: E2M3, rows: [1.5 -1.75]}
    run: |
      BSTART.VEC TFMA, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [1 3]}
        U#1: {dtype: E2M1X2, rows: [-1 2]}
        M#1: {dtype: E2M1X2, rows: [3 -0.5]}
    run: |
      BSTART.VEC TFMA, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
        U#1: {dtype: E1M2X2, rows: [-0.5 -1.75]}
        M#1: {dtype: E1M2X2, rows: [-1.25 1.75]}
    run: |
      BSTART.VEC TFMA, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 1]}
        U#1: {dtype: E8M0, rows: [0.5 4]}
        M#1: {dtype: E8M0, rows: [2 2]}
    run: |
      BSTART.VEC TFMA, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [1.75 1.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75 -1.25]}
        M#1: {dtype: HiF4X2, rows: [0.75 -1.5]}
    run: |
      BSTART.VEC TFMA, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [28 11]}
        U#1: {dtype: S64, rows: [-36 -10]}
        M#1: {dtype: S64, rows: [-37 14]}
    run: |
      BSTART.VEC TFMA, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, rows: [-1045 -96]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-9 33]}
        U#1: {dtype: S32, rows: [13 23]}
        M#1: {dtype: S32, rows: [-24 -22]}
    run: |
      BSTART.VEC TFMA, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, rows: [-141 737]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [32 -43]}
        U#1: {dtype: S16, rows: [-23 -56]}
        M#1: {dtype: S16, rows: [41 -34]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [-695 2374]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-34 47]}
        U#1: {dtype: S8, rows: [37 35]}
        M#1: {dtype: S8, rows: [-50 -17]}
    run: |
      BSTART.VEC TFMA, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, rows: [-28 92]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-5 -6]}
        U#1: {dtype: S4X2, rows: [4 -2]}
        M#1: {dtype: S4X2, rows: [-3 -6]}
    run: |
      BSTART.VEC TFMA, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [28 49]}
        U#1: {dtype: U64, rows: [16 33]}
        M#1: {dtype: U64, rows: [21 26]}
    run: |
      BSTART.VEC TFMA, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, rows: [469 1643]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [10 8]}
        U#1: {dtype: U32, rows: [37 18]}
        M#1: {dtype: U32, rows: [25 17]}
    run: |
      BSTART.VEC TFMA, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [395 161]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [52 2]}
        U#1: {dtype: U16, rows: [58 13]}
        M#1: {dtype: U16, rows: [7 50]}
    run: |
      BSTART.VEC TFMA, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [3023 76]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [30 27]}
        U#1: {dtype: U8, rows: [18 38]}
        M#1: {dtype: U8, rows: [9 49]}
    run: |
      BSTART.VEC TFMA, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [37 51]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [12 7]}
        U#1: {dtype: U4X2, rows: [8 10]}
        M#1: {dtype: U4X2, rows: [6 9]}
    run: |
      BSTART.VEC TFMA, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
