id: PTO-AVS-TILE-TGATHER-TYPES-001
summary: "TGATHER: types, index types"
instruction: TGATHER
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U16, rows: [1 0]}
run: |
  BSTART.SFU TGATHER, U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3 0.5
            2.5 -0.75
        U#1: {dtype: S32, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [2.5 -0.75]}
  - name: ordinary FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.75 -1.25
            0.75 0.5
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0.75 -1.25]}
  - name: ordinary TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.5 1.75
            0.5 -2.5
        U#1: {dtype: S32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0.5 1.75]}
  - name: ordinary HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -1.75 -2.5
            0.75 2
        U#1: {dtype: U64, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0.75 -2.5]}
  - name: ordinary FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 -0.75
            2.5 2
        U#1: {dtype: S16, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [2.5 2]}
  - name: ordinary BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            3 -3.5
            -1.75 -2
    run: |
      BSTART.SFU TGATHER, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-1.75 -3.5]}
  - name: ordinary HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -0.5 1.5
            -2 0.75
        U#1: {dtype: U32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, rows: [-2 1.5]}
  - name: ordinary E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.25 -0.75
            -3 1.5
    run: |
      BSTART.SFU TGATHER, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-3 -0.75]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1.75 -1.5
            2 0.5
        U#1: {dtype: S16, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [2 0.5]}
  - name: ordinary E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -1.25 1.5
            2.5 -0.75
        U#1: {dtype: U32, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, rows: [2.5 -0.75]}
  - name: ordinary E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0.5 -1.5
            2.5 1.25
        U#1: {dtype: S32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, rows: [2.5 -1.5]}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            3 -4
            0.5 1
        U#1: {dtype: U32, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, E2M1X2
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
        T#1:
          dtype: E1M2X2
          rows: |
            -1.75 -0.75
            -1.75 -1.5
        U#1: {dtype: U64, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2
            2 4
        U#1: {dtype: S32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, rows: [2 2]}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            1.25 -0.75
            1.5 -1.75
        U#1: {dtype: U64, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            49 -12
            -32 -31
        U#1: {dtype: U32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-32 -12]}
  - name: ordinary S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -39 4
            -32 23
        U#1: {dtype: U32, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-32 23]}
  - name: ordinary S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32 -44
            3 -2
        U#1: {dtype: U32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [3 -44]}
  - name: ordinary S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -48 12
            -25 -54
        U#1: {dtype: S16, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-25 12]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            -3 -5
            -2 4
        U#1: {dtype: S16, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            48 47
            59 58
        U#1: {dtype: U64, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [59 47]}
  - name: ordinary U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 43
            57 36
    run: |
      BSTART.SFU TGATHER, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [57 43]}
  - name: ordinary U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            26 39
            30 25
        U#1: {dtype: S32, rows: [1 0]}
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [30 39]}
  - name: ordinary U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            16 30
            51 34
        U#1: {dtype: U16, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [51 34]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            4 2
            11 9
    run: |
      BSTART.SFU TGATHER, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Indices are integers of 16 bits or more, whatever the values' type
  cases:
  - name: FP64 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            27 18
            10 2
            54 49
        U#1:
          dtype: FP64
          rows: |
            1e-323 0
            5e-324 1e-323
    expect: {fault: TileLegality}
  - name: FP32 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            56 32
            28 58
            18 43
        U#1:
          dtype: FP32
          rows: |
            3e-45 0
            1e-45 3e-45
    expect: {fault: TileLegality}
  - name: FP16 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            7 28
            10 50
            33 6
        U#1:
          dtype: FP16
          rows: |
            1e-7 0
            6e-8 1e-7
    expect: {fault: TileLegality}
  - name: BF16 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            11 15
            50 54
            53 52
        U#1:
          dtype: BF16
          rows: |
            2e-40 0
            9e-41 2e-40
    expect: {fault: TileLegality}
  - name: HiF8 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            6 5
            51 17
            43 37
        U#1:
          dtype: HiF8
          rows: |
            5e-7 0
            2e-7 5e-7
    expect: {fault: TileLegality}
  - name: E4M3 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            56 23
            34 42
            25 18
        U#1:
          dtype: E4M3
          rows: |
            0x02 0
            0x01 0x02
    expect: {fault: TileLegality}
  - name: E5M2 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            56 50
            35 48
            28 27
        U#1:
          dtype: E5M2
          rows: |
            3e-5 0
            2e-5 3e-5
    expect: {fault: TileLegality}
  - name: E3M2 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            7 23
            32 13
            4 33
        U#1:
          dtype: E3M2
          rows: |
            0.125 0
            0.0625 0.125
    expect: {fault: TileLegality}
  - name: E2M3 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            4 58
            13 27
            55 26
        U#1:
          dtype: E2M3
          rows: |
            0.25 0
            0.125 0.25
    expect: {fault: TileLegality}
  - name: E8M0 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            21 41
            47 25
            59 19
        U#1:
          dtype: E8M0
          rows: |
            2e-38 6e-39
            1e-38 2e-38
    expect: {fault: TileLegality}
  - name: S64 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            27 29
            31 19
            11 53
        U#1:
          dtype: S64
          rows: |
            2 0
            1 2
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            11 29
            31 53
  - name: S32 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            34 52
            21 18
            38 30
        U#1:
          dtype: S32
          rows: |
            2 0
            1 2
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            38 52
            21 30
  - name: S16 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            23 27
            41 13
            50 49
        U#1:
          dtype: S16
          rows: |
            2 0
            1 2
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            50 27
            41 49
  - name: S8 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            35 17
            10 39
            44 14
        U#1:
          dtype: S8
          rows: |
            2 0
            1 2
    expect: {fault: TileLegality}
  - name: U64 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            29 41
            49 44
            45 31
        U#1:
          dtype: U64
          rows: |
            2 0
            1 2
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            45 41
            49 31
  - name: U32 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            50 29
            21 3
            27 49
        U#1:
          dtype: U32
          rows: |
            2 0
            1 2
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            27 29
            21 49
  - name: U16 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            53 19
            33 38
            27 26
        U#1:
          dtype: U16
          rows: |
            2 0
            1 2
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            27 19
            33 26
  - name: U8 indices
    breaks: row-index-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            31 48
            5 57
            24 53
        U#1:
          dtype: U8
          rows: |
            2 0
            1 2
    expect: {fault: TileLegality}
