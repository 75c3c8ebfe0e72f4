id: AVS-TILE-TMATMUL-MX-ACC-TYPES-001
summary: "TMATMUL_MX_ACC: types, right types, type pairs"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 2.5 0.5
            -1.25 3 3.5
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.5 -3.5
            3 -1.75
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 2 -1.25
            3.5 -1.75 -2.5
    run: |
      BSTART.TMATMULMX.ACC FP64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 -2.5 3
            1.75 -1.25 -0.5
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -2 -1.5
            -0.75 2.5
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -2 1.25 -2.5
            -1.75 -3.5 0.75
    run: |
      BSTART.TMATMULMX.ACC FP32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.5 0.5 -1.75
            2.5 -2 -0.75
        M#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -3 3.5
            -1.5 -0.5
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -3 2.5
            -1.75 -0.5 2
    run: |
      BSTART.TMATMULMX.ACC TF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 -3.5 -1.75
            1.25 1.5 2.5
        M#1:
          dtype: HF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1.5 -2.5
            0.75 -3.5
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.5 2 0.5
            -1.25 -0.75 -1.75
    run: |
      BSTART.TMATMULMX.ACC HF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 0.5 -1.75
            0.75 2.5 3
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.5 -1.75
            -3.5 -2
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -1.5 -3.5
            0.5 0.75 1.25
    run: |
      BSTART.TMATMULMX.ACC FP16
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
            1.125 -0.0625 -2.1875
            -10.75 6.25 12.75
  - name: ordinary BF16
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 -0.5 -3.5
            1.75 -2 3
        M#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.75 0.75
            -3 2.5
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 1.25 -3
            1.75 -3.5 0.5
    run: |
      BSTART.TMATMULMX.ACC BF16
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
            3.375 -0.9375 -8.375
            3.875 -14.5 13.25
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 1.5 2
            -0.5 1.25 3.5
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 3 0.5
            -2.5 -3.5 -0.75
        U#2: {dtype: E8M0, rows: [2 0.125 1]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3 -0.75
            -1.75 0.5
        N#1:
          dtype: E8M0
          rows: |
            2
            1
    run: |
      BSTART.TMATMULMX.ACC HiF8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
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
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 -2 -3.5
            -0.5 1.5 -3
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.5 3 -2.5
            0.5 1.75 -0.75
        U#2: {dtype: E8M0, rows: [2 0.125 8]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.5 3
            2.5 1.5
        N#1:
          dtype: E8M0
          rows: |
            0.25
            16
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.1875 0x40470000 -24
            116.5 -3.75 0xc4d41800
  - name: ordinary E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 2.5 -1.5
            -0.75 3 1.25
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 1.75 -1.5
            -1.25 3.5 -2.5
        U#2: {dtype: E8M0, rows: [0.5 0.125 2]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.75 1.5
            2 -1.25
        N#1:
          dtype: E8M0
          rows: |
            16
            4
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2 7 94.5
            -6.375 4.125 -39
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 0.75 3
            -0.5 2.5 -2
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3 1.5 -3.5
            2.5 0.5 -0.75
        U#2: {dtype: E8M0, rows: [4 2 1]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3 -0.75
            -1.25 3.5
        N#1:
          dtype: E8M0
          rows: |
            4
            0.25
    run: |
      BSTART.TMATMULMX.ACC E3M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 -2 -1.75
            2.5 3.5 -1.25
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 0.75 -3
            2 -1.75 3.5
        U#2: {dtype: E8M0, rows: [4 2 0.25]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            2 -0.5
            -3 0.75
        N#1:
          dtype: E8M0
          rows: |
            0.25
            8
    run: |
      BSTART.TMATMULMX.ACC E2M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 0.5 2
            -1 -1 -4
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3 -1.75 -0.5
            -0.75 -1.25 -2
        U#2: {dtype: E8M0, rows: [0.25 1 8]}
        M#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            0.5 -1
            3 1.5
        N#1:
          dtype: E8M0
          rows: |
            4
            2
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            4.75 3.25 159.5
            0.75 -1.25 -2
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.75 1.75
            0.5 -1.75 1.75
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 -1.5 -0.5
            2.5 3 1.75
        U#2: {dtype: E8M0, rows: [0.125 0.25 4]}
        M#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            1.75 1.5
            1.75 1.75
        N#1:
          dtype: E8M0
          rows: |
            16
            0.5
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2.125 0.25 363.5
            0x401ac000 3 14
