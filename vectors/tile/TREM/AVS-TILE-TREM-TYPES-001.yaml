id: AVS-TILE-TREM-TYPES-001
summary: "TREM: types"
instruction: TREM
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0xbff3ffffffffffff -3.5]}
        U#1: {dtype: FP64, rows: [-1.25 0.75]}
    run: |
      BSTART.SFU TREM, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0xbff3ffffffffffff 0.25]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75 0xbeffffff]}
        U#1: {dtype: FP32, rows: [3 -0.5]}
    run: |
      BSTART.SFU TREM, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0.75 0xbeffffff]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0.4998 0.75]}
        U#1: {dtype: TF32, rows: [0.5 -3.5]}
    run: |
      BSTART.SFU TREM, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0.4998 -2.75]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.4995 -1.75]}
        U#1: {dtype: HF32, rows: [1.5 -3]}
    run: |
      BSTART.SFU TREM, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [1.4995 -1.75]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.75 1.249]}
        U#1: {dtype: FP16, rows: [-3.5 1.25]}
    run: |
      BSTART.SFU TREM, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-0.75 1.249]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 0.75]}
        U#1: {dtype: BF16, rows: [-3.5 2]}
    run: |
      BSTART.SFU TREM, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-0.5 0.75]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [1.5 1.25]}
        U#1: {dtype: HiF8, rows: [-2.5 1.75]}
    run: |
      BSTART.SFU TREM, HiF8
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
        T#1: {dtype: E4M3, rows: [-3 -1.875]}
        U#1: {dtype: E4M3, rows: [-2.5 -2]}
    run: |
      BSTART.SFU TREM, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-0.5 -1.875]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.5 -2]}
        U#1: {dtype: E5M2, rows: [1.25 -3.5]}
    run: |
      BSTART.SFU TREM, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [0.75 -2]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-0.5 -3.5]}
        U#1: {dtype: E3M2, rows: [2.5 -2]}
    run: |
      BSTART.SFU TREM, E3M2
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
        T#1: {dtype: E2M3, rows: [-2.5 1.25]}
        U#1: {dtype: E2M3, rows: [-1.25 -2]}
    run: |
      BSTART.SFU TREM, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-2 1]}
        U#1: {dtype: E2M1X2, rows: [3 2]}
    run: |
      BSTART.SFU TREM, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [1.75 -0.75]}
        U#1: {dtype: E1M2X2, rows: [-0.5 -0.75]}
    run: |
      BSTART.SFU TREM, E1M2X2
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
        U#1: {dtype: E8M0, rows: [4 2]}
    run: |
      BSTART.SFU TREM, E8M0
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
        T#1: {dtype: HiF4X2, rows: [0.75 -1.75]}
        U#1: {dtype: HiF4X2, rows: [-1.25 -1.75]}
    run: |
      BSTART.SFU TREM, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [16 49]}
        U#1: {dtype: S64, rows: [15 -8]}
    run: |
      BSTART.SFU TREM, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [1 -7]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [40 22]}
        U#1: {dtype: S32, rows: [54 40]}
    run: |
      BSTART.SFU TREM, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [40 22]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-46 36]}
        U#1: {dtype: S16, rows: [-42 14]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-4 8]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-26 -15]}
        U#1: {dtype: S8, rows: [-37 13]}
    run: |
      BSTART.SFU TREM, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-26 11]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-5 3]}
        U#1: {dtype: S4X2, rows: [-2 -6]}
    run: |
      BSTART.SFU TREM, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [36 45]}
        U#1: {dtype: U64, rows: [2 12]}
    run: |
      BSTART.SFU TREM, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 9]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [37 52]}
        U#1: {dtype: U32, rows: [35 8]}
    run: |
      BSTART.SFU TREM, U32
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
        T#1: {dtype: U16, rows: [53 7]}
        U#1: {dtype: U16, rows: [5 17]}
    run: |
      BSTART.SFU TREM, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [3 7]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [31 34]}
        U#1: {dtype: U8, rows: [16 36]}
    run: |
      BSTART.SFU TREM, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [15 34]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [3 14]}
        U#1: {dtype: U4X2, rows: [3 8]}
    run: |
      BSTART.SFU TREM, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
