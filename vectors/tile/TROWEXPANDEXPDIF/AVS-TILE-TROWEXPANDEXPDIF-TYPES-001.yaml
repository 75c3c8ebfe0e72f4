id: AVS-TILE-TROWEXPANDEXPDIF-TYPES-001
summary: "TROWEXPANDEXPDIF: types"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0.5 3]}
        U#1: {dtype: FP64, rows: [1.25]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 -0.5]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x408f69ff 0x3e0a9555], ulps: 1}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-2 -2.5]}
        U#1: {dtype: TF32, rows: [-1.25]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-3.5 -1.5]}
        U#1: {dtype: HF32, rows: [-2]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2 3]}
        U#1: {dtype: FP16, rows: [1.25]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [0.0388 5.754], ulps: 1}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [2 1.75]}
        U#1: {dtype: BF16, rows: [-1.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [33 25.75], ulps: 1}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-0.75 -3.5]}
        U#1: {dtype: HiF8, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.5 2]}
        U#1: {dtype: E4M3, rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 -0.5]}
        U#1: {dtype: E5M2, rows: [-1.25]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [2.5 -3.5]}
        U#1: {dtype: E3M2, rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.75 2]}
        U#1: {dtype: E2M3, rows: [0.75]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [-1.5 -2]}
        U#1: {dtype: E2M1X2, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.75 1.75]}
        U#1: {dtype: E1M2X2, rows: [1.75]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
        U#1: {dtype: HiF4X2, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [-13 -18]}
        U#1: {dtype: S64, rows: [-50]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [36 30]}
        U#1: {dtype: S32, rows: [-25]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [-10 -57]}
        U#1: {dtype: S16, rows: [-49]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [-14 -24]}
        U#1: {dtype: S8, rows: [-12]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-6 5]}
        U#1: {dtype: S4X2, rows: [-4]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [33 39]}
        U#1: {dtype: U64, rows: [43]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        T#1: {dtype: U32, rows: [34 27]}
        U#1: {dtype: U32, rows: [11]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        T#1: {dtype: U16, rows: [38 41]}
        U#1: {dtype: U16, rows: [8]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [47 39]}
        U#1: {dtype: U8, rows: [14]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [12 10]}
        U#1: {dtype: U4X2, rows: [8]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
