id: AVS-TILE-TCOLEXPANDDIV-TYPES-001
summary: "TCOLEXPANDDIV: types"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.75 -1.25]}
        U#1: {dtype: FP64, rows: [2 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0.875 -1]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-3.5 -0.75]}
        U#1: {dtype: FP32, rows: [-0.75 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x40955555 -0.6]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 1.25]}
        U#1: {dtype: TF32, rows: [-2 -3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: TF32, rows: [-1.5 -0.4167]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0.5 1.5]}
        U#1: {dtype: HF32, rows: [-1.25 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: HF32, rows: [-0.4 0.5]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [3 1.25]}
        U#1: {dtype: FP16, rows: [-0.75 -2]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-4 -0.625]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 -2]}
        U#1: {dtype: BF16, rows: [1.25 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [0xbf1a 0xbf92]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-3.5 1.75]}
        U#1: {dtype: HiF8, rows: [3 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HiF8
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
        T#1: {dtype: E4M3, rows: [-1.25 -0.5]}
        U#1: {dtype: E4M3, rows: [-1.5 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, rows: [0.8125 0xa3]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 -0.75]}
        U#1: {dtype: E5M2, rows: [-1.5 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-1 0.3125]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-3 -2.5]}
        U#1: {dtype: E3M2, rows: [-0.5 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E3M2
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
        T#1: {dtype: E2M3, rows: [-1.5 -1.25]}
        U#1: {dtype: E2M3, rows: [3.5 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E2M3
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
        U#1: {dtype: E2M1X2, rows: [2 2]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [1.75 1.75]}
        U#1: {dtype: E1M2X2, rows: [1.75 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E1M2X2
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
        U#1: {dtype: E8M0, rows: [1 4]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E8M0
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
        U#1: {dtype: HiF4X2, rows: [-0.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-59 -29]}
        U#1: {dtype: S64, rows: [-59 20]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [1 -1]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-20 7]}
        U#1: {dtype: S32, rows: [54 52]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [0 0]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-57 -15]}
        U#1: {dtype: S16, rows: [-55 27]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1 0]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [49 -47]}
        U#1: {dtype: S8, rows: [41 -2]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [1 23]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [6 3]}
        U#1: {dtype: S4X2, rows: [2 6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [32 28]}
        U#1: {dtype: U64, rows: [41 7]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 4]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [24 28]}
        U#1: {dtype: U32, rows: [12 7]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [2 4]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [54 21]}
        U#1: {dtype: U16, rows: [6 9]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [9 2]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [38 33]}
        U#1: {dtype: U8, rows: [40 26]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 1]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [14 2]}
        U#1: {dtype: U4X2, rows: [6 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