- rule: The operation takes just its own types
  breaks: type-accepted
  given:
    tiles:
      N#1:
        dtype: E8M0
        rows: |
          2
          0.125
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 16 0.25
            8 0.5 2
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2.5 3 -2
            0.5 -1.25 0.75
        U#2: {dtype: E8M0, rows: [8 1 2]}
        M#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.5 1
            16 8
        N#1:
          dtype: E8M0
          rows: |
            1
            0.125
    run: |
      BSTART.TMATMULMX.ACC E8M0
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 3 -1.25
            3.5 2.5 -0.75
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 -0.75
            2.5 -1.75
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -0.5 2
            -1.75 -3 0.75
    run: |
      BSTART.TMATMULMX.ACC S64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            32 22 56
            35 50 12
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            38 49
            10 36
        N#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            59 34 19
            14 41 51
    run: |
      BSTART.TMATMULMX.ACC S32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            55 46 54
            42 47 41
        M#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            31 14
            57 39
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            38 31 21
            46 32 58
    run: |
      BSTART.TMATMULMX.ACC S16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            4 51 5
            3 54 10
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            53 19 2
            22 59 43
        U#2: {dtype: E8M0, rows: [0.5 8 0.125]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            46 42
            59 52
    run: |
      BSTART.TMATMULMX.ACC S8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 4 4
            3 2 5
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            47 13 14
            29 46 6
        U#2: {dtype: E8M0, rows: [0.5 8 1]}
        M#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            3 4
            2 5
    run: |
      BSTART.TMATMULMX.ACC S4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 3 -2.5
            -1.75 -2 0.5
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.5 -2.5
            -1.25 1.75
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 3 1.75
            0.5 -2.5 1.25
    run: |
      BSTART.TMATMULMX.ACC U64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            13 58 27
            39 49 6
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            17 54
            35 33
        N#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            32 27 4
            19 20 26
    run: |
      BSTART.TMATMULMX.ACC U32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            46 13 24
            50 56 35
        M#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            24 55
            54 38
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            18 34 58
            43 28 25
    run: |
      BSTART.TMATMULMX.ACC U16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            28 54 24
            55 3 32
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            42 10 32
            27 18 57
        U#2: {dtype: E8M0, rows: [0.5 8 0.25]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            24 7
            52 35
        N#1:
          dtype: E8M0
          rows: |
            1
            16
    run: |
      BSTART.TMATMULMX.ACC U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            14 8 6
            4 2 7
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            24 45 40
            57 38 15
        U#2: {dtype: E8M0, rows: [0.125 4 2]}
        M#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            14 13
            11 12
        N#1:
          dtype: E8M0
          rows: |
            8
            1
    run: |
      BSTART.TMATMULMX.ACC U4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S32 on the left
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [19]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [27]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TMATMULMX.ACC S32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the right
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [32]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR S32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U4X2 on the left
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25]}
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [15]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC U4X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [13]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x3eee5b23 0xc0bdfa05]}
        M#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0.7954 0.4478 0.6157 -6.934]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -0.2703 -7.086
            0.4873 0.4263
            4.21 0.652
            0.251 4.367
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x3fa9225e 0xc2250b57]}
  - name: FP16 by BF16, 2 by 4 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc0e019a9 0x403cd849 0xc0ac13ca 0x3f0f5f4b
            0x3fe1e70a 0x40ae5bda 0xc090bb09 0xbff26aa4
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -0.6675 -1.664 -6.26 2.55 0.9214 -3.334 2.06 -0.6675 -1.664 -6.26 2.55 0.9214 -3.334 2.06 -0.6675 -1.664
            5.95 -0.535 0.7627 0.4841 -2.494 0.3662 -0.282 5.95 -0.535 0.7627 0.4841 -2.494 0.3662 -0.282 5.95 -0.535
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.87 1.77 -1.07 0.268 1.414 1.87 1.77 -1.07 0.268 1.414 1.87 1.77 -1.07 0.268 1.414 1.87
            0x406d -0.264 0xbfc6 0x4049 0xbfd6 0x406d -0.264 0xbfc6 0x4049 0xbfd6 0x406d -0.264 0xbfc6 0x4049 0xbfd6 0x406d
            0xc011 -0.377 3.8125 -0.348 1.336 0xc011 -0.377 3.8125 -0.348 1.336 0xc011 -0.377 3.8125 -0.348 1.336 0xc011
            -0.475 -1.6 0x3f5c 0.355 -1.805 -0.475 -1.6 0x3f5c 0.355 -1.805 -0.475 -1.6 0x3f5c 0.355 -1.805 -0.475
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc0e68548 0x41d1f67a 0xc23bfc58 0x403fd968
            0x40bc6f8d 0x41279278 0x41744b49 0xbf9b07d8
  - name: FP16 by E4M3, 16 by 8 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.5 3.5 3.5 1.25 -1.75 1.75 1.25 1.5
            3 -1.25 -2 -2 -3.5 2.5 0.75 3
            3 -2 -2.5 -1.5 -3 -1.25 0.75 3
            -0.5 2 0.75 -0.75 -0.5 -1.5 1.5 -0.5
            -2.5 1.75 3.5 -1.75 0.5 2.5 -3 -2.5
            1.5 3.5 3.5 1.25 -1.75 1.75 1.25 1.5
            3 -1.25 -2 -2 -3.5 2.5 0.75 3
            3 -2 -2.5 -1.5 -3 -1.25 0.75 3
            -0.5 2 0.75 -0.75 -0.5 -1.5 1.5 -0.5
            -2.5 1.75 3.5 -1.75 0.5 2.5 -3 -2.5
            1.5 3.5 3.5 1.25 -1.75 1.75 1.25 1.5
            3 -1.25 -2 -2 -3.5 2.5 0.75 3
            3 -2 -2.5 -1.5 -3 -1.25 0.75 3
            -0.5 2 0.75 -0.75 -0.5 -1.5 1.5 -0.5
            -2.5 1.75 3.5 -1.75 0.5 2.5 -3 -2.5
            1.5 3.5 3.5 1.25 -1.75 1.75 1.25 1.5
        S1:
          dtype: FP16
          shape: [8, 16]
          initialized: 1111
          published: true
          rows: |
            -0.75 3 2.5 -3 -2 -0.75 3 2.5 -3 -2 -0.75 3 2.5 -3 -2 -0.75
            -0.5 -1.75 -3.5 -0.75 -2.5 -0.5 -1.75 -3.5 -0.75 -2.5 -0.5 -1.75 -3.5 -0.75 -2.5 -0.5
            -0.5 1.5 -2.5 -1.25 3 -0.5 1.5 -2.5 -1.25 3 -0.5 1.5 -2.5 -1.25 3 -0.5
            0.5 -1.25 -1.5 -1.5 1.75 0.5 -1.25 -1.5 -1.5 1.75 0.5 -1.25 -1.5 -1.5 1.75 0.5
            -3 3.5 -1.5 -0.75 1.75 -3 3.5 -1.5 -0.75 1.75 -3 3.5 -1.5 -0.75 1.75 -3
            -2 1.25 2 -2 -0.5 -2 1.25 2 -2 -0.5 -2 1.25 2 -2 -0.5 -2
            2.5 1.75 -3.5 0.75 -1.25 2.5 1.75 -3.5 0.75 -1.25 2.5 1.75 -3.5 0.75 -1.25 2.5
            -0.75 3 2.5 -3 -2 -0.75 3 2.5 -3 -2 -0.75 3 2.5 -3 -2 -0.75
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            2.5 -0.5 -1.75 -1.75 1.25 0.75 -2 2.5
            -0.75 -2 3 3.5 -0.5 -3.5 2 -0.75
            2.5 3.5 2.5 -0.5 -3.5 0.5 1.5 2.5
            -1.5 0.75 -1.5 1.75 -2.5 -1.25 1.25 -1.5
            -3 3 2 -3 1.25 -0.75 1.75 -3
            2.5 -0.5 -1.75 -1.75 1.25 0.75 -2 2.5
            -0.75 -2 3 3.5 -0.5 -3.5 2 -0.75
            2.5 3.5 2.5 -0.5 -3.5 0.5 1.5 2.5
        S3: {dtype: E8M0, rows: [0.125 16 1 8 4 0.25 2 0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.09375 -246.5 4.4375 179.75 -22 0xbe880000 7.25 1.09375
            4.65625 369.75 10.6875 -181 -15.25 3.59375 6.375 4.65625
            5.90625 96 -32.125 -245.5 41 6.46875 -54.25 5.90625
            0xc0350000 -250 -0.375 83.25 45.25 0xc0170000 2.375 0xc0350000
            0xc0668000 302.75 0 -93.25 -27.25 4.5625 5.5 0xc0668000
            1.09375 -246.5 4.4375 179.75 -22 0xbe880000 7.25 1.09375
            4.65625 369.75 10.6875 -181 -15.25 3.59375 6.375 4.65625
            5.90625 96 -32.125 -245.5 41 6.46875 -54.25 5.90625
            0xc0350000 -250 -0.375 83.25 45.25 0xc0170000 2.375 0xc0350000
            0xc0668000 302.75 0 -93.25 -27.25 4.5625 5.5 0xc0668000
            1.09375 -246.5 4.4375 179.75 -22 0xbe880000 7.25 1.09375
            4.65625 369.75 10.6875 -181 -15.25 3.59375 6.375 4.65625
            5.90625 96 -32.125 -245.5 41 6.46875 -54.25 5.90625
            0xc0350000 -250 -0.375 83.25 45.25 0xc0170000 2.375 0xc0350000
            0xc0668000 302.75 0 -93.25 -27.25 4.5625 5.5 0xc0668000
            1.09375 -246.5 4.4375 179.75 -22 0xbe880000 7.25 1.09375
  - name: FP16 by E5M2, 1 by 16 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [16 0.5 4 0.25 8 1 2 16 0.5 4 0.25 8 1 2 16 0.5]}
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [1.25 3 -2.5 -1.75 3.5 -0.5 0.75 1.25 3 -2.5 -1.75 3.5 -0.5 0.75 1.25 3]}
        M#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [-0.5 -1.25 -3.5 0.75 2.5 -2 1.75 -0.5 -1.25]}
        N#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.75 1.5 -1.5 0.75 -2.5 1.75 -1.25 -0.75 1.5 -1.5 0.75 -2.5 1.75 -1.25 -0.75 1.5
            3 -1.75 2 2 -2.5 3 1.25 3 -1.75 2 2 -2.5 3 1.25 3 -1.75
            -2.5 -3.5 0.5 3.5 0.75 0.5 2.5 -2.5 -3.5 0.5 3.5 0.75 0.5 2.5 -2.5 -3.5
            -1.5 1.25 3 3.5 1.75 0.5 3 -1.5 1.25 3 3.5 1.75 0.5 3 -1.5 1.25
            -1.75 -1.25 -0.75 1.5 2 -0.5 3.5 -1.75 -1.25 -0.75 1.5 2 -0.5 3.5 -1.75 -1.25
            -0.75 1.5 -1.5 0.75 -2.5 1.75 -1.25 -0.75 1.5 -1.5 0.75 -2.5 1.75 -1.25 -0.75 1.5
            3 -1.75 2 2 -2.5 3 1.25 3 -1.75 2 2 -2.5 3 1.25 3 -1.75
            -2.5 -3.5 0.5 3.5 0.75 0.5 2.5 -2.5 -3.5 0.5 3.5 0.75 0.5 2.5 -2.5 -3.5
            -1.5 1.25 3 3.5 1.75 0.5 3 -1.5 1.25 3 3.5 1.75 0.5 3 -1.5 1.25
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [157.25 5.8125 -5 0xc09f0000 52.5 -6.875 2.75 157.25 5.8125 -5 0xc09f0000 52.5 -6.875 2.75 157.25 5.8125]}
  - name: FP16 by E2M1X2, 3 by 5 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [2 0.25 4 1 16]}
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -0.5 0.75 -1.75 3 2
            3.5 1.5 -0.5 -3.5 1.75
            -2.5 2.5 -0.75 -1.25 -3
        M#1:
          dtype: FP16
          shape: [16, 20]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -0.75 -2 -3 -2 1.25 -2.5 -0.5 -0.75 -2 -3 -2 1.25 -2.5 -0.5 -0.75 -2 -3 -2 1.25
            -3.5 -3.5 -2.5 1.75 3 3 1.5 -3.5 -3.5 -2.5 1.75 3 3 1.5 -3.5 -3.5 -2.5 1.75 3
            0.75 2.5 -0.5 1.5 -1.25 -2 -0.75 0.75 2.5 -0.5 1.5 -1.25 -2 -0.75 0.75 2.5 -0.5 1.5 -1.25
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -1 -2 2 -3 -2
            -1 2 4 2 -2
            0.5 2 -0.5 1.5 1
            0.5 -1 2 1 1
            3 4 -1.5 -4 3
            -1 -2 2 -3 -2
            -1 2 4 2 -2
            0.5 2 -0.5 1.5 1
            0.5 -1 2 1 1
            3 4 -1.5 -4 3
            -1 -2 2 -3 -2
            -1 2 4 2 -2
            0.5 2 -0.5 1.5 1
            0.5 -1 2 1 1
            3 4 -1.5 -4 3
            -1 -2 2 -3 -2
            -1 2 4 2 -2
            0.5 2 -0.5 1.5 1
            0.5 -1 2 1 1
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -4 -3.5625 -122.25 10.625 66
            -5.5 -2.4375 0 13.125 1.75
            -12.25 -0.5 43.75 -3.875 -111
  - name: FP16 by E1M2X2, 17 by 3 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [16 2 0.125]}
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0.5 3 -2
            -0.75 2.5 -2.5
            -2 -1.75 1.5
            0.5 3.5 -3
            1.25 1.25 1.5
            0.5 3 -2
            -0.75 2.5 -2.5
            -2 -1.75 1.5
            0.5 3.5 -3
            1.25 1.25 1.5
            0.5 3 -2
            -0.75 2.5 -2.5
            -2 -1.75 1.5
            0.5 3.5 -3
            1.25 1.25 1.5
            0.5 3 -2
            -0.75 2.5 -2.5
        M#1:
          dtype: FP16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -3.5 -1.25 3.5 0.5
            -1.5 -2.5 1.5 1.25
            -1.5 -1.75 0.5 3
            2 -0.75 -0.75 -3.5
            2.5 -1.75 -1.75 -3
            -3.5 -1.25 3.5 0.5
            -1.5 -2.5 1.5 1.25
            -1.5 -1.75 0.5 3
            2 -0.75 -0.75 -3.5
            2.5 -1.75 -1.75 -3
            -3.5 -1.25 3.5 0.5
            -1.5 -2.5 1.5 1.25
            -1.5 -1.75 0.5 3
            2 -0.75 -0.75 -3.5
            2.5 -1.75 -1.75 -3
            -3.5 -1.25 3.5 0.5
            -1.5 -2.5 1.5 1.25
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -1.75 -1.75 -1.25
            -1.75 -1.75 -1.75
            -1.25 0.75 1.75
            0.75 -1.75 1.75
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            69.5 23.125 0xbe9c0000
            96.25 14.375 0xbf8f0000
            115 -0.125 0x40388000
            -61.5 10.25 0xc0828000
            -20.75 6.5 0x3ee80000
            69.5 23.125 0xbe9c0000
            96.25 14.375 0xbf8f0000
            115 -0.125 0x40388000
            -61.5 10.25 0xc0828000
            -20.75 6.5 0x3ee80000
            69.5 23.125 0xbe9c0000
            96.25 14.375 0xbf8f0000
            115 -0.125 0x40388000
            -61.5 10.25 0xc0828000
            -20.75 6.5 0x3ee80000
            69.5 23.125 0xbe9c0000
            96.25 14.375 0xbf8f0000
  - name: BF16 by FP16, 1 by 1 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0c5bf35]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            4.53125
            0.863
            0xc0cf
            1.9
            0x401f
            6.125
            0x4027
            4.53125
            0.863
            0xc0cf
            1.9
            0x401f
            6.125
            0x4027
            4.53125
            0.863
            0xc0cf
            1.9
            0x401f
            6.125
            0x4027
            4.53125
            0.863
            0xc0cf
            1.9
            0x401f
            6.125
            0x4027
            4.53125
            0.863
            0xc0cf
            1.9
        S2: {dtype: FP16, rows: [-6.363 0.457 0.3616 6.227 0.8975 -6.363 0.457 0.3616 6.227 0.8975 -6.363 0.457 0.3616 6.227 0.8975 -6.363 0.457 0.3616 6.227 0.8975 -6.363 0.457 0.3616 6.227 0.8975 -6.363 0.457 0.3616 6.227 0.8975 -6.363 0.457], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc1e44c88]}
  - name: BF16 by BF16, 1 by 5 by 8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc0842f31 0x40a5eccf 0xc0699001 0x3f696138 0xbf3bbe2f]}
        M#1: {dtype: BF16, shape: [32, 8], layout: CUBE_M32, rows: [0.326 0.34375 0xc07b -0.87 0.395 0.467 0xc08f 0.326]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.443 0xc053 0x3fb6 0.934 0x3fb6
            0xbf4c -3.8125 0xc025 -3 0x404f
            6.71875 0xc035 0xbfa6 0xbfa2 0xc0ff
            0xbf62 0xbedc -6.1875 -1.9375 4.5
            0.467 -0.684 1.21 0xc0b3 2.25
            0.443 0xc053 0x3fb6 0.934 0x3fb6
            0xbf4c -3.8125 0xc025 -3 0x404f
            6.71875 0xc035 0xbfa6 0xbfa2 0xc0ff
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc1bd948c 0x41e4919c 0x41952640 0x41907802 0x414ac61c]}
  - name: BF16 by E4M3, 9 by 2 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [0.5 16]}
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -3.5 0.5
            -0.75 2
            -1.5 3.5
            1.25 0.5
            -1.75 3
            -3.5 0.5
            -0.75 2
            -1.5 3.5
            1.25 0.5
        M#1:
          dtype: BF16
          shape: [32, 10]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -0.75 1.25 -2.5 3 0.5 -3.5 1.75 -0.75 1.25
            -3 1.75 -1.5 -1.75 3.5 1.25 -1.75 -3 1.75
            -1.5 -1.5 0.75 -2.5 2 -2 -3 -1.5 -1.5
            3 2.5 2.5 -3.5 -0.5 3.5 -0.75 3 2.5
            2 -2 -1.25 -0.75 -0.5 -1.5 -1.25 2 -2
            -0.75 1.25 -2.5 3 0.5 -3.5 1.75 -0.75 1.25
            -3 1.75 -1.5 -1.75 3.5 1.25 -1.75 -3 1.75
            -1.5 -1.5 0.75 -2.5 2 -2 -3 -1.5 -1.5
            3 2.5 2.5 -3.5 -0.5 3.5 -0.75 3 2.5
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.75 -1.75
            -2.5 3.5
            -1.75 -1.25
            0.5 3
            -0.75 1.25
            -0.75 -1.75
            -2.5 3.5
            -1.75 -1.25
            0.5 3
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -1.9375 566.5
            2.53125 211
            4.34375 -287.5
            -8.25 -251.5
            0.96875 -350
            -1.9375 566.5
            2.53125 211
            4.34375 -287.5
            -8.25 -251.5
  - name: BF16 by E5M2, 2 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc021b425 0x3f502b87 0x3ed439cd 0x3f4dce51
            0x401f689e 0x3edadd3f 0xbed02a10 0xbf179f68
        M#1:
          dtype: BF16
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            1.555 -2.0625 1.35 0xbfe6 0x3ec4 -0.99 0.77 1.555 -2.0625 1.35 0xbfe6 0x3ec4 -0.99 0.77 1.555 -2.0625
            1.055 2.90625 0xc03a 5.34375 0xc03d 0xc072 0xc0b3 1.055 2.90625 0xc03a 5.34375 0xc03d 0xc072 0xc0b3 1.055 2.90625
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.5 -0.25 2.5 1.75 -0.75 0.5 -0.25 2.5 1.75 -0.75 0.5 -0.25 2.5 1.75 -0.75 0.5
            0.3125 0.875 0.4375 1.75 -2.5 0.3125 0.875 0.4375 1.75 -2.5 0.3125 0.875 0.4375 1.75 -2.5 0.3125
            -0.625 -2 -4 7 0.5 -0.625 -2 -4 7 0.5 -0.625 -2 -4 7 0.5 -0.625
            5 -0.375 -0.4375 -2.5 6 5 -0.375 -0.4375 -2.5 6 5 -0.375 -0.4375 -2.5 6 5
        S2: {dtype: E8M0, rows: [8 2 0.125 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc21a0b42 0xc1e35aa4 0xc023b1c6 0x4328bece
            0xc12c65e0 0x41b33374 0x40ad3260 0xc253c680
  - name: BF16 by E2M1X2, 2 by 16 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            1.75 0.5 -2 -3.5 -1.25 -2.5 -2 1.75 0.5 -2 -3.5 -1.25 -2.5 -2 1.75 0.5
            -0.75 -1.25 -1.75 -2.5 0.75 -3 -0.5 -0.75 -1.25 -1.75 -2.5 0.75 -3 -0.5 -0.75 -1.25
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0.5 1.75
            -1.5 -1.25
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1 -2
            4 -1
            2 2
            -1 -0.5
            1.5 1.5
            -3 -0.5
            -1 -2
            1 -2
            4 -1
            2 2
            -1 -0.5
            1.5 1.5
            -3 -0.5
            -1 -2
            1 -2
            4 -1
        S3: {dtype: E8M0, rows: [16 2 8 0.125 1 0.25 0.5 16 2 8 0.125 1 0.25 0.5 16 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            57.75 7.5 -18 0xc05e0000 -2.75 -2.6875 -0.75 57.75 7.5 -18 0xc05e0000 -2.75 -2.6875 -0.75 57.75 7.5
            67.25 15.25 6.25 0xc0290000 1.5 0xc0850000 -0.125 67.25 15.25 6.25 0xc0290000 1.5 0xc0850000 -0.125 67.25 15.25
  - name: BF16 by E1M2X2, 1 by 16 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [2 2.5 -0.5 3 -0.75 -1.25 -1.75 2 2.5 -0.5 3 -0.75 -1.25 -1.75 2 2.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [-0.5]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75
            -0.75
            -0.5
            -1.75
            -1.75
            1.5
            1.75
            -1.75
            -0.75
            -0.5
            -1.75
            -1.75
            1.5
            1.75
            -1.75
            -0.75
        S2: {dtype: E8M0, rows: [16 0.25 2 4 8 1 0.5 16 0.25 2 4 8 1 0.5 16 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [16 2.59375 0 6.5 6.25 -2 -2.1875 16 2.59375 0 6.5 6.25 -2 -2.1875 16 2.59375]}
  - name: E4M3 by FP16, 16 by 8 by 64, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0.75 -2 2.5 1.5 -1.75 3 1.5 0.75
            -1.25 -1.25 0.75 -3.5 2 3 2.5 -1.25
            0.5 -3 2 0.75 1.5 -0.5 2.5 0.5
            3.5 1.25 2.5 -0.75 1.75 1.25 -1.75 3.5
            -3 -0.5 -3.5 3.5 -1.5 -1.75 2 -3
            0.75 -2 2.5 1.5 -1.75 3 1.5 0.75
            -1.25 -1.25 0.75 -3.5 2 3 2.5 -1.25
            0.5 -3 2 0.75 1.5 -0.5 2.5 0.5
            3.5 1.25 2.5 -0.75 1.75 1.25 -1.75 3.5
            -3 -0.5 -3.5 3.5 -1.5 -1.75 2 -3
            0.75 -2 2.5 1.5 -1.75 3 1.5 0.75
            -1.25 -1.25 0.75 -3.5 2 3 2.5 -1.25
            0.5 -3 2 0.75 1.5 -0.5 2.5 0.5
            3.5 1.25 2.5 -0.75 1.75 1.25 -1.75 3.5
            -3 -0.5 -3.5 3.5 -1.5 -1.75 2 -3
            0.75 -2 2.5 1.5 -1.75 3 1.5 0.75
        S1:
          dtype: E4M3
          shape: [16, 64]
          valid: [16, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 1.5 3 -0.5 -2.5 -3.5 -0.5
            1.75 3 1.75 1.5 -2 1.75 -1.25
            0.75 -2 1.25 -3.5 -3.5 0.75 2.5
            -2 3.5 0.5 -3 -2.5 0.75 1.25
            1.5 -2.5 -1.5 -0.5 -1.75 3 2
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16 8
            0.5 0.25
            4 2
            0.125 1
            16 8
            16 8
            0.5 0.25
            4 2
            0.125 1
            16 8
            16 8
            0.5 0.25
            4 2
            0.125 1
            16 8
            16 8
        S3:
          dtype: FP16
          shape: [8, 64]
          valid: [8, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 -1.75 3.5 -1.75 0.5
            3.5 -2.5 -2 -0.5 -0.75
            -1.5 3 -2 -2 3.5
            1.25 1.5 1.75 0.75 1.5
            3 -2.5 -0.5 -3 2.5
            -3 -1.25 -0.5 -0.75 -1.25
            -1.25 1.5 2 -3.5 -2.5
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -36.75 -106.5 -197.5 -200 -260.75 296.5 89 -36.75
            0x41224000 0xc1648000 4.46875 0x41e9a000 1 0xc1de8000 0xc126c000 0x41224000
            9.5 -0.625 -38.75 -130.5 -25.25 152.875 154 9.5
            0xc099c000 0xc0028000 0xc02b0000 0xc1546000 0xc176c000 14.875 0x419e6000 0xc099c000
            182.5 -5 -5.5 60 121.5 -46.25 224.5 182.5
            -36.75 -106.5 -197.5 -200 -260.75 296.5 89 -36.75
            0x41224000 0xc1648000 4.46875 0x41e9a000 1 0xc1de8000 0xc126c000 0x41224000
            9.5 -0.625 -38.75 -130.5 -25.25 152.875 154 9.5
            0xc099c000 0xc0028000 0xc02b0000 0xc1546000 0xc176c000 14.875 0x419e6000 0xc099c000
            182.5 -5 -5.5 60 121.5 -46.25 224.5 182.5
            -36.75 -106.5 -197.5 -200 -260.75 296.5 89 -36.75
            0x41224000 0xc1648000 4.46875 0x41e9a000 1 0xc1de8000 0xc126c000 0x41224000
            9.5 -0.625 -38.75 -130.5 -25.25 152.875 154 9.5
            0xc099c000 0xc0028000 0xc02b0000 0xc1546000 0xc176c000 14.875 0x419e6000 0xc099c000
            182.5 -5 -5.5 60 121.5 -46.25 224.5 182.5
            -36.75 -106.5 -197.5 -200 -260.75 296.5 89 -36.75
  - name: E4M3 by BF16, 32 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -3 -3.5
            2 1.25
            -0.5 -0.5
            -1.25 1.75
            -1.75 -3
            -3 -3.5
            2 1.25
            -0.5 -0.5
            -1.25 1.75
            -1.75 -3
            -3 -3.5
            2 1.25
            -0.5 -0.5
            -1.25 1.75
            -1.75 -3
            -3 -3.5
            2 1.25
            -0.5 -0.5
            -1.25 1.75
            -1.75 -3
            -3 -3.5
            2 1.25
            -0.5 -0.5
            -1.25 1.75
            -1.75 -3
            -3 -3.5
            2 1.25
            -0.5 -0.5
            -1.25 1.75
            -1.75 -3
            -3 -3.5
            2 1.25
        S1: {dtype: E4M3, rows: [1.25 -1.75 -0.5 1.5 2.5 1.25 -1.75 -0.5 1.5 2.5 1.25 -1.75 -0.5 1.5 2.5 1.25 -1.75 -0.5 1.5 2.5 1.25 -1.75 -0.5 1.5 2.5 1.25 -1.75 -0.5 1.5 2.5 1.25 -1.75], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4
            0.25
            16
            8
            2
            4
            0.25
            16
            8
            2
            4
            0.25
            16
            8
            2
            4
            0.25
            16
            8
            2
            4
            0.25
            16
            8
            2
            4
            0.25
            16
            8
            2
            4
            0.25
        S3:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.25
            3.5
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            3.25 14
            0x3fba0000 0xbe900000
            -10.5 -28.5
            13.75 43.75
            4.5 14.5
            3.25 14
            0x3fba0000 0xbe900000
            -10.5 -28.5
            13.75 43.75
            4.5 14.5
            3.25 14
            0x3fba0000 0xbe900000
            -10.5 -28.5
            13.75 43.75
            4.5 14.5
            3.25 14
            0x3fba0000 0xbe900000
            -10.5 -28.5
            13.75 43.75
            4.5 14.5
            3.25 14
            0x3fba0000 0xbe900000
            -10.5 -28.5
            13.75 43.75
            4.5 14.5
            3.25 14
            0x3fba0000 0xbe900000
            -10.5 -28.5
            13.75 43.75
            4.5 14.5
            3.25 14
            0x3fba0000 0xbe900000
  - name: E4M3 by E4M3, 3 by 5 by 9
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2 3 -0.75 -2 -2.5
            -3.5 1.75 0.75 -3 -1.25
            -0.5 1.5 -1.75 0.5 3.5
            3.5 -0.75 1.5 -2 -1.5
            -1.25 -0.5 2.5 -1.75 1.25
            -2 3 -0.75 -2 -2.5
            -3.5 1.75 0.75 -3 -1.25
            -0.5 1.5 -1.75 0.5 3.5
            3.5 -0.75 1.5 -2 -1.5
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -3.5 3 2.5 -0.75 -2
            -3.5 -0.75 -0.5 -1.75 -1.75
            2.5 -3 -2 -1.5 -1.25
        U#2: {dtype: E8M0, pe_mask: 1100, rows: [8 0.5 2 4 0.125]}
        M#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -3.5 0.75 -0.5 -3.5 3 0.75 3 -3.5 0.75
            -2.5 -3 -1.75 -2.5 -1.75 -2 0.75 -2.5 -3
            2 2 -2.5 -0.5 -0.5 1.75 -1.5 2 2
        N#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            0.5
            16
            0.125
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -79.5 1.21875 17.75 -15.75 0xc00fc000
            244.5 -151.25 -112.5 1770.25 8.75
            -0.625 0xc0160000 0xc0090000 -7.1875 0xbfbd4000
  - name: E4M3 by E5M2, 1 by 4 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xbff64a7f 0x3ff25eee 0x3f499ed9 0x403c112f]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.46875
            1
            3.5
            0xad
            7.5
            -3
            0.625
            0.46875
            1
            3.5
            0xad
            7.5
            -3
            0.625
            0.46875
            1
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -2 -0.4375 -1.25 0.5
            0.625 -2 -6 -0.375
            0.75 7 -1 -7
            -2.5 -0.5 0.3125 6
            -0.75 0.875 5 0.4375
            -2 -0.4375 -1.25 0.5
            0.625 -2 -6 -0.375
            0.75 7 -1 -7
            -2.5 -0.5 0.3125 6
            -0.75 0.875 5 0.4375
            -2 -0.4375 -1.25 0.5
            0.625 -2 -6 -0.375
            0.75 7 -1 -7
            -2.5 -0.5 0.3125 6
            -0.75 0.875 5 0.4375
            -2 -0.4375 -1.25 0.5
        S4: {dtype: E8M0, rows: [2 8 1 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc010a540 0x3f32be00 0x3faba76c 0x403e622f]}
  - name: E4M3 by E2M1X2, 9 by 2 by 37
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 8]
          layout: CUBE_N8
          rows: |
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
            -2 2
            0.5 3
            -1 -2
            1 -1.5
            1 3
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0.5 -1.25
            -0.5 1.25
            3 -3.5
            2.5 -0.75
            -1.5 1.75
            0.5 -1.25
            -0.5 1.25
            3 -3.5
            2.5 -0.75
        U#2:
          dtype: E8M0
          rows: |
            1 0.25
            0.5 4
        M#1:
          dtype: E4M3
          shape: [16, 40]
          layout: CUBE_M16
          valid: [9, 37]
          repeat: true
          rows: |
            -2 -0.75 2.5 -1.75 2 1.75 3.5
            -1.25 3.5 3 -1.5 -3 1.5 1.25
            -1.25 2.5 2.5 -1.25 0.75 -1.5 -3.5
            -0.5 -3 0.75 1.75 0.75 -0.5 -3.5
            -1.75 -2 2.5 -0.5 -3 1.5 -2
        N#1:
          dtype: E8M0
          rows: |
            1 0.25
            0.125 8
            0.5 16
            2 4
            1 0.25
            1 0.25
            0.125 8
            0.5 16
            2 4
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x40550000 7.09375
            0x41ecc000 0x4386ef00
            22.8125 0x4454c100
            -0.25 0xc2074000
            -7 0xc0b50000
            0x40550000 7.09375
            0x41ecc000 0x4386ef00
            22.8125 0x4454c100
            -0.25 0xc2074000
  - name: E4M3 by E1M2X2, 2 by 4 by 32, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xbfdbdd63 0xc016011d 0xbf91dbf6 0x3e8dd594
            0xbf206f01 0x3f242645 0xc0170487 0xc05ab863
        M#1:
          dtype: E4M3
          shape: [16, 32]
          layout: CUBE_M16
          rows: |
            0.3125 -1.125 7 -0.5 2.75 -0.375 2.5 0.3125 -1.125 7 -0.5 2.75 -0.375 2.5 0.3125 -1.125 7 -0.5 2.75 -0.375 2.5 0.3125 -1.125 7 -0.5 2.75 -0.375 2.5 0.3125 -1.125 7 -0.5
            0.3125 -1.625 1.375 3.5 -7.5 0.34375 2.5 0.3125 -1.625 1.375 3.5 -7.5 0.34375 2.5 0.3125 -1.625 1.375 3.5 -7.5 0.34375 2.5 0.3125 -1.625 1.375 3.5 -7.5 0.34375 2.5 0.3125 -1.625 1.375 3.5
        N#1:
          dtype: E8M0
          rows: |
            0.25
            4
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.25 1 -0.5 -0.25 0.75 1.25 1 -0.5 -0.25 0.75 1.25 1 -0.5 -0.25 0.75 1.25 1 -0.5 -0.25 0.75 1.25 1 -0.5 -0.25 0.75 1.25 1 -0.5 -0.25 0.75 1.25 1
            -1.25 0.75 1 -0.75 -1.75 -1.25 0.75 1 -0.75 -1.75 -1.25 0.75 1 -0.75 -1.75 -1.25 0.75 1 -0.75 -1.75 -1.25 0.75 1 -0.75 -1.75 -1.25 0.75 1 -0.75 -1.75 -1.25 0.75
            -1.5 -0.75 -0.75 1.5 -0.75 -1.5 -0.75 -0.75 1.5 -0.75 -1.5 -0.75 -0.75 1.5 -0.75 -1.5 -0.75 -0.75 1.5 -0.75 -1.5 -0.75 -0.75 1.5 -0.75 -1.5 -0.75 -0.75 1.5 -0.75 -1.5 -0.75
            0.5 0.5 -0.25 -1.25 -0.75 0.5 0.5 -0.25 -1.25 -0.75 0.5 0.5 -0.25 -1.25 -0.75 0.5 0.5 -0.25 -1.25 -0.75 0.5 0.5 -0.25 -1.25 -0.75 0.5 0.5 -0.25 -1.25 -0.75 0.5 0.5
        S2: {dtype: E8M0, rows: [8 2 0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x42328115 0xc143c047 0xc0630dfb 0xc020054e
            0xc3805038 0x42e6684c 0xc0bf0244 0x407147a0
  - name: E5M2 by FP16, 9 by 3 by 3
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.5 2.5 -1.75
            2 3.5 0.5
            3 -1.25 -0.75
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            2 1.25 -0.5
            -2 -2.5 -1.5
            -3 -3.5 0.5
            -1.75 -3 -3.5
            0.75 -0.75 2.5
            2 1.25 -0.5
            -2 -2.5 -1.5
            -3 -3.5 0.5
            -1.75 -3 -3.5
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            3.5 -2 -1.75
            -1.25 3.5 3
            -1.25 -0.75 0.5
            -0.5 -1.5 3
            -0.75 2 -1.75
            3.5 -2 -1.75
            -1.25 3.5 3
            -1.25 -0.75 0.5
            -0.5 -1.5 3
        N#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            1
            2
            0.125
            0.25
            8
            1
            2
            0.125
            0.25
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -12.5 5.1875 -6.3125
            33.75 8.25 1.875
            0xc0310000 0xc0898000 0x3f2e0000
            -0.0625 -5.5625 0xc0810000
            -0.25 57.75 31.5
            -12.5 5.1875 -6.3125
            33.75 8.25 1.875
            0xc0310000 0xc0898000 0x3f2e0000
            -0.0625 -5.5625 0xc0810000
  - name: E5M2 by BF16, 32 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0.75 -3
            -1.25 -1.75
            1.5 -3
            -2 2.5
            -1.75 0.5
            0.75 -3
            -1.25 -1.75
            1.5 -3
            -2 2.5
            -1.75 0.5
            0.75 -3
            -1.25 -1.75
            1.5 -3
            -2 2.5
            -1.75 0.5
            0.75 -3
            -1.25 -1.75
            1.5 -3
            -2 2.5
            -1.75 0.5
            0.75 -3
            -1.25 -1.75
            1.5 -3
            -2 2.5
            -1.75 0.5
            0.75 -3
            -1.25 -1.75
            1.5 -3
            -2 2.5
            -1.75 0.5
            0.75 -3
            -1.25 -1.75
        S1:
          dtype: E5M2
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3 2 -3.5 -0.75 1.5
            0.5 1.5 -2.5 -1.25 -2.5
            -1.25 -1.75 -1.5 2.5 0.5
            2.5 -2 -1.75 3.5 -3
            3 -3 -0.75 -2 0.75
            -2 1.25 -0.5 0.75 3.5
            -1.75 3.5 -1.25 -1.75 0.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.125
            16
            8
            4
            2
            0.125
            16
            8
            4
            2
            0.125
            16
            8
            4
            2
            0.125
            16
            8
            4
            2
            0.125
            16
            8
            4
            2
            0.125
            16
            8
            4
            2
            0.125
            16
        S3:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -1.25 -0.75 -3 -0.5 2 -1.25 -0.75 -3 -0.5 2 -1.25 -0.75 -3 -0.5 2 -1.25
            -2 -1.75 -1.75 0.5 -2.5 -2 -1.75 -1.75 0.5 -2.5 -2 -1.75 -1.75 0.5 -2.5 -2
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0x40368000 0xbf860000
            -264.25 -53.75
            173 362
            -31.25 5.5
            -15.625 -31.125
            0x40368000 0xbf860000
            -264.25 -53.75
            173 362
            -31.25 5.5
            -15.625 -31.125
            0x40368000 0xbf860000
            -264.25 -53.75
            173 362
            -31.25 5.5
            -15.625 -31.125
            0x40368000 0xbf860000
            -264.25 -53.75
            173 362
            -31.25 5.5
            -15.625 -31.125
            0x40368000 0xbf860000
            -264.25 -53.75
            173 362
            -31.25 5.5
            -15.625 -31.125
            0x40368000 0xbf860000
            -264.25 -53.75
            173 362
            -31.25 5.5
            -15.625 -31.125
            0x40368000 0xbf860000
            -264.25 -53.75
  - name: E5M2 by E4M3, 1 by 16 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-1.5 1.25 2.5 3 1.75 3.5 -2 -1.5 1.25 2.5 3 1.75 3.5 -2 -1.5 1.25]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-1.5 -3.5]}
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [1]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3
            -3.5 -0.75
            -1.25 1.75
            -1.25 1.5
            -0.5 -0.5
            2 -2.5
            2 -1.75
            -2.5 3
            -3.5 -0.75
            -1.25 1.75
            -1.25 1.5
            -0.5 -0.5
            2 -2.5
            2 -1.75
            -2.5 3
            -3.5 -0.75
        S2: {dtype: E8M0, rows: [0.25 16 2 4 0.125 0.5 1 0.25 16 2 4 0.125 0.5 1 0.25 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-3.1875 127.25 -6 -10.5 2.0625 6.375 1.125 -3.1875 127.25 -6 -10.5 2.0625 6.375 1.125 -3.1875 127.25]}
  - name: E5M2 by E5M2, 8 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -1.25 -0.75 1.75 -3.5 -1.75 1.5 -3.5 -1.25 -0.75 1.75 -3.5 -1.75 1.5 -3.5 -1.25 -0.75
            -2 -2 -2.5 2.5 2.5 -1.5 -0.5 -2 -2 -2.5 2.5 2.5 -1.5 -0.5 -2 -2
            1.25 -3 -3.5 0.5 1.25 3 2 1.25 -3 -3.5 0.5 1.25 3 2 1.25 -3
            1.75 -3.5 3 -2 -3 -0.5 0.75 1.75 -3.5 3 -2 -3 -0.5 0.75 1.75 -3.5
            -1.5 2.5 0.75 -0.5 -1.75 -1.5 -1.25 -1.5 2.5 0.75 -0.5 -1.75 -1.5 -1.25 -1.5 2.5
            -1.25 -0.75 1.75 -3.5 -1.75 1.5 -3.5 -1.25 -0.75 1.75 -3.5 -1.75 1.5 -3.5 -1.25 -0.75
            -2 -2 -2.5 2.5 2.5 -1.5 -0.5 -2 -2 -2.5 2.5 2.5 -1.5 -0.5 -2 -2
            1.25 -3 -3.5 0.5 1.25 3 2 1.25 -3 -3.5 0.5 1.25 3 2 1.25 -3
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -0.75 1.5 -1.75 -1.5 2.5 -0.75 1.5 -1.75
            0.75 -0.5 -3.5 -1.25 1.75 0.75 -0.5 -3.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            0.25
            16
            2
            0.5
            1
            0.25
            16
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            3.5 -0.75 0.5 -1.25 2.5 -1.5 -3 3.5 -0.75 0.5 -1.25 2.5 -1.5 -3 3.5 -0.75
            -3 3.5 0.5 2 -0.75 1.5 -2 -3 3.5 0.5 2 -0.75 1.5 -2 -3 3.5
        S4: {dtype: E8M0, rows: [2 0.25 0.5 16 4 8 1 2 0.25 0.5 16 4 8 1 2 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -11 0x3d400000 1.75 35.5 -11.5 19.5 -2.75 -11 0x3d400000 1.75 35.5 -11.5 19.5 -2.75 -11 0x3d400000
            1.375 0xc00b8000 -2.4375 -9 6.625 -7.5 -1.375 1.375 0xc00b8000 -2.4375 -9 6.625 -7.5 -1.375 1.375 0xc00b8000
            141.25 -46.75 -24.5 -1231.5 -110.75 -333 198 141.25 -46.75 -24.5 -1231.5 -110.75 -333 198 141.25 -46.75
            -4.25 -5.125 1.625 -22 -25.5 5.5 14.75 -4.25 -5.125 1.625 -22 -25.5 5.5 14.75 -4.25 -5.125
            2 3.03125 1.28125 2.5 8.125 -6 -6.75 2 3.03125 1.28125 2.5 8.125 -6 -6.75 2 3.03125
            -11 0x3d400000 1.75 35.5 -11.5 19.5 -2.75 -11 0x3d400000 1.75 35.5 -11.5 19.5 -2.75 -11 0x3d400000
            1.375 0xc00b8000 -2.4375 -9 6.625 -7.5 -1.375 1.375 0xc00b8000 -2.4375 -9 6.625 -7.5 -1.375 1.375 0xc00b8000
            141.25 -46.75 -24.5 -1231.5 -110.75 -333 198 141.25 -46.75 -24.5 -1231.5 -110.75 -333 198 141.25 -46.75
  - name: E5M2 by E2M1X2, 2 by 1 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0xbe97eb53
            0x4034208d
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.5 -7
            2 -0.3125
            0.625 -0.375
            -3.5 -2
            2.5 1
            0.4375 -2
            2 1.25
            -1.5 -7
            2 -0.3125
            0.625 -0.375
            -3.5 -2
            2.5 1
            0.4375 -2
            2 1.25
            -1.5 -7
            2 -0.3125
            0.625 -0.375
            -3.5 -2
            2.5 1
            0.4375 -2
            2 1.25
            -1.5 -7
            2 -0.3125
            0.625 -0.375
            -3.5 -2
            2.5 1
            0.4375 -2
            2 1.25
            -1.5 -7
            2 -0.3125
            0.625 -0.375
            -3.5 -2
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            4
        S3:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -4
            -1.5
            -1
            -3
            1.5
            -4
            -1.5
            -1
            -3
            1.5
            -4
            -1.5
            -1
            -3
            1.5
            -4
            -1.5
            -1
            -3
            1.5
            -4
            -1.5
            -1
            -3
            1.5
            -4
            -1.5
            -1
            -3
            1.5
            -4
            -1.5
        S4: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOS S4, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0xc21eafd7
            0x4409f420
  - name: E5M2 by E1M2X2, 1 by 1 by 1, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbee841f7]}
        S1: {dtype: E5M2, rows: [0.25], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        S3: {dtype: E1M2X2, rows: [-1.25], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbf4420fc]}
  - name: E2M1X2 by FP16, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x40fe7c23 0x3f003606]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-1.5 -2]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [1]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -0.6978 0.5356
            -1.852 3.582
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x414b3d12 0xc0eeef3f]}
  - name: E2M1X2 by BF16, 32 by 2 by 64, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            3 0.75
            -2.5 3.5
            2 3.5
            -1.25 -1.25
            -3 1.75
            3 0.75
            -2.5 3.5
            2 3.5
            -1.25 -1.25
            -3 1.75
            3 0.75
            -2.5 3.5
            2 3.5
            -1.25 -1.25
            -3 1.75
            3 0.75
            -2.5 3.5
            2 3.5
            -1.25 -1.25
            -3 1.75
            3 0.75
            -2.5 3.5
            2 3.5
            -1.25 -1.25
            -3 1.75
            3 0.75
            -2.5 3.5
            2 3.5
            -1.25 -1.25
            -3 1.75
            3 0.75
            -2.5 3.5
        S1:
          dtype: E2M1X2
          shape: [64, 32]
          valid: [64, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 -1.5 -2 -2 -4
            -3 2 -1 -3 4
            -0.5 -2 -2 2 -1
            1.5 1 0.5 -0.5 1.5
            -2 -2 1.5 -1 4
            -2 -2 -4 -1 -0.5
            -2 3 1 -1 -1
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1 8
            0.25 2
            16 0.5
            4 0.125
            1 8
            1 8
            0.25 2
            16 0.5
            4 0.125
            1 8
            1 8
            0.25 2
            16 0.5
            4 0.125
            1 8
            1 8
            0.25 2
            16 0.5
            4 0.125
            1 8
            1 8
            0.25 2
            16 0.5
            4 0.125
            1 8
            1 8
            0.25 2
            16 0.5
            4 0.125
            1 8
            1 8
            0.25 2
        S3:
          dtype: BF16
          shape: [64, 2]
          initialized: 1111
          published: true
          rows: |
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
            -2.5 -0.75
            2.5 -1.25
            -1.75 0.75
            2 -3
            -3.5 1.75
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            112.25 77.25
            0x42046000 8.375
            93.4375 0x43de9800
            0x42887000 0x42677000
            18 -48.625
            112.25 77.25
            0x42046000 8.375
            93.4375 0x43de9800
            0x42887000 0x42677000
            18 -48.625
            112.25 77.25
            0x42046000 8.375
            93.4375 0x43de9800
            0x42887000 0x42677000
            18 -48.625
            112.25 77.25
            0x42046000 8.375
            93.4375 0x43de9800
            0x42887000 0x42677000
            18 -48.625
            112.25 77.25
            0x42046000 8.375
            93.4375 0x43de9800
            0x42887000 0x42677000
            18 -48.625
            112.25 77.25
            0x42046000 8.375
            93.4375 0x43de9800
            0x42887000 0x42677000
            18 -48.625
            112.25 77.25
            0x42046000 8.375
  - name: E2M1X2 by E4M3, 8 by 4 by 128, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            2.5 0.75 -2 -2
            -1.25 -3 2.5 -0.5
            1.5 -1.5 0.75 -1.25
            3 1.75 -3.5 -2.5
            2 0.5 0.75 -3.5
            2.5 0.75 -2 -2
            -1.25 -3 2.5 -0.5
            1.5 -1.5 0.75 -1.25
        S1:
          dtype: E2M1X2
          shape: [8, 128]
          valid: [8, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 -3 -4 1.5 -3 -4 2
            -2 1 2 0.5 2 2 -1.5
            -1.5 -0.5 4 -1 -2 -3 2
            1 3 1 0.5 -4 2 2
            1 -2 1 2 1 -2 -1.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2 0.125 8 1
            4 0.5 16 0.25
            2 0.125 8 1
            4 0.5 16 0.25
            2 0.125 8 1
            2 0.125 8 1
            4 0.5 16 0.25
            2 0.125 8 1
        S3:
          dtype: E4M3
          shape: [4, 128]
          valid: [4, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 3 -3.5 -0.75 -3
            0.5 -0.75 3.5 2 -0.5
            -0.5 -1.75 2 1.25 -1.25
            2.5 -0.75 3 -1.5 1.75
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.125 2 4 16
            0.25 8 1 0.5
            0.125 2 4 16
            0.25 8 1 0.5
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOS S4, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x42e3d000 0xc4ade400 0xc31e3400 0xc60e36a8
            0xc2b5a000 1111 0x43b68c00 0x45df6860
            34 -384 0xc30bfc00 0xc53c11e0
            0xc2b09c00 1057.5 -96.625 0x46091d30
            0x41189000 -53.375 0xc26cb000 61
            0x42e3d000 0xc4ade400 0xc31e3400 0xc60e36a8
            0xc2b5a000 1111 0x43b68c00 0x45df6860
            34 -384 0xc30bfc00 0xc53c11e0
  - name: E2M1X2 by E5M2, 1 by 5 by 9
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.625 0.5 -1.75 1.25 0.3125
            -7 -7 -1.25 -0.25 0.5
            0.3125 -1 5 -1.5 6
            -1.25 0.75 0.75 -0.25 -0.5
            2.5 3 -0.375 -0.375 -0.75
            -0.625 0.5 -1.75 1.25 0.3125
            -7 -7 -1.25 -0.25 0.5
            0.3125 -1 5 -1.5 6
            -1.25 0.75 0.75 -0.25 -0.5
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x3f258453 0x40d09f7f 0x40aaed9e 0xbf0ab9f9 0x3fd7f252]}
        U#2: {dtype: E8M0, pe_mask: 1110, rows: [2 0.125 16 0.5 8]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [4 -6 -4 1 1.5 -4 1.5 4 -6]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [4]}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x43a652c2 0x41b527e0 0x42b2aee0 0x40455180 0xc1d280e0]}
  - name: E2M1X2 by E2M1X2, 1 by 1 by 32, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [0x3eee4e47]}
        M#1: {dtype: E2M1X2, shape: [32, 32], layout: CUBE_M32, pe_mask: 1000, rows: [-0.5 -3 1.5 -2 -1 -2 0.5 -0.5 -3 1.5 -2 -1 -2 0.5 -0.5 -3 1.5 -2 -1 -2 0.5 -0.5 -3 1.5 -2 -1 -2 0.5 -0.5 -3 1.5 -2]}
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [0.5]}
        S1: {dtype: E2M1X2, rows: [1.5 1 6 -1 -1 1.5 1 6 -1 -1 1.5 1 6 -1 -1 1.5 1 6 -1 -1 1.5 1 6 -1 -1 1.5 1 6 -1 -1 1.5 1], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [0xc10f8d8e]}
  - name: E2M1X2 by E1M2X2, 16 by 16 by 128, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0100
          valid: [16, 16]
          repeat: true
          rows: |
            3 2.5 -2.5 0.75 -0.75 0.75 -0.5
            1.5 -3.5 1.75 -2 -2 -1.75 -1.5
            -1.5 0.5 1.75 -1.25 -1.25 2.5 1.75
            -0.5 1.25 -3 -2 2.5 3 0.75
            3.5 3.5 2 3 1.5 -0.5 -1.25
        S1:
          dtype: E2M1X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3 2 1 -2 -0.5
            -2 1 -1.5 -1.5 1
            1 -0.5 -2 2 4
            3 1.5 -3 -4 -4
            0.5 1 -1.5 -2 -1
            2 2 0.5 -3 -2
            -4 2 -1 -2 -2
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5 0.25 0.125 4
            2 8 1 16
            0.5 0.25 0.125 4
            2 8 1 16
            0.5 0.25 0.125 4
            0.5 0.25 0.125 4
            2 8 1 16
            0.5 0.25 0.125 4
            2 8 1 16
            0.5 0.25 0.125 4
            0.5 0.25 0.125 4
            2 8 1 16
            0.5 0.25 0.125 4
            2 8 1 16
            0.5 0.25 0.125 4
            0.5 0.25 0.125 4
        S3:
          dtype: E1M2X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 1.75 -1.75 -1.75 -1.75 1.75 -1.75
            1.75 -0.5 -0.5 1.25 -1.25 1.75 -0.75
            1.25 -1.75 -0.5 -1.5 -1.75 -0.75 -1.75
            -1.75 1.75 1.75 -1.75 0.5 -1.5 1.75
            0.75 -0.75 -1.25 1.5 1.75 1.75 -1.5
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.25 4 0.125 1 0.5 2 8 0.25 4 0.125 1 0.5 2 8 0.25 4
            16 0.25 4 0.125 1 0.5 2 16 0.25 4 0.125 1 0.5 2 16 0.25
            8 16 0.25 4 0.125 1 0.5 8 16 0.25 4 0.125 1 0.5 8 16
            2 8 16 0.25 4 0.125 1 2 8 16 0.25 4 0.125 1 2 8
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOS S4, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0100
          valid: [16, 16]
          repeat: true
          rows: |
            0xc31c1000 0xc286e000 0x44090140 0x41095000 0x41e32800 -6.125 0x42833800
            5228.75 740.25 0xc5916700 -214.5 0xc4d3ee00 273 0xc4ca9800
            0xc39eca00 0xc1cd7000 0x446345c0 0x41fad800 0x43b67a40 0xc1fd4000 0x435bee00
            0xc5d94c80 -1380.5 5027.75 320.625 0x45199600 -367.25 0x45078a00
            0xc2f3e800 0xc3ae7400 0xc354ae00 0x4205d400 0x436ff600 0xc1888000 0x42b6bc00
  - name: E1M2X2 by FP16, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbf27a2d1 0xbf16b259]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.75
            1.25
            -1.5
            -1.75
        S2: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
        S3:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            1.618 -1.824
            3.854 2.492
            0.4275 0x4308
            -0.473 -2.068
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x413c7653 0xbecde4b0]}
  - name: E1M2X2 by BF16, 5 by 3 by 9
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.75 3 -0.5
            -2.5 3.5 3.5
            -2.5 -0.75 2
            -0.75 1.75 -3
            -1.25 -1.5 -1.25
            1.75 3 -0.5
            -2.5 3.5 3.5
            -2.5 -0.75 2
            -0.75 1.75 -3
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            1.5 2 1.25
            2.5 -1.25 -0.75
            -0.5 3 2.5
            3.5 -1.5 2
            1.75 -3 1.75
        M#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            1.75 -0.5 -1.75 -1.25 -1.75 -1.75 1.5 1.75 -0.5
            1.25 -0.75 1.75 -1.75 1.75 1.25 0.5 1.25 -0.75
            1.75 1.75 -1.75 1.75 0.75 -0.75 0.5 1.75 1.75
            1.75 -1.75 1.5 1.75 1.75 1.25 1.75 1.75 -1.75
            -1.5 0.75 1.75 -1.5 1.75 -0.5 1.75 -1.5 0.75
        N#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            0.5
            2
            0.125
            16
            4
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            2 3.53125 6.71875
            -3.125 -6.5 17.625
            0xbfb70000 0x409f8000 0x3fff0000
            -77.5 61.5 47
            -46.25 -8.5 43
  - name: E1M2X2 by E4M3, 16 by 16 by 64, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [16, 16]
          repeat: true
          rows: |
            -1.75 -0.5 -2.5 1.25 -0.75 2.5 -0.75
            -3 -3.5 -0.5 -1.5 0.75 1.5 -2.5
            -1.5 -2 3.5 -0.5 0.5 -1.75 3
            1.5 -3.5 0.75 3 1.25 -1.75 -2.5
            -3 -2 -3.5 2 1.25 -2 1.25
        M#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: CUBE_M16
          valid: [16, 64]
          repeat: true
          rows: |
            -1.5 -0.5 -1.25 1.75 -1.75 -1.75 1.75
            1.75 0.75 1.5 -1.75 1.75 -1.5 1.25
            0.5 1.75 -1.75 -0.5 -1.25 -1.75 -1.5
            -1.75 -1.75 0.75 0.5 -1.75 -1.75 -1.75
            -1.75 0.75 -1.75 1.75 1.25 -1.75 -0.75
        N#1:
          dtype: E8M0
          rows: |
            0.25 2
            0.125 16
            1 0.5
            4 8
            0.25 2
            0.25 2
            0.125 16
            1 0.5
            4 8
            0.25 2
            0.25 2
            0.125 16
            1 0.5
            4 8
            0.25 2
            0.25 2
        S1:
          dtype: E4M3
          shape: [16, 64]
          valid: [16, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 0.5 -1.75 2.5 -0.75
            -1.75 3 -2.5 -1.5 -0.75
            1.5 -1.75 2 1.25 -0.75
            -3.5 -1.5 -3 2 0.75
            -3.5 -2 -1.25 -2.5 2
            1.25 -2.5 1.75 -0.5 3.5
            -3 -1.25 -0.5 -3 0.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            8 0.5 2 0.25 4 16 1 8 0.5 2 0.25 4 16 1 8 0.5
            0.125 8 0.5 2 0.25 4 16 0.125 8 0.5 2 0.25 4 16 0.125 8
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [16, 16]
          repeat: true
          rows: |
            0x41c04000 0x4264d800 0xc0ad0000 64.875 0x41c4c000 -88.25 0x4432d900
            -15.625 0xc4170840 30.9375 0xc40d78c0 0xc2f54000 283.375 0xc5ca3370
            0x42e71e00 64.4375 0xc1364000 21.0625 122 0xc33ea000 237.5
            0x443a4400 0x44ca0c00 -173 0x443abc00 945.25 0xc4def800 7634
            0x41b4a000 0x3f7a0000 0xc0a90000 0x4208e800 0x41b2c000 -66.75 0x43d02200
  - name: E1M2X2 by E5M2, 32 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            -2
            0.5
            -1.5
            1.75
            0.75
            -2
            0.5
            -1.5
            1.75
            0.75
            -2
            0.5
            -1.5
            1.75
            0.75
            -2
            0.5
            -1.5
            1.75
            0.75
            -2
            0.5
            -1.5
            1.75
            0.75
            -2
            0.5
            -1.5
            1.75
            0.75
            -2
            0.5
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75 -0.75 -1.5 1.75 -1.25 -1.75 -0.75 -1.5 1.75 -1.25 -1.75 -0.75 -1.5 1.75 -1.25 -1.75 -0.75 -1.5 1.75 -1.25 -1.75 -0.75 -1.5 1.75 -1.25 -1.75 -0.75 -1.5 1.75 -1.25 -1.75 -0.75
            1.75 1.75 1.75 1.25 0.75 1.75 1.75 1.75 1.25 0.75 1.75 1.75 1.75 1.25 0.75 1.75 1.75 1.75 1.25 0.75 1.75 1.75 1.75 1.25 0.75 1.75 1.75 1.75 1.25 0.75 1.75 1.75
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16
            0.125
            0.25
            0.5
            2
            16
            0.125
            0.25
            0.5
            2
            16
            0.125
            0.25
            0.5
            2
            16
            0.125
            0.25
            0.5
            2
            16
            0.125
            0.25
            0.5
            2
            16
            0.125
            0.25
            0.5
            2
            16
            0.125
        S3: {dtype: E5M2, rows: [-1.25 0.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOS S4, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            26
            0x3f240000
            0xbf8d0000
            1.4375
            2.875
            26
            0x3f240000
            0xbf8d0000
            1.4375
            2.875
            26
            0x3f240000
            0xbf8d0000
            1.4375
            2.875
            26
            0x3f240000
            0xbf8d0000
            1.4375
            2.875
            26
            0x3f240000
            0xbf8d0000
            1.4375
            2.875
            26
            0x3f240000
            0xbf8d0000
            1.4375
            2.875
            26
            0x3f240000
  - name: E1M2X2 by E2M1X2, 1 by 2 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc07a4979 0xbfcd3275]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.25
            1.25
            -1
            0.5
            1.75
            1.75
            -0.25
            -0.25
            1.25
            -1
            0.5
            1.75
            1.75
            -0.25
            -0.25
            1.25
            -1
            0.5
            1.75
            1.75
            -0.25
            -0.25
            1.25
            -1
            0.5
            1.75
            1.75
            -0.25
            -0.25
            1.25
            -1
            0.5
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -6 -4 1.5 1.5 -2 -6 -4 1.5 1.5 -2 -6 -4 1.5 1.5 -2 -6 -4 1.5 1.5 -2 -6 -4 1.5 1.5 -2 -6 -4 1.5 1.5 -2 -6 -4
            -2 1.5 -2 -6 -2 -2 1.5 -2 -6 -2 -2 1.5 -2 -6 -2 -2 1.5 -2 -6 -2 -2 1.5 -2 -6 -2 -2 1.5 -2 -6 -2 -2 1.5
        S4: {dtype: E8M0, rows: [0.125 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc090e4bc 0xc1dbd328]}
  - name: E1M2X2 by E1M2X2, 1 by 4 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40ba0fb5 0xc00e2640 0x3ed815f3 0x40af20a8]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.25 -1.75]}
        N#1: {dtype: E8M0, rows: [0.25]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1 0.5 -1.75 1
            1.75 -1 1.5 0.5
        S2: {dtype: E8M0, rows: [0.125 8 0.5 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40b5bfb5 0x3cece000 0x3ebc15f4 0x40564150]}
