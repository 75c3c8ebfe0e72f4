id: AVS-TILE-TROWEXPANDSUB-TYPES-001
summary: "TROWEXPANDSUB: types"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.25 -2]}
        U#1: {dtype: FP64, rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0.5 -0.25]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 1.5]}
        U#1: {dtype: FP32, rows: [-3.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [5.5 5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 -0.5]}
        U#1: {dtype: TF32, rows: [3.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-0.5 -4]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 -2.5]}
        U#1: {dtype: HF32, rows: [-3.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [2.25 1]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.25 3.5]}
        U#1: {dtype: FP16, rows: [2.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-3.75 1]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.5 -0.75]}
        U#1: {dtype: BF16, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-0.5 -2.75]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0.5 2]}
        U#1: {dtype: HiF8, rows: [-0.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, HiF8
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
        T#1: {dtype: E4M3, rows: [2.5 1.25]}
        U#1: {dtype: E4M3, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [5 3.75]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.75 2.5]}
        U#1: {dtype: E5M2, rows: [0.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-1.5 1.75]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [1.75 0.75]}
        U#1: {dtype: E3M2, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E3M2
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
        T#1: {dtype: E2M3, rows: [-2 0.5]}
        U#1: {dtype: E2M3, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E2M3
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
        T#1: {dtype: E2M1X2, rows: [1 -3]}
        U#1: {dtype: E2M1X2, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [0.5 -1.75]}
        U#1: {dtype: E1M2X2, rows: [1.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E1M2X2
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
        U#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E8M0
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
        T#1: {dtype: HiF4X2, rows: [1.25 -1.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [42 -19]}
        U#1: {dtype: S64, rows: [-53]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [95 34]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-57 42]}
        U#1: {dtype: S32, rows: [24]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-81 18]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-3 -53]}
        U#1: {dtype: S16, rows: [58]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-61 -111]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [41 29]}
        U#1: {dtype: S8, rows: [48]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-7 -19]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-6 5]}
        U#1: {dtype: S4X2, rows: [-4]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [41 32]}
        U#1: {dtype: U64, rows: [13]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [28 19]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [30 21]}
        U#1: {dtype: U32, rows: [22]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [8 0xffffffff]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [29 3]}
        U#1: {dtype: U16, rows: [35]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [65530 65504]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [28 23]}
        U#1: {dtype: U8, rows: [22]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [6 1]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [4 12]}
        U#1: {dtype: U4X2, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
