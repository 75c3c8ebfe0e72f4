id: PTO-AVS-TILE-TADD-DATA-TYPES-001
summary: "TADD: types"
instruction: TADD
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.5 -0.5 -3
            -3.5 -1.25 0.75
        U#1:
          dtype: FP64
          rows: |
            -2 -1.5 1.25
            0.75 -1.75 -3.5
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            -3.5 -2 -1.75
            -2.75 -3 -2.75
  - name: ordinary FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.5 -1.25 -2.5
            -1.75 -3 -0.75
        U#1:
          dtype: FP32
          rows: |
            3.5 1.5 -2.5
            -2 3 -0.5
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            3 0.25 -5
            -3.75 0 -1.25
  - name: ordinary TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.5 -3 3.5
            2 1.75 2.5
        U#1:
          dtype: TF32
          rows: |
            3.5 0.75 0.5
            -3 -1.25 1.75
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            5 -2.25 4
            -1 0.5 4.25
  - name: ordinary HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 -0.75 3
            3.5 2 0.5
        U#1:
          dtype: HF32
          rows: |
            -0.5 -3.5 1.5
            1.75 0.75 -3
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0.75 -4.25 4.5
            5.25 2.75 -2.5
  - name: ordinary FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 3 -1.5
            1.75 3.5 2.5
        U#1:
          dtype: FP16
          rows: |
            -0.75 -1.25 0.5
            1.75 -3 -3.5
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0.25 1.75 -1
            3.5 0.5 -1
  - name: ordinary BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.25 0.75 3.5
            -2 1.75 -1.5
        U#1:
          dtype: BF16
          rows: |
            -2 0.5 0.75
            3 -1.75 1.25
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -0.75 1.25 4.25
            1 0 -0.25
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            2 -1.5 3.5
            2.5 0.75 -1.25
        U#1:
          dtype: HiF8
          rows: |
            0.5 2 -1.75
            2.5 -1.5 0.75
    run: |
      BSTART.VEC TADD, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 1.25 -2.5
            3.5 1.5 0.75
        U#1:
          dtype: E4M3
          rows: |
            0.5 -3.5 3
            1.25 -1.75 -2.5
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1 -2.25 0.5
            5 -0.25 -1.75
  - name: ordinary E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -2.5 0.75 2
            3.5 -1.75 -0.5
        U#1:
          dtype: E5M2
          rows: |
            1.25 -3.5 3
            -0.5 1.5 0.75
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -1.25 -3 5
            3 -0.25 0.25
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -3 -1.5 1.75
            -2 0.5 0.75
        U#1:
          dtype: E3M2
          rows: |
            2 -0.5 -3
            -1.5 0.75 -2.5
    run: |
      BSTART.VEC TADD, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -2 -1.25 0.5
            -1.75 -3.5 -3
        U#1:
          dtype: E2M3
          rows: |
            -0.75 1.25 2
            -3.5 -0.5 2.5
    run: |
      BSTART.VEC TADD, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            3 2 2
            1.5 -4 1
        U#1:
          dtype: E2M1X2
          rows: |
            -2 1 4
            -2 1 2
    run: |
      BSTART.VEC TADD, E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -1.75 -1.75 -1.75
            1.75 -0.75 0.5
        U#1:
          dtype: E1M2X2
          rows: |
            -1.75 1.5 -0.5
            1.75 -1.75 1.75
    run: |
      BSTART.VEC TADD, E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            1 4 4
            2 1 2
        U#1:
          dtype: E8M0
          rows: |
            2 1 4
            4 2 2
    run: |
      BSTART.VEC TADD, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            -1.75 -1.75 -0.5
            -1.75 -1.75 0.75
        U#1:
          dtype: HiF4X2
          rows: |
            -0.5 -1.75 -1.5
            1.25 1.75 -0.75
    run: |
      BSTART.VEC TADD, HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -54 -17 36
            5 -48 53
        U#1:
          dtype: S64
          rows: |
            34 22 5
            33 -53 -52
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            -20 5 41
            38 -101 1
  - name: ordinary S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -35 -21 9
            50 46 -44
        U#1:
          dtype: S32
          rows: |
            2 10 -58
            -30 37 -16
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            -33 -11 -49
            20 83 -60
  - name: ordinary S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -25 -9 -20
            -13 28 -48
        U#1:
          dtype: S16
          rows: |
            38 -12 52
            6 -18 -14
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            13 -21 32
            -7 10 -62
  - name: ordinary S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            34 -11 19
            -30 43 4
        U#1:
          dtype: S8
          rows: |
            -37 -25 -9
            40 28 -18
    run: |
      BSTART.VEC TADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -3 -36 10
            10 71 -14
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            -5 5 4
            -3 2 -4
        U#1:
          dtype: S4X2
          rows: |
            -2 2 -6
            3 3 4
    run: |
      BSTART.VEC TADD, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            37 27 16
            13 31 11
        U#1:
          dtype: U64
          rows: |
            37 39 51
            24 33 26
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            74 66 67
            37 64 37
  - name: ordinary U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            48 17 50
            58 23 28
        U#1:
          dtype: U32
          rows: |
            10 45 6
            58 52 21
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            58 62 56
            116 75 49
  - name: ordinary U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            15 41 3
            54 16 58
        U#1:
          dtype: U16
          rows: |
            34 29 4
            41 44 2
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            49 70 7
            95 60 60
  - name: ordinary U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            39 10 36
            25 49 27
        U#1:
          dtype: U8
          rows: |
            17 59 37
            46 12 55
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            56 69 73
            71 61 82
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            8 6 4
            3 13 9
        U#1:
          dtype: U4X2
          rows: |
            7 3 8
            12 14 2
    run: |
      BSTART.VEC TADD, U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
