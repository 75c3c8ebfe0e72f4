id: AVS-TILE-TMATMUL-ACC-TYPES-001
summary: "TMATMUL_ACC: types, right types, type pairs"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.75 2.5 -0.75
            3.5 -2 3
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.75 -1.75
            2.5 3
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.5 1.5 1.75
            2.5 -3 1.25
    run: |
      BSTART.TMATMUL.ACC FP64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP32
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 -1.75 0.75
            -1.25 -2.5 0.5
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -0.75 0.5
            -2.5 -3
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0.75 2.5 1.25
            1.75 0.5 2
    run: |
      BSTART.TMATMUL.ACC FP32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.6875 -3.375 0.8125
            -8.375 -10.25 -8.625
  - name: ordinary TF32
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.25 2.5 -3
            -0.75 -1.75 -0.5
        M#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -0.5 2
            1.25 3.5
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -1.75 -2
            -1.25 0.5 0.75
    run: |
      BSTART.TMATMUL.ACC TF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.5 4.375 -0.5
            -7 -2.1875 -0.375
  - name: ordinary HF32
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 -1.5 3
            1.25 -2.5 0.75
        M#1:
          dtype: HF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3 -1.25
            -2.5 -1.75
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3.5 2 -0.75
            1.5 1.75 -3
    run: |
      BSTART.TMATMUL.ACC HF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            9.125 2.3125 4.5
            -10.125 0xc1290000 7.875
  - name: ordinary FP16
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3.5 -1.25 0.75
            0.5 -2.5 3
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3.5 -3
            1.25 2.5
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -1.5 3.5
            1.25 2 0.5
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -17.75 -2 -13
            7.375 0.625 8.625
  - name: ordinary BF16
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.5 2 1.25
            1.75 -0.5 3.5
        M#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.25 2
            3 1.5
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.5 2.5
            2 -1.25 -3.5
    run: |
      BSTART.TMATMUL.ACC BF16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            5.5625 -2.375 -2.625
            2.5 -6.875 5.75
  - name: ordinary HiF8
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.5 1.5 0.75
            3 2.5 2
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.75 2.5
            -0.75 0.5
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.5 0.75 2
            -0.5 -1.75 1.25
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.875 -1.5625 7.375
            1.625 1.0625 1.125
  - name: ordinary E4M3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 -3.5 1.5
            2.5 -0.75 2
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.5 -0.75
            -2.5 -3
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.75 -0.75
            -3.5 -0.5 1.5
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.5 -2.25 0
            16.125 -3.625 -0.625
  - name: ordinary E5M2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.5 0.5 2
            -1.75 -3 -3.5
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.5 2
            1.75 -2.5
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 1.75 -2
            2.5 1.5 -3.5
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            7.625 0.875 -2
            -9.3125 -3.6875 1.75
  - name: ordinary E3M2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3 -1.75 -1.25
            -2 -3.5 0.75
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3 -0.75
            -1.25 2.5
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 -1.25 2.5
            3 -0.75 -2
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -6.75 2.5625 -7.25
            4.875 -3.8125 -7.375
  - name: ordinary E2M3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3 1.75 0.75
            -1.5 -2.5 -2
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -2 2.5
            -1.75 -1.5
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 2.5 1.75
            3.5 1.5 0.5
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            11.75 0.5 -1.5
            -1.5 -9.125 -5.8125
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 1.5 0.75
            3 0.5 1.25
        M#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -1.5 -4
            -2 -1
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -0.5 -1 -2
            -3 2 -1
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            16.25 -5 7.75
            7 0.5 6.25
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 1.5 3
            -0.75 2 0.5
        M#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            1.25 -1.75
            1.75 0.75
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 1.25 -1.75
            -0.75 1.75 1.75
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.4375 0 -2.25
            1.3125 5.5 -1.25
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.25 1.5 0.5
            2 -3 -3.5
        M#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            16 8
            0.25 1
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            16 0.25 1
            0.125 0.5 2
    run: |
      BSTART.TMATMUL.ACC E8M0
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.75 3 3.5
            0.5 -1.25 -1.75
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 0.5
            1.5 -3
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 -0.5 2
            -0.75 -1.5 -1.25
    run: |
      BSTART.TMATMUL.ACC HiF4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 -2.5 1.75
            -1.25 -1.5 3
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.75 -3.5
            -1.25 0.5
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 0.5 1.25
            -3 -1.5 2
    run: |
      BSTART.TMATMUL.ACC S64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            26 19 36
            27 2 59
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            4 52
            34 14
        N#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            47 57 41
            21 39 49
    run: |
      BSTART.TMATMUL.ACC S32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S16
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            57 46 18
            48 13 6
        M#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            12 42
            34 54
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 11 31
            27 17 36
    run: |
      BSTART.TMATMUL.ACC S16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1227 892 1902
            1608 1305 3004
  - name: ordinary S8
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            29 59 7
            41 43 58
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            41 14
            46 59
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            48 31 11
            25 43 40
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2347 1932 1018
            3724 4006 2924
  - name: ordinary S4X2
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            9 37 12
            8 23 18
        M#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            3 2
            5 4
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 2 4
            6 6 5
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            33 55 34
            52 57 58
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.25 -3 0.5
            -0.75 -2.5 3.5
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2.5 1.5
            3 -2
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -2.5 -1.25
            2 0.75 -1.75
    run: |
      BSTART.TMATMUL.ACC U64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            11 51 50
            36 42 22
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            34 47
            56 44
        N#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            8 2 42
            17 23 11
    run: |
      BSTART.TMATMUL.ACC U32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U16
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            11 56 36
            3 32 40
        M#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            13 36
            52 20
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            28 13 51
            12 33 43
    run: |
      BSTART.TMATMUL.ACC U16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            807 1413 2247
            1699 1368 3552
  - name: ordinary U8
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            33 40 10
            47 28 12
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            14 36
            39 22
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 48 18
            29 16 3
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1105 1288 370
            763 2252 780
  - name: ordinary U4X2
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            13 33 26
            9 48 17
        M#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            10 7
            2 9
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            9 14 8
            2 4 3
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            117 201 127
            45 112 60
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [16]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-2.5]}
    run: |
      BSTART.TMATMUL.ACC E8M0
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75]}
        N#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.125]}
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E8M0, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [59]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [25]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [53]}
    run: |
      BSTART.TMATMUL.ACC U32
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [20]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [41]}
        N#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [34]}
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [37]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [34]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [28]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [17]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [55]}
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP32 by FP32, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0xc01f0807 0xc093c0b0 0x40e28dc4]}
        M#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1000, rows: [0xbf8e8ae7 0xbffc3f7e 0x3f697126 0x3fe9a459 0x401464d9]}
        N#1:
          dtype: FP32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0x4010cba3 0x3f14df20 0x3f3a3cd0
            0xbe89d1f0 0xbf0ea10b 0x3f962932
            0xc0a84024 0xbf21e012 0xc0b8a43f
            0xbfa0ca84 0x3ec5dfee 0xbeee9f46
            0x3edf6fb1 0x40ba34a2 0x3f19d60c
    run: |
      BSTART.TMATMUL.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0xc128caa6 0x41174399 0xbf42de28]}
  - name: FP32 by HF32, 2 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x3fc003ff 0xbf502d0c 0xc0c6fe02 0x40392101
            0xc0b6ccc4 0x400ef0c6 0x3f87ea76 0xbfa98781
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc04d67ed 0x40774018 0xc09608a0 0x3eee1194 0x3f9d63b0 0xbef93c8d 0xbf3ebe9e 0xc04d67ed 0x40774018 0xc09608a0 0x3eee1194 0x3f9d63b0 0xbef93c8d 0xbf3ebe9e 0xc04d67ed 0x40774018
            0x4039559e 0x3fa98927 0x3e88368e 0x40f96501 0xc01601e6 0x3ef4158c 0x3ee7a6d9 0x4039559e 0x3fa98927 0x3e88368e 0x40f96501 0xc01601e6 0x3ef4158c 0x3ee7a6d9 0x4039559e 0x3fa98927
        S1:
          dtype: HF32
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            1.3833 4.102 -1.867 -0.3585 -0.4497 1.3833 4.102 -1.867 -0.3585 -0.4497 1.3833 4.102 -1.867 -0.3585 -0.4497 1.3833
            -0.4856 1.9644 -1.645 0.5527 0.5798 -0.4856 1.9644 -1.645 0.5527 0.5798 -0.4856 1.9644 -1.645 0.5527 0.5798 -0.4856
            -1.1294 -1.769 2.262 -0.4457 -3.372 -1.1294 -1.769 2.262 -0.4457 -3.372 -1.1294 -1.769 2.262 -0.4457 -3.372 -1.1294
            3.066 1.5786 -0.2566 -1.89 -2.474 3.066 1.5786 -0.2566 -1.89 -2.474 3.066 1.5786 -0.2566 -1.89 -2.474 3.066
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x42164f33 0x419a9f14 0xc14b2c99 0x41bc8b85
            0xbfad1f43 0xc0a55770 0xc12d61f1 0x4170908e
  - name: FP32 by BF16, 9 by 16 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            0.5 -1.75 3.5 -0.5 -1.5 -3.5 2 0.5 -1.75 3.5 -0.5 -1.5 -3.5 2 0.5 -1.75
            2.5 3 3 -0.75 3 -1.75 2.5 2.5 3 3 -0.75 3 -1.75 2.5 2.5 3
            -0.5 -2.5 0.75 0.5 1.5 1.5 -1.25 -0.5 -2.5 0.75 0.5 1.5 1.5 -1.25 -0.5 -2.5
            -1.75 1.5 -0.75 2 -2 1.25 -1.75 -1.75 1.5 -0.75 2 -2 1.25 -1.75 -1.75 1.5
            -2 -1.25 0.75 3.5 -3.5 -1.25 2.5 -2 -1.25 0.75 3.5 -3.5 -1.25 2.5 -2 -1.25
            0.5 -1.75 3.5 -0.5 -1.5 -3.5 2 0.5 -1.75 3.5 -0.5 -1.5 -3.5 2 0.5 -1.75
            2.5 3 3 -0.75 3 -1.75 2.5 2.5 3 3 -0.75 3 -1.75 2.5 2.5 3
            -0.5 -2.5 0.75 0.5 1.5 1.5 -1.25 -0.5 -2.5 0.75 0.5 1.5 1.5 -1.25 -0.5 -2.5
            -1.75 1.5 -0.75 2 -2 1.25 -1.75 -1.75 1.5 -0.75 2 -2 1.25 -1.75 -1.75 1.5
        M#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            -1.75 -3 -1.25 -2 0.5
            0.5 1.75 0.75 -0.5 2
            0.75 3.5 -1.5 -1.25 -2.5
            3.5 0.75 -3 1.5 3.5
            1.5 2.5 -1.75 2.5 3
            -1.75 -3 -1.25 -2 0.5
            0.5 1.75 0.75 -0.5 2
            0.75 3.5 -1.5 -1.25 -2.5
            3.5 0.75 -3 1.5 3.5
        N#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          rows: |
            1.5 1.5 -1.75 -3 2.5 2 2.5 1.5 1.5 -1.75 -3 2.5 2 2.5 1.5 1.5
            -3.5 -1.75 -0.75 1.25 1.5 -3.5 -1.25 -3.5 -1.75 -0.75 1.25 1.5 -3.5 -1.25 -3.5 -1.75
            -3 0.5 3.5 2 0.75 -2 1.25 -3 0.5 3.5 2 0.75 -2 1.25 -3 0.5
            -0.5 1.75 3.5 0.75 -0.5 -2.5 3 -0.5 1.75 3.5 0.75 -0.5 -2.5 3 -0.5 1.75
            1.75 1.25 1.5 -0.5 0.75 -2 -2.5 1.75 1.25 1.5 -0.5 0.75 -2 -2.5 1.75 1.25
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            14 -2.625 -1.8125 -3.25 -9.9375 10 -7.4375 14 -2.625 -1.8125 -3.25 -9.9375 10 -7.4375 14 -2.625
            -1.375 2.6875 4.6875 0.0625 9.1875 -11.125 -4 -1.375 2.6875 4.6875 0.0625 9.1875 -11.125 -4 -1.375 2.6875
            -10.875 0xc1590000 0xc1848000 -0.0625 6.25 1.875 -3.125 -10.875 0xc1590000 0xc1848000 -0.0625 6.25 1.875 -3.125 -10.875 0xc1590000
            15.25 10.9375 -7.4375 0xc1630000 7.5 0.875 -1.9375 15.25 10.9375 -7.4375 0xc1630000 7.5 0.875 -1.9375 15.25 10.9375
            0.75 3.875 3.375 -1 3.6875 -15.75 0.9375 0.75 3.875 3.375 -1 3.6875 -15.75 0.9375 0.75 3.875
            14 -2.625 -1.8125 -3.25 -9.9375 10 -7.4375 14 -2.625 -1.8125 -3.25 -9.9375 10 -7.4375 14 -2.625
            -1.375 2.6875 4.6875 0.0625 9.1875 -11.125 -4 -1.375 2.6875 4.6875 0.0625 9.1875 -11.125 -4 -1.375 2.6875
            -10.875 0xc1590000 0xc1848000 -0.0625 6.25 1.875 -3.125 -10.875 0xc1590000 0xc1848000 -0.0625 6.25 1.875 -3.125 -10.875 0xc1590000
            15.25 10.9375 -7.4375 0xc1630000 7.5 0.875 -1.9375 15.25 10.9375 -7.4375 0xc1630000 7.5 0.875 -1.9375 15.25 10.9375
  - name: FP32 by E4M3, 32 by 8 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            0.5 -3 -2 -2.5 1.75 1.25 -0.75
            3 1.5 3.5 1.5 0.75 -1.25 -2.5
            1.75 -0.5 -0.75 2 -1.75 2 -1.25
            -0.5 -1.75 3.5 -0.5 -2.5 2.5 2
            -3.5 -1.5 3.5 -0.75 3 1.25 3
        S1:
          dtype: FP32
          shape: [8, 32]
          valid: [8, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 3 -1.25 3 -1.25
            -2 1.5 -1.75 0.75 0.5
            -0.75 -1.25 -1.5 -3 0.75
            -2 -2.5 -3.5 2.5 -3.5
            -1.75 3.5 -0.5 3 -1.75
            -1.25 -0.5 -0.5 -1.75 -2.5
            -2 -3.5 2 -1.5 -1.5
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3.5 -1.75 -2.5 -3.5 -2 2 -2.5
            1.5 1.75 2 0.5 1.25 3 1.25 1.5
            3.5 -2.5 1.5 2.5 0.75 1.25 -1.25 3.5
            -0.5 -3.5 0.5 1.75 -0.75 1.5 -3 -0.5
            -1.75 2 -0.75 -1.5 0.5 0.75 -3 -1.75
            -2.5 3.5 -1.75 -2.5 -3.5 -2 2 -2.5
            1.5 1.75 2 0.5 1.25 3 1.25 1.5
            3.5 -2.5 1.5 2.5 0.75 1.25 -1.25 3.5
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            1.5625 -6.5 -9.25 -4.125 -5.6875 -15.375 5.8125
            -5 18.125 -6.125 -11 -5.5625 0xc1330000 -5.1875
            -0.5 11.9375 -2.6875 -5.75 5 -2.8125 11
            -11.25 -1.4375 -1.1875 -4.125 -8.1875 3.75 0xc14f0000
            7.4375 -6.375 6.875 3.375 16.25 -1.4375 10.625
  - name: FP32 by E3M2, 1 by 16 by 8, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-3 0.75 -1.75 -1.25 -2 -0.5 -2.5 -3 0.75 -1.75 -1.25 -2 -0.5 -2.5 -3 0.75]}
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.5
            -2.5
            -3.5
            1.25
            2
            -0.75
            -1.5
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -1.75 -1.25 -0.5 -1.5 -3.5 -1.75 -1.25 -0.5
            -1.5 -0.75 -0.5 -3 -3.5 -1.5 -0.75 -0.5
            1.5 2 3 1.75 0.5 1.5 2 3
            3.5 0.5 1.25 3 -2 3.5 0.5 1.25
            2.5 1.75 -1.25 -0.75 -3.5 2.5 1.75 -1.25
            1.5 -1.75 -1.25 -2 -0.75 1.5 -1.75 -1.25
            2.5 2.5 3 -2 0.75 2.5 2.5 3
            -1.75 -1.25 -0.5 -1.5 -3.5 -1.75 -1.25 -0.5
            -1.5 -0.75 -0.5 -3 -3.5 -1.5 -0.75 -0.5
            1.5 2 3 1.75 0.5 1.5 2 3
            3.5 0.5 1.25 3 -2 3.5 0.5 1.25
            2.5 1.75 -1.25 -0.75 -3.5 2.5 1.75 -1.25
            1.5 -1.75 -1.25 -2 -0.75 1.5 -1.75 -1.25
            2.5 2.5 3 -2 0.75 2.5 2.5 3
            -1.75 -1.25 -0.5 -1.5 -3.5 -1.75 -1.25 -0.5
            -1.5 -0.75 -0.5 -3 -3.5 -1.5 -0.75 -0.5
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E3M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-0.6875 8.3125 -19 -17.625 2.0625 11.75 -5.9375 -0.6875 8.3125 -19 -17.625 2.0625 11.75 -5.9375 -0.6875 8.3125]}
  - name: FP32 by E2M1X2, 3 by 8 by 4
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -2 1.75 -3 -0.75 3 3.5 1.5 -2
            -0.5 1.25 -1.5 -2.5 2.5 1.25 2 -0.5
            -3.5 -0.5 -3.5 0.75 -1.25 0.5 -2 -3.5
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            2 1.25 0.75 -2.5
            -3 1.75 3 3.5
            0.75 3.5 -1.25 0.5
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 1 0.5 2 2 -1 2 2
            -2 2 -1 1.5 -2 -1.5 3 -2
            -2 2 -4 1 -3 -1.5 3 -2
            2 2 1 2 -1 -3 0.5 2
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -7 2.75 -8.75 0.875 4.75 6 10.25 -7
            -9 14.75 -13.25 4.125 -19.5 -13.375 12 -9
            -5.5 5.75 -1.125 7.25 -3.5 -5.125 6.5 -5.5
  - name: TF32 by TF32, 16 by 4 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            0.75 1.25 -0.5 2
            1.25 1.75 -1.75 2.5
            -0.5 -0.75 0.75 3
            2 -1.5 3.5 -2.5
            3 -1.5 -1.25 -2
            0.75 1.25 -0.5 2
            1.25 1.75 -1.75 2.5
            -0.5 -0.75 0.75 3
            2 -1.5 3.5 -2.5
            3 -1.5 -1.25 -2
            0.75 1.25 -0.5 2
            1.25 1.75 -1.75 2.5
            -0.5 -0.75 0.75 3
            2 -1.5 3.5 -2.5
            3 -1.5 -1.25 -2
            0.75 1.25 -0.5 2
        M#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            -1.5 -0.75
            -3.5 -1.75
            0.5 -3
            1.5 -2
            2.5 2.5
            -1.5 -0.75
            -3.5 -1.75
            0.5 -3
            1.5 -2
            2.5 2.5
            -1.5 -0.75
            -3.5 -1.75
            0.5 -3
            1.5 -2
            2.5 2.5
            -1.5 -0.75
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            1.75 0.5 1.5 -2.5
            -0.75 1.25 -3.5 2
    run: |
      BSTART.TMATMUL.ACC TF32
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -1.3125 -0.4375 -0.125 4.25
            -3.5625 -2.1875 -0.875 7.75
            2.625 -4.25 12 -4.25
            6.125 -3.25 12.75 -10.25
            5.5 2.875 -6.25 -3.25
            -1.3125 -0.4375 -0.125 4.25
            -3.5625 -2.1875 -0.875 7.75
            2.625 -4.25 12 -4.25
            6.125 -3.25 12.75 -10.25
            5.5 2.875 -6.25 -3.25
            -1.3125 -0.4375 -0.125 4.25
            -3.5625 -2.1875 -0.875 7.75
            2.625 -4.25 12 -4.25
            6.125 -3.25 12.75 -10.25
            5.5 2.875 -6.25 -3.25
            -1.3125 -0.4375 -0.125 4.25
  - name: TF32 by FP16, 2 by 16 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -0.5 1.75 0.75 -1.75 3 -3.5 -1.5 -0.5 1.75 0.75 -1.75 3 -3.5 -1.5 -0.5 1.75
            3.5 2.5 1.25 3 0.75 2 2 3.5 2.5 1.25 3 0.75 2 2 3.5 2.5
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -2.5 -1.25
            2.5 -0.75
            -3 1.25
            -1.5 -0.75
            1.5 -3.5
            1.75 3
            0.5 3.5
            -2.5 -1.25
            2.5 -0.75
            -3 1.25
            -1.5 -0.75
            1.5 -3.5
            1.75 3
            0.5 3.5
            -2.5 -1.25
            2.5 -0.75
        S2:
          dtype: FP16
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -1.5 2 -3 -2.5 -1.75 0.75
            -1.25 -1.25 -3.5 -2.5 3 -1.75 -1.5
            1.25 -3.5 0.75 0.5 0.5 0.75 2
            0.75 2.5 -2.5 -1.5 -3.5 1.75 -1.25
            -1.5 3.5 -3 0.5 2 -3 -2
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -3.25 -1.375 -9.0625 -19.875 0.75 0 -9.4375 -3.25 -1.375 -9.0625 -19.875 0.75 0 -9.4375 -3.25 -1.375
            15.375 0xc16b0000 12.125 0.875 -14.625 19.125 13.8125 15.375 0xc16b0000 12.125 0.875 -14.625 19.125 13.8125 15.375 0xc16b0000
  - name: TF32 by HiF8, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0xc071fbb3 0x409450f8 0x40c6e443 0xc029cc89 0xbf0c0cc2]}
        M#1: {dtype: TF32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [-1.665 1.957 1.676 1.324 -3.473 2.383 2.824 -1.665 1.957]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3.25 -3.25 0.75 -1.125 -1.375
            -1.375 -6.5 2.75 -6 1.75
            -0.25 1.75 4 -0.5 0.5625
            0.25 1 -3.75 2 0xb1
            -3.75 0xb7 3.25 0xb3 -0.9375
            -3.25 -3.25 0.75 -1.125 -1.375
            -1.375 -6.5 2.75 -6 1.75
            -0.25 1.75 4 -0.5 0.5625
            0.25 1 -3.75 2 0xb1
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x3f937898 0xc1bec902 0xc0695378 0xc1c32d91 0x4112c074]}
  - name: TF32 by E5M2, 32 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -1.25
            1.75
            -3.5
            -1.5
            0.5
            -1.25
            1.75
            -3.5
            -1.5
            0.5
            -1.25
            1.75
            -3.5
            -1.5
            0.5
            -1.25
            1.75
            -3.5
            -1.5
            0.5
            -1.25
            1.75
            -3.5
            -1.5
            0.5
            -1.25
            1.75
            -3.5
            -1.5
            0.5
            -1.25
            1.75
        M#1:
          dtype: TF32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            3
            -1.5
            -2
            0.75
            -1.25
            3
            -1.5
            -2
            0.75
            -1.25
            3
            -1.5
            -2
            0.75
            -1.25
            3
            -1.5
            -2
            0.75
            -1.25
            3
            -1.5
            -2
            0.75
            -1.25
            3
            -1.5
            -2
            0.75
            -1.25
            3
            -1.5
        S1: {dtype: E5M2, rows: [-0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -2.75
            2.5
            -2.5
            -1.875
            1.125
            -2.75
            2.5
            -2.5
            -1.875
            1.125
            -2.75
            2.5
            -2.5
            -1.875
            1.125
            -2.75
            2.5
            -2.5
            -1.875
            1.125
            -2.75
            2.5
            -2.5
            -1.875
            1.125
            -2.75
            2.5
            -2.5
            -1.875
            1.125
            -2.75
            2.5
  - name: TF32 by E2M3, 3 by 9 by 1
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -1.75 -0.75 -2.5 2 0.5 -3 1.5 -1.75 -0.75
            3.5 0.75 -3 -3 -1.5 -2.5 -0.5 3.5 0.75
            3.5 1.75 -0.75 1.25 1.25 1.75 -2 3.5 1.75
        M#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -1.25
            -2.5
            1.75
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, pe_mask: 0100, rows: [-3.5 2 -1.5 -0.75 1.75 -2.5 -1.25 -3.5 2]}
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            2.625 -3.25 -0.625 2.9375 -1.6875 0.125 3.0625 2.625 -3.25
            12.25 -4.25 0.75 -1.125 -5.875 3.75 2.625 12.25 -4.25
            -2.625 5.25 -3.375 -0.0625 4.3125 -2.625 -4.1875 -2.625 5.25
  - name: TF32 by E1M2X2, 8 by 8 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -0.5 0.5 -2 -0.75 -1.75 1.5 -2 -0.5
            -1.75 -3.5 3.5 -2 -1.25 2.5 2.5 -1.75
            -1.25 -2.5 0.75 -3 0.75 -1.25 -1.25 -1.25
            -2 3.5 -3.5 -2.5 3 -1.5 3 -2
            3 -0.5 -1.5 1.75 -0.75 0.5 -1.75 3
            -0.5 0.5 -2 -0.75 -1.75 1.5 -2 -0.5
            -1.75 -3.5 3.5 -2 -1.25 2.5 2.5 -1.75
            -1.25 -2.5 0.75 -3 0.75 -1.25 -1.25 -1.25
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            3.5 0.75 1.25 1.5 1.5 3.5 0.75 1.25
            -0.5 -2.5 -2.5 3.5 -0.75 -0.5 -2.5 -2.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.25 1.25
            -1.5 -0.5
            1.75 1.75
            0.5 -0.75
            1.75 -1.75
            -1.5 1.75
            1.75 -1.75
            1.25 1.25
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            3.25 -4.5 3.25 1.375 5.25 -4.625 5 3.25
            -3.9375 -3.375 0.4375 0.25 4.4375 -3 8.1875 -3.9375
            -2.8125 -3.125 -1.4375 -0.5 7.3125 -7.5 5.3125 -2.8125
            4.25 -0.5 5.25 -4.375 -0.5 2.375 -0.5 4.25
            3.9375 -2.375 -0.1875 3.0625 3.1875 -3.0625 2.1875 3.9375
            3.25 -4.5 3.25 1.375 5.25 -4.625 5 3.25
            -3.9375 -3.375 0.4375 0.25 4.4375 -3 8.1875 -3.9375
            -2.8125 -3.125 -1.4375 -0.5 7.3125 -7.5 5.3125 -2.8125
  - name: HF32 by FP32, 16 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.25
            -3.5
            -0.75
            0.5
            -2
            1.25
            -3.5
            -0.75
            0.5
            -2
            1.25
            -3.5
            -0.75
            0.5
            -2
            1.25
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            2.5 0.5 -3 2.5 -0.5 2.5 0.5 -3 2.5 -0.5 2.5 0.5 -3 2.5 -0.5 2.5
            -3.5 1.75 1.5 3 -0.75 -3.5 1.75 1.5 3 -0.75 -3.5 1.75 1.5 3 -0.75 -3.5
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            3
            2
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR FP32, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.75
            1.5
            -6.75
            14
            -5
            1.75
            1.5
            -6.75
            14
            -5
            1.75
            1.5
            -6.75
            14
            -5
            1.75
  - name: HF32 by HF32, 1 by 4 by 1, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x3f348d39 0x404967d1 0xc020442e 0x3f79f4f3]}
        M#1: {dtype: HF32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [4.947]}
        S1: {dtype: HF32, rows: [5.49 1.5654 -6.723 2.768], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x41deef78 0x412e43d2 0xc20f0d3d 0x416ab183]}
  - name: HF32 by BF16, 1 by 4 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0d90487 0xc087903d 0x402e416c 0xc0e54a42]}
        S1: {dtype: HF32, rows: [-0.9602 2.032 -6.145 0.3364 -0.4849 -1.1235 1.7905 -0.9602 2.032 -6.145 0.3364 -0.4849 -1.1235 1.7905 -0.9602 2.032], initialized: 1111, published: true}
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0x405f 0xbf48 0x401b 0x3f8e 2.65625 0x405f 0xbf48 0x401b 0x3f8e 2.65625 0x405f 0xbf48 0x401b 0x3f8e 2.65625 0x405f
            -1 0.816 0.314 0.441 7.84375 -1 0.816 0.314 0.441 7.84375 -1 0.816 0.314 0.441 7.84375 -1
            -0.479 0xc071 -1.6875 2 0.645 -0.479 0xc071 -1.6875 2 0.645 -0.479 0xc071 -1.6875 2 0.645 -0.479
            0xc0fd 0.262 -0.895 0xc076 -0.303 0xc0fd 0.262 -0.895 0xc076 -0.303 0xc0fd 0.262 -0.895 0xc076 -0.303 0xc0fd
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc22f7b4f 0xc2785086 0x40ea8726 0xc16df824]}
  - name: HF32 by E4M3, 5 by 5 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            3 1.25 2 -3 1.25
            0.75 1.5 -0.75 -1.75 1.5
            0.5 1.75 -3.5 2.5 0.5
            1.75 -1.25 2 3.5 2.5
            -1.5 -0.5 -3.5 -0.75 -2
        M#1:
          dtype: HF32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.5 -1.75 2.5
            2 -0.5 1.25
            3.5 1.25 1.5
            3 -2 -0.75
            0.75 3.5 0.5
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 0.75 0.5 1.5 -1.25
            2 -3 1.75 2.5 3
            2.5 -0.5 -3.5 -1.25 -0.75
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            2.75 4.125 0xc1290000 -12.75 -4
            6.875 3.875 -5 -1.5625 -3.4375
            13.75 -0.125 -4.8125 9 -1.25
            1.875 7.375 2.625 3.9375 -6.6875
            8.25 0xc12b0000 1.25 8.5 7.1875
  - name: HF32 by E3M2, 2 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x409339a7 0xc01098c9
            0x3f9e93db 0x3f52cef7
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -3.017 5.508
            -0.4235 0x40848000
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -1.75 6
            3 2
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x4109c054 0xc1a9a599
            4.02209 0x42289b3c
  - name: HF32 by E2M1X2, 1 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbed8da0b]}
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -1.9634
            1.322
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            3
            -0.5
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0df2fa1]}
  - name: FP16 by TF32, 1 by 1 by 32, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x40872037]}
        S1: {dtype: FP16, rows: [3.557 0x4268 -3.533 0xc4d4 7.074 3.799 -0.4102 3.557 0x4268 -3.533 0xc4d4 7.074 3.799 -0.4102 3.557 0x4268 -3.533 0xc4d4 7.074 3.799 -0.4102 3.557 0x4268 -3.533 0xc4d4 7.074 3.799 -0.4102 3.557 0x4268 -3.533 0xc4d4], initialized: 1111, published: true}
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -5.402
            0.5923
            -0.768
            1.579
            1.208
            -5.402
            0.5923
            -0.768
            1.579
            1.208
            -5.402
            0.5923
            -0.768
            1.579
            1.208
            -5.402
            0.5923
            -0.768
            1.579
            1.208
            -5.402
            0.5923
            -0.768
            1.579
            1.208
            -5.402
            0.5923
            -0.768
            1.579
            1.208
            -5.402
            0.5923
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc1a4a23c]}
  - name: FP16 by FP16, 3 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc0b0d071 0xc0aa14ce
            0x3f659d27 0xbfe32127
            0x3fe4945a 0x4052252f
        M#1:
          dtype: FP16
          shape: [32, 10]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -2.87 0.856 -2 -3.16 -0.749 -1.049 -1.267 -2.87 0.856
            -0.5835 0.986 1.666 3.71875 -1.324 -0.275 -0.7397 -0.5835 0.986
            0.5396 -1.842 7.41 -1.375 1.315 -0.26 -2.275 0.5396 -1.842
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            3.22 -1.621
            -0.3926 2.775
            1.489 -1.936
            6.90625 1.971
            2.621 -2.252
            3.22 -1.621
            -0.3926 2.775
            1.489 -1.936
            6.90625 1.971
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc22c718c 0x40cef17e
            0x41e5580e 0x4127550b
            0xc0281998 0xc20523f5
  - name: FP16 by HiF8, 16 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2.5 -2.5
            -0.5 1.75
            0.75 0.5
            -3 1.25
            -1.25 1.75
            2.5 -2.5
            -0.5 1.75
            0.75 0.5
            -3 1.25
            -1.25 1.75
            2.5 -2.5
            -0.5 1.75
            0.75 0.5
            -3 1.25
            -1.25 1.75
            2.5 -2.5
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            1.75 -0.75 2.5 0.5 1.25 1.75 -0.75 2.5 0.5 1.25 1.75 -0.75 2.5 0.5 1.25 1.75
            3.5 1.75 -1.5 -0.5 -3 3.5 1.75 -1.5 -0.5 -3 3.5 1.75 -1.5 -0.5 -3 3.5
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2 0.5
            -1.25 -3.5
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR HiF8, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            7.75 0xc1878000
            -1.125 -3.4375
            5 2.625
            -2.25 2.375
            -0.25 10.6875
            7.75 0xc1878000
            -1.125 -3.4375
            5 2.625
            -2.25 2.375
            -0.25 10.6875
            7.75 0xc1878000
            -1.125 -3.4375
            5 2.625
            -2.25 2.375
            -0.25 10.6875
            7.75 0xc1878000
  - name: FP16 by E5M2, 16 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -0.5 0.75
            -2.5 -1.5
            2 1.75
            -3 1.25
            3 -3.5
            -0.5 0.75
            -2.5 -1.5
            2 1.75
            -3 1.25
            3 -3.5
            -0.5 0.75
            -2.5 -1.5
            2 1.75
            -3 1.25
            3 -3.5
            -0.5 0.75
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -0.75 2 -3 -0.5
            1.75 2.5 -1.25 -3.5
            3.5 -1.5 -2 -3.5
            3 1.75 0.5 0.75
            -1.5 1.25 2.5 1.5
            -0.75 2 -3 -0.5
            1.75 2.5 -1.25 -3.5
            3.5 -1.5 -2 -3.5
            3 1.75 0.5 0.75
            -1.5 1.25 2.5 1.5
            -0.75 2 -3 -0.5
            1.75 2.5 -1.25 -3.5
            3.5 -1.5 -2 -3.5
            3 1.75 0.5 0.75
            -1.5 1.25 2.5 1.5
            -0.75 2 -3 -0.5
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -2.5 -3.5 1.5 2
            -1.25 1.75 -0.5 -0.75
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -11.125 7.0625
            -24.5 3.9375
            -11.5 -1.625
            -14.375 -0.25
            9.125 -1.8125
            -11.125 7.0625
            -24.5 3.9375
            -11.5 -1.625
            -14.375 -0.25
            9.125 -1.8125
            -11.125 7.0625
            -24.5 3.9375
            -11.5 -1.625
            -14.375 -0.25
            9.125 -1.8125
            -11.125 7.0625
  - name: FP16 by E2M3, 17 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            -0.5 -3.5 3
            2 1.5 2.5
            0.5 -2 -3.5
            1.25 -2.5 -0.75
            0.75 1.75 -1.75
            -0.5 -3.5 3
            2 1.5 2.5
            0.5 -2 -3.5
            1.25 -2.5 -0.75
            0.75 1.75 -1.75
            -0.5 -3.5 3
            2 1.5 2.5
            0.5 -2 -3.5
            1.25 -2.5 -0.75
            0.75 1.75 -1.75
            -0.5 -3.5 3
            2 1.5 2.5
        M#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            3.5 1.25
            -2.5 -0.5
            2 -1.5
            -3.5 1.75
            3 -0.5
            3.5 1.25
            -2.5 -0.5
            2 -1.5
            -3.5 1.75
            3 -0.5
            3.5 1.25
            -2.5 -0.5
            2 -1.5
            -3.5 1.75
            3 -0.5
            3.5 1.25
            -2.5 -0.5
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 -2 0.5
            1.25 -2.5 -0.75
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            13.3125 -13.625 3.8125
            -7.375 7.75 1.625
            5.625 -2.25 -1.375
            -8.8125 0.125 -3.8125
            10.625 -3 0.125
            13.3125 -13.625 3.8125
            -7.375 7.75 1.625
            5.625 -2.25 -1.375
            -8.8125 0.125 -3.8125
            10.625 -3 0.125
            13.3125 -13.625 3.8125
            -7.375 7.75 1.625
            5.625 -2.25 -1.375
            -8.8125 0.125 -3.8125
            10.625 -3 0.125
            13.3125 -13.625 3.8125
            -7.375 7.75 1.625
  - name: FP16 by E1M2X2, 3 by 2 by 19
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc0d544ff 0xbec818bf
            0x3e816ef0 0xbf86a4af
            0x3f4c7068 0xc0a6d7c1
        M#1:
          dtype: FP16
          shape: [16, 20]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -4.12 0.4182 7.957 -1.154 -0.65 -0.488 -0.318 -4.12 0.4182 7.957 -1.154 -0.65 -0.488 -0.318 -4.12 0.4182 7.957 -1.154 -0.65
            0.3 1.337 -0.8496 0x42e8 -0.4146 -2.074 -1.832 0.3 1.337 -0.8496 0x42e8 -0.4146 -2.074 -1.832 0.3 1.337 -0.8496 0x42e8 -0.4146
            -0.3296 -0.333 -0.459 -2.988 -7.01 1.354 0.271 -0.3296 -0.333 -0.459 -2.988 -7.01 1.354 0.271 -0.3296 -0.333 -0.459 -2.988 -7.01
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -1 -1.75
            -0.75 1.5
            0.25 -1.25
            -0.25 -0.25
            0.25 1.5
            -1 -1.75
            -0.75 1.5
            0.25 -1.25
            -0.25 -0.25
            0.25 1.5
            -1 -1.75
            -0.75 1.5
            0.25 -1.25
            -0.25 -0.25
            0.25 1.5
            -1 -1.75
            -0.75 1.5
            0.25 -1.25
            -0.25 -0.25
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc0a3537f 0x41b44c3d
            0xc0073e22 0xc1416596
            0x410b4806 0xc1952fb0
  - name: BF16 by FP32, 2 by 16 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -1.75 -0.5 -3.5 -3 2 -2.5 -0.75 -1.75 -0.5 -3.5 -3 2 -2.5 -0.75 -1.75 -0.5
            2.5 -3 -1.5 2 1.25 -1.5 -3.5 2.5 -3 -1.5 2 1.25 -1.5 -3.5 2.5 -3
        M#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 2
            1.25 3.5
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            3 2.5
            0.5 -0.5
            -0.75 -0.75
            -1.5 1.25
            2 -1.75
            3.5 -1.5
            2.5 1.25
            3 2.5
            0.5 -0.5
            -0.75 -0.75
            -1.5 1.25
            2 -1.75
            3.5 -1.5
            2.5 1.25
            3 2.5
            0.5 -0.5
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -2 -2.375 -3.6875 2.125 -5 -11.625 -2.625 -2 -2.375 -3.6875 2.125 -5 -11.625 -2.625 -2 -2.375
            15 -4.125 -5.0625 4.5 -2.375 -2.375 4 15 -4.125 -5.0625 4.5 -2.375 -2.375 4 15 -4.125
  - name: BF16 by HF32, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0b90035]}
        M#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0f1 -0.723 -6 0xc02b 1.57 0.754 0.62 0xc0f1 -0.723]}
        N#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            4.818
            -1.713
            7.424
            -0.2927
            3.717
            4.818
            -1.713
            7.424
            -0.2927
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc303e2f0]}
  - name: BF16 by BF16, 1 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0xbfff8bbb 0xbeb10094 0x4093d435 0x3e8b0e73]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.49
            0.887
            5.25
            0x3f8a
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.195 0.295 0xbe98 0xbfd4
            -4.75 0xc049 6.9375 5.65625
            0.926 0.283 2.21875 5.6875
            0xc09d -2.1875 -0.412 -0.76
    run: |
      BSTART.TMATMUL.ACC BF16
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0xc0b548ff 0x4226df4f 0x41b193dd 0xc00fda32]}
  - name: BF16 by E4M3, 9 by 3 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -3 2.5 -1.5
            -2 2.5 -0.75
            -1.5 -1.75 -0.75
            2 -3.5 1.25
            -1.25 -3 -1.75
            -3 2.5 -1.5
            -2 2.5 -0.75
            -1.5 -1.75 -0.75
            2 -3.5 1.25
        M#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -3 -2 -1.25 3 -3.5 -2.5 0.5 -3 -2
            -2.5 -2.5 0.75 0.5 -3.5 3 0.5 -2.5 -2.5
            -2 -0.75 -1.75 3 -0.75 1.75 0.5 -2 -0.75
            -1.5 3.5 -3.5 1.75 2.5 -1.5 -1.25 -1.5 3.5
            -1.75 -1.5 1.25 -1.25 -2 -1.5 -0.75 -1.75 -1.5
            -3 -2 -1.25 3 -3.5 -2.5 0.5 -3 -2
            -2.5 -2.5 0.75 0.5 -3.5 3 0.5 -2.5 -2.5
            -2 -0.75 -1.75 3 -0.75 1.75 0.5 -2 -0.75
            -1.5 3.5 -3.5 1.75 2.5 -1.5 -1.25 -1.5 3.5
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.5 0.75 -1.75
            2.5 -1.25 -3
            -2 -1.75 3.5
            -1.25 2 1.5
            3 0.75 2.5
            1.5 0.75 -1.75
            2.5 -1.25 -3
            -2 -1.75 3.5
            -1.25 2 1.5
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -18.25 7.0625 -9.5
            -10.75 1.8125 -13.5
            -0.0625 8.875 0xc1330000
            14.0625 12.5625 -3.625
            0xc1550000 -8.75 -0.1875
            -18.25 7.0625 -9.5
            -10.75 1.8125 -13.5
            -0.0625 8.875 0xc1330000
            14.0625 12.5625 -3.625
  - name: BF16 by E3M2, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xbefc7c61 0x40a428e3]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.32
            -0.314
            0.848
            5.125
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            2.5 0.25
            -1.75 -1
            1.75 1.25
            1 0.75
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x411f761d 0x412ad872]}
  - name: BF16 by E2M1X2, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc0fd04d5 0xc051ff35]}
        M#1: {dtype: BF16, shape: [32, 6], layout: CUBE_M32, pe_mask: 0100, rows: [0xc045 0xbff2 6.59375 0xc03f 0x3ea4]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            3 0.5
            -3 -3
            -1 -1
            6 1.5
            -0.5 -1
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc210849a 0xc1289fcd]}
  - name: HiF8 by TF32, 32 by 1 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0.5
            1.25
            -2
            2.5
            -0.75
            0.5
            1.25
            -2
            2.5
            -0.75
            0.5
            1.25
            -2
            2.5
            -0.75
            0.5
            1.25
            -2
            2.5
            -0.75
            0.5
            1.25
            -2
            2.5
            -0.75
            0.5
            1.25
            -2
            2.5
            -0.75
            0.5
            1.25
        S1:
          dtype: HiF8
          shape: [32, 32]
          valid: [32, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 3 2 -1.75 -1.75
            -1.25 -0.5 1.75 -3 1.5
            3.5 -1.5 3.5 1.25 -1.5
            -0.75 0.75 -2.5 -0.5 -1.25
            2 3.5 -1.5 3 1.75
            -0.75 -0.5 0.5 -2.5 1.25
            -3.5 -3 2.5 2.5 -2
        S2: {dtype: TF32, rows: [-1.75 3.5 2 0.5 2.5 -1.75 3.5 2 0.5 2.5 -1.75 3.5 2 0.5 2.5 -1.75 3.5 2 0.5 2.5 -1.75 3.5 2 0.5 2.5 -1.75 3.5 2 0.5 2.5 -1.75 3.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
            0xc14f0000
            13.8125
  - name: HiF8 by FP16, 8 by 8 by 64, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0.5 -3.5 0.75 1.75 -1.5 2.5 3.5 0.5
            2.5 2.5 2 -3 -3 -1.5 1.75 2.5
            2 -2 -1.25 0.75 -2 0.5 -0.75 2
            1.25 -1.25 -0.75 3.5 -3.5 -0.5 -3 1.25
            -2.5 -1.5 -3 -0.5 1.25 1.75 -1.5 -2.5
            0.5 -3.5 0.75 1.75 -1.5 2.5 3.5 0.5
            2.5 2.5 2 -3 -3 -1.5 1.75 2.5
            2 -2 -1.25 0.75 -2 0.5 -0.75 2
        S1:
          dtype: HiF8
          shape: [64, 8]
          valid: [64, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 -1.75 -1.25 -3 2
            -3.5 1.5 -1.25 -3 0.75
            0.5 3.5 -2.5 2 0.5
            1.5 0.5 1.25 -1.75 0.75
            -1.75 3.5 -2.5 2.5 -3
            -2 -2 0.75 1.75 2.5
            -1.5 -1.5 0.5 3 -1.25
        S2:
          dtype: FP16
          shape: [8, 64]
          valid: [8, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.5 -1.25 -1.5 -3.5
            -1.25 -2 2 1.5 -2
            -3 -3.5 2.5 0.75 3.5
            1.25 -2.5 1.75 -1.5 -2.5
            -1.75 -0.5 -0.5 3 -2.5
            0.75 -2 1.5 3 0.75
            -3 1.75 0.75 -1.25 -1.75
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            10.9375 8 29.25 15.1875 7.375 -8.5 15.1875 10.9375
            -37.5 -9.25 8.875 -41.5 -5.75 27.625 -20 -37.5
            50.5 17.25 1.4375 45.625 11.375 0xc2044000 26.0625 50.5
            -8.875 -15.125 -7.6875 -15.625 -11.625 -2.5 -4.125 -8.875
            -28.5 -6 9.625 -7.25 -17.875 18.25 0xc1490000 -28.5
            10.9375 8 29.25 15.1875 7.375 -8.5 15.1875 10.9375
            -37.5 -9.25 8.875 -41.5 -5.75 27.625 -20 -37.5
            50.5 17.25 1.4375 45.625 11.375 0xc2044000 26.0625 50.5
  - name: HiF8 by HiF8, 5 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          rows: |
            2 1.25 0.75 -1.5 -2.5
            -2.5 1.25 3 -2.5 2
            -3 -1.5 0.5 -1.25 -1.75
            -2 0.75 -1.75 3.5 -3.5
            -1.75 0.75 3.5 -1.5 0.5
        M#1:
          dtype: HiF8
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            1.75 2 -0.75 -1.5 3
            -1.5 -3.5 -2 1.25 2
            3.5 0.5 -2.5 0.75 1.75
            -1.25 2.5 -3 3.5 -3
            -1.75 -1.5 2.5 -0.75 1.25
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.25 -3.5 3.5 -3
            -2.5 0.75 2.5 1.25 -3.5
            -0.5 3 -2 0.75 -2
            1.25 0.5 -2 1.5 -1.5
            -1.75 -1.75 -0.5 -3 -2.5
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          rows: |
            0xc1310000 -7.6875 2.625 -4.6875 -18.5
            6.4375 -8.375 0 -17.75 15.875
            -7.75 0xc17b0000 -7.875 5.625 -14.5
            3.8125 2.1875 9.375 14.25 -0.25
            -1.0625 6.75 1.75 -12.5 4
  - name: HiF8 by E5M2, 1 by 2 by 16, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3eb85d3f 0xbfdd75e4]}
        M#1: {dtype: HiF8, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [7.5 0.28125 -0.625 -3.25 -0.3125 -1.625 -0.625 7.5 0.28125 -0.625 -3.25 -0.3125 -1.625 -0.625 7.5 0.28125]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.25 -0.75
            -1.75 3.5
            -0.5 4
            -0.25 0.875
            1.25 1.25
            -1.25 -0.75
            -1.75 3.5
            -0.5 4
            -0.25 0.875
            1.25 1.25
            -1.25 -0.75
            -1.75 3.5
            -0.5 4
            -0.25 0.875
            1.25 1.25
            -1.25 -0.75
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x408b45d4 0x419ed0a2]}
  - name: HiF8 by E2M3, 2 by 4 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x3fd2f173 0x3f24e200 0x3edc050c 0x3f07c064
            0x3feec3fa 0xc01697c9 0xbe846bb9 0x40036969
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            1.375 -0.625
            -3.25 -0.4375
            0.34375 -7
            0.4375 3
            0.3125 -2.25
            0.34375 0.8125
            -0.875 -6.5
            1.375 -0.625
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            0.625 0.25 -0.875 -0.25
            -1.125 -4 2.75 5.5
            1.5 -4 5 -2.5
            -1.125 4 -2.25 -3.75
            1 0.25 3 -6
            0.625 0.25 -0.875 -0.25
            -1.125 -4 2.75 5.5
            1.5 -4 5 -2.5
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x411c2e2e 0x41486e20 0xc077bf60 0xc1f331fd
            0xc0e8cf02 0x4286c342 0xc28e406c 0xc16d65a6
  - name: HiF8 by E1M2X2, 16 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            2.5 -0.75
            -3.5 0.5
            -1.75 0.75
            -1.5 -2
            0.5 -2
            2.5 -0.75
            -3.5 0.5
            -1.75 0.75
            -1.5 -2
            0.5 -2
            2.5 -0.75
            -3.5 0.5
            -1.75 0.75
            -1.5 -2
            0.5 -2
            2.5 -0.75
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -2 -0.5
            -2 3.5
            1.75 1.75
            -3.5 -1.5
            -3 0.5
            -2 -0.5
            -2 3.5
            1.75 1.75
            -3.5 -1.5
            -3 0.5
            -2 -0.5
            -2 3.5
            1.75 1.75
            -3.5 -1.5
            -3 0.5
            -2 -0.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75 0.5
            1.5 1.75
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            5.75 -4.625
            1.75 3.625
            -3.9375 6.4375
            3.875 -9.875
            6 -5.625
            5.75 -4.625
            1.75 3.625
            -3.9375 6.4375
            3.875 -9.875
            6 -5.625
            5.75 -4.625
            1.75 3.625
            -3.9375 6.4375
            3.875 -9.875
            6 -5.625
            5.75 -4.625
  - name: E4M3 by FP32, 2 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0xc0dc65d9 0x40c02813
            0xc035bb9f 0x40a5ac56
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -1.875 7.5
            0.28125 0.46875
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbee73975 0x3f9fec32
            0xc0e9c40a 0x402d902b
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0x40551b82 0x42202a89
            0xc0186148 0x408c9afd
  - name: E4M3 by HF32, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xbf2d40c1]}
        M#1: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, pe_mask: 1000, rows: [-3 -3.5 5.5 1.625 7.5 -0.875 1.5 -3 -3.5 5.5 1.625 7.5 -0.875 1.5 -3 -3.5 5.5 1.625 7.5]}
        N#1:
          dtype: HF32
          shape: [20, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            2.073
            -5.084
            -1.739
            0.7693
            0xc0b78000
            2.073
            -5.084
            -1.739
            0.7693
            0xc0b78000
            2.073
            -5.084
            -1.739
            0.7693
            0xc0b78000
            2.073
            -5.084
            -1.739
            0.7693
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc2fc1216]}
  - name: E4M3 by BF16, 1 by 5 by 64
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x401e7859 0x3f37c255 0xbfd29aec 0xc091b577 0x401dd224]}
        M#1: {dtype: E4M3, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, rows: [3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625 3.75]}
        N#1:
          dtype: BF16
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [64, 5]
          repeat: true
          rows: |
            0.543 1.1 -0.918 0xbfe4 -0.668
            6.53125 0.652 0.613 0xc0e9 4.9375
            0xc03b -2.3125 0xbff2 6.21875 0xc00f
            0.467 -1.52 0.496 0x4019 -3.8125
            0xc067 5.4375 -0.291 0.69 0.84
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x41cf864b 0xbedd9b40 0xc0424578 0xc1b2575e 0x411eb488]}
  - name: E4M3 by E4M3, 1 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0e5a9b1 0xbf59286e]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [2 -0.375 -4 0.3125]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.9375 3.75 -1.375 -2.25
            1.125 0.4375 -2.5 -0.375
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xbff4a6c4 0x4131ed79]}
  - name: E4M3 by E3M2, 1 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [2.5 -3 -1.75 0.5 -2 1.5 -1.25 2.5 -3 -1.75 0.5 -2 1.5 -1.25 2.5 -3]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.75
            1.25
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -0.5 -2 3.5 1.75 -1.25 -3 2.5 -0.5 -2 3.5 1.75 -1.25 -3 2.5 -0.5 -2
            1.5 -0.5 -3 -1.75 2.5 -0.75 2 1.5 -0.5 -3 -1.75 2.5 -0.75 2 1.5 -0.5
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [4.75 -2.125 -8.125 -3 2.0625 2.8125 -0.625 4.75 -2.125 -8.125 -3 2.0625 2.8125 -0.625 4.75 -2.125]}
  - name: E4M3 by E2M1X2, 16 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0.75
            -1.5
            -3.5
            -1.25
            3
            0.75
            -1.5
            -3.5
            -1.25
            3
            0.75
            -1.5
            -3.5
            -1.25
            3
            0.75
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -3.5
            -2
            -0.75
            1.75
            -1.5
            -3.5
            -2
            -0.75
            1.75
            -1.5
            -3.5
            -2
            -0.75
            1.75
            -1.5
            -3.5
        S1: {dtype: E2M1X2, rows: [-2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            7.75
            2.5
            -2
            -4.75
            6
            7.75
            2.5
            -2
            -4.75
            6
            7.75
            2.5
            -2
            -4.75
            6
            7.75
  - name: E5M2 by TF32, 1 by 2 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40af35b9 0x3ee480dc]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.25
            0.75
            0.375
            -2.5
            -1.75
            -0.4375
            -0.75
            0.25
            0.75
            0.375
            -2.5
            -1.75
            -0.4375
            -0.75
            0.25
            0.75
            0.375
            -2.5
            -1.75
            -0.4375
            -0.75
            0.25
            0.75
            0.375
            -2.5
            -1.75
            -0.4375
            -0.75
            0.25
            0.75
            0.375
            -2.5
        S2:
          dtype: TF32
          shape: [32, 2]
          initialized: 1111
          published: true
          rows: |
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
            -5.41 1.051
            -0.385 -1.636
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR TF32, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4119c7ac 0x405c321c]}
  - name: E5M2 by FP16, 17 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            -2.5 1.75 -1.5
            3.5 -0.75 0.5
            -3.5 -1.25 -0.75
            -2 2 -1.75
            2.5 -1.5 -1.25
            -2.5 1.75 -1.5
            3.5 -0.75 0.5
            -3.5 -1.25 -0.75
            -2 2 -1.75
            2.5 -1.5 -1.25
            -2.5 1.75 -1.5
            3.5 -0.75 0.5
            -3.5 -1.25 -0.75
            -2 2 -1.75
            2.5 -1.5 -1.25
            -2.5 1.75 -1.5
            3.5 -0.75 0.5
        M#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            2.5 -1.25
            -2 0.75
            -3 3.5
            1.5 1.75
            -0.75 -0.5
            2.5 -1.25
            -2 0.75
            -3 3.5
            1.5 1.75
            -0.75 -0.5
            2.5 -1.25
            -2 0.75
            -3 3.5
            1.5 1.75
            -0.75 -0.5
            2.5 -1.25
            -2 0.75
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -0.75 2.5 -1.75
            1.25 -3.5 3
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            -5.9375 12.375 -9.625
            5.9375 -8.375 6.25
            3.125 -21 15
            -0.9375 -0.375 0.875
            2.4375 -1.625 -1.4375
            -5.9375 12.375 -9.625
            5.9375 -8.375 6.25
            3.125 -21 15
            -0.9375 -0.375 0.875
            2.4375 -1.625 -1.4375
            -5.9375 12.375 -9.625
            5.9375 -8.375 6.25
            3.125 -21 15
            -0.9375 -0.375 0.875
            2.4375 -1.625 -1.4375
            -5.9375 12.375 -9.625
            5.9375 -8.375 6.25
  - name: E5M2 by HiF8, 16 by 16 by 32, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 16]
          repeat: true
          rows: |
            -1.5 1.75 -1.5 3.5 2.5 2 -3
            -1.25 2 -2 -1.25 -2.5 0.5 1.75
            -2.5 3.5 -0.5 -3 1.75 -2.5 -1.5
            -0.5 -0.75 3.5 -1.75 -0.75 -1.25 -0.75
            0.5 3 2 1.5 -0.75 -1.25 3
        M#1:
          dtype: E5M2
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 32]
          repeat: true
          rows: |
            1.75 3.5 0.5 1.25 3 0.75 1.5
            -2.5 -1.75 -2 -1.5 0.5 0.5 -2.5
            3.5 3.5 -1.25 0.5 0.75 3.5 2
            -1.5 -1.75 -3 0.75 -2.5 -1.25 -0.75
            1.25 -3 -1.5 -1.75 3 2 -2.5
        S1:
          dtype: HiF8
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 3.5 -2 2.5 -0.5
            -2 -1.5 -2.5 -1.75 -0.75
            -1.25 2.5 -0.75 -2.5 -3
            0.5 2 1.75 -1.25 -1.25
            -3.5 0.5 1.5 1.5 -1.25
            2 3 1.5 0.75 1.75
            -3 1.75 -3 -3.5 0.75
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR HiF8, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 16]
          repeat: true
          rows: |
            52.375 0xc2b8e000 -54.125 22.5 0xc1848000 0x42d12000 -78.25
            -39.75 80.875 38.375 0xc1a68000 4.4375 -79.5 71.625
            41.25 -93.25 0xc23ec000 24.4375 -17.75 102.75 -76
            -42.75 75.25 46.25 -17.375 16.4375 -85.25 57.9375
            -9.75 33.375 14.25 -8.75 -8.25 -25.375 38.375
  - name: E5M2 by E5M2, 8 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -0.75 -2 3 1.25
            -0.75 3 -3 1.5
            3.5 3.5 -1.25 -1.5
            2 2.5 0.5 1.25
            0.75 -2.5 0.5 1.75
            -0.75 -2 3 1.25
            -0.75 3 -3 1.5
            3.5 3.5 -1.25 -1.5
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -2 -0.75 1.75 2.5 -1.75 -2 -0.75 1.75
            -3.5 -0.5 3 1.25 -1.5 -3.5 -0.5 3
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -2.5 -1.5
            0.75 0.5
            3 -1.25
            3.5 -1.75
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            9.5 -5.25 1.375 0.375
            1.875 2.1875 -4.625 -0.25
            -5.375 6.3125 0.25 -0.625
            -6.125 5 6.4375 7.8125
            7.375 -4.5625 -2.875 -1.75
            9.5 -5.25 1.375 0.375
            1.875 2.1875 -4.625 -0.25
            -5.375 6.3125 0.25 -0.625
  - name: E5M2 by E2M3, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbf9c70ed 0xbfe3c209 0xbefb1153]}
        M#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.25 -3 -0.875 7 -0.5 -4 -0.25 1.25 -3 -0.875 7 -0.5 -4 -0.25 1.25 -3]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.875 -1.875 -1
            5 -0.5 2
            -2.25 7.5 3.75
            -3.75 -3 -0.375
            0.875 -5 -0.5
            -0.875 -1.875 -1
            5 -0.5 2
            -2.25 7.5 3.75
            -3.75 -3 -0.375
            0.875 -5 -0.5
            -0.875 -1.875 -1
            5 -0.5 2
            -2.25 7.5 3.75
            -3.75 -3 -0.375
            0.875 -5 -0.5
            -0.875 -1.875 -1
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc1d8a710 0xc2203e10 0xc1c16c45]}
  - name: E5M2 by E1M2X2, 1 by 1 by 64, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0099141]}
        M#1: {dtype: E5M2, shape: [16, 64], layout: CUBE_M16, rows: [-3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5 -6 0.5 -1.5 -0.875 0.5 -1.75 -3.5]}
        S1: {dtype: E1M2X2, rows: [-1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5 1 -1.75 -0.75 -0.5 1.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41864dd8]}
  - name: E3M2 by FP32, 1 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc0a147e3 0x3f9c23a6]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [5 -0.75 5 3]}
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x3e944553 0x3f471df8 0xbfcaa6f0 0xc0484f88
            0xbec8929b 0xbef119b8 0xc04e03e1 0xc04c7565
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc1abd940 0xc1d0845f]}
  - name: E3M2 by HF32, 17 by 4 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            3.5 2 1.75 3.5
            -1.5 -2.5 1.25 -1.75
            3.5 -2.5 3 0.75
            0.5 1.5 -2.5 -0.75
            1.25 1.75 -3 -3
            3.5 2 1.75 3.5
            -1.5 -2.5 1.25 -1.75
            3.5 -2.5 3 0.75
            0.5 1.5 -2.5 -0.75
            1.25 1.75 -3 -3
            3.5 2 1.75 3.5
            -1.5 -2.5 1.25 -1.75
            3.5 -2.5 3 0.75
            0.5 1.5 -2.5 -0.75
            1.25 1.75 -3 -3
            3.5 2 1.75 3.5
            -1.5 -2.5 1.25 -1.75
        M#1:
          dtype: E3M2
          shape: [32, 12]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0.5 0.75 3 -3 0.5 2 -3 0.5 0.75
            1.25 -3.5 3.5 -1.5 -2 1.25 1.5 1.25 -3.5
            3.5 -1.5 -1.75 -2 -2.5 3.5 1.75 3.5 -1.5
            0.5 0.5 -2.5 0.75 1.25 0.75 -0.75 0.5 0.5
            -1.5 3 2.5 2 1.75 1.25 -2.5 -1.5 3
            0.5 0.75 3 -3 0.5 2 -3 0.5 0.75
            1.25 -3.5 3.5 -1.5 -2 1.25 1.5 1.25 -3.5
            3.5 -1.5 -1.75 -2 -2.5 3.5 1.75 3.5 -1.5
            0.5 0.5 -2.5 0.75 1.25 0.75 -0.75 0.5 0.5
            -1.5 3 2.5 2 1.75 1.25 -2.5 -1.5 3
            0.5 0.75 3 -3 0.5 2 -3 0.5 0.75
            1.25 -3.5 3.5 -1.5 -2 1.25 1.5 1.25 -3.5
            3.5 -1.5 -1.75 -2 -2.5 3.5 1.75 3.5 -1.5
            0.5 0.5 -2.5 0.75 1.25 0.75 -0.75 0.5 0.5
            -1.5 3 2.5 2 1.75 1.25 -2.5 -1.5 3
            0.5 0.75 3 -3 0.5 2 -3 0.5 0.75
            1.25 -3.5 3.5 -1.5 -2 1.25 1.5 1.25 -3.5
        N#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 -0.75 1.75 1.25
            -2 1.75 3.5 -1.5
            3 -3 1.25 -3.5
            0.5 1.25 -2.5 2.5
            -0.75 1.5 -2.5 0.75
            2 -0.75 1.75 1.25
            -2 1.75 3.5 -1.5
            3 -3 1.25 -3.5
            0.5 1.25 -2.5 2.5
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            22 -16.375 7 -7.5
            20.75 -31.375 22.0625 -26.25
            22.375 0xc1a58000 33.3125 -7.625
            -2.8125 9.5625 -9.9375 12.25
            3.9375 8.6875 0xc18a8000 6.25
            22 -16.375 7 -7.5
            20.75 -31.375 22.0625 -26.25
            22.375 0xc1a58000 33.3125 -7.625
            -2.8125 9.5625 -9.9375 12.25
            3.9375 8.6875 0xc18a8000 6.25
            22 -16.375 7 -7.5
            20.75 -31.375 22.0625 -26.25
            22.375 0xc1a58000 33.3125 -7.625
            -2.8125 9.5625 -9.9375 12.25
            3.9375 8.6875 0xc18a8000 6.25
            22 -16.375 7 -7.5
            20.75 -31.375 22.0625 -26.25
  - name: E3M2 by BF16, 16 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -3
            -0.5
            -1.5
            2.5
            2
            -3
            -0.5
            -1.5
            2.5
            2
            -3
            -0.5
            -1.5
            2.5
            2
            -3
        S1: {dtype: E3M2, rows: [3 -1.5 3.5 -0.5 -2 3 -1.5 3.5 -0.5 -2 3 -1.5 3.5 -0.5 -2 3], initialized: 1111, published: true}
        S2: {dtype: BF16, rows: [-3.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -13.5
            4.75
            -13.75
            4.25
            9
            -13.5
            4.75
            -13.75
            4.25
            9
            -13.5
            4.75
            -13.75
            4.25
            9
            -13.5
  - name: E3M2 by E4M3, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc0535b23 0xbfbce42f]}
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            1.25
            -0.625
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0xa9 -0.5
            1.375 -1.875
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR E4M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [-3.3415 0x3fb51bd1]}
  - name: E3M2 by E3M2, 3 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0.5 -3 -0.5 2 0.75
            2 3 -1.25 2.5 2.5
            -3.5 1.25 1.75 1.5 1.75
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0.5 -2 -3.5 2.5 -1.75
            0.75 -3 -0.75 -1.5 1.75
            1.25 -2 -1.5 2.5 1.25
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.75 2.5 -1.25 3.5 1.25
            2 -1.5 -2 -3 1.25
            1.5 -3 -3.5 -1.75 3.5
            -3 2 -0.75 2.5 0.5
            1.75 -0.75 -1.5 0.75 0.5
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0xc1938000 18.0625 15.875 20.8125 -13
            3.75 7.3125 4.9375 13 -2.8125
            -12.875 15.9375 5.6875 21.6875 -2.5625
  - name: E3M2 by E2M1X2, 1 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-2.5 2 1.5 -0.5 -1.25 3.5 -0.75 -2.5 2 1.5 -0.5 -1.25 3.5 -0.75 -2.5 2]}
        S1: {dtype: E3M2, rows: [-3.5], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2
            -0.5
            -2
            3
            -4
            1
            1
            -2
            -0.5
            -2
            3
            -4
            1
            1
            -2
            -0.5
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [4.5 3.75 8.5 -11 12.75 0 -4.25 4.5 3.75 8.5 -11 12.75 0 -4.25 4.5 3.75]}
  - name: E2M3 by TF32, 3 by 2 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0xbf48954f 0xc02d094c
            0x3eee8fd0 0xbf98b729
            0xbe9d2b98 0xbf63ebbb
        M#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -4.5 -1.5 5.5
            6 -0.25 -1.5
            -4 5.5 -2
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.208 -2.19
            -4.727 -1.02
            -0.5093 -3.986
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0x410f0fab 0xc153f253
            0xc09ac503 0xc10186e5
            0xc1a39eae 0x4123b944
  - name: E2M3 by FP16, 1 by 4 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xbf802619 0x3f583426 0xc0191180 0xbf8818f1]}
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -2.75
            -0.375
            1.625
            -1.875
            -1
            -2.75
            -1.875
            -2.75
            -0.375
            1.625
            -1.875
            -1
            -2.75
            -1.875
            -2.75
            -0.375
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -1.233 -0.363 -3.273 0.563
            0.3098 -0.481 -0.566 6.65
            4.1 -0.8237 0.4644 0.8535
            -0.6196 -3.264 7.98 -3.902
            4.05 -7.23 -1.871 7.066
            -1.233 -0.363 -3.273 0.563
            0.3098 -0.481 -0.566 6.65
            4.1 -0.8237 0.4644 0.8535
            -0.6196 -3.264 7.98 -3.902
            4.05 -7.23 -1.871 7.066
            -1.233 -0.363 -3.273 0.563
            0.3098 -0.481 -0.566 6.65
            4.1 -0.8237 0.4644 0.8535
            -0.6196 -3.264 7.98 -3.902
            4.05 -7.23 -1.871 7.066
            -1.233 -0.363 -3.273 0.563
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xc16650c3 0x4214f650 0xc0bda240 0xc1ea14cf]}
  - name: E2M3 by HiF8, 1 by 1 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0xbeed4f9b]}
        M#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [7 7.5 2.75 3]}
        S1: {dtype: HiF8, rows: [-6 0xb3 1.625 -2.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR HiF8, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0xc2434a9f]}
  - name: E2M3 by E5M2, 16 by 1 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1.5
            2.5
            -2
            0.75
            -1.75
            1.5
            2.5
            -2
            0.75
            -1.75
            1.5
            2.5
            -2
            0.75
            -1.75
            1.5
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            1.75 2.5 -0.75 -0.5 -1.25 1.75 2.5 -0.75 -0.5 -1.25 1.75 2.5 -0.75 -0.5 -1.25 1.75
            -0.5 -2 3 -3.5 -3.5 -0.5 -2 3 -3.5 -3.5 -0.5 -2 3 -3.5 -3.5 -0.5
            -2.5 2 2.5 1.25 -3 -2.5 2 2.5 1.25 -3 -2.5 2 2.5 1.25 -3 -2.5
            -1.75 1.5 -3 0.5 1.25 -1.75 1.5 -3 0.5 1.25 -1.75 1.5 -3 0.5 1.25 -1.75
        S2: {dtype: E5M2, rows: [-1.75 -2 -3 1.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            4.3125
            -1.625
            0xc1958000
            5.625
            18.3125
            4.3125
            -1.625
            0xc1958000
            5.625
            18.3125
            4.3125
            -1.625
            0xc1958000
            5.625
            18.3125
            4.3125
  - name: E2M3 by E2M3, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0100, rows: [0xc007832b 0x3ed133d5 0x40a18e11 0xbec759b8 0xbe9ee47a]}
        M#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [-0.625 1.625]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.875 0.875 1.75 -3.75 -3.5
            -1 0.375 -0.5 -2.5 -5
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0100, rows: [0xc04c832b 0x3ef133d5 0x40491c22 0xc006eb37 0xc0c7ee48]}
  - name: E2M3 by E1M2X2, 2 by 2 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0xc0cd92a7 0xbe8b744d
            0x3f124fad 0xbf0106f2
        M#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -0.625 0.75
            -2.25 2.5
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.5 -0.25
            -0.25 -1.5
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0xc0c992a7 0xbf9edd13
            0x3f8927d6 0xc06c41bc
  - name: E2M1X2 by FP32, 3 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            -0.75 -1.5 -1.75
            2.5 -2 3.5
            -3 0.5 -1.25
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            2 2
            4 -1
            -0.5 3
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0.75 -0.5 2
            1.75 -2.5 1.25
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            4.25 -7.5 4.75
            3.75 -1.5 10.25
            1.875 -6.75 1.5
  - name: E2M1X2 by HF32, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbe8efdf7 0x3f8e8f68]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            2
            -1.5
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            2.78 -0.4648
            1.2856 0xbfa60000
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40bf5021 0x40b42bda]}
  - name: E2M1X2 by BF16, 2 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0xbfaf6037 0x3fb23458 0xbf6f99c3 0x3f8f71cd
            0x409ee56a 0x3f002ee4 0x3ef4d17f 0x4022a99b
        M#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            4 -4 -2 4 -4 0.5 6 4 -4 -2 4 -4 0.5 6 4 -4
            1.5 -1 -3 -3 2 -2 -6 1.5 -1 -3 -3 2 -2 -6 1.5 -1
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0xc0e9 0xbfaa 2.09375 -1.51 0x3f6e 0xc0e9 0xbfaa 2.09375 -1.51 0x3f6e 0xc0e9 0xbfaa 2.09375 -1.51 0x3f6e 0xc0e9
            0.348 0xc023 0xc0f5 -5.25 0xc01d 0.348 0xc023 0xc0f5 -5.25 0xc01d 0.348 0xc023 0xc0f5 -5.25 0xc01d 0.348
            0x3f54 2.71875 -0.488 0.676 0xbffe 0x3f54 2.71875 -0.488 0.676 0xbffe 0x3f54 2.71875 -0.488 0.676 0xbffe 0x3f54
            -5.125 0x3f12 0.363 -4.5625 -0.4375 -5.125 0x3f12 0.363 -4.5625 -0.4375 -5.125 0x3f12 0.363 -4.5625 -0.4375 -5.125
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0xc2149b02 0xc216bc5d 0x4084fcc8 0xc242b272
            0x425258ad 0x42b37b5e 0xc1b710ba 0x4285c64d
  - name: E2M1X2 by E4M3, 1 by 4 by 128, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0489f03 0x3fc000de 0x40f1eb55 0x40fac496]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
            -6
            -6
            3
            -2
            3
            -2
            3
        S2:
          dtype: E4M3
          shape: [128, 4]
          valid: [128, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4.5 -1.875 -6 6.5
            1.875 0.28125 0.40625 -3
            4 -4 -4 -7.5
            -0.5625 -0.8125 0.3125 6.5
            0.5 -7 6 -1.875
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc28804f8 0x43c2b001 0x42df9eb4 95.8365]}
  - name: E2M1X2 by E3M2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4097a0e7 0x3ffd9175]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -3 -6]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.4375 -1
            -0.75 0.625
            0.4375 -0.875
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4099a0e7 0x408b645d]}
  - name: E2M1X2 by E2M1X2, 2 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            0x3ffad161 0xbff9fb31
            0xc09684b3 0x40703ee9
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -3 -3
            -2 2
            -1.5 -2
            -6 6
            -1 -4
            1.5 4
            -4 3
            -3 -3
            -2 2
            -1.5 -2
            -6 6
            -1 -4
            1.5 4
            -4 3
            -3 -3
            -2 2
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1.5 3 1.5 6 1.5 1.5 3 1.5 6 1.5 1.5 3 1.5 6 1.5 1.5
            -2 1.5 0.5 2 0.5 -2 1.5 0.5 2 0.5 -2 1.5 0.5 2 0.5 -2
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            0xc2ec14ba 0xc1ad9fb3
            0x427b2f6a 0x40881f74
  - name: E1M2X2 by TF32, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x3f48b979 0xbfbeda27]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [1 -1 1 1.75 -1]}
        N#1:
          dtype: TF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            6.707 -1.222
            -1.07 0.798
            -2.643 2.873
            1.562 -0.3582
            1.187 6.56
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x40eee130 0xc0fa550a]}
  - name: E1M2X2 by FP16, 2 by 16 by 4, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            1.25 0.75 -1.75 1.5 2 1.5 -3 1.25 0.75 -1.75 1.5 2 1.5 -3 1.25 0.75
            -0.75 2.5 1.75 0.5 -0.5 2.5 -1.25 -0.75 2.5 1.75 0.5 -0.5 2.5 -1.25 -0.75 2.5
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.75 1.75 1.75 -1.75
            1.5 -0.5 1.75 -0.75
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -1.25 -3 -2.5 1.75
            1.5 3.5 -0.5 -0.75
            3.5 -0.5 -3 2.5
            0.75 -1.5 2.5 -0.75
            3 1.25 -1.75 -3.5
            2 -1.5 -0.5 2
            -1.5 -3.5 2 -1.75
            -1.25 -3 -2.5 1.75
            1.5 3.5 -0.5 -0.75
            3.5 -0.5 -3 2.5
            0.75 -1.5 2.5 -0.75
            3 1.25 -1.75 -3.5
            2 -1.5 -0.5 2
            -1.5 -3.5 2 -1.75
            -1.25 -3 -2.5 1.75
            1.5 3.5 -0.5 -0.75
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -13.625 9.9375 -6.125 5.875 12.5 -2 -5.1875 -13.625 9.9375 -6.125 5.875 12.5 -2 -5.1875 -13.625 9.9375
            -6.8125 2.6875 0.125 7.3125 2.9375 3.875 3.0625 -6.8125 2.6875 0.125 7.3125 2.9375 3.875 3.0625 -6.8125 2.6875
  - name: E1M2X2 by HiF8, 5 by 4 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -1.25 0.5 0.75 2
            0.75 -1.5 -1.75 1.75
            3 3 -3.5 -1.25
            3 1.5 2.5 -0.5
            2.5 0.75 -3.5 2.5
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            1.75 1.75 1.75 1.5 -0.75 -0.75 -1.75 1.75 1.75
            -1.25 1.75 1.75 0.75 1.75 -1.5 -1.75 -1.25 1.75
            -1.25 -1.25 -1.5 -1.75 -0.5 -1.75 1.5 -1.25 -1.25
            -1.75 0.5 -1.75 -1.75 -0.75 -0.5 -1.75 -1.75 0.5
            1.75 1.75 -1.75 1.25 -1.75 1.75*4
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.25 -1.75 0.75 3.5
            -3.5 3 -2.5 -0.5
            -0.5 2 -2.5 -1.75
            0.75 3.5 0.5 -2
            -2.5 3 -1.25 -0.75
            -1.25 -1.75 0.75 3.5
            -3.5 3 -2.5 -0.5
            -0.5 2 -2.5 -1.75
            0.75 3.5 0.5 -2
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0.0625 14.875 -4.6875 -6.5625
            1.4375 18.3125 -6 0xc1710000
            6.25 -8.5 -0.375 -0.6875
            12.875 0xc13f0000 13 1.4375
            -7.5 10.375 -5.9375 8.3125
  - name: E1M2X2 by E5M2, 1 by 2 by 1, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x3f9191e1 0xc046ef7a]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-0.5]}
        S1: {dtype: E5M2, rows: [0.75 -0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x3f4323c2 0xc03eef7a]}
  - name: E1M2X2 by E2M3, 1 by 8 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0x3e8b455f 0xc02ba491 0x3e8a9038 0xc05f1ca4 0xbeeb2ad2 0xbfff832a 0x404a0f0e 0x3e8b455f]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75
            0.75
            -1.5
            -1.25
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -6.5 5.5 -1.5 -4.5
            -1.125 -7 -2.75 1.875
            0.75 0.5 -3 0.5
            -5.5 1.5 -4.5 -3.75
            -2.75 0.25 3.25 -7
            0.75 -1.125 -0.25 -0.625
            1.875 -2 -2 -0.75
            -6.5 5.5 -1.5 -4.5
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR E2M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0x41bd2d16 0xc085d248 0x404d5207 0x41959c6c 0x4106a6aa 0xc03fc194 0x40140f0e 0x41bd2d16]}
  - name: E1M2X2 by E1M2X2, 16 by 16 by 128, AB Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [16, 16]
          repeat: true
          rows: |
            2.5 -3 -3.5 0.75 2 3 2
            0.75 -3.5 2.5 -1.25 1.75 2.5 -1.5
            -3.5 -3 1.5 3 -0.5 1.25 -0.5
            2 2.5 -1.75 -0.5 -1.5 -1.25 -1.75
            0.5 1.25 3.5 -1.75 0.75 -2 1.5
        S1:
          dtype: E1M2X2
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -0.5 -1.75 0.75 -1.75 -0.5 0.75
            1.75 -1.75 -1.75 1.75 1.5 1.25 -1.75
            1.25 -1.75 -0.5 1.75 -1.75 -0.75 1.75
            1.25 -0.5 1.75 -1.25 -1.75 1.75 1.75
            1.75 -1.75 -0.75 -1.5 1.75 -1.5 1.5
        S2:
          dtype: E1M2X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -1.75 -0.75 1.75 -1.75 -1.75 1.75
            -1.75 1.75 0.75 -1.75 0.5 1.75 -1.75
            0.75 -1.75 -1.25 1.5 1.5 0.5 1.25
            1.75 -1.5 1.75 -1.75 -1.25 0.75 -1.75
            1.5 -1.75 1.25 -0.5 1.75 0.5 1.75
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [16, 16]
          repeat: true
          rows: |
            -5.5625 14.6875 0xc1858000 12.1875 -8.875 0xc13f0000 0.9375
            8.1875 0xc1f68000 6.75 3.125 7.8125 3.875 14.75
            -8.3125 -5.625 -3.125 9.5625 -8 -5.3125 2.125
            0.5625 -51.25 10.5625 -0.3125 13.1875 15.3125 22.4375
            -2.9375 20.125 10.125 -13.875 0.0625 1.125 -9.875
  - name: S16 by S16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xe804f3c7 0xd81f3aa9]}
        M#1: {dtype: S16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [13783 14090]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            11757 7743
            -740 -30459
    run: |
      BSTART.TMATMUL.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xf10e7dea 0xc4e719c4]}
  - name: S16 by S8, 3 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc55fdeb9 0x2b128cda
            0x5bf525c3 0xa56f4d20
            0x8734d0ca 0xfab2dc94
        M#1:
          dtype: S16
          shape: [16, 12]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -27111 -3396 -16557 -9785 -11459 -17990 10609 -27111 -3396
            10369 -26195 -19761 2878 -31786 -15631 228 10369 -26195
            16426 13829 -22440 -21834 -20790 -31625 -31350 16426 13829
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -31 -77
            -104 11
            22 78
            -1 -11
            -27 57
            -31 -77
            -104 11
            22 78
            -1 -11
    run: |
      BSTART.TMATMUL.ACC S16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc560053a 0x2b0d062e
            0x5c2b2470 0xa54e36fe
            0x875e7a56 0xfaa9e1d9
  - name: S16 by S4X2, 2 by 16 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -5 13 -6 40 -52 54 59 -5 13 -6 40 -52 54 59 -5 13
            12 -23 15 43 -33 -11 -25 12 -23 15 43 -33 -11 -25 12 -23
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -13 54
            25 -28
        S2:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -6 5
            3 3
            -6 5
            2 3
            -4 5
            -6 -2
            4 4
            -6 5
            3 3
            -6 5
            2 3
            -4 5
            -6 -2
            4 4
            -6 5
            3 3
    run: |
      BSTART.TMATMUL.ACC S16
      B.DATR S4X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            198 49 197 89 125 82 107 198 49 197 89 125 82 107 198 49
            -452 55 -449 67 -389 -279 79 -452 55 -449 67 -389 -279 79 -452 55
  - name: S8 by S16, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0x26b55ae5 0x82e64b8f 0x11cefc73]}
        M#1: {dtype: S8, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-69 123 105 19 31]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            8453 4328 2831
            8946 -25719 29456
            12821 -13513 8196
            7799 31959 -5231
            -8279 -31502 13441
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0x26d021bb 0x82962eac 0x1215431e]}
  - name: S8 by S8, 8 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -11 4
            -17 -40
            -28 -58
            -56 55
            45 12
            -11 4
            -17 -40
            -28 -58
        S1:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -25 -6 -14 -32 19 -25 -6 -14
            27 21 -23 45 31 27 21 -23
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -52 -44
            -2 13
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1235 1455
            253 497
            746 259
            1518 2048
            -1005 -421
            1235 1455
            253 497
            746 259
  - name: S8 by S4X2, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xd31650eb 0x7e2c0510 0x36849198 0xd860840a]}
        S1:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -20
            -36
        S2:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -2 2
            -7 5
            -5 5
            1 -2
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S4X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xd31650cb 0x7e2c04e8 0x36849148 0xd860843e]}
  - name: S4X2 by S16, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x618cc0cd 0xae0cf4c7]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [7 2 -3 6]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -827 -29197
            31465 -12677
            20092 18847
            2451 13707
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x618cee00 0xae09d7c7]}
  - name: S4X2 by S8, 2 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xf755386f 0xf916ce20 0xa005b3b4 0xef1a54c8
            0xbd9c50ea 0xe530a8c4 0x04b6f612 0x13385197
        S1:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -3 4
            3 -1
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            3 46
            115 -19
            77 -81
            -33 -25
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.DATR S8, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xf755391e 0xf916cc7b 0xa005b189 0xef1a54c7
            0xbd9c50c5 0xe530aa30 0x04b6f74a 0x1338514d
  - name: S4X2 by S4X2, 17 by 5 by 64
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -41 -11 -23 5 -47
            -14 6 31 49 -56
            -59 -27 33 -53 -55
            13 51 -2 -25 37
            -30 58 -29 8 28
            -41 -11 -23 5 -47
            -14 6 31 49 -56
            -59 -27 33 -53 -55
            13 51 -2 -25 37
            -30 58 -29 8 28
            -41 -11 -23 5 -47
            -14 6 31 49 -56
            -59 -27 33 -53 -55
            13 51 -2 -25 37
            -30 58 -29 8 28
            -41 -11 -23 5 -47
            -14 6 31 49 -56
        M#1:
          dtype: S4X2
          shape: [32, 64]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [17, 64]
          repeat: true
          rows: |
            3 -5 -4 -6 -4 -4 4
            2 5 -6 5 3 -6 -3
            -4 3 -5 -6 3 -5 6
            -2 2 5 4 4 3 2
            2 -3 6 5 -2 6 2
        N#1:
          dtype: S4X2
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 5]
          repeat: true
          rows: |
            4 -5 -4 -5 3
            -5 -3 5 -6 -6
            3 3 -2 5 2
            -6 6 4 -2 6
            -3 4 -4 2 -2
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            154 -169 27 155 -137
            -4 10 20 18 26
            31 -165 121 -61 -82
            -221 222 -26 -214 136
            -214 237 -94 -100 102
            154 -169 27 155 -137
            -4 10 20 18 26
            31 -165 121 -61 -82
            -221 222 -26 -214 136
            -214 237 -94 -100 102
            154 -169 27 155 -137
            -4 10 20 18 26
            31 -165 121 -61 -82
            -221 222 -26 -214 136
            -214 237 -94 -100 102
            154 -169 27 155 -137
            -4 10 20 18 26
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x373318fd 0x15f31d2f]}
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            8211
            32269
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            22963 39810
            23608 25279
    run: |
      BSTART.TMATMUL.ACC U16
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x8f0202e0 0x521ffb0a]}
  - name: U16 by U8, 5 by 5 by 1
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            13 19 30 51 16
            4 33 11 23 28
            15 56 52 25 12
            2 9 32 3 57
            40 36 22 55 47
        M#1:
          dtype: U16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            23
            18
            42
            33
            51
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1110, rows: [48 31 30 7 43]}
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            1117 732 720 212 1005
            868 591 551 149 802
            2031 1358 1312 319 1818
            1586 1032 1022 234 1476
            2488 1617 1552 412 2240
  - name: U16 by U4X2, 2 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x4fe3d7d7 0x2bc3ba76
            0xe81d5469 0xf7a81224
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            37605 62225
            57171 29210
        S2:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            2 8
            7 9
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U4X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x4feb18e6 0x2bd02b89
            0xe8225941 0xf7b3ad96
  - name: U8 by U16, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xbdf8d487 0x6a1a169e]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            13
            249
            90
            164
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            57615 10466
            7327 48110
            26390 57774
            54179 31016
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR U16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xbecbeb19 0x6b6fe962]}
  - name: U8 by U8, 9 by 2 by 5
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            16 32
            3 21
            26 57
            30 10
            14 46
            16 32
            3 21
            26 57
            30 10
        M#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            43 52 37 24 21
            32 59 18 3 28
            11 6 22 5 38
            39 31 44 29 27
            13 54 51 53 8
            43 52 37 24 21
            32 59 18 3 28
            11 6 22 5 38
            39 31 44 29 27
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            7 53
            48 54
            39 3
            37 8
            26 38
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            5690 6220
            4600 6045
            2422 2514
            5282 5141
            6855 4532
            5690 6220
            4600 6045
            2422 2514
            5282 5141
  - name: U8 by U4X2, 2 by 2 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0x1be346b9 0x3ed90d1f
            0xce049217 0x8e78e816
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            203 200
            122 99
        S1:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            6 3
            15 1
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0x1be35733 0x3ed91048
            0xce049ac0 0x8e78e9e7
  - name: U4X2 by U16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x9571aafd 0x7f5122d6]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [14 4]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            16413 8048
            42182 62630
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x9577bfab 0x7f56ad8e]}
  - name: U4X2 by U8, 2 by 2 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x8410eb29 0xb45ed3d9
            0x762abe04 0xff121f68
        S1:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            10 10
            13 5
            4 8
            11 4
            12 9
            5 1
            4 2
            10 10
            13 5
            4 8
            11 4
            12 9
            5 1
            4 2
            10 10
            13 5
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            132 26
            63 138
            15 150
            226 186
            208 63
            132 26
            63 138
            15 150
            226 186
            208 63
            132 26
            63 138
            15 150
            226 186
            208 63
            132 26
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.DATR U8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x8411355d 0xb45f0d51
            0x762aed07 0xff1243d5
  - name: U4X2 by U4X2, 1 by 4 by 128, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x26ca3fe3 0xcbf39b7b 0x59edf46f 0x46ba75a4]}
        M#1: {dtype: U4X2, shape: [16, 128], layout: CUBE_M16, pe_mask: 0100, rows: [5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11 1 10 7 4 12 5 11]}
        S1:
          dtype: U4X2
          shape: [4, 128]
          valid: [4, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            12 11 4 9 3
            1 12 2 1 9
            1 15 1 1 12
            7 7 5 2 12
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x26ca5c58 0xcbf3acfa 0x59ee095c 0x46ba8cd3]}
