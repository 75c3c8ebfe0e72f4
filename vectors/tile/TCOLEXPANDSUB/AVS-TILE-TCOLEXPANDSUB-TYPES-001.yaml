id: AVS-TILE-TCOLEXPANDSUB-TYPES-001
summary: "TCOLEXPANDSUB: types"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-3 -1.5]}
        U#1: {dtype: FP64, rows: [-1.5 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-1.5 -2.75]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 -3]}
        U#1: {dtype: FP32, rows: [0.75 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1.25 0.5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-2 -0.75]}
        U#1: {dtype: TF32, rows: [-3 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1 -4.25]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-0.5 1.5]}
        U#1: {dtype: HF32, rows: [-3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [2.5 2]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2.5 -2]}
        U#1: {dtype: FP16, rows: [2 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-4.5 -2.75]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3.5 1.5]}
        U#1: {dtype: BF16, rows: [2.5 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1 2]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [1.75 0.5]}
        U#1: {dtype: HiF8, rows: [-1.75 -3]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HiF8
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
        T#1: {dtype: E4M3, rows: [-2.5 3]}
        U#1: {dtype: E4M3, rows: [-2.5 3]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [0 0]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.25 -1.5]}
        U#1: {dtype: E5M2, rows: [1.25 -2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5 0.5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-1.75 0.75]}
        U#1: {dtype: E3M2, rows: [1.75 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E3M2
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
        T#1: {dtype: E2M3, rows: [0.75 -2.5]}
        U#1: {dtype: E2M3, rows: [-1.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E2M3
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
        T#1: {dtype: E2M1X2, rows: [-1.5 2]}
        U#1: {dtype: E2M1X2, rows: [-2 4]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E2M1X2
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
        U#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E1M2X2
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
      BSTART.SFU TCOLEXPANDSUB, E8M0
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
        T#1: {dtype: HiF4X2, rows: [1.75 1.75]}
        U#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [46 -53]}
        U#1: {dtype: S64, rows: [10 -14]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [36 -39]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-32 30]}
        U#1: {dtype: S32, rows: [-50 59]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [18 -29]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-15 -42]}
        U#1: {dtype: S16, rows: [14 -38]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-29 -4]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [6 35]}
        U#1: {dtype: S8, rows: [14 13]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-8 22]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [3 -6]}
        U#1: {dtype: S4X2, rows: [-6 3]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [14 54]}
        U#1: {dtype: U64, rows: [2 42]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [12 12]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [32 36]}
        U#1: {dtype: U32, rows: [37 5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0xfffffffb 31]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [53 36]}
        U#1: {dtype: U16, rows: [11 23]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [42 13]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [42 57]}
        U#1: {dtype: U8, rows: [32 47]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [10 10]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [9 4]}
        U#1: {dtype: U4X2, rows: [6 13]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
