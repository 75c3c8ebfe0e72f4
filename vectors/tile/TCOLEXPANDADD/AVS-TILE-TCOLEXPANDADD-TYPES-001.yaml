id: AVS-TILE-TCOLEXPANDADD-TYPES-001
summary: "TCOLEXPANDADD: types"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.25 -3]}
        U#1: {dtype: FP64, rows: [-0.75 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0.5 -6]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3.5 -3]}
        U#1: {dtype: FP32, rows: [-0.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [3 0.5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.5 -1.75]}
        U#1: {dtype: TF32, rows: [3 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [4.5 0.75]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 3.5]}
        U#1: {dtype: HF32, rows: [0.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-0.75 7]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.25 -1.75]}
        U#1: {dtype: FP16, rows: [0.75 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [2 1.75]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.75 1.25]}
        U#1: {dtype: BF16, rows: [3 -2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [4.75 -0.75]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2 1.5]}
        U#1: {dtype: HiF8, rows: [-0.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HiF8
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
        T#1: {dtype: E4M3, rows: [1.5 -2]}
        U#1: {dtype: E4M3, rows: [0.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [2 0]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-2.5 0.5]}
        U#1: {dtype: E5M2, rows: [-1.75 3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-4 3.5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-0.75 -3]}
        U#1: {dtype: E3M2, rows: [0.75 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E3M2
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
        T#1: {dtype: E2M3, rows: [3.5 -1.5]}
        U#1: {dtype: E2M3, rows: [2 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-1 4]}
        U#1: {dtype: E2M1X2, rows: [-2 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [-1.25 1.75]}
        U#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E1M2X2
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
        T#1: {dtype: E8M0, rows: [4 2]}
        U#1: {dtype: E8M0, rows: [2 1]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E8M0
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
        T#1: {dtype: HiF4X2, rows: [1.75 -0.75]}
        U#1: {dtype: HiF4X2, rows: [1.75 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [54 -52]}
        U#1: {dtype: S64, rows: [-18 -26]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [36 -78]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-58 10]}
        U#1: {dtype: S32, rows: [28 27]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-30 37]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [6 28]}
        U#1: {dtype: S16, rows: [-35 51]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-29 79]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [37 -46]}
        U#1: {dtype: S8, rows: [15 20]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [52 -26]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-6 -2]}
        U#1: {dtype: S4X2, rows: [2 -4]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [45 15]}
        U#1: {dtype: U64, rows: [25 22]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [70 37]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [34 42]}
        U#1: {dtype: U32, rows: [58 26]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [92 68]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [19 31]}
        U#1: {dtype: U16, rows: [3 20]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [22 51]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [11 9]}
        U#1: {dtype: U8, rows: [52 40]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [63 49]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [11 9]}
        U#1: {dtype: U4X2, rows: [5 9]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
