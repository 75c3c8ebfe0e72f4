id: AVS-TILE-TROWEXPANDADD-TYPES-001
summary: "TROWEXPANDADD: types"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.75 -3]}
        U#1: {dtype: FP64, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-4.25 -5.5]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 3.5]}
        U#1: {dtype: FP32, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [3.75 5.5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.5 0.75]}
        U#1: {dtype: TF32, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [2.5 3.75]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2 2.5]}
        U#1: {dtype: HF32, rows: [0.75]}
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [2.75 3.25]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2 -2.5]}
        U#1: {dtype: FP16, rows: [-0.75]}
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.25 -3.25]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.25 -0.75]}
        U#1: {dtype: BF16, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [4.25 2.25]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-1.5 -0.5]}
        U#1: {dtype: HiF8, rows: [-2]}
    run: |
      BSTART.SFU TROWEXPANDADD, HiF8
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
        T#1: {dtype: E4M3, rows: [-2 3.5]}
        U#1: {dtype: E4M3, rows: [-1.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-3.5 2]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.25 2]}
        U#1: {dtype: E5M2, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [0.25 3.5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.75 3.5]}
        U#1: {dtype: E3M2, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, E3M2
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
        T#1: {dtype: E2M3, rows: [2 1.75]}
        U#1: {dtype: E2M3, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDADD, E2M3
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
        T#1: {dtype: E2M1X2, rows: [0.5 -2]}
        U#1: {dtype: E2M1X2, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, E2M1X2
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
        U#1: {dtype: E1M2X2, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, E1M2X2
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
        U#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.SFU TROWEXPANDADD, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-1.5 -1.75]}
        U#1: {dtype: HiF4X2, rows: [1.75]}
    run: |
      BSTART.SFU TROWEXPANDADD, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-27 37]}
        U#1: {dtype: S64, rows: [-46]}
    run: |
      BSTART.SFU TROWEXPANDADD, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-73 -9]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [16 -59]}
        U#1: {dtype: S32, rows: [48]}
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [64 -11]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [54 5]}
        U#1: {dtype: S16, rows: [-55]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-1 -50]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [2 15]}
        U#1: {dtype: S8, rows: [21]}
    run: |
      BSTART.SFU TROWEXPANDADD, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [23 36]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-3 -4]}
        U#1: {dtype: S4X2, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDADD, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [29 12]}
        U#1: {dtype: U64, rows: [4]}
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [33 16]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [43 22]}
        U#1: {dtype: U32, rows: [20]}
    run: |
      BSTART.SFU TROWEXPANDADD, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [63 42]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [22 15]}
        U#1: {dtype: U16, rows: [55]}
    run: |
      BSTART.SFU TROWEXPANDADD, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [77 70]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [10 15]}
        U#1: {dtype: U8, rows: [18]}
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [28 33]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [14 7]}
        U#1: {dtype: U4X2, rows: [13]}
    run: |
      BSTART.SFU TROWEXPANDADD, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
