id: AVS-TILE-TMATMUL-MX-BIAS-TYPES-001
summary: "TMATMUL_MX_BIAS: types, right types, type pairs"
instruction: TMATMUL_MX_BIAS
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
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3 -3.5
            -1.25 -1.75
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 -2 -3.5
            1.75 -3 0.5
        N#1: {dtype: FP32, rows: [0.75 -1.5 3]}
    run: |
      BSTART.TMATMULMX.BIAS FP64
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
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -1.5 -1.25
            0.5 -0.75
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 2.5 3.5
            -1.5 1.25 0.75
        N#1: {dtype: FP32, rows: [2.5 -0.75 -3.5]}
    run: |
      BSTART.TMATMULMX.BIAS FP32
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
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -1.25 -0.5
            -1.5 -2
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3.5 -1.25 0.5
            -2 -3 -0.75
        N#1: {dtype: FP32, rows: [-2.5 -1.25 -3.5]}
    run: |
      BSTART.TMATMULMX.BIAS TF32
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
          dtype: HF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2 -1.5
            -2.5 1.25
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -2.5 -1.25 -0.5
            1.5 0.75 -1.75
        N#1: {dtype: FP32, rows: [-3 -0.75 1.75]}
    run: |
      BSTART.TMATMULMX.BIAS HF32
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
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 -1.5
            -0.75 -1.25
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 1.5 2
            -0.5 -1.25 3.5
        N#1: {dtype: FP32, rows: [-2 0.75 -0.5]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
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
            -2.5625 0 -9.25
            -1.9375 1.1875 -6.375
  - name: ordinary BF16
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 1.75
            -3 2
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 1.75 0.75
            2.5 3.5 1.5
        N#1: {dtype: FP32, rows: [-1.75 -3 2.5]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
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
            3.5625 4.4375 5.6875
            -0.5 -1.25 3.25
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [16 1 8]}
        U#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.75 3.5
            0.5 -2
        U#2: {dtype: FP32, rows: [3.5 -0.75 2]}
        M#1:
          dtype: E8M0
          rows: |
            0.25
            8
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.25 0.75
            -1.75 -3 3.5
    run: |
      BSTART.TMATMULMX.BIAS HiF8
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
        T#1: {dtype: E8M0, rows: [0.5 16 1]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.25 -0.75
            0.5 -2.5
        U#2: {dtype: FP32, rows: [-2 3.5 -1.25]}
        M#1:
          dtype: E8M0
          rows: |
            0.125
            0.25
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 2.5 -1.5
            2 1.75 3.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3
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
            0xc0024000 7.125 -1.8125
            0xc0250000 -9 -3.625
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 4 16]}
        U#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3.5 0.75
            1.5 2.5
        U#2: {dtype: FP32, rows: [0.5 2 3.5]}
        M#1:
          dtype: E8M0
          rows: |
            0.25
            1
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -1.5 3
            -2 0.5 0.75
    run: |
      BSTART.TMATMULMX.BIAS E5M2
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
            0xbf9c0000 -2.875 47.75
            -4.625 -2 105.5
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 8 0.5]}
        U#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.25 0.5
            0.75 -2.5
        U#2: {dtype: FP32, rows: [1.75 2.5 1.25]}
        M#1:
          dtype: E8M0
          rows: |
            0.25
            1
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.5 -3 -1.25
            -0.75 -2 0.5
    run: |
      BSTART.TMATMULMX.BIAS E3M2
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
        T#1: {dtype: E8M0, rows: [8 1 4]}
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3.5 3
            -1.75 -1.5
        U#2: {dtype: FP32, rows: [3.5 2 1.5]}
        M#1:
          dtype: E8M0
          rows: |
            1
            2
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2.5 1.25 2
            -0.75 3.5 0.5
    run: |
      BSTART.TMATMULMX.BIAS E2M3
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
        T#1: {dtype: E8M0, rows: [1 0.125 0.5]}
        U#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -1 -1
            0.5 1.5
        U#2: {dtype: FP32, rows: [0.75 1.5 3.5]}
        M#1:
          dtype: E8M0
          rows: |
            16
            4
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 0.5 -1
            1 2 1.5
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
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
            -47.25 -3.5 -0.5
            10.75 3.125 7
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1 16]}
        U#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            0.5 -1.75
            1.75 -0.75
        U#2: {dtype: FP32, rows: [0.75 -3 3.5]}
        M#1:
          dtype: E8M0
          rows: |
            1
            4
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.75 1.75
            1.25 1.75 1.75
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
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
            -1.875 -6.9375 -31.5
            17.75 -20.5 115.5
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 0.5 0.25]}
        U#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            8 16
            0.5 0.125
        U#2: {dtype: FP32, rows: [-0.75 -1.25 -0.5]}
        M#1:
          dtype: E8M0
          rows: |
            16
            0.25
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 0.125 0.25
            2 0.5 16
    run: |
      BSTART.TMATMULMX.BIAS E8M0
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
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.5 -0.75
            -1.25 3
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -3.5 -1.75
            1.25 0.75 3
        N#1: {dtype: FP32, rows: [2.5 1.5 -0.5]}
    run: |
      BSTART.TMATMULMX.BIAS S64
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
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            32 14
            48 49
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            43 19 58
            53 8 59
        N#1: {dtype: S32, rows: [13 39 20]}
    run: |
      BSTART.TMATMULMX.BIAS S32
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
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            7 29
            51 6
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            41 2 31
            3 44 14
        N#1: {dtype: S32, rows: [43 2 49]}
    run: |
      BSTART.TMATMULMX.BIAS S16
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
        T#1: {dtype: E8M0, rows: [8 0.125 2]}
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            52 35
            19 30
        U#2: {dtype: S32, rows: [58 51 8]}
        M#1:
          dtype: E8M0
          rows: |
            0.5
            8
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            16 50 33
            34 3 23
    run: |
      BSTART.TMATMULMX.BIAS S8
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
        T#1: {dtype: E8M0, rows: [8 0.5 0.25]}
        U#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            5 4
            3 2
        U#2: {dtype: S32, rows: [25 11 15]}
        M#1:
          dtype: E8M0
          rows: |
            0.125
            1
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            5 3 6
            2 3 4
    run: |
      BSTART.TMATMULMX.BIAS S4X2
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
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2 -1.75
            1.5 -0.5
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 2 -3.5
            -1.5 -3 -0.75
        N#1: {dtype: FP32, rows: [0.75 -1.25 1.75]}
    run: |
      BSTART.TMATMULMX.BIAS U64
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
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            12 32
            50 20
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            37 13 6
            55 54 42
        N#1: {dtype: U32, rows: [32 26 5]}
    run: |
      BSTART.TMATMULMX.BIAS U32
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
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            7 50
            16 6
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            27 51 7
            32 30 55
        N#1: {dtype: U32, rows: [55 4 12]}
    run: |
      BSTART.TMATMULMX.BIAS U16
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
        T#1: {dtype: E8M0, rows: [0.125 16 4]}
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            23 19
            2 55
        U#2: {dtype: U32, rows: [37 57 30]}
        M#1:
          dtype: E8M0
          rows: |
            1
            0.25
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            37 21 49
            53 57 35
    run: |
      BSTART.TMATMULMX.BIAS U8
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
        T#1: {dtype: E8M0, rows: [0.25 0.5 8]}
        U#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            8 11
            6 3
        U#2: {dtype: U32, rows: [57 27 58]}
        M#1:
          dtype: E8M0
          rows: |
            8
            0.125
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            3 9 5
            10 14 7
    run: |
      BSTART.TMATMULMX.BIAS U4X2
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
  - name: E2M3 on the left
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.5]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX.BIAS E2M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 on the right
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 on the left
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMULMX.BIAS E3M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 on the right
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.5]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E3M2, Zero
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
  - name: FP16 by FP16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [-1.294 -2.785]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.4446 -0.808
            -7.285 -0.4558
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3ecd2a61 0x3e8d6af5]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x41a0ed0f 0x4025d8c1]}
  - name: FP16 by BF16, 2 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [0xbf54adab]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0.3713 0x475c
            -1.475 0.65
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0.37
            4
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0xc0d2f2c8
            0x408f890b
  - name: FP16 by E4M3, 16 by 16 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [16, 16]
          repeat: true
          rows: |
            -2.5 1.75 0.5 -2.5 1.75 -0.75 -3.5
            -1.75 -1.25 -3 -0.5 -1.5 -0.5 -0.75
            1.25 1.75 1.25 -0.5 -2 3 -1.25
            3 1.5 -3.5 -1.5 2 -2.5 -3.5
            -3.5 2 -0.75 -1.5 -0.75 -2.5 2
        M#1: {dtype: FP32, pe_mask: 0010, rows: [-1.25 0.75 2 3 -3.5 2.5 1.5 -1.25 0.75 2 3 -3.5 2.5 1.5 -1.25 0.75]}
        S1:
          dtype: E4M3
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 -0.5 1.5 -1.25 1.25
            2.5 -1.75 3.5 -1.5 -0.75
            -2.5 -3 -2.5 -2.5 -2
            3.5 -3 1.75 -1.5 -0.5
            -3.5 -2 -1.25 -0.75 -0.5
            -2 1.75 1.5 -0.75 0.5
            3 1.75 -3 1.25 -0.75
        S2: {dtype: E8M0, rows: [0.25 16 0.5 1 8 2 4 0.25 16 0.5 1 8 2 4 0.25 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [16, 16]
          repeat: true
          rows: |
            2.46875 -208.25 16 -9.3125 162.5 16.375 -34
            0xbee80000 -220.25 28.1875 -2.8125 257 -12 -1.75
            0xc06a0000 564.75 -10 36.125 -190.5 -7.75 -10.5
            -1.25 -81.25 8 4 27.5 -1.75 21.5
            0xbfdc0000 -688.25 14.3125 0xc21c4000 171 6.875 66.75
  - name: FP16 by E5M2, 5 by 3 by 3
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0.5 -1.75 -3]}
        U#1:
          dtype: FP16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -1.25 -2 2.5
            -0.5 3.5 1.5
            1.75 0.75 0.5
            3 3 -2
            0.75 2.5 -1.5
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3 -3.5 1.5
            -0.5 1.75 2
            1.25 2.5 -0.75
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.5 2 16]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            4.4375 12.5 -127
            1.3125 21.5 79
            -2 -8.875 57
            -6 -22.25 189
            -2.1875 -5.75 113
  - name: FP16 by E2M1X2, 16 by 2 by 32, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0.75 -0.5]}
        S1:
          dtype: FP16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 -0.5 -1.75 1.25 1.25 -1.75 -0.75
            -3 1.5 1.5 1.75 3.5 2 -2
            -3 -0.5 -0.75 -1.75 -2.5 -3 2.5
            3.5 -2.5 2 -2.5 0.5 -1.5 1.25
            1.25 -0.75 3 0.5 1.5 3.5 -3.5
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            2 1.5
            -1 1
            -3 -3
            4 2
            -0.5 4
            2 1.5
            -1 1
            -3 -3
            4 2
            -0.5 4
            2 1.5
            -1 1
            -3 -3
            4 2
            -0.5 4
            2 1.5
            -1 1
            -3 -3
            4 2
            -0.5 4
            2 1.5
            -1 1
            -3 -3
            4 2
            -0.5 4
            2 1.5
            -1 1
            -3 -3
            4 2
            -0.5 4
            2 1.5
            -1 1
        S3: {dtype: E8M0, rows: [0.125 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1.25 -26.75
            0x3ff60000 86.25
            0xbe600000 -122.5
            1.90625 6.75
            0.375 83
            1.25 -26.75
            0x3ff60000 86.25
            0xbe600000 -122.5
            1.90625 6.75
            0.375 83
            1.25 -26.75
            0x3ff60000 86.25
            0xbe600000 -122.5
            1.90625 6.75
            0.375 83
            1.25 -26.75
  - name: FP16 by E1M2X2, 32 by 4 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [-0.75 2.5 0.5 1.75]}
        S1:
          dtype: FP16
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 1.75 2 -0.75 -3.5 -1.75 1.25
            3.5 1.5 1.5 3 -3.5 -2.5 2.5
            -1.25 -2 1.25 -1.75 0.75 0.75 0.5
            3.5 2 -1.75 -2.5 -1.25 3 -0.75
            -2 3 1.5 -0.5 -0.5 -0.5 -3
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.5 0.75 0.5 1.75 1.75 0.5 0.75 0.5 1.75 1.75 0.5 0.75 0.5 1.75 1.75 0.5
            0.75 0.75 -1.75 1.5 -1.75 0.75 0.75 -1.75 1.5 -1.75 0.75 0.75 -1.75 1.5 -1.75 0.75
            -1.75 -1.5 1.25 -1.75 0.5 -1.75 -1.5 1.25 -1.75 0.5 -1.75 -1.5 1.25 -1.75 0.5 -1.75
            1.75 -1.75 -1.75 -1.5 1.75 1.75 -1.75 -1.75 -1.5 1.75 1.75 -1.75 -1.75 -1.5 1.75 1.75
        S3: {dtype: E8M0, rows: [2 1 0.125 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
            -14.125 -8.75 0x401c8000 1.125
            7.375 -4.0625 0x3e700000 4.21875
            -7.75 4.875 0x3ef80000 2.5625
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
            -14.125 -8.75 0x401c8000 1.125
            7.375 -4.0625 0x3e700000 4.21875
            -7.75 4.875 0x3ef80000 2.5625
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
            -14.125 -8.75 0x401c8000 1.125
            7.375 -4.0625 0x3e700000 4.21875
            -7.75 4.875 0x3ef80000 2.5625
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
            -14.125 -8.75 0x401c8000 1.125
            7.375 -4.0625 0x3e700000 4.21875
            -7.75 4.875 0x3ef80000 2.5625
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
            -14.125 -8.75 0x401c8000 1.125
            7.375 -4.0625 0x3e700000 4.21875
            -7.75 4.875 0x3ef80000 2.5625
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
            -14.125 -8.75 0x401c8000 1.125
            7.375 -4.0625 0x3e700000 4.21875
            -7.75 4.875 0x3ef80000 2.5625
            14.375 0.25 0x3e580000 0.5
            37.75 10.5 0xbfec0000 0
  - name: BF16 by FP16, 1 by 8 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0xbfa1efc5 0xbf787b2e 0x401b4e26 0x3eeb277a 0xbfc27902 0x3f7fe249 0x3ed4595c 0xbfa1efc5]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0.957
            0x3e94
            0xbf3e
            0.486
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0.47 6.34 3.277 5.816
            -1.105 -0.995 0xc668 -0.4275
            -2.613 0.602 -4.305 0.4248
            -0.7144 7.305 7.195 0.56
            4.215 1.166 -0.823 -0.3384
            -3.4 -0.761 -0.5874 0.2935
            0xbfe0 0.3108 -3.58 -0.2769
            0.47 6.34 3.277 5.816
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x3fb4eec3 0x400ec056 0x4060130e 0xc04b919d 0x405310eb 0xbff2b354 0x3f9249af 0x3fb4eec3]}
  - name: BF16 by BF16, 1 by 8 by 9
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0010, rows: [1.79 1.29 0.299 -0.56 7.25 0x4073 0x404d 1.79 1.29]}
        M#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0xc0e3 5.53125 0xc07f -0.934 0.504 0x4055 0.385 0xc0e3
            -0.87 0xc0b3 0.393 0.652 0xbf7e 0.49 -1.8125 -0.87
            -0.457 0xbf62 1.65 0x4051 0xc071 -0.746 -0.66 -0.457
            -0.443 0.463 0x3f16 -0.338 0.95 6.15625 0.44 -0.443
            0x4079 0xc035 1.9375 0xc063 4.6875 1.6875 0xc06b 0x4079
            0xc0e3 5.53125 0xc07f -0.934 0.504 0x4055 0.385 0xc0e3
            -0.87 0xc0b3 0.393 0.652 0xbf7e 0.49 -1.8125 -0.87
            -0.457 0xbf62 1.65 0x4051 0xc071 -0.746 -0.66 -0.457
            -0.443 0.463 0x3f16 -0.338 0.95 6.15625 0.44 -0.443
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0xbeb65aaf 0xc0f6281f 0x3f3b0ae5 0xc05c7a6f 0x3eec75d9 0x3ed18d11 0xbfa1dc83 0xbeb65aaf]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [0xc187b983 0xc1bf7574 0xbfec3e8e 0xc1c6fbba 0x41cd149f 0x421180c8 0xc20bbe3c 0xc187b983]}
  - name: BF16 by E4M3, 1 by 9 by 8
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2.5 3 3.5 -1.5 0.5 -1.25 2 -2.5 3]}
        U#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [2.5 -1.75 1.5 -3 2 -0.5 3.5 2.5]}
        M#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 -2.5 -0.5 -2.5 -3.5 -3 -1.75 2 -2.5
            0.5 1.5 -1.25 -2.5 -1.5 1.5 -2 0.5 1.5
            -3 -1.75 2 -1.25 1.25 1.75 -1.75 -3 -1.75
            -3.5 0.5 -3 2.5 0.75 2 3.5 -3.5 0.5
            3.5 -0.75 1.5 -1.25 -3 0.75 0.75 3.5 -0.75
            2 -2.5 -0.5 -2.5 -3.5 -3 -1.75 2 -2.5
            0.5 1.5 -1.25 -2.5 -1.5 1.5 -2 0.5 1.5
            -3 -1.75 2 -1.25 1.25 1.75 -1.75 -3 -1.75
        N#1: {dtype: E8M0, rows: [8 0.125 16 1 0.25 2 0.5 8 0.125]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [80.5 0x3fba0000 272.5 -25.875 0xc02e0000 -3 -9.5 80.5 0x3fba0000]}
  - name: BF16 by E5M2, 2 by 8 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            -1.5 3.5
            1.75 -2.5
        M#1: {dtype: FP32, rows: [3.5 -3 -2 0.5 0.75 2.5 1.5 3.5]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            2.5 -2
            -1.25 3.5
            -0.5 -1.75
            0.75 3
            1.5 1.75
            -2.5 -1.25
            0.5 2
            2.5 -2
        S2: {dtype: E8M0, rows: [4 0.5 8 1 2 0.25 0.125 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -39.5 4.0625 -45 9.875 8.5 2.34375 2.28125 -39.5
            41 0xc1078000 26 -5.6875 -2.75 2.1875 0x3f7c0000 41
  - name: BF16 by E2M1X2, 9 by 2 by 4
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [1.5 -2.5]}
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -2 -2 3 -3.5
            0.5 -0.75 -2.5 -0.5
            3.5 -1.25 -2 -1.75
            -1.5 2.5 -1.75 -1.25
            -3 0.75 1.25 -1.5
            -2 -2 3 -3.5
            0.5 -0.75 -2.5 -0.5
            3.5 -1.25 -2 -1.75
            -1.5 2.5 -1.75 -1.25
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 -2
            2 3
            -1 1.5
            -4 0.5
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [16 2]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            49.5 -1
            65.5 -17
            217.5 -31.75
            141.5 12
            5.5 16.25
            49.5 -1
            65.5 -17
            217.5 -31.75
            141.5 12
  - name: BF16 by E1M2X2, 1 by 2 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [0xbf5911d7 0xbff503f3]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.342
            0.777
            -0.41
            4.53125
            -0.256
            0xbffe
            -0.463
            -0.342
            0.777
            -0.41
            4.53125
            -0.256
            0xbffe
            -0.463
            -0.342
            0.777
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.5 -1.5
            0.5 1
            1.5 -1.75
            -1 -0.75
            0.25 1.75
            0.5 -1.5
            0.5 1
            1.5 -1.75
            -1 -0.75
            0.25 1.75
            0.5 -1.5
            0.5 1
            1.5 -1.75
            -1 -0.75
            0.25 1.75
            0.5 -1.5
        S3: {dtype: E8M0, rows: [0.125 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbfe770ec 0xc0de08fd]}
  - name: E4M3 by FP16, 16 by 8 by 64, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0.75 -1.25 -1.5 2 1.75 3.5 -0.5 0.75]}
        S1:
          dtype: E4M3
          shape: [16, 64]
          valid: [16, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -1.25 -2 -0.75 1.5 2.5
            3 -0.75 0.5 1.75 -3 1.75 1.5
            -0.5 -3.5 2.5 0.75 -3.5 -1.75 3.5
            -3 1.75 -3 0.5 2.5 -2 -1.5
            2.5 -2 1.5 -2 1.25 -1.25 -1.25
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.25 0.125
            4 0.5
            16 1
            8 2
            0.25 0.125
            0.25 0.125
            4 0.5
            16 1
            8 2
            0.25 0.125
            0.25 0.125
            4 0.5
            16 1
            8 2
            0.25 0.125
            0.25 0.125
        S3:
          dtype: FP16
          shape: [64, 8]
          valid: [64, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.75 1.5 -3 3.5 -1.25 0.75 -1.5
            -2 1.75 2.5 1.75 0.75 2 3
            2 -0.5 -2.5 -2.5 -1.5 -3 -3.5
            -3.5 -3.5 -2 0.5 -1.25 -2.5 3
            -0.5 1.5 -1.25 -1.75 1.25 0.5 0.75
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0x4110a000 0xbf440000 0x4108c000 0.40625 0x40964000 0x40f8c000 0xc0910000 0x4110a000
            0xc23e2000 22.9375 -145.5 8 -57.625 0xc287b000 0xc2024000 0xc23e2000
            246.25 0xc372f000 139.375 0xc2d3e000 0xc2bea000 -168.5 -224.75 246.25
            123.625 -62.875 282.25 -6.875 109.125 137.125 28.75 123.625
            0x3f1e0000 0xbfc50000 0x40048000 1.03125 0x40790000 0x40ab4000 0x400a8000 0x3f1e0000
            0x4110a000 0xbf440000 0x4108c000 0.40625 0x40964000 0x40f8c000 0xc0910000 0x4110a000
            0xc23e2000 22.9375 -145.5 8 -57.625 0xc287b000 0xc2024000 0xc23e2000
            246.25 0xc372f000 139.375 0xc2d3e000 0xc2bea000 -168.5 -224.75 246.25
            123.625 -62.875 282.25 -6.875 109.125 137.125 28.75 123.625
            0x3f1e0000 0xbfc50000 0x40048000 1.03125 0x40790000 0x40ab4000 0x400a8000 0x3f1e0000
            0x4110a000 0xbf440000 0x4108c000 0.40625 0x40964000 0x40f8c000 0xc0910000 0x4110a000
            0xc23e2000 22.9375 -145.5 8 -57.625 0xc287b000 0xc2024000 0xc23e2000
            246.25 0xc372f000 139.375 0xc2d3e000 0xc2bea000 -168.5 -224.75 246.25
            123.625 -62.875 282.25 -6.875 109.125 137.125 28.75 123.625
            0x3f1e0000 0xbfc50000 0x40048000 1.03125 0x40790000 0x40ab4000 0x400a8000 0x3f1e0000
            0x4110a000 0xbf440000 0x4108c000 0.40625 0x40964000 0x40f8c000 0xc0910000 0x4110a000
  - name: E4M3 by BF16, 32 by 4 by 32, B Shared
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 32]
          repeat: true
          rows: |
            -2 -1.5 1.25 -0.5 -2.5 -0.75 0.5
            -0.75 -0.75 -3.5 2 -1.75 -1.75 1.5
            3 -3.5 -2.5 1.75 2.5 -1.75 2.5
            2 -0.5 3.5 -3.5 1.5 1.25 3
            3 -3 -2 1.25 -0.75 -1.25 0.5
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8
            0.5
            0.125
            0.25
            4
            8
            0.5
            0.125
            0.25
            4
            8
            0.5
            0.125
            0.25
            4
            8
            0.5
            0.125
            0.25
            4
            8
            0.5
            0.125
            0.25
            4
            8
            0.5
            0.125
            0.25
            4
            8
            0.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-3.5 -0.75 -2.5 -1.25]}
        S1:
          dtype: BF16
          shape: [32, 4]
          initialized: 1111
          published: true
          rows: |
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
            -1.25 2.5 3.5 0.5
            2.5 -0.5 -2 -3
            1.25 -1.5 1.75 0.75
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
            -1.25 2.5 3.5 0.5
            2.5 -0.5 -2 -3
            1.25 -1.5 1.75 0.75
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
            -1.25 2.5 3.5 0.5
            2.5 -0.5 -2 -3
            1.25 -1.5 1.75 0.75
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
            -1.25 2.5 3.5 0.5
            2.5 -0.5 -2 -3
            1.25 -1.5 1.75 0.75
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
            -1.25 2.5 3.5 0.5
            2.5 -0.5 -2 -3
            1.25 -1.5 1.75 0.75
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
            -1.25 2.5 3.5 0.5
            2.5 -0.5 -2 -3
            1.25 -1.5 1.75 0.75
            -3.5 3 1.5 2.5
            -1.25 -0.75 -0.75 3
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1100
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
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
            0xc0610000 0xbef80000 0xc0650000 0xbfae0000
            0xc10d4000 0x40928000 2.75 0x40b78000
            23 -17.5 -41.5 -50
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
            0xc0610000 0xbef80000 0xc0650000 0xbfae0000
            0xc10d4000 0x40928000 2.75 0x40b78000
            23 -17.5 -41.5 -50
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
            0xc0610000 0xbef80000 0xc0650000 0xbfae0000
            0xc10d4000 0x40928000 2.75 0x40b78000
            23 -17.5 -41.5 -50
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
            0xc0610000 0xbef80000 0xc0650000 0xbfae0000
            0xc10d4000 0x40928000 2.75 0x40b78000
            23 -17.5 -41.5 -50
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
            0xc0610000 0xbef80000 0xc0650000 0xbfae0000
            0xc10d4000 0x40928000 2.75 0x40b78000
            23 -17.5 -41.5 -50
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
            0xc0610000 0xbef80000 0xc0650000 0xbfae0000
            0xc10d4000 0x40928000 2.75 0x40b78000
            23 -17.5 -41.5 -50
            80.5 -68.75 -127.5 -177.25
            2.28125 -4.75 -12.5 -13.375
  - name: E4M3 by E4M3, 1 by 5 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 0.5 0.25 8 2]}
        U#1: {dtype: E4M3, shape: [32, 20], layout: CUBE_M32, rows: [-1.875 -2.75 4.5 -2 0.625 0.5625 -0.8125 -1.875 -2.75 4.5 -2 0.625 0.5625 -0.8125 -1.875 -2.75 4.5 -2 0.625]}
        U#2: {dtype: FP32, rows: [0x3e92b9db 0x3f9b44c2 0xc03167f6 0x3fcac9cd 0xbe9e7298]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -4 0.5625 1.25 7.5 2.25
            0.8125 0.6875 1.25 1.375 -3
            0.34375 0.875 0.3125 0.875 1
            4 -4.5 0.28125 5.5 0.46875
            -3 4.5 -0.8125 1.875 0xa9
            -4 0.5625 1.25 7.5 2.25
            0.8125 0.6875 1.25 1.375 -3
            0.34375 0.875 0.3125 0.875 1
            4 -4.5 0.28125 5.5 0.46875
            -3 4.5 -0.8125 1.875 0xa9
            -4 0.5625 1.25 7.5 2.25
            0.8125 0.6875 1.25 1.375 -3
            0.34375 0.875 0.3125 0.875 1
            4 -4.5 0.28125 5.5 0.46875
            -3 4.5 -0.8125 1.875 0xa9
            -4 0.5625 1.25 7.5 2.25
            0.8125 0.6875 1.25 1.375 -3
            0.34375 0.875 0.3125 0.875 1
            4 -4.5 0.28125 5.5 0.46875
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc0db7462 0x438ecb45 0xc21f9e7f 0xc5fd5353 0xc42307ce]}
  - name: E4M3 by E5M2, 2 by 16 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [3.5 0.75 -1.25 2 2.5 -0.5 -3 3.5 0.75 -1.25 2 2.5 -0.5 -3 3.5 0.75]}
        S1: {dtype: E4M3, rows: [1.5 2], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4
            16
        S3: {dtype: E5M2, rows: [-3 -3.5 -2.5 1.25 2 1.5 -0.5 -3 -3.5 -2.5 1.25 2 1.5 -0.5 -3 -3.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1 2 0.125 0.5 4 8 0.25 1 2 0.125 0.5 4 8 0.25 1 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOS S4, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -14.5 -41.25 -3.125 5.75 50.5 71.5 -3.75 -14.5 -41.25 -3.125 5.75 50.5 71.5 -3.75 -14.5 -41.25
            -92.5 -223.25 -11.25 22 258.5 383.5 -7 -92.5 -223.25 -11.25 22 258.5 383.5 -7 -92.5 -223.25
  - name: E4M3 by E2M1X2, 8 by 1 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0x3f7df799]}
        S1: {dtype: E4M3, rows: [6 0xa9 1.125 -5 -1.25 6 0xa9 1.125], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            8
            1
            0.125
            4
            0.25
            8
            1
            0.125
        S3: {dtype: E2M1X2, rows: [6], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOS S4, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x44103f7e
            0xc018821a
            0x402b7de6
            0xc36f0208
            0xc030821a
            0x44103f7e
            0xc018821a
            0x402b7de6
  - name: E4M3 by E1M2X2, 1 by 1 by 1, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0x3f26bda5]}
        S1: {dtype: E4M3, rows: [-0.5625], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
        S3: {dtype: E1M2X2, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOS S4, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x3fe35ed2]}
  - name: E5M2 by FP16, 1 by 1 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0x409813cb]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -0.875
            0.625
            2
            2.5
            -2
            2
            -0.875
            -0.875
            0.625
            2
            2.5
            -2
            2
            -0.875
            -0.875
            0.625
        S2: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
        S3: {dtype: FP16, rows: [-6.41 -0.826 2.621 0.552 -1.163 -6.41 -0.826 2.621 0.552 -1.163 -6.41 -0.826 2.621 0.552 -1.163 -6.41], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc1c8ed8d]}
  - name: E5M2 by BF16, 17 by 5 by 2
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0.75 -2 1.5 1.75 3]}
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -1.75 0.75
            0.5 -2
            -1.75 1.25
            3.5 2.5
            3.5 -2.5
            -1.75 0.75
            0.5 -2
            -1.75 1.25
            3.5 2.5
            3.5 -2.5
            -1.75 0.75
            0.5 -2
            -1.75 1.25
            3.5 2.5
            3.5 -2.5
            -1.75 0.75
            0.5 -2
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            0.125
            16
            8
            1
            4
            0.125
            16
            8
            1
            4
            0.125
            16
            8
            1
            4
            0.125
            16
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.5 -0.75 -1.25 3.5 3.5
            3 -1.5 -1.75 1.25 1.75
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0x3f340000 0xbffd0000 0x3fce0000 0x3f8d0000 0x40198000
            -83.25 40 47.5 -10.25 -25
            9.75 -6.5 1.5 -34.75 -28.5
            13.5 -8.375 -7.25 17.125 19.625
            -8.25 2.5 1.5 38.25 34.5
            0x3f340000 0xbffd0000 0x3fce0000 0x3f8d0000 0x40198000
            -83.25 40 47.5 -10.25 -25
            9.75 -6.5 1.5 -34.75 -28.5
            13.5 -8.375 -7.25 17.125 19.625
            -8.25 2.5 1.5 38.25 34.5
            0x3f340000 0xbffd0000 0x3fce0000 0x3f8d0000 0x40198000
            -83.25 40 47.5 -10.25 -25
            9.75 -6.5 1.5 -34.75 -28.5
            13.5 -8.375 -7.25 17.125 19.625
            -8.25 2.5 1.5 38.25 34.5
            0x3f340000 0xbffd0000 0x3fce0000 0x3f8d0000 0x40198000
            -83.25 40 47.5 -10.25 -25
  - name: E5M2 by E4M3, 2 by 16 by 32, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -3 0.75 1.25 3.5 -1.25 2.5 1.75 -3 0.75 1.25 3.5 -1.25 2.5 1.75 -3 0.75 1.25 3.5 -1.25 2.5 1.75 -3 0.75 1.25 3.5 -1.25 2.5 1.75 -3 0.75 1.25 3.5
            -2 -0.75 -2.5 0.5 -3.5 -1.5 -1.5 -2 -0.75 -2.5 0.5 -3.5 -1.5 -1.5 -2 -0.75 -2.5 0.5 -3.5 -1.5 -1.5 -2 -0.75 -2.5 0.5 -3.5 -1.5 -1.5 -2 -0.75 -2.5 0.5
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            1
            0.5
        N#1: {dtype: FP32, pe_mask: 1110, rows: [2.5 -1.5 3 0.5 2 3.5 -1.25 2.5 -1.5 3 0.5 2 3.5 -1.25 2.5 -1.5]}
        S1:
          dtype: E4M3
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 3 2 -1.75 -2
            -2.5 1.75 1.75 -1.25 1.25
            -3.5 -3.5 -0.5 1.75 0.5
            2 -2.5 2.5 -0.75 -0.75
            -1.5 1.5 -1.25 1.5 -3.5
            -2 3 -3 3.5 0.75
            0.5 0.75 -1.5 -1.25 3
        S2: {dtype: E8M0, rows: [4 8 0.125 1 2 0.5 0.25 4 8 0.125 1 2 0.5 0.25 4 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            60.5 67.5 0xbfac0000 9.5625 -32.125 2.78125 -0.1875 60.5 67.5 0xbfac0000 9.5625 -32.125 2.78125 -0.1875 60.5 67.5
            -11.625 -22 0x40d96000 0.9375 31.1875 0xc0770000 -3.6875 -11.625 -22 0x40d96000 0.9375 31.1875 0xc0770000 -3.6875 -11.625 -22
  - name: E5M2 by E5M2, 1 by 1 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [0x3fc442c3]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            3.5
            -0.4375
            0.25
            -3.5
            1.25
            4
            -2
            3.5
            -0.4375
            0.25
            -3.5
            1.25
            4
            -2
            3.5
            -0.4375
            0.25
            -3.5
            1.25
            4
            -2
            3.5
            -0.4375
            0.25
            -3.5
            1.25
            4
            -2
            3.5
            -0.4375
            0.25
            -3.5
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            3.5
            -0.375
            0.4375
            1.75
            -0.875
            3.5
            -0.375
            0.4375
            1.75
            -0.875
            3.5
            -0.375
            0.4375
            1.75
            -0.875
            3.5
            -0.375
            0.4375
            1.75
            -0.875
            3.5
            -0.375
            0.4375
            1.75
            -0.875
            3.5
            -0.375
            0.4375
            1.75
            -0.875
            3.5
            -0.375
        S4: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOS S3, mask=0010
      B.IOS S4, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0x3fd56ec3]}
  - name: E5M2 by E2M1X2, 1 by 1 by 64, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 64], layout: CUBE_M16, pe_mask: 0001, rows: [1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75 -5 -0.25 1.25 -1.5 4 2.5 1.75]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [0.125 8]}
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0x4005eb9b]}
        S1: {dtype: E2M1X2, rows: [-0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3 -6 -0.5 0.5 -2 3], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            0.5
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc331a052]}
  - name: E5M2 by E1M2X2, 1 by 8 by 5
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, rows: [0.25 4 0.125 0.5 1 8 2 0.25]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [1.5 -3 -0.625 -0.5 6]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [0xbf9be045 0x3f0dc85b 0x40cdc452 0xbe8b3fb7 0x3ff005a3 0x3fceec7c 0x407c44b3 0xbf9be045]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [2]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1 -1.5 -0.5 -1.75 -1.5 1.75 -1.5 1
            -0.75 1.5 0.5 0.5 -1.5 -1.75 -1.5 -0.75
            1.5 1.5 -0.75 -1.5 0.75 1.75 0.25 1.5
            1.75 1.5 0.75 -1 1 0.75 1 1.75
            1 -0.5 1.75 -1 -0.5 1 -0.25 1
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0x40300fde 0xc2b5e46f 0x41084229 0xc10f59fe 0xbfc7fa5d 0x43481dd9 0x408a225a 0x40300fde]}
  - name: E2M1X2 by FP16, 1 by 5 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [0x402a3d5b 0x3f771b52 0xc0874ba8 0xc0685818 0x407fadef]}
        U#1: {dtype: E2M1X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-6 -3 1 4 0.5 6 4 -6 -3]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [2]}
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -0.281 -0.6396 -0.689 -0.4175 -0.3262
            0.2644 0x3eb0 0.457 1.653 1.195
            -0.604 2.854 1.412 -1.951 6.723
            -6.332 7.074 -3.805 2.361 6.02
            -1.488 -3.965 0.7026 5.625 -2.004
            -0.281 -0.6396 -0.689 -0.4175 -0.3262
            0.2644 0x3eb0 0.457 1.653 1.195
            -0.604 2.854 1.412 -1.951 6.723
            -6.332 7.074 -3.805 2.361 6.02
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1000, rows: [0xc09d8d52 0xc160ae4b 0xc1c2bbea 0x41ec48fd 0xc24b3921]}
  - name: E2M1X2 by BF16, 32 by 1 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [1.75]}
        S1: {dtype: E2M1X2, rows: [-2 -1 1 4 -0.5 -2 -1 1 4 -0.5 -2 -1 1 4 -0.5 -2 -1 1 4 -0.5 -2 -1 1 4 -0.5 -2 -1 1 4 -0.5 -2 -1], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.25
            2
            16
            0.125
            1
            0.25
            2
            16
            0.125
            1
            0.25
            2
            16
            0.125
            1
            0.25
            2
            16
            0.125
            1
            0.25
            2
            16
            0.125
            1
            0.25
            2
            16
            0.125
            1
            0.25
            2
        S3: {dtype: BF16, rows: [3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            0.25
            -4.25
            49.75
            3.25
            0.25
            0.25
            -4.25
            49.75
            3.25
            0.25
            0.25
            -4.25
            49.75
            3.25
            0.25
            0.25
            -4.25
            49.75
            3.25
            0.25
            0.25
            -4.25
            49.75
            3.25
            0.25
            0.25
            -4.25
            49.75
            3.25
            0.25
            0.25
            -4.25
  - name: E2M1X2 by E4M3, 16 by 4 by 128, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 128]
          layout: CUBE_M16
          valid: [16, 128]
          repeat: true
          rows: |
            -0.5 -2 -1 -2 4 1.5 -1
            -2 -1.5 -0.5 3 4 2 1
            -2 3 -2 -1.5 4 3 -2
            3 1 -0.5 -2 -2 1 -2
            2 1 4 -1 1.5 -2 -0.5
        M#1:
          dtype: E8M0
          rows: |
            0.25 0.5 8 0.125
            4 16 1 2
            0.25 0.5 8 0.125
            4 16 1 2
            0.25 0.5 8 0.125
            0.25 0.5 8 0.125
            4 16 1 2
            0.25 0.5 8 0.125
            4 16 1 2
            0.25 0.5 8 0.125
            0.25 0.5 8 0.125
            4 16 1 2
            0.25 0.5 8 0.125
            4 16 1 2
            0.25 0.5 8 0.125
            0.25 0.5 8 0.125
        N#1: {dtype: FP32, rows: [3 2.5 -0.5 -1.5]}
        S1:
          dtype: E4M3
          shape: [4, 128]
          valid: [4, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 0.5 -1.5 2 1.25
            1.25 3.5 -1.25 1.5 1.75
            2 3 0.75 0.5 -2.5
            1.5 -3.5 -0.75 3.5 -1.75
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16 0.5 4 0.125
            2 8 0.25 1
            16 0.5 4 0.125
            2 8 0.25 1
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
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
            0xc450bc00 0xc20a2000 0xc3731a00 1.03125
            3778 0x4597b700 456.625 0x41dbc000
            0x44d46c00 0x42ff3800 0x42bd0200 11.3125
            -1144.5 0xc41cc400 0xc330b000 -48.375
            3032.75 0x4398c800 0x4445d080 0xc1f07000
            0xc450bc00 0xc20a2000 0xc3731a00 1.03125
            3778 0x4597b700 456.625 0x41dbc000
            0x44d46c00 0x42ff3800 0x42bd0200 11.3125
            -1144.5 0xc41cc400 0xc330b000 -48.375
            3032.75 0x4398c800 0x4445d080 0xc1f07000
            0xc450bc00 0xc20a2000 0xc3731a00 1.03125
            3778 0x4597b700 456.625 0x41dbc000
            0x44d46c00 0x42ff3800 0x42bd0200 11.3125
            -1144.5 0xc41cc400 0xc330b000 -48.375
            3032.75 0x4398c800 0x4445d080 0xc1f07000
            0xc450bc00 0xc20a2000 0xc3731a00 1.03125
  - name: E2M1X2 by E5M2, 32 by 1 by 64, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [2]}
        S1:
          dtype: E2M1X2
          shape: [64, 32]
          valid: [64, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1 -2 1 -2 -2
            1 4 -1.5 -2 2
            4 0.5 3 -4 -1.5
            2 4 -1 1 2
            -2 -1.5 0.5 -3 2
            1.5 -1 0.5 -2 -2
            2 1 -0.5 -3 -1
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4 1
            8 2
            0.25 0.125
            0.5 16
            4 1
            4 1
            8 2
            0.25 0.125
            0.5 16
            4 1
            4 1
            8 2
            0.25 0.125
            0.5 16
            4 1
            4 1
            8 2
            0.25 0.125
            0.5 16
            4 1
            4 1
            8 2
            0.25 0.125
            0.5 16
            4 1
            4 1
            8 2
            0.25 0.125
            0.5 16
            4 1
            4 1
            8 2
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
            -2.5
            -1.25
            0.5
            -3.5
            -2
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16
            1
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc5830900
            0xc5c42200
            -64.125
            2808
            320.5
            0xc5830900
            0xc5c42200
            -64.125
            2808
            320.5
            0xc5830900
            0xc5c42200
            -64.125
            2808
            320.5
            0xc5830900
            0xc5c42200
            -64.125
            2808
            320.5
            0xc5830900
            0xc5c42200
            -64.125
            2808
            320.5
            0xc5830900
            0xc5c42200
            -64.125
            2808
            320.5
            0xc5830900
            0xc5c42200
  - name: E2M1X2 by E2M1X2, 16 by 16 by 128, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [3 1.5 2.5 1.25 -2 1.75 3.5 3 1.5 2.5 1.25 -2 1.75 3.5 3 1.5]}
        S1:
          dtype: E2M1X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 2 -0.5 2 -1.5
            3 3 -1 2 -1.5
            -2 -4 -4 -2 -3
            1 -1 2 -2 -1
            -1.5 -1 -1.5 -4 2
            -0.5 -4 -1 -1 0.5
            -0.5 1 2 -3 -2
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5 0.25 0.125 2
            4 16 8 1
            0.5 0.25 0.125 2
            4 16 8 1
            0.5 0.25 0.125 2
            0.5 0.25 0.125 2
            4 16 8 1
            0.5 0.25 0.125 2
            4 16 8 1
            0.5 0.25 0.125 2
            0.5 0.25 0.125 2
            4 16 8 1
            0.5 0.25 0.125 2
            4 16 8 1
            0.5 0.25 0.125 2
            0.5 0.25 0.125 2
        S3:
          dtype: E2M1X2
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4 -2 -2 0.5 4
            2 -2 2 -0.5 -1.5
            1.5 2 -3 1 -2
            3 3 -0.5 -2 -1
            1 3 4 -0.5 1
            -1 2 -4 2 -2
            -1 -2 1.5 -1 1
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16 2 0.25 4 0.5 0.125 1 16 2 0.25 4 0.5 0.125 1 16 2
            8 16 2 0.25 4 0.5 0.125 8 16 2 0.25 4 0.5 0.125 8 16
            1 8 16 2 0.25 4 0.5 1 8 16 2 0.25 4 0.5 1 8
            0.125 1 8 16 2 0.25 4 0.125 1 8 16 2 0.25 4 0.125 1
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOS S3, mask=0010
      B.IOS S4, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [16, 16]
          repeat: true
          rows: |
            0x4245a000 51.5 0x4303a800 0xc32a0400 0xc2ed2c00 0x41648000 0x3f1e0000
            -1347 2124 1971.5 -398.75 -2106 783 9.5
            0x42362000 50.75 0x435cd000 0xc3c32800 0xc33fda00 25.5 -5.625
            0x454bda00 1117.5 -106.5 -910.75 -4299 568.75 189.5
            320.125 -8 0x41afc000 0xc4734300 0xc394c600 0x41c4c000 0x42ae2c00
  - name: E2M1X2 by E1M2X2, 2 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0x40cfcf39 0xbfe3133a]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -1.5 1.5
            -6 1.5
            -4 2
            3 -3
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            16
        S3:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.25 0.5
            0.75 1
            -1 1
            -1 0.75
        S4: {dtype: E8M0, rows: [4 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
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
            0xbbc31c00 0xc079899d
            0x41b3f3ce 0x40c73b32
  - name: E1M2X2 by FP16, 9 by 5 by 4
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [0.5 0.75 1.25 2.5 -1.5]}
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -1.75 1.75 -1.75 -1.25
            -0.5 1.25 -1.75 1.75
            -1.75 -0.5 1.75 -1.75
            1.75 1.5 1.5 1.25
            -1.75 1.75 1.75 -0.5
            -1.75 1.75 -1.75 -1.25
            -0.5 1.25 -1.75 1.75
            -1.75 -0.5 1.75 -1.75
            1.75 1.5 1.5 1.25
        M#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            4
            1
            0.25
            8
            2
            4
            1
            0.25
            8
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            3 -2.5 -1.5 -2 0.5
            -2.5 -3.5 -2 -1.25 -2.5
            -1.5 0.5 0.5 0.75 -1.75
            -3 -1.5 0.75 1.75 1.75
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -12.5 -2.25 -9.5 -6.25 -19
            -6.75 -5.875 -0.0625 3.6875 1.25
            0.15625 3.15625 0x40030000 3.09375 -2.9375
            -35.5 -85.25 -30.25 -14 -28
            -21 0.5 0.5 6 -19.875
            -12.5 -2.25 -9.5 -6.25 -19
            -6.75 -5.875 -0.0625 3.6875 1.25
            0.15625 3.15625 0x40030000 3.09375 -2.9375
            -35.5 -85.25 -30.25 -14 -28
  - name: E1M2X2 by BF16, 1 by 2 by 4, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [0x3fd05099 0x3e98e055]}
        S1: {dtype: E1M2X2, rows: [-1.5 -0.25 1.75 -0.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0xc0f5 5.40625 7.875 0x3ef8
            -0.855 0.475 0x405d 0xc037
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x40f17426 0x401d4e0b]}
  - name: E1M2X2 by E4M3, 3 by 5 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8 0.5 2 0.125 1
            16 4 0.25 8 0.5
        U#1:
          dtype: E1M2X2
          shape: [16, 48]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.75 -1.25 -1.75*6 -1.25 -1.75*6 -1.25 -1.75*6 -1.25 -1.75*6 -1.25 -1.75*6 -1.25
            1.25 -1.75 0.5 -1.75 0.75 -1.75 1.75 1.25 -1.75 0.5 -1.75 0.75 -1.75 1.75 1.25 -1.75 0.5 -1.75 0.75 -1.75 1.75 1.25 -1.75 0.5 -1.75 0.75 -1.75 1.75 1.25 -1.75 0.5 -1.75 0.75 -1.75 1.75 1.25 -1.75
            -1.5 0.5 -1.75 1.75 1.75 1.5 -0.75 -1.5 0.5 -1.75 1.75 1.75 1.5 -0.75 -1.5 0.5 -1.75 1.75 1.75 1.5 -0.75 -1.5 0.5 -1.75 1.75 1.75 1.5 -0.75 -1.5 0.5 -1.75 1.75 1.75 1.5 -0.75 -1.5 0.5
        U#2: {dtype: FP32, pe_mask: 1100, rows: [2.5 -3 -0.5 -0.75 -1.25]}
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            4 2
            1 0.25
            0.125 16
        N#1:
          dtype: E4M3
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
            -1.25 -3.5 -2.5 -2.5 0.5
            -1.5 -2 -1.75 0.75 -0.75
            2.5 -1.75 0.75 3 2
            -1.25 3.5 -1.5 -2 -3
            -1.75 3.5 0.5 1.5 1.25
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 37, ->LB2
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
            1364.5 -5 0x43bcc800 0xc1510000 11.625
            10.25 0xc0b70000 0x405f0000 0xc0e74000 0xc0d10000
            0xc4a98200 0xc435a240 0xc1a46000 0xc360a580 0x41cfc000
  - name: E1M2X2 by E5M2, 2 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0x3efb718b 0xc0fea134 0x4063c013 0xbebf5e61]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1 -0.75
            -1.25 1.25
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2
            4
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.75 -6 -6 3.5
            0.25 -3 -0.25 -0.375
        S4: {dtype: E8M0, rows: [0.125 8 4 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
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
            0x3e66e316 0x43140af6 0x42583c01 0xc0cdf5e6
            0x3ebb718b 0x418057b3 70.5586 0xc14bfaf3
  - name: E1M2X2 by E2M1X2, 1 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0x3f06c8b3 0xbfe02900 0x4020f257 0x3f10c77f]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.75
            -1.5
            -1.75
            -0.5
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2 1 -1.5 -1
            -4 -3 -0.5 0.5
            1 -1 4 2
            -6 -2 -4 1.5
        S4: {dtype: E8M0, rows: [2 16 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOS S4, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x3f16c8b3 0x40d7f5c0 0x4009f257 0x3f9463c0]}
  - name: E1M2X2 by E1M2X2, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-1.5 -1.5 0.75 -0.5]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [0.125]}
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0x40408bbd 0xbee0fae4]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.5 -1.25
            -1.75 1.25
            -1 1.75
            0.25 -0.25
        S2: {dtype: E8M0, rows: [0.25 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x40488bbd 0xbe84fae4]}
