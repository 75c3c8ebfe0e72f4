id: AVS-TILE-TCOLEXPANDEXPDIF-TYPES-001
summary: "TCOLEXPANDEXPDIF: types"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.75 1.25]}
        U#1: {dtype: FP64, rows: [-1.75 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP64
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
        T#1: {dtype: FP32, rows: [-0.75 1.5]}
        U#1: {dtype: FP32, rows: [-2.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x40b825b5 0x402df854], ulps: 1}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.75 -3]}
        U#1: {dtype: TF32, rows: [2.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3 -0.75]}
        U#1: {dtype: HF32, rows: [-3.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, HF32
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
        T#1: {dtype: FP16, rows: [3 -0.5]}
        U#1: {dtype: FP16, rows: [0.75 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [0x48be 0x4764], ulps: 1}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-3.5 1.25]}
        U#1: {dtype: BF16, rows: [-2 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [0.223 1.65], ulps: 1}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-0.75 -2.5]}
        U#1: {dtype: HiF8, rows: [2.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.5 1.25]}
        U#1: {dtype: E4M3, rows: [1.75 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.25 2.5]}
        U#1: {dtype: E5M2, rows: [-1.25 2]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-0.5 2.5]}
        U#1: {dtype: E3M2, rows: [-0.75 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [2 0.5]}
        U#1: {dtype: E2M3, rows: [0.5 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [4 3]}
        U#1: {dtype: E2M1X2, rows: [3 2]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-0.75 1.5]}
        U#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E8M0, rows: [2 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [-0.5 -1.75]}
        U#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [36 -5]}
        U#1: {dtype: S64, rows: [-29 36]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [-20 54]}
        U#1: {dtype: S32, rows: [-38 -37]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [34 -55]}
        U#1: {dtype: S16, rows: [31 -41]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [-49 43]}
        U#1: {dtype: S8, rows: [-21 -23]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-3 -6]}
        U#1: {dtype: S4X2, rows: [-6 5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [9 26]}
        U#1: {dtype: U64, rows: [36 43]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        T#1: {dtype: U32, rows: [57 39]}
        U#1: {dtype: U32, rows: [40 42]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        T#1: {dtype: U16, rows: [12 50]}
        U#1: {dtype: U16, rows: [47 29]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [15 55]}
        U#1: {dtype: U8, rows: [21 20]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [2 5]}
        U#1: {dtype: U4X2, rows: [13 5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
