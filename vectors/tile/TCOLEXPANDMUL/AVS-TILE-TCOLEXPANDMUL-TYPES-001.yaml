id: AVS-TILE-TCOLEXPANDMUL-TYPES-001
summary: "TCOLEXPANDMUL: types"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0.75 0.5]}
        U#1: {dtype: FP64, rows: [-1.75 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.3125 1.25]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.25 -0.75]}
        U#1: {dtype: FP32, rows: [0.75 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0.9375 -1.3125]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.75 3.5]}
        U#1: {dtype: TF32, rows: [3.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [6.125 1.75]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.5 0.75]}
        U#1: {dtype: HF32, rows: [-0.5 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-0.75 1.875]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [3.5 2.5]}
        U#1: {dtype: FP16, rows: [-1.5 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-5.25 3.125]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3.5 0.75]}
        U#1: {dtype: BF16, rows: [1.5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [5.25 -2.25]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2 -0.75]}
        U#1: {dtype: HiF8, rows: [-0.75 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HiF8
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
        T#1: {dtype: E4M3, rows: [-3.5 -0.75]}
        U#1: {dtype: E4M3, rows: [-0.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [1.75 0.9375]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0.5 1.5]}
        U#1: {dtype: E5M2, rows: [-3.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-1.75 1]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-3 -3.5]}
        U#1: {dtype: E3M2, rows: [1.75 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E3M2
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
        T#1: {dtype: E2M3, rows: [-2.5 -0.75]}
        U#1: {dtype: E2M3, rows: [1.25 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E2M3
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
        T#1: {dtype: E2M1X2, rows: [3 -2]}
        U#1: {dtype: E2M1X2, rows: [-1 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E2M1X2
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
        U#1: {dtype: E1M2X2, rows: [-1.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E1M2X2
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
        T#1: {dtype: E8M0, rows: [2 2]}
        U#1: {dtype: E8M0, rows: [4 4]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-0.5 1.75]}
        U#1: {dtype: HiF4X2, rows: [1.75 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-44 6]}
        U#1: {dtype: S64, rows: [-49 -29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [2156 -174]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [38 -46]}
        U#1: {dtype: S32, rows: [13 51]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [494 -2346]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-29 -30]}
        U#1: {dtype: S16, rows: [-44 -56]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1276 1680]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-32 21]}
        U#1: {dtype: S8, rows: [30 -20]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [64 92]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [5 4]}
        U#1: {dtype: S4X2, rows: [4 5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [32 13]}
        U#1: {dtype: U64, rows: [49 45]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [1568 585]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [33 2]}
        U#1: {dtype: U32, rows: [10 11]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [330 22]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [55 22]}
        U#1: {dtype: U16, rows: [38 24]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [2090 528]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [35 52]}
        U#1: {dtype: U8, rows: [13 39]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [199 236]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [9 13]}
        U#1: {dtype: U4X2, rows: [10 9]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
