id: AVS-TILE-TDIV-TYPES-001
summary: "TDIV: types"
instruction: TDIV
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2.5 -3]}
        U#1: {dtype: FP64, rows: [-2.5 3]}
    run: |
      BSTART.SFU TDIV, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1 -1]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.5 2.5]}
        U#1: {dtype: FP32, rows: [-0.75 -3]}
    run: |
      BSTART.SFU TDIV, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, rows: [0x3f2aaaab 0xbf555555]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.25 1.5]}
        U#1: {dtype: TF32, rows: [-3.5 -1.75]}
    run: |
      BSTART.SFU TDIV, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: TF32, rows: [-0.3572 -0.857]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-2 0.75]}
        U#1: {dtype: HF32, rows: [-0.75 -0.5]}
    run: |
      BSTART.SFU TDIV, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: HF32, rows: [2.667 -1.5]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.75 3.5]}
        U#1: {dtype: FP16, rows: [-3 0.5]}
    run: |
      BSTART.SFU TDIV, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP16, rows: [0.5835 7]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3 1.75]}
        U#1: {dtype: BF16, rows: [-2.5 -0.5]}
    run: |
      BSTART.SFU TDIV, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: BF16, rows: [0xbf9a -3.5]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [1.5 -3.5]}
        U#1: {dtype: HiF8, rows: [2.5 -3]}
    run: |
      BSTART.SFU TDIV, HiF8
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
        T#1: {dtype: E4M3, rows: [1.25 2]}
        U#1: {dtype: E4M3, rows: [-3.5 2.5]}
    run: |
      BSTART.SFU TDIV, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E4M3, rows: [0xab 0.8125]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2 0.75]}
        U#1: {dtype: E5M2, rows: [1.75 3]}
    run: |
      BSTART.SFU TDIV, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [1.25 0.25]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [1.25 0.75]}
        U#1: {dtype: E3M2, rows: [0.75 2]}
    run: |
      BSTART.SFU TDIV, E3M2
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
        T#1: {dtype: E2M3, rows: [0.75 -1.75]}
        U#1: {dtype: E2M3, rows: [0.5 3.5]}
    run: |
      BSTART.SFU TDIV, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-2 -2]}
        U#1: {dtype: E2M1X2, rows: [-3 1]}
    run: |
      BSTART.SFU TDIV, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [0.75 1.75]}
        U#1: {dtype: E1M2X2, rows: [-0.75 -1.75]}
    run: |
      BSTART.SFU TDIV, E1M2X2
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
        U#1: {dtype: E8M0, rows: [1 2]}
    run: |
      BSTART.SFU TDIV, E8M0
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
        U#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
    run: |
      BSTART.SFU TDIV, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [56 -18]}
        U#1: {dtype: S64, rows: [33 -15]}
    run: |
      BSTART.SFU TDIV, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [1 1]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-25 -58]}
        U#1: {dtype: S32, rows: [40 -58]}
    run: |
      BSTART.SFU TDIV, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [0 1]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [3 58]}
        U#1: {dtype: S16, rows: [-25 -48]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [0 -1]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-50 2]}
        U#1: {dtype: S8, rows: [-48 -15]}
    run: |
      BSTART.SFU TDIV, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [1 0]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [4 -5]}
        U#1: {dtype: S4X2, rows: [-4 2]}
    run: |
      BSTART.SFU TDIV, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [53 13]}
        U#1: {dtype: U64, rows: [39 43]}
    run: |
      BSTART.SFU TDIV, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [1 0]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [33 38]}
        U#1: {dtype: U32, rows: [52 25]}
    run: |
      BSTART.SFU TDIV, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 1]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [17 45]}
        U#1: {dtype: U16, rows: [8 4]}
    run: |
      BSTART.SFU TDIV, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [2 11]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [22 31]}
        U#1: {dtype: U8, rows: [22 10]}
    run: |
      BSTART.SFU TDIV, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [1 3]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [14 9]}
        U#1: {dtype: U4X2, rows: [4 10]}
    run: |
      BSTART.SFU TDIV, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
