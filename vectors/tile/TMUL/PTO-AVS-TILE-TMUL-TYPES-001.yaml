id: PTO-AVS-TILE-TMUL-TYPES-001
summary: "TMUL: types"
instruction: TMUL
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2.5 1.5]}
        U#1: {dtype: FP64, rows: [1.75 3.5]}
    run: |
      BSTART.VEC TMUL, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-4.375 5.25]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75 -2.5]}
        U#1: {dtype: FP32, rows: [-3.5 -3]}
    run: |
      BSTART.VEC TMUL, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2.625 7.5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.5 -2.5]}
        U#1: {dtype: TF32, rows: [3 2]}
    run: |
      BSTART.VEC TMUL, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-1.5 -5]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3.5 -1.5]}
        U#1: {dtype: HF32, rows: [-0.75 1.5]}
    run: |
      BSTART.VEC TMUL, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-2.625 -2.25]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [3.5 1.75]}
        U#1: {dtype: FP16, rows: [3 -2.5]}
    run: |
      BSTART.VEC TMUL, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [10.5 -4.375]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 -1.75]}
        U#1: {dtype: BF16, rows: [-0.5 -2.5]}
    run: |
      BSTART.VEC TMUL, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0.25 4.375]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-1.5 1.25]}
        U#1: {dtype: HiF8, rows: [0.75 -0.5]}
    run: |
      BSTART.VEC TMUL, HiF8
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
        T#1: {dtype: E4M3, rows: [-0.75 3.5]}
        U#1: {dtype: E4M3, rows: [2.5 0.75]}
    run: |
      BSTART.VEC TMUL, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E4M3, rows: [-1.875 2.5]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.5]}
        U#1: {dtype: E5M2, rows: [0.5 3.5]}
    run: |
      BSTART.VEC TMUL, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [0.875 5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [2 -1.75]}
        U#1: {dtype: E3M2, rows: [0.5 2.5]}
    run: |
      BSTART.VEC TMUL, E3M2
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
        T#1: {dtype: E2M3, rows: [1.25 2]}
        U#1: {dtype: E2M3, rows: [-2.5 0.75]}
    run: |
      BSTART.VEC TMUL, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-2 4]}
        U#1: {dtype: E2M1X2, rows: [2 -1]}
    run: |
      BSTART.VEC TMUL, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [1.25 -0.5]}
        U#1: {dtype: E1M2X2, rows: [0.75 0.5]}
    run: |
      BSTART.VEC TMUL, E1M2X2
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
        U#1: {dtype: E8M0, rows: [1 2]}
    run: |
      BSTART.VEC TMUL, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-1.25 1.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75 1.75]}
    run: |
      BSTART.VEC TMUL, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-27 14]}
        U#1: {dtype: S64, rows: [-37 53]}
    run: |
      BSTART.VEC TMUL, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [999 742]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-17 -45]}
        U#1: {dtype: S32, rows: [40 45]}
    run: |
      BSTART.VEC TMUL, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-680 -2025]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-35 -23]}
        U#1: {dtype: S16, rows: [-47 -48]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1645 1104]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [36 43]}
        U#1: {dtype: S8, rows: [-54 -12]}
    run: |
      BSTART.VEC TMUL, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [104 -4]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-6 2]}
        U#1: {dtype: S4X2, rows: [2 5]}
    run: |
      BSTART.VEC TMUL, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [28 55]}
        U#1: {dtype: U64, rows: [29 30]}
    run: |
      BSTART.VEC TMUL, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [812 1650]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [8 20]}
        U#1: {dtype: U32, rows: [49 4]}
    run: |
      BSTART.VEC TMUL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [392 80]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [17 13]}
        U#1: {dtype: U16, rows: [6 57]}
    run: |
      BSTART.VEC TMUL, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [102 741]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [54 56]}
        U#1: {dtype: U8, rows: [24 16]}
    run: |
      BSTART.VEC TMUL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [16 128]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [3 5]}
        U#1: {dtype: U4X2, rows: [4 6]}
    run: |
      BSTART.VEC TMUL, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
