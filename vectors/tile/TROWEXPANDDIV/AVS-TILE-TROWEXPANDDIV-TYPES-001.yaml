id: AVS-TILE-TROWEXPANDDIV-TYPES-001
summary: "TROWEXPANDDIV: types"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.5 -3.5]}
        U#1: {dtype: FP64, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP64, rows: [0xbfc5555555555555 0x3ff2aaaaaaaaaaab]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.75 0.75]}
        U#1: {dtype: FP32, rows: [-3.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0.5 0xbe5b6db7]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3.5 -1.25]}
        U#1: {dtype: TF32, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: TF32, rows: [1.167 -0.4167]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.5 -1.25]}
        U#1: {dtype: HF32, rows: [2.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: HF32, rows: [-0.6 -0.5]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [3 1.75]}
        U#1: {dtype: FP16, rows: [3.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [0.857 0.5]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.5 -1.25]}
        U#1: {dtype: BF16, rows: [-1.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [-0.334 0.832]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-1.5 -0.5]}
        U#1: {dtype: HiF8, rows: [2.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, HiF8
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
        T#1: {dtype: E4M3, rows: [3 -0.75]}
        U#1: {dtype: E4M3, rows: [2.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, rows: [1.25 -0.3125]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 -1.75]}
        U#1: {dtype: E5M2, rows: [0.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [2 -2.5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.5 1.75]}
        U#1: {dtype: E3M2, rows: [-0.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E3M2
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
        T#1: {dtype: E2M3, rows: [-1.25 -1.5]}
        U#1: {dtype: E2M3, rows: [-0.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-1 -2]}
        U#1: {dtype: E2M1X2, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [1.5 -1.75]}
        U#1: {dtype: E1M2X2, rows: [1.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E1M2X2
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
        U#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-0.5 0.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-21 -48]}
        U#1: {dtype: S64, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [2 5]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-55 -49]}
        U#1: {dtype: S32, rows: [-34]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [1 1]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-50 55]}
        U#1: {dtype: S16, rows: [11]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-4 5]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-44 34]}
        U#1: {dtype: S8, rows: [15]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-2 2]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-4 2]}
        U#1: {dtype: S4X2, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [46 12]}
        U#1: {dtype: U64, rows: [58]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 0]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [42 38]}
        U#1: {dtype: U32, rows: [30]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [1 1]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [26 33]}
        U#1: {dtype: U16, rows: [54]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 0]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [41 42]}
        U#1: {dtype: U8, rows: [57]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 0]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [13 6]}
        U#1: {dtype: U4X2, rows: [9]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
