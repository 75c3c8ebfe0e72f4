id: AVS-TILE-TROWEXPANDMUL-TYPES-001
summary: "TROWEXPANDMUL: types"
instruction: TROWEXPANDMUL
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-3 1.75]}
        U#1: {dtype: FP64, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [7.5 -4.375]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 1.75]}
        U#1: {dtype: FP32, rows: [3.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-4.375 6.125]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2 -0.75]}
        U#1: {dtype: TF32, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1 -0.375]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 -3]}
        U#1: {dtype: HF32, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDMUL, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-2.5 -6]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2 3.5]}
        U#1: {dtype: FP16, rows: [-3.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [7 -12.25]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-2.5 -1.25]}
        U#1: {dtype: BF16, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDMUL, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-7.5 -3.75]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-0.5 -1.75]}
        U#1: {dtype: HiF8, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, HiF8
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
        T#1: {dtype: E4M3, rows: [-1.75 -0.5]}
        U#1: {dtype: E4M3, rows: [-1.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, rows: [2.5 0.75]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 -0.75]}
        U#1: {dtype: E5M2, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [2.5 -1.5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-0.5 -3.5]}
        U#1: {dtype: E3M2, rows: [2.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E3M2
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
        T#1: {dtype: E2M3, rows: [3 -2]}
        U#1: {dtype: E2M3, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-0.5 2]}
        U#1: {dtype: E2M1X2, rows: [-0.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E2M1X2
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
        U#1: {dtype: E1M2X2, rows: [1.25]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E1M2X2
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
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-0.75 1.75]}
        U#1: {dtype: HiF4X2, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDMUL, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-8 43]}
        U#1: {dtype: S64, rows: [-24]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [192 -1032]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [16 12]}
        U#1: {dtype: S32, rows: [26]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [416 312]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-10 40]}
        U#1: {dtype: S16, rows: [-10]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [100 -400]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-38 -45]}
        U#1: {dtype: S8, rows: [-28]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [40 -20]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [4 -5]}
        U#1: {dtype: S4X2, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [31 22]}
        U#1: {dtype: U64, rows: [40]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [1240 880]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [42 3]}
        U#1: {dtype: U32, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [1722 123]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [58 5]}
        U#1: {dtype: U16, rows: [35]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [2030 175]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [4 58]}
        U#1: {dtype: U8, rows: [13]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [52 242]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [8 6]}
        U#1: {dtype: U4X2, rows: [6]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
