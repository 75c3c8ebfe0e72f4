id: AVS-TILE-TMATMUL-TYPES-001
summary: "TMATMUL: types, right types, type pairs"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.75 -2
            -0.5 3
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.75 2.5
            -1.5 -3 1.25
    run: |
      BSTART.TMATMUL FP64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2 -1.25
            3 3.5
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.75 1.25 -3
            -3.5 -0.75 1.5
    run: |
      BSTART.TMATMUL FP32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.875 3.4375 -7.875
            -17.5 1.125 -3.75
  - name: ordinary TF32
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3.5 -1.5
            3 2
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.5 -2 3
            -0.75 -2.5 1.75
    run: |
      BSTART.TMATMUL TF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            6.375 -3.25 7.875
            3 -11 12.5
  - name: ordinary HF32
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3 -1.5
            1.25 3.5
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.5 0.5 3
            -3.5 -1.25 -2
    run: |
      BSTART.TMATMUL HF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            12.75 3.375 12
            -9.125 -3.75 -3.25
  - name: ordinary FP16
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.75 0.5
            1.5 -1.75
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.5 -2 3.5
            3 0.75 -1.75
    run: |
      BSTART.TMATMUL FP16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.625 -1.125 1.75
            -3 -4.3125 8.3125
  - name: ordinary BF16
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -0.75 3
            -3.5 -1.25
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.5 3.5 1.75
            0.75 -3 1.5
    run: |
      BSTART.TMATMUL BF16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.875 -11.625 3.1875
            -2.6875 -8.5 -8
  - name: ordinary HiF8
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.75 -3
            -1.75 0.5
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 1.5 0.5
            -0.75 3 -1.75
    run: |
      BSTART.TMATMUL HiF8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            4.125 -7.875 5.625
            -4.75 -1.125 -1.75
  - name: ordinary E4M3
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.75 2.5
            -1.5 0.5
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 -3 -1.5
            1.75 2.5 2
    run: |
      BSTART.TMATMUL E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.8125 8.5 6.125
            -0.25 5.75 3.25
  - name: ordinary E5M2
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            2.5 -0.75
            -3 -2
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 2 -1.25
            2.5 1.5 0.5
    run: |
      BSTART.TMATMUL E5M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -9.375 3.875 -3.5
            4 -9 2.75
  - name: ordinary E3M2
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3 1.75
            -0.75 -0.5
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -3 2.5
            -0.75 -3.5 1.25
    run: |
      BSTART.TMATMUL E3M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.1875 2.875 -5.3125
            1.5 4 -2.5
  - name: ordinary E2M3
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.5 -3.5
            1.25 -3
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 -3 3.5
            1.5 2 1.75
    run: |
      BSTART.TMATMUL E2M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -5 -8.5 -4.375
            -3.875 -9.75 -0.875
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -4 2
            0.5 2
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 -2 -2
            4 -1.5 -0.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            12 5 7
            7.5 -4 -2
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -1.75 -1.75
            -1.75 -0.75
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -1.75 1.75
            -0.5 1.75 1.75
    run: |
      BSTART.TMATMUL E1M2X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.0625 0 -6.125
            2.5625 1.75 -4.375
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.25 0.5
            8 1
        M#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.25 2 8
            0.125 0.5 1
    run: |
      BSTART.TMATMUL E8M0
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.25 2.5
            -1.5 -3
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 2 0.75
            -2.5 3.5 -1.75
    run: |
      BSTART.TMATMUL HiF4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3.5 -2.5
            -1.5 -1.25
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.5 -0.75 1.25
            -3 -2.5 -3.5
    run: |
      BSTART.TMATMUL S64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            54 53
            59 17
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            53 51 14
            57 31 3
    run: |
      BSTART.TMATMUL S32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S16
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            40 16
            17 3
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            53 41 7
            23 26 9
    run: |
      BSTART.TMATMUL S16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2488 2056 424
            970 775 146
  - name: ordinary S8
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            4 58
            55 37
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            21 6 8
            26 29 40
    run: |
      BSTART.TMATMUL S8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1592 1706 2352
            2117 1403 1920
  - name: ordinary S4X2
    given:
      tiles:
        U#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            3 6
            2 5
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 4 3
            5 4 5
    run: |
      BSTART.TMATMUL S4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            36 36 39
            29 28 31
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.25 -3.5
            -0.75 2
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.5 -3 -1.25
            0.5 2 -1.75
    run: |
      BSTART.TMATMUL U64
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            24 30
            36 50
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            31 21 15
            18 4 44
    run: |
      BSTART.TMATMUL U32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U16
    given:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            37 2
            56 28
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            15 35 57
            19 23 55
    run: |
      BSTART.TMATMUL U16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            593 1341 2219
            1372 2604 4732
  - name: ordinary U8
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            9 13
            4 29
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            36 30 46
            40 19 52
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            844 517 1090
            1304 671 1692
  - name: ordinary U4X2
    given:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            8 9
            11 14
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 7 14
            3 11 9
    run: |
      BSTART.TMATMUL U4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            43 155 193
            64 231 280
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-1.75]}
    run: |
      BSTART.TMATMUL E8M0
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E8M0 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [1]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E8M0, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [36]}
    run: |
      BSTART.TMATMUL S32
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [4]}
    run: |
      BSTART.TMATMUL S16
      B.DATR S32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [27]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMUL U32
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [40]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [52]}
    run: |
      BSTART.TMATMUL U16
      B.DATR U32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [59]}
    run: |
      BSTART.TMATMUL S8
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [30]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMUL U16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [53]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP32 by FP32, 1 by 2 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: FP32, rows: [0xbee8980d 0xbfef2619], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbf9f460b 0x4048173c
            0xbe80de03 0x406bbec7
    run: |
      BSTART.TMATMUL FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x3f848c43 0xc104d695]}
  - name: FP32 by TF32, 16 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -3 1.25 -3.5 -3
            -3 1.75 1.25 -2.5
            1.25 -2.5 2 1.5
            -2.5 2 0.75 2
            -0.75 1.75 1.5 -3.5
            -3 1.25 -3.5 -3
            -3 1.75 1.25 -2.5
            1.25 -2.5 2 1.5
            -2.5 2 0.75 2
            -0.75 1.75 1.5 -3.5
            -3 1.25 -3.5 -3
            -3 1.75 1.25 -2.5
            1.25 -2.5 2 1.5
            -2.5 2 0.75 2
            -0.75 1.75 1.5 -3.5
            -3 1.25 -3.5 -3
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -3 -0.5 0.5 -2.5
            -2.5 1.25 1.75 3.5
            1.75 -1.5 0.75 3
            1.25 2 1.5 0.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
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
            14.125 -7.5625 -18.75 -8.75
            15 3.125 0xc1670000 -0.25
            -5.25 2.5 11.9375 0.6875
            1.875 17.0625 -0.8125 3.5
            10.875 -5.5625 0xc1550000 2.1875
            14.125 -7.5625 -18.75 -8.75
            15 3.125 0xc1670000 -0.25
            -5.25 2.5 11.9375 0.6875
            1.875 17.0625 -0.8125 3.5
            10.875 -5.5625 0xc1550000 2.1875
            14.125 -7.5625 -18.75 -8.75
            15 3.125 0xc1670000 -0.25
            -5.25 2.5 11.9375 0.6875
            1.875 17.0625 -0.8125 3.5
            10.875 -5.5625 0xc1550000 2.1875
            14.125 -7.5625 -18.75 -8.75
  - name: FP32 by HF32, 3 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -0.75 -2 -0.5 -1.25 -1.5
            3.5 3 1.5 -2.5 0.75
            1.75 -1.75 0.5 -2.5 1.25
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.5 0.75 -1.25 0.75 0.5
            -1.75 -3 -1.75 1.5 0.5
            -3.5 1.25 -2 0.75 2.5
            3 3.5 2 -2.5 3
            -1.5 -2 -1.25 1.5 3.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            3.375 3.4375 4.8125 -3.0625 -11.625
            -17.375 -14.75 0xc1948000 15.625 2.125
            -7.1875 -4.0625 -6.6875 7.1875 -1.875
  - name: FP32 by FP16, 1 by 16 by 16, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            1.5
            1.75
            1.25
            3.5
            0.75
            -3
            2.5
            1.5
            1.75
            1.25
            3.5
            0.75
            -3
            2.5
            1.5
            1.75
        S2:
          dtype: FP16
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 2 -1.5 1.5 0.5 0.75 2.5
            -3 3.5 -1.25 -2.5 1.75 1.5 2.5
            0.5 3 0.5 -1.75 -1.25 3.5 -2
            1.75 -3 2 -1.25 0.75 1.5 -0.5
            -3.5 1.25 -0.75 2 3.5 -3 -0.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-20.375 5.375 0.875 -9.125 29 10.5625 15.875 -20.375 5.375 0.875 -9.125 29 10.5625 15.875 -20.375 5.375]}
  - name: FP32 by BF16, 1 by 2 by 16, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [0x3ed3b163 0xc00d5ea1 0x40bf1497 0x3f6802e2 0x3fc5ec6d 0xc05bbf26 0x409dfcbc 0x3ed3b163 0xc00d5ea1 0x40bf1497 0x3f6802e2 0x3fc5ec6d 0xc05bbf26 0x409dfcbc 0x3ed3b163 0xc00d5ea1]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            6.03125 0xc0f5
            -1.02 -0.498
            0.371 0xc03a
            0.3125 0xc001
            0x3f92 0x3f12
            6.03125 0xc0f5
            -1.02 -0.498
            0.371 0xc03a
            0.3125 0xc001
            0x3f92 0x3f12
            6.03125 0xc0f5
            -1.02 -0.498
            0.371 0xc03a
            0.3125 0xc001
            0x3f92 0x3f12
            6.03125 0xc0f5
    run: |
      BSTART.TMATMUL FP32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1995952 0x419cb283]}
  - name: FP32 by HiF8, 8 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            -1.75 3.5 -3 -1.5 -2 -1.75 3.5 -3
            -0.75 -1.25 1.75 -1.5 3 -0.75 -1.25 1.75
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2 -0.75
            3 -1.25
            2.5 -3.5
            -0.5 1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR HiF8, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -2.9375 -4.3125 -1.75 -0.25
            7.9375 12.0625 13.125 -3.625
            -7.3125 0xc1330000 -13.625 4.125
            -1.875 -2.625 1.5 -1.5
            -6.25 -9.75 -15.5 5.5
            -2.9375 -4.3125 -1.75 -0.25
            7.9375 12.0625 13.125 -3.625
            -7.3125 0xc1330000 -13.625 4.125
  - name: FP32 by E4M3, 32 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: FP32
          shape: [32, 2]
          initialized: 1111
          published: true
          rows: |
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
            -3 -1.25
            2 -1.25
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.5 -1.75
            -3.5 -1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
            0.6875 12.375
            3.1875 -5.125
  - name: FP32 by E5M2, 5 by 9 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -0.75 3.5 -1.25
            -0.5 -2 -1.75
            -1.75 -1.25 -1.5
            -2.5 0.75 -3.5
            3 -0.5 -2
        M#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -0.5 2 3 0.75 3.5 -1.5 -1.75 -0.5 2
            2.5 -2.5 2.5 -1.75 1.25 1.5 3 2.5 -2.5
            1.5 3.5 1.75 -0.5 1.25 -2 -3 1.5 3.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            7.25 -14.625 4.3125 -6.0625 0.1875 8.875 15.5625 7.25 -14.625
            -7.375 -2.125 -9.5625 4 -6.4375 1.25 0.125 -7.375 -2.125
            -4.5 -5.625 -11 1.625 -9.5625 3.75 3.8125 -4.5 -5.625
            -2.125 -19.125 -11.75 -1.4375 0xc1430000 11.875 17.125 -2.125 -19.125
            -5.75 0.25 4.25 4.125 7.375 -1.25 -0.75 -5.75 0.25
  - name: FP32 by E3M2, 3 by 2 by 4
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            0xbeb52281 0xc078510b 0x40142e2a 0x3f5d9f12
            0x3f8ff17f 0xbe91b09c 0x3f6e7990 0xbffd3fe1
            0xc03f7761 0xbf8bbb84 0xbf249d4a 0xbf9b0b2c
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 -3
            -0.75 -0.4375
            0.3125 7
            -7 -0.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0xc031ef7a 0x419288b7
            0x4177a898 4.7555
            0x40c35ce0 0x40bb840b
  - name: FP32 by E2M3, 9 by 1 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -0.75 3.5 2
            1.75 2.5 -1.5
            0.5 -1.25 1.5
            -3.5 1.75 -0.5
            2 -1.25 -2.5
            -0.75 3.5 2
            1.75 2.5 -1.5
            0.5 -1.25 1.5
            -3.5 1.75 -0.5
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.25
            1.5
            1.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            7.8125
            3.3125
            1.375
            -2.625
            -3.75
            7.8125
            3.3125
            1.375
            -2.625
  - name: FP32 by E2M1X2, 1 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbea82531
            0x3eb707f3
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            4 1 3 -0.5
            6 0.5 -2 -1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x3f54cd77 0xbe19426f 0xbfd99fde 0xbebe7954]}
  - name: FP32 by E1M2X2, 1 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: FP32, rows: [3.5], initialized: 1111, published: true}
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75
            1.5
            1.75
            -1.75
            -1.25
            1.75
            1.75
            -1.75
            1.5
            1.75
            -1.75
            -1.25
            1.75
            1.75
            -1.75
            1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-6.125 5.25 6.125 -6.125 -4.375 6.125 6.125 -6.125 5.25 6.125 -6.125 -4.375 6.125 6.125 -6.125 5.25]}
  - name: TF32 by FP32, 1 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            3.904
            7.4375
            0x3f7e0000
            -3.1875
            -0.9644
            0.2786
            1.735
            3.904
            7.4375
            0x3f7e0000
            -3.1875
            -0.9644
            0.2786
            1.735
            3.904
            7.4375
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x3fa6506f 0xbf48da9f 0x40c98cc7 0x3eb39f49 0xbee7f32e 0x3fa6506f 0xbf48da9f 0x40c98cc7 0x3eb39f49 0xbee7f32e 0x3fa6506f 0xbf48da9f 0x40c98cc7 0x3eb39f49 0xbee7f32e 0x3fa6506f
            0x3e9b10a0 0x3eb793cc 0xbf6c7ab3 0x3f507a48 0x4022326b 0x3e9b10a0 0x3eb793cc 0xbf6c7ab3 0x3f507a48 0x4022326b 0x3e9b10a0 0x3eb793cc 0xbf6c7ab3 0x3f507a48 0x4022326b 0x3e9b10a0
    run: |
      BSTART.TMATMUL TF32
      B.DATR FP32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x4215b846 0x4178e67a]}
  - name: TF32 by TF32, 2 by 8 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            2 0.75 -1.25 -3.5
            2.5 -1.75 -1.5 -3
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -2.5 1.5 -0.75 1.25
            2.5 1.75 -3.5 -2
            -1.5 -2.5 -3.5 0.5
            0.5 -3 1.25 0.75
            0.75 -3.5 1.25 2
            2.5 -1.5 -3 -0.75
            0.5 -0.5 1.5 1.75
            -2.5 1.5 -0.75 1.25
    run: |
      BSTART.TMATMUL TF32
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -7.3125 17.6875 -2.25 -5.4375 -9.6875 10.25 -7.375 -7.3125
            -11.5 14.4375 4.375 2.375 0.125 15.625 -5.375 -11.5
  - name: TF32 by HF32, 17 by 3 by 4
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -0.75 -1.25 1.75 3
            -2.5 1.5 -2 1.75
            -1.25 -1.75 2 -2.5
            3 1.25 -0.5 0.75
            0.5 -2 3.5 1.5
            -0.75 -1.25 1.75 3
            -2.5 1.5 -2 1.75
            -1.25 -1.75 2 -2.5
            3 1.25 -0.5 0.75
            0.5 -2 3.5 1.5
            -0.75 -1.25 1.75 3
            -2.5 1.5 -2 1.75
            -1.25 -1.75 2 -2.5
            3 1.25 -0.5 0.75
            0.5 -2 3.5 1.5
            -0.75 -1.25 1.75 3
            -2.5 1.5 -2 1.75
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -2 -0.75 -1.75
            -0.5 -1.25 -1.75
            2.5 -0.5 -3.5
            2 -1.5 -1.5
    run: |
      BSTART.TMATMUL TF32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            12.5 -3.25 -7.125
            2.75 -1.625 6.125
            3.375 5.875 2
            -6.375 -4.6875 -6.8125
            11.75 -1.875 -11.875
            12.5 -3.25 -7.125
            2.75 -1.625 6.125
            3.375 5.875 2
            -6.375 -4.6875 -6.8125
            11.75 -1.875 -11.875
            12.5 -3.25 -7.125
            2.75 -1.625 6.125
            3.375 5.875 2
            -6.375 -4.6875 -6.8125
            11.75 -1.875 -11.875
            12.5 -3.25 -7.125
            2.75 -1.625 6.125
  - name: TF32 by FP16, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0.75 2.5 2 1.25]}
        M#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.75 -1.25 2.5 -2.5 3.5 1.5 2 1.75 -1.25
            -3.5 1.25 1.75 -0.5 -2 1.25 2.5 -3.5 1.25
            -1.5 -2.5 -3 2 -0.5 3.5 3 -1.5 -2.5
            0.75 3 0.5 1.5 -1.75 -1.5 3 0.75 3
    run: |
      BSTART.TMATMUL TF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [-9.5 0.9375 0.875 2.75 -5.5625 9.375 17.5 -9.5 0.9375]}
  - name: TF32 by BF16, 2 by 16 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            1.5 -2
            -2.5 -1.25
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -3.5 -0.5
            1.5 -2
            3.5 0.75
            2.5 -0.5
            -3 -1.5
            -1.25 -0.75
            -1.75 -2
            -3.5 -0.5
            1.5 -2
            3.5 0.75
            2.5 -0.5
            -3 -1.5
            -1.25 -0.75
            -1.75 -2
            -3.5 -0.5
            1.5 -2
    run: |
      BSTART.TMATMUL TF32
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -4.25 6.25 3.75 4.75 -1.5 -0.375 1.375 -4.25 6.25 3.75 4.75 -1.5 -0.375 1.375 -4.25 6.25
            9.375 -1.25 -9.6875 -5.625 9.375 4.0625 6.875 9.375 -1.25 -9.6875 -5.625 9.375 4.0625 6.875 9.375 -1.25
  - name: TF32 by HiF8, 1 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [-1.495 -0.34]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -0.4375 -7.5
            1.25 0.5625
            -7.5 -1.625
            0.625 6
    run: |
      BSTART.TMATMUL TF32
      B.DATR HiF8, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [0x404d1b00 0xc003da40 0x413c41a0 0xc03e6600]}
  - name: TF32 by E4M3, 5 by 3 by 9
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1.25 1.25 2 -3.5 3.5 0.5 -2 1.25 1.25
            1.5 -2.5 -3 1.5 0.75 -0.75 -3.5 1.5 -2.5
            -1.75 3 -2.5 -2 0.75 1.5 3 -1.75 3
            1.5 -1.25 2.5 -3.5 -0.5 2 2.5 1.5 -1.25
            1.75 -3 1.25 -1.75 0.5 -1.75 -0.75 1.75 -3
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2.5 3.5 0.5
            -3.5 -1.25 3
            0.5 1.75 -2
            3 1.5 -0.75
            2 -2.5 -1.5
            2.5 3.5 0.5
            -3.5 -1.25 3
            0.5 1.75 -2
            3 1.5 -0.75
    run: |
      BSTART.TMATMUL TF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            8.875 0.625 0xc1370000
            20.625 4.125 -15
            -19.25 0xc1818000 24.5
            -8.875 11.8125 1.8125
            1.375 1.5625 0xc1670000
  - name: TF32 by E5M2, 2 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: TF32, rows: [3.104 -1.35], initialized: 1111, published: true}
        S2: {dtype: E5M2, rows: [0.625], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0x3ff84800
            0xbf57f000
  - name: TF32 by E3M2, 16 by 1 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            1.25 -3
            0.75 2.5
            -0.5 -0.75
            0.5 -1.5
            -1.25 -2.5
            1.25 -3
            0.75 2.5
            -0.5 -0.75
            0.5 -1.5
            -1.25 -2.5
            1.25 -3
            0.75 2.5
            -0.5 -0.75
            0.5 -1.5
            -1.25 -2.5
            1.25 -3
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -3.5
            1.75
    run: |
      BSTART.TMATMUL TF32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            -9.625
            1.75
            0.4375
            -4.375
            0
            -9.625
            1.75
            0.4375
            -4.375
            0
            -9.625
            1.75
            0.4375
            -4.375
            0
            -9.625
  - name: TF32 by E2M3, 32 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
            -1.75 3
            0.5 3
        S1: {dtype: E2M3, rows: [-0.75 3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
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
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
            10.3125
            8.625
  - name: TF32 by E2M1X2, 16 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            3.5 0.5 -2 2.5 0.75 3.5 0.5 -2 2.5 0.75 3.5 0.5 -2 2.5 0.75 3.5
            -1.75 2 2.5 -0.5 1.5 -1.75 2 2.5 -0.5 1.5 -1.75 2 2.5 -0.5 1.5 -1.75
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2 1
            2 -1
    run: |
      BSTART.TMATMUL TF32
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -10.5 5.25
            3 -1.5
            9 -4.5
            -6 3
            1.5 -0.75
            -10.5 5.25
            3 -1.5
            9 -4.5
            -6 3
            1.5 -0.75
            -10.5 5.25
            3 -1.5
            9 -4.5
            -6 3
            1.5 -0.75
            -10.5 5.25
  - name: TF32 by E1M2X2, 1 by 2 by 16, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [0.4524 -1.397 3.174 -6.348 0xc0958000 1.231 -7.074 0.4524 -1.397 3.174 -6.348 0xc0958000 1.231 -7.074 0.4524 -1.397]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.5 1.25 0.5 -1 1 1.5 1.25 0.5 -1 1 1.5 1.25 0.5 -1 1 1.5
            -1.25 0.75 -0.5 1.5 1.75 -1.25 0.75 -0.5 1.5 1.75 -1.25 0.75 -0.5 1.5 1.75 -1.25
    run: |
      BSTART.TMATMUL TF32
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1151a00 0xc1e62680]}
  - name: HF32 by FP32, 1 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: HF32, rows: [-0.6487], initialized: 1111, published: true}
        S2: {dtype: FP32, rows: [0xc0ea14bd 0x409e885b], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL HF32
      B.DATR FP32, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4097d814 0xc04daca7]}
  - name: HF32 by TF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0.2802 3.26 0.9185]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -7.676 2.71
            -1.966 0.5537
            5.723 0.7437
    run: |
      BSTART.TMATMUL HF32
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0xc0535bd8 0x404fd647]}
  - name: HF32 by HF32, 2 by 8 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            1.5 -1.25
            -0.5 1.75
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            1.5 -0.5
            -1.75 -2
            -1.75 3.5
            -1.5 2.5
            -2.5 -3.5
            -3 0.5
            -0.75 3
            1.5 -0.5
    run: |
      BSTART.TMATMUL HF32
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            2.875 -0.125 -7 -5.375 0.625 -5.125 -4.875 2.875
            -1.625 -2.625 7 5.125 -4.875 2.375 5.625 -1.625
  - name: HF32 by FP16, 17 by 1 by 5
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 5]
          layout: CUBE_M32
          rows: |
            0.5 -2 1.75 2.5 -0.5
            -1.25 3 0.75 -0.75 -2
            3.5 -1.5 3 2 1.25
            -1.75 3.5 1.75 -3 2.5
            0.75 -3.5 1.5 -1.5 0.5
            0.5 -2 1.75 2.5 -0.5
            -1.25 3 0.75 -0.75 -2
            3.5 -1.5 3 2 1.25
            -1.75 3.5 1.75 -3 2.5
            0.75 -3.5 1.5 -1.5 0.5
            0.5 -2 1.75 2.5 -0.5
            -1.25 3 0.75 -0.75 -2
            3.5 -1.5 3 2 1.25
            -1.75 3.5 1.75 -3 2.5
            0.75 -3.5 1.5 -1.5 0.5
            0.5 -2 1.75 2.5 -0.5
            -1.25 3 0.75 -0.75 -2
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5
            1.75
            -1.25
            3
            0.75
    run: |
      BSTART.TMATMUL HF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            0.1875
            3.6875
            -8.1875
            1.1875
            -14
            0.1875
            3.6875
            -8.1875
            1.1875
            -14
            0.1875
            3.6875
            -8.1875
            1.1875
            -14
            0.1875
            3.6875
  - name: HF32 by BF16, 2 by 16 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1.5 -2.5 1.75 -3
            3.5 2 0.5 -1.25
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.75 3 2 -0.5 0.5 2.5 -1.25 -0.75 3 2 -0.5 0.5 2.5 -1.25 -0.75 3
            -3 -0.5 1.75 0.75 2.5 -2 -1.25 -3 -0.5 1.75 0.75 2.5 -2 -1.25 -3 -0.5
            0.75 -1.75 -1.75 -3.5 -1.25 -2 0.75 0.75 -1.75 -1.75 -3.5 -1.25 -2 0.75 0.75 -1.75
            2 -3 -2.5 1.25 -3.5 1.5 1.5 2 -3 -2.5 1.25 -3.5 1.5 1.5 2 -3
    run: |
      BSTART.TMATMUL HF32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            3.9375 2.6875 -2.9375 -11 1.3125 -6.75 1.8125 3.9375 2.6875 -2.9375 -11 1.3125 -6.75 1.8125 3.9375 2.6875
            -10.75 12.375 12.75 -3.5625 10.5 1.875 -8.375 -10.75 12.375 12.75 -3.5625 10.5 1.875 -8.375 -10.75 12.375
  - name: HF32 by HiF8, 9 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            -0.5 -0.75 2.5 -2 2.5 1.5 3 -0.5 -0.75
            3.5 -0.5 0.75 3.5 -1.75 1.25 -1.25 3.5 -0.5
            -1.75 -3.5 -3 0.75 0.5 2.5 0.5 -1.75 -3.5
            -2 -1.5 1.75 -3 -1.5 1.25 1.5 -2 -1.5
            3.5 0.75 -1.75 2 -1.25 3 2 3.5 0.75
            -0.5 -0.75 2.5 -2 2.5 1.5 3 -0.5 -0.75
            3.5 -0.5 0.75 3.5 -1.75 1.25 -1.25 3.5 -0.5
            -1.75 -3.5 -3 0.75 0.5 2.5 0.5 -1.75 -3.5
            -2 -1.5 1.75 -3 -1.5 1.25 1.5 -2 -1.5
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 1.75
            -3.5 -0.5
            0.5 -1.75
            -1.5 3
            0.75 -2.5
            -2 1.75
            -3.5 -0.5
            0.5 -1.75
            -1.5 3
    run: |
      BSTART.TMATMUL HF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -2.875 -17.375
            -7.0625 15.125
            11.125 1.625
            7 -10.625
            0xc1d68000 18.3125
            -2.875 -17.375
            -7.0625 15.125
            11.125 1.625
            7 -10.625
  - name: HF32 by E4M3, 3 by 2 by 2
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.6763 -0.5942
            0xbf760000 0.2977
            0xc0290000 4.799
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            7.5 -2.75
            5 0.4375
    run: |
      BSTART.TMATMUL HF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc178b100 0x408b3140
            0xc0b6fd00 0x40317620
            0x40861000 0x4115c780
  - name: HF32 by E5M2, 1 by 2 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            0.2545
            0.5002
            -2.242
            -0.2908
            -0.8452
            -1.228
            3.605
            0.2545
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            7 3 0.375 0.4375 -3 7 3 0.375
            1 5 7 1.25 3.5 1 5 7
    run: |
      BSTART.TMATMUL HF32
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x40e54cc0 0x40147500]}
  - name: HF32 by E3M2, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: HF32, rows: [0.889 -0.4241], initialized: 1111, published: true}
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -0.25 6
            -3 0.5
            -5 -0.375
            4 3
    run: |
      BSTART.TMATMUL HF32
      B.DATR E3M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0311100 0xc0383e00 0xc0892340 0x40122400]}
  - name: HF32 by E2M3, 1 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -0.4474
            -0.4913
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            4 1.875 -3.5 -0.75
            -2.5 6.5 -7.5 -4
    run: |
      BSTART.TMATMUL HF32
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xbf0fac00 0xc0810a60 0x40a80700 0x40134180]}
  - name: HF32 by E2M1X2, 9 by 3 by 4
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -2 -1.5 1.75 -1.5
            1.5 0.5 -0.75 -2.5
            3.5 3 -3.5 -3.5
            1.75 0.75 -2.5 -1.25
            2 -2 -3 1.25
            -2 -1.5 1.75 -1.5
            1.5 0.5 -0.75 -2.5
            3.5 3 -3.5 -3.5
            1.75 0.75 -2.5 -1.25
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            2 -1 -2
            2 4 -2
            -3 -1 -1.5
            -1 2 2
    run: |
      BSTART.TMATMUL HF32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -10.75 -8.75 1.375
            8.75 -3.75 -7.875
            27 5 -14.75
            13.75 1.25 -3.75
            7.75 -4.5 7
            -10.75 -8.75 1.375
            8.75 -3.75 -7.875
            27 5 -14.75
            13.75 1.25 -3.75
  - name: HF32 by E1M2X2, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0.4342 1.91 -1.4087]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.75 1.5 -1.25 -1.5 1
            -0.5 1.5 0.25 -1.5 0.25
            1.5 1.5 0.75 1.25 1
    run: |
      BSTART.TMATMUL HF32
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0xc02f8480 0x3fb3a600 0xbf8f9500 0xc0a8e080 0xbefe7000]}
  - name: FP16 by FP32, 16 by 4 by 32, AB Shared
    given:
      tiles:
        S1:
          dtype: FP16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2.5 -3.5 1.5 3 1.5 1.5 -2
            0.5 1.75 -0.75 0.5 2.5 -2 3
            -3.5 -1.75 -0.75 -3.5 1.25 1.75 2.5
            -1.25 0.75 0.5 -2.5 -1.25 -2 1.5
            -0.75 1.25 -3 -0.5 -3.5 1.75 3
        S2:
          dtype: FP32
          shape: [32, 4]
          initialized: 1111
          published: true
          rows: |
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            4.75 -2.5 3.625 6
            0.875 5.375 13.75 -12.25
            -3.0625 -7.1875 -14.5 1.5
            -1.5625 -9.8125 -18.5 12.125
            -14 7.625 -11.5 -18.625
            4.75 -2.5 3.625 6
            0.875 5.375 13.75 -12.25
            -3.0625 -7.1875 -14.5 1.5
            -1.5625 -9.8125 -18.5 12.125
            -14 7.625 -11.5 -18.625
            4.75 -2.5 3.625 6
            0.875 5.375 13.75 -12.25
            -3.0625 -7.1875 -14.5 1.5
            -1.5625 -9.8125 -18.5 12.125
            -14 7.625 -11.5 -18.625
            4.75 -2.5 3.625 6
  - name: FP16 by TF32, 8 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            3.5 2.5
            0.75 -1.25
            1.25 1.5
            -1.75 3.5
            -2 -2
            3.5 2.5
            0.75 -1.25
            1.25 1.5
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -2.5 1.25
            -0.5 2
            -1.75 3
            -3.5 -1.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -5.625 3.25 1.375 -16
            -3.4375 -2.875 -5.0625 -0.75
            -1.25 2.375 2.3125 -6.625
            8.75 7.875 13.5625 0.875
            2.5 -3 -2.5 10
            -5.625 3.25 1.375 -16
            -3.4375 -2.875 -5.0625 -0.75
            -1.25 2.375 2.3125 -6.625
  - name: FP16 by HF32, 1 by 4 by 5
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [-4.473 0.9443 -2.445 -0.68 -1.599]}
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            7.115 3.288 7.72 0.7397
            3.784 -3.284 0.6995 1.051
            -0.4286 -0.9915 5.008 0.2773
            -0.3682 -2.024 -6.125 -0.7327
            -1.2734 -0.3746 -0.4983 -2.524
    run: |
      BSTART.TMATMUL FP16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc1c7547c 0xc1568568 0xc2249e3d 0x3fc50bc0]}
  - name: FP16 by FP16, 32 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 -2 -1.5 0.5 0.5
            3.5 -2.5 -3.5 3 1.5
            -3 0.75 -1.75 2 3.5
            0.75 -1.25 -0.5 3 1.75
            -2.5 1.25 1.5 2 -1.25
            -1.5 -0.75 -0.75 -3.5 -1.25
            1.75 2 -2.5 -0.5 -1.75
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -3.5 1.75 2.5 -2.5 -0.5 -3.5 1.75 2.5 -2.5 -0.5 -3.5 1.75 2.5 -2.5 -0.5 -3.5
            -3.5 1.5 -1.25 -3 1.75 -3.5 1.5 -1.25 -3 1.75 -3.5 1.5 -1.25 -3 1.75 -3.5
    run: |
      BSTART.TMATMUL FP16
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
            0xc2004000 -35
            23.4375 31.625
  - name: FP16 by BF16, 3 by 9 by 19
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 20]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            3 -1.75 2.5 3 -0.5 -0.5 3 3 -1.75 2.5 3 -0.5 -0.5 3 3 -1.75 2.5 3 -0.5
            -1.75 -0.5 -3.5 1.5 -1.5 1.25 1.75 -1.75 -0.5 -3.5 1.5 -1.5 1.25 1.75 -1.75 -0.5 -3.5 1.5 -1.5
            -0.75 -2 -0.75 -2.5 1.25 -2.5 -0.75 -0.75 -2 -0.75 -2.5 1.25 -2.5 -0.75 -0.75 -2 -0.75 -2.5 1.25
        M#1:
          dtype: BF16
          shape: [24, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -1.5 1.5 1.25 -0.5 0.5 1.25 1.75 -1.5 1.5
            -3.5 3 0.75 1.75 2 1.5 -3 -3.5 3
            -0.75 -2.5 0.75 -2 -1.25 -2.5 -3 -0.75 -2.5
            -2 -1.75 0.75 -2.5 0.5 -3 -3.5 -2 -1.75
            -1.25 -2 0.5 -3.5 -3.5 -1.75 1.5 -1.25 -2
            -1.5 1.5 1.25 -0.5 0.5 1.25 1.75 -1.5 1.5
            -3.5 3 0.75 1.75 2 1.5 -3 -3.5 3
            -0.75 -2.5 0.75 -2 -1.25 -2.5 -3 -0.75 -2.5
            -2 -1.75 0.75 -2.5 0.5 -3 -3.5 -2 -1.75
            -1.25 -2 0.5 -3.5 -3.5 -1.75 1.5 -1.25 -2
            -1.5 1.5 1.25 -0.5 0.5 1.25 1.75 -1.5 1.5
            -3.5 3 0.75 1.75 2 1.5 -3 -3.5 3
            -0.75 -2.5 0.75 -2 -1.25 -2.5 -3 -0.75 -2.5
            -2 -1.75 0.75 -2.5 0.5 -3 -3.5 -2 -1.75
            -1.25 -2 0.5 -3.5 -3.5 -1.75 1.5 -1.25 -2
            -1.5 1.5 1.25 -0.5 0.5 1.25 1.75 -1.5 1.5
            -3.5 3 0.75 1.75 2 1.5 -3 -3.5 3
            -0.75 -2.5 0.75 -2 -1.25 -2.5 -3 -0.75 -2.5
            -2 -1.75 0.75 -2.5 0.5 -3 -3.5 -2 -1.75
    run: |
      BSTART.TMATMUL FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -36.75 0xc1a98000 18.4375 0xc21c4000 -17.25 0xc1f38000 0xc2034000 -36.75 0xc1a98000
            20.1875 7.0625 -6.5 18.6875 20.125 9.3125 5.125 20.1875 7.0625
            32.6875 5.375 -19.375 23.8125 -1.375 15.625 26.3125 32.6875 5.375
  - name: FP16 by HiF8, 5 by 3 by 1
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            -3
            1.5
            0.5
            0.75
            1.25
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-2.5 -3 -1.5]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            7.5 9 4.5
            -3.75 -4.5 -2.25
            -1.25 -1.5 -0.75
            -1.875 -2.25 -1.125
            -3.125 -3.75 -1.875
  - name: FP16 by E4M3, 1 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -1.4795
            0.3694
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            4.5
            -2.75
    run: |
      BSTART.TMATMUL FP16
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0f58d80]}
  - name: FP16 by E5M2, 1 by 4 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, rows: [5.457 0xc438 0.3713 1.461]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -7 -0.5 5 -2
            -0.4375 2 6 -7
            0.4375 4 0.3125 -5
            1.25 -5 -6 0.3125
    run: |
      BSTART.TMATMUL FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0xc20975a4 0xc187e200 0xc0d5a960 0x4189bc80]}
  - name: FP16 by E3M2, 3 by 2 by 2
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            3.771 1.788
            -0.2551 -0.52
            -0.8755 0.4045
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -0.5 0.25
            -3.5 -0.25
    run: |
      BSTART.TMATMUL FP16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0xc1024e00 0x3efde000
            0x3ff94c00 0x3d87a000
            0xbf7a6800 0xbea3d800
  - name: FP16 by E2M3, 2 by 2 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0.5513 -1.445
            -3.873 -5.4375
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -1.5 3
            -6.5 -3
    run: |
      BSTART.TMATMUL FP16
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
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
            0xc0a53600 0x3f40b000
            0xc1280c00 0x4225f300
  - name: FP16 by E2M1X2, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [6.246 0.4707]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2 6
            -0.5 1
    run: |
      BSTART.TMATMUL FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xc14ba400 0x4217ca00]}
  - name: FP16 by E1M2X2, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [2.51 -6.12]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.5 1.25
            1.75 0.75
    run: |
      BSTART.TMATMUL FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1175000 0xbfba1000]}
  - name: BF16 by FP32, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: BF16, rows: [0xc06b 0x3fb6], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbf3de04f 0xbea2eade
            0x4071d6c6 0x3f34fe83
            0x3f1e217c 0x40ceac53
            0x3fe27246 0x3f6e748b
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x4011582b 0xc14dea8a 0x40dd48a8 0xc0a57d2f]}
  - name: BF16 by TF32, 3 by 2 by 19
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 20]
          layout: CUBE_M16
          rows: |
            0xc091 0x4029 0xbf58 -1.664 0x3fce 0.777 0xbf3c 0xc091 0x4029 0xbf58 -1.664 0x3fce 0.777 0xbf3c 0xc091 0x4029 0xbf58 -1.664 0x3fce
            0xc0b5 -0.426 -0.25 0.4 3.03125 -2.5625 0.668 0xc0b5 -0.426 -0.25 0.4 3.03125 -2.5625 0.668 0xc0b5 -0.426 -0.25 0.4 3.03125
            0xbf6e 0xc0cd 6.71875 0.254 0x3f62 0xc041 0.99 0xbf6e 0xc0cd 6.71875 0.254 0x3f62 0xc041 0.99 0xbf6e 0xc0cd 6.71875 0.254 0x3f62
        M#1:
          dtype: TF32
          shape: [20, 8]
          layout: CUBE_N8
          rows: |
            -0.2732 5.664
            0.3848 -2.604
            0xc0988000 3.826
            1.026 -1.351
            1.279 0.4517
            -0.2732 5.664
            0.3848 -2.604
            0xc0988000 3.826
            1.026 -1.351
            1.279 0.4517
            -0.2732 5.664
            0.3848 -2.604
            0xc0988000 3.826
            1.026 -1.351
            1.279 0.4517
            -0.2732 5.664
            0.3848 -2.604
            0xc0988000 3.826
            1.026 -1.351
    run: |
      BSTART.TMATMUL BF16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x41e5afc9 0xc24b638a
            0x4227d613 0xc2b76576
            0xc0d5fdc8 0xc22a0006
  - name: BF16 by HF32, 1 by 2 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0.447]}
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -0.2882
            2.84375
    run: |
      BSTART.TMATMUL BF16
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xbe03ffd0 0x3fa2ce00]}
  - name: BF16 by FP16, 9 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -3 1.75
            1.25 -1.25
            -1.5 0.5
            -0.75 2
            -2.5 -2
            -3 1.75
            1.25 -1.25
            -1.5 0.5
            -0.75 2
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.75 3 -0.5
            2 2.5 1.75
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            5.75 -4.625 4.5625
            -3.4375 0.625 -2.8125
            2.125 -3.25 1.625
            4.5625 2.75 3.875
            -2.125 -12.5 -2.25
            5.75 -4.625 4.5625
            -3.4375 0.625 -2.8125
            2.125 -3.25 1.625
            4.5625 2.75 3.875
  - name: BF16 by BF16, 1 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.527
            -0.684
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            6.03125 0.535 -5.6875 6
            -0.441 2.03125 5.4375 0.451
    run: |
      BSTART.TMATMUL BF16
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc0383e40 0xbfd5db80 0xbf37c000 0xc05e3d20]}
  - name: BF16 by HiF8, 1 by 1 by 16, B Shared
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [0.996 0x3f4a 0xc0d3 2.65625 -0.99 1.836 0.432 0.996 0x3f4a 0xc0d3 2.65625 -0.99 1.836 0.432 0.996 0x3f4a]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            1.5
            1.25
            -1.75
            6.5
            -0.625
            1.5
            1.25
            -1.75
            6.5
            -0.625
            1.5
            1.25
            -1.75
            6.5
            -0.625
            1.5
    run: |
      BSTART.TMATMUL BF16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x42366c80]}
  - name: BF16 by E4M3, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.816
            0x407b
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            5.5 -5
            2.75 -5
            -3 -0.8125
            0.75 0.28125
    run: |
      BSTART.TMATMUL BF16
      B.DATR E4M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1c0cc00 0xc1aed600 0xbf3cc000 0x3efb4000]}
  - name: BF16 by E5M2, 1 by 2 by 32, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 32], layout: CUBE_M16, pe_mask: 0100, rows: [0.271 0xc04b -1.37 -0.283 7 0xbf36 3.21875 0.271 0xc04b -1.37 -0.283 7 0xbf36 3.21875 0.271 0xc04b -1.37 -0.283 7 0xbf36 3.21875 0.271 0xc04b -1.37 -0.283 7 0xbf36 3.21875 0.271 0xc04b -1.37 -0.283]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.4375 2 -0.4375 -0.4375 0.75 0.4375 2 -0.4375 -0.4375 0.75 0.4375 2 -0.4375 -0.4375 0.75 0.4375 2 -0.4375 -0.4375 0.75 0.4375 2 -0.4375 -0.4375 0.75 0.4375 2 -0.4375 -0.4375 0.75 0.4375 2
            0.75 -4 0.25 -0.5 5 0.75 -4 0.25 -0.5 5 0.75 -4 0.25 -0.5 5 0.75 -4 0.25 -0.5 5 0.75 -4 0.25 -0.5 5 0.75 -4 0.25 -0.5 5 0.75 -4
    run: |
      BSTART.TMATMUL BF16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x413ccf00 0xc12c3800]}
  - name: BF16 by E3M2, 32 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: BF16, rows: [-0.5 -2 -0.75 2.5 1.5 -0.5 -2 -0.75 2.5 1.5 -0.5 -2 -0.75 2.5 1.5 -0.5 -2 -0.75 2.5 1.5 -0.5 -2 -0.75 2.5 1.5 -0.5 -2 -0.75 2.5 1.5 -0.5 -2], initialized: 1111, published: true}
        S2: {dtype: E3M2, rows: [2 -2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -1 1.25
            -4 5
            -1.5 1.875
            5 -6.25
            3 -3.75
            -1 1.25
            -4 5
            -1.5 1.875
            5 -6.25
            3 -3.75
            -1 1.25
            -4 5
            -1.5 1.875
            5 -6.25
            3 -3.75
            -1 1.25
            -4 5
            -1.5 1.875
            5 -6.25
            3 -3.75
            -1 1.25
            -4 5
            -1.5 1.875
            5 -6.25
            3 -3.75
            -1 1.25
            -4 5
            -1.5 1.875
            5 -6.25
            3 -3.75
            -1 1.25
            -4 5
  - name: BF16 by E2M3, 1 by 2 by 8, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.51
            4.5625
            5.25
            -6.75
            0.285
            1.40625
            0xc02b
            1.51
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -0.75 3
            -6 -1.875
            -6.5 -1.625
            -4.5 -0.5
            1.5 -3
            -0.75 3
            -6 -1.875
            -6.5 -1.625
    run: |
      BSTART.TMATMUL BF16
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc1d53800 0xc050f000]}
  - name: BF16 by E2M1X2, 2 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -0.318 -1.914 0xc0dd 0xc07f
            0xc019 5.90625 0.75 -0.494
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1.5 -6 -0.5 -1
            2 4 3 -3
    run: |
      BSTART.TMATMUL BF16
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0x41938e00 0xc1887800
            0xc21b9e00 0x41b49c00
  - name: BF16 by E1M2X2, 1 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            2.5
            0.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.75 -1.5 -1.75 -1.25 1.75 0.5 -1.75 1.75 -1.5 -1.75 -1.25 1.75 0.5 -1.75 1.75 -1.5
            1.75 -0.75 1.75 1.75 -1.75 0.75 -1.75 1.75 -0.75 1.75 1.75 -1.75 0.75 -1.75 1.75 -0.75
    run: |
      BSTART.TMATMUL BF16
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [5.25 -4.125 -3.5 -2.25 3.5 1.625 -5.25 5.25 -4.125 -3.5 -2.25 3.5 1.625 -5.25 5.25 -4.125]}
  - name: HiF8 by FP32, 2 by 2 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            1.25 -0.375 0.5 0xb5
            5 0.5 1.375 -0.625
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x40ce828b 0xc0d69dc0
            0x3f16d29f 0x3f5d80c2
            0xc0722a7e 0x3ef8d76c
            0x3e837c69 0x3fd12e89
    run: |
      BSTART.TMATMUL HiF8
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0010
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
            0x40bb3007 0xc1120f9c
            0x41d99673 0xc205d12f
  - name: HiF8 by TF32, 32 by 8 by 32, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          shape: [32, 32]
          valid: [32, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 -2 -0.75 3 -3.5
            -1.25 -2.5 -1.5 -0.75 -1.25
            -0.5 -0.75 1.75 -2.5 1.75
            2.5 -3.5 -0.5 -2 1.5
            3 0.75 3 0.5 -1.75
            -1.75 2 -1.5 1.25 1.25
            3 3.5 2.5 -1.5 -0.5
        S2:
          dtype: TF32
          shape: [8, 32]
          valid: [8, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 3 2.5 1.75 -0.75
            3 -0.75 3.5 -2.5 -1.25
            1.75 -2.5 3.5 -1.5 3.5
            -2 0.5 1.5 2.5 -0.75
            -2 2 2 -3.5 3
            1.25 1.5 0.75 -3 1.25
            1.75 1.5 1.25 0.5 -1.75
    run: |
      BSTART.TMATMUL HiF8
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          valid: [32, 8]
          repeat: true
          rows: |
            18.8125 -5.125 -9.375 7.375 -16.625 -6 12.125
            -20.25 1.75 -23.75 -7.875 -8.75 -3.3125 -3.9375
            18 -5.125 -7.25 6.375 -14.25 -4.625 11.125
            0xc1948000 -4.5 -4.125 -8.5 4.875 1.75 -10.375
            0xc17b0000 3.625 -2.125 -5.25 5.625 1.3125 -7.4375
  - name: HiF8 by HF32, 1 by 4 by 5
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0.34375 -5 3.5 -0.75 -3.25]}
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            0.531 -3.37 -0.523 -0.2628
            -0.7703 0.3219 -1.813 -4.43
            2.028 -2.879 6.873 0.3162
            0.4489 0xc0808000 -0.7148 1.936
            -0.8784 -1.2065 -3.545 -0.4069
    run: |
      BSTART.TMATMUL HiF8
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x415a6b48 0xc0bd2840 0x4233fdec 0x41b8478a]}
  - name: HiF8 by FP16, 8 by 2 by 64, B Shared
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 64]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [8, 64]
          repeat: true
          rows: |
            -0.75 -3.5 0.5 -0.75 3.5 -1.25 -2.5
            0.5 0.5 0.5 -3 -0.75 -1.75 -1.25
            2.5 3 0.75 -1.25 2.5 2.5 3
            -3 1.5 1.75 1.75 -3.5 1.5 -2
            1.25 2 1.5 -3.5 2 -1.75 2
        S1:
          dtype: FP16
          shape: [64, 2]
          initialized: 1111
          published: true
          rows: |
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
            2 -1.25
            1.5 2
            -0.5 0.5
            3 1.5
            -0.75 -3.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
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
            0xc249c000 -10.625
            0xc25bc000 2.4375
            117.125 -7.875
            -10.125 8.5
            17.4375 -10.625
            0xc249c000 -10.625
            0xc25bc000 2.4375
            117.125 -7.875
  - name: HiF8 by BF16, 1 by 2 by 16, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: HiF8, rows: [-1.25 0.40625 -0.5625 -0.875 1.25 2.5 3 -1.25 0.40625 -0.5625 -0.875 1.25 2.5 3 -1.25 0.40625], initialized: 1111, published: true}
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0xc0db 0xc0b7 0xbf74 -0.316 0xc0cf 0xc0db 0xc0b7 0xbf74 -0.316 0xc0cf 0xc0db 0xc0b7 0xbf74 -0.316 0xc0cf 0xc0db
            0x3f92 -1.74 -3.375 1.9375 1.77 0x3f92 -1.74 -3.375 1.9375 1.77 0x3f92 -1.74 -3.375 1.9375 1.77 0x3f92
    run: |
      BSTART.TMATMUL HiF8
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1ee5640 0xc0b44e00]}
  - name: HiF8 by HiF8, 3 by 9 by 64
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 64]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3 -1.75 2 -3 1.5 1.25 3 3
            -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5 -3.5 1.5 -0.75 -2.5 -3.5 1.5 -2.5
            0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75 2 -1.25 -2.5 1.25 3.5 1.75 0.75
        M#1:
          dtype: HiF8
          shape: [64, 16]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [64, 9]
          repeat: true
          rows: |
            2.5 0.75 -1.5 -1.75 -1.25 0.5 -2
            -1.25 1.5 3.5 -0.5 -2.5 -1.75 3
            2.5 -1.5 -3.5 1.25 -2 2 1.75
            -2.5 0.5 -3 -0.75 -1.25 0.75 -3.5
            3 -3 -1.5 1.75 3.5 0.75 2
    run: |
      BSTART.TMATMUL HiF8
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            37.875 -12.625 -47.625 -1.125 0xc23b4000 15.875 27.25 37.875 -12.625
            0xc2a82000 26.125 99.625 6.25 65.875 0xc2134000 -23 0xc2a82000 26.125
            41.125 -3.1875 -38.625 -8.9375 0xc2524000 13.0625 21.3125 41.125 -3.1875
  - name: HiF8 by E4M3, 1 by 2 by 19
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 24], layout: CUBE_M16, pe_mask: 1110, rows: [5 -0.3125 -0.5 -1.75 -2.75 -0.4375 6 5 -0.3125 -0.5 -1.75 -2.75 -0.4375 6 5 -0.3125 -0.5 -1.75 -2.75]}
        M#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0xaf -0.9375
            -0.9375 0xab
            1.125 0xad
            7.5 -0.5
            -2.5 -0.875
            0xaf -0.9375
            -0.9375 0xab
            1.125 0xad
            7.5 -0.5
            -2.5 -0.875
            0xaf -0.9375
            -0.9375 0xab
            1.125 0xad
            7.5 -0.5
            -2.5 -0.875
            0xaf -0.9375
            -0.9375 0xab
            1.125 0xad
            7.5 -0.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x406b4000 0xc0c7e000]}
  - name: HiF8 by E5M2, 1 by 8 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: HiF8, rows: [-1.125 -0.3125], initialized: 1111, published: true}
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1 -0.25 2 0.625 -2 0.4375 -6 -1
            0.25 -1.75 0.5 0.4375 1.25 0.5 -4 0.25
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0x3f860000 0x3f540000 0xc01a0000 0xbf570000 0x3fee0000 0xbf260000 8 0x3f860000]}
  - name: HiF8 by E3M2, 16 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2 -1.75 -1.25 -3 -3.5 2 -1.75 -1.25 -3 -3.5 2 -1.75 -1.25 -3 -3.5 2
            -1.5 3 -0.75 0.75 1.25 -1.5 3 -0.75 0.75 1.25 -1.5 3 -0.75 0.75 1.25 -1.5
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -3
            -0.75
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -4.875
            3
            4.3125
            8.4375
            9.5625
            -4.875
            3
            4.3125
            8.4375
            9.5625
            -4.875
            3
            4.3125
            8.4375
            9.5625
            -4.875
  - name: HiF8 by E2M3, 1 by 8 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2.5
            -0.4375
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            1.875 -0.75
            -0.75 -1.625
            -0.25 -7
            -3.75 1.25
            -0.75 1.5
            7.5 -3.75
            0.875 -3.5
            1.875 -0.75
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E2M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [0x40a08000 0xbf950000 2.4375 0xc11ec000 0xc0220000 0x41a32000 3.71875 0x40a08000]}
  - name: HiF8 by E2M1X2, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: HiF8, rows: [-3.5 -1.75], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -3 -1.5
            1 6
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [13.125 -14]}
  - name: HiF8 by E1M2X2, 1 by 1 by 4
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [-3 -1.625 7 0.34375]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.25
            -0.5
            -0.75
            -0.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [0xc105c000]}
  - name: E4M3 by FP32, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E4M3, rows: [2.75 0.46875], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbf59a18f 0xbf2378d0
            0x3fa8cdc6 0x40d3569a
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc028c73a 0x40d71e10]}
  - name: E4M3 by TF32, 3 by 4 by 9
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 12]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0.75 -0.5 0.75 -3 -2.5 2 1.75 0.75 -0.5
            1.5 3.5 -1.25 1.75 3.5 -3.5 1.75 1.5 3.5
            -3 -2.5 -2.5 -1.25 -0.75 2 -0.5 -3 -2.5
        M#1:
          dtype: TF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.5 0.75 -3 3
            -3.5 0.75 2.5 0.5
            2.5 -3 -1.5 1.75
            -2 -0.5 1.25 -1.5
            1.75 -3.5 -2.5 -0.75
            0.5 0.75 -3 3
            -3.5 0.75 2.5 0.5
            2.5 -3 -1.5 1.75
            -2 -0.5 1.25 -1.5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            3.375 9 -5.5 18.625
            -23.125 0xc1530000 16.5625 0xc1570000
            2.4375 18 0.9375 -7.9375
  - name: E4M3 by HF32, 16 by 2 by 4, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2 -2.5 -2 1.5 0.75 -2 -2.5 -2 1.5 0.75 -2 -2.5 -2 1.5 0.75 -2
            1.25 -2.5 -0.5 -3.5 -1.75 1.25 -2.5 -0.5 -3.5 -1.75 1.25 -2.5 -0.5 -3.5 -1.75 1.25
            3 3.5 -0.75 3 3 3 3.5 -0.75 3 3 3 3.5 -0.75 3 3 3
            -2 -1.5 1.75 -0.75 -0.5 -2 -1.5 1.75 -0.75 -0.5 -2 -1.5 1.75 -0.75 -0.5 -2
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            2 1.75 -3 -2.5
            -0.75 0.5 -1.25 1.5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -5.8125 -4.625
            -16.125 -6
            -7 4.8125
            -10.25 -7.75
            -9.3125 -5.9375
            -5.8125 -4.625
            -16.125 -6
            -7 4.8125
            -10.25 -7.75
            -9.3125 -5.9375
            -5.8125 -4.625
            -16.125 -6
            -7 4.8125
            -10.25 -7.75
            -9.3125 -5.9375
            -5.8125 -4.625
  - name: E4M3 by FP16, 1 by 8 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E4M3, rows: [2.75], initialized: 1111, published: true}
        S2: {dtype: FP16, rows: [0.5015 0xc688 -5.215 0.582 0.494 0.542 -1.593 0.5015], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [0x3fb08400 0xc18fb000 0xc1657400 0x3fcce000 0x3fadda00 0x3fbec800 0xc08c2a00 0x3fb08400]}
  - name: E4M3 by BF16, 5 by 3 by 1
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            3
            3.5
            1.5
            -2.5
            0.75
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, pe_mask: 1000, rows: [-1.25 -3.5 0.75]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            -3.75 -10.5 2.25
            -4.375 -12.25 2.625
            -1.875 -5.25 1.125
            3.125 8.75 -1.875
            -0.9375 -2.625 0.5625
  - name: E4M3 by HiF8, 1 by 2 by 8, B Shared
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [6 -3.5 3.75 -0.4375 -1.375 1.5 0.25 6]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -2 1.125
            -1.375 -2.25
            -0.9375 0xb5
            1.875 -7.5
            -1.25 0.46875
            -2 1.125
            -1.375 -2.25
            -0.9375 0xb5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1963000 0x4166d000]}
  - name: E4M3 by E4M3, 2 by 16 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.75 -0.5
            2 -1.25
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.75 -1.5
            1.75 1.25
            -0.75 1.5
            -2 3
            -0.5 -3
            1.75 2
            0.5 -3.5
            0.75 -1.5
            1.75 1.25
            -0.75 1.5
            -2 3
            -0.5 -3
            1.75 2
            0.5 -3.5
            0.75 -1.5
            1.75 1.25
    run: |
      BSTART.TMATMUL E4M3
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -3.5625 1.1875 3.5625 7.5 -5.625 2.6875 -7.375 -3.5625 1.1875 3.5625 7.5 -5.625 2.6875 -7.375 -3.5625 1.1875
            1.5 -2.4375 -1.5 -2.75 4 -3.375 4.125 1.5 -2.4375 -1.5 -2.75 4 -3.375 4.125 1.5 -2.4375
  - name: E4M3 by E5M2, 1 by 1 by 64, AB Shared
    given:
      tiles:
        S1: {dtype: E4M3, rows: [0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad -0.6875 -3.25 -3.75 -1.5 -0.6875 1.75 0xad], initialized: 1111, published: true}
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
            0.4375
            1
            -0.625
            4
            2.5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc2e93800]}
  - name: E4M3 by E3M2, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [5.5 0.8125 -2.25 2.25 -0.6875]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0.875 -7
            -3 -1.5
            -0.625 7
            0.75 -3.5
            6 0.875
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [1.34375 0xc27fc800]}
  - name: E4M3 by E2M3, 3 by 1 by 1
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            2.75
            -0.8125
            0.40625
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, pe_mask: 1000, rows: [3.75]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            10.3125
            0xc0430000
            0x3fc30000
  - name: E4M3 by E2M1X2, 2 by 4 by 2, AB Shared
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -3.5 -2
            -7 -0.25
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            0.5 -0.5 3 1
            6 -6 -4 -4
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -13.75 13.75 -2.5 4.5
            -5 5 -20 -6
  - name: E4M3 by E1M2X2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0.3125 -1 -0.25]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1 1
            -1.5 1.25
            1.25 1.75
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [1.5 -1.375]}
  - name: E5M2 by FP32, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E5M2, rows: [-1.25 3], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xc041cde9 0x40f13b9f
            0x3f740539 0x401d20eb
            0xc022b7fe 0x3ffc0414
            0xc0b35451 0xbfb39dc9
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x41d334e4 0x40c59090 0x41115b07 0x4032e61c]}
  - name: E5M2 by TF32, 2 by 8 by 1, B Shared
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -3.5
            -1.25
        S1: {dtype: TF32, rows: [3.5 -1.25 2.5 3 -1.75 -1.5 2 3.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -12.25 4.375 -8.75 -10.5 6.125 5.25 -7 -12.25
            -4.375 1.5625 -3.125 -3.75 2.1875 1.875 -2.5 -4.375
  - name: E5M2 by HF32, 1 by 5 by 8
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-0.875 1 -5 -5 4 -3.5 -0.5 -0.875]}
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            5.295 2.711 -0.7766 0.2709 0.807
            0.4166 6.371 -3.22 7.23 1.9526
            -5.787 -1.1553 -3.117 -1.8564 0.673
            0.8347 2.964 -1.938 -0.7568 -4.455
            1.7764 -3.215 4.273 -1.971 -7.205
            5.295 2.711 -0.7766 0.2709 0.807
            0.4166 6.371 -3.22 7.23 1.9526
            -5.787 -1.1553 -3.117 -1.8564 0.673
    run: |
      BSTART.TMATMUL E5M2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x415f9640 0xc1ec87c0 0x423b8a38 0x4113c770 0xc150d9c0]}
  - name: E5M2 by FP16, 2 by 1 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            1.5 -0.25
            -1.75 -4
            0.875 0.625
            -5 -7
            0.3125 -2
            0.625 -0.4375
            -4 -1.25
            1.5 -0.25
        S2: {dtype: FP16, rows: [3.857 -2.43 0.8794 1.178 -0.643 3.857 -2.43 0.8794], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x41915550
            0x405e7100
  - name: E5M2 by BF16, 1 by 1 by 3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-0.625 -0.25 -2]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.361
            0xc04f
            0xc069
    run: |
      BSTART.TMATMUL E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x40fba600]}
  - name: E5M2 by HiF8, 2 by 2 by 8, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            2 0.75
            0.875 2.5
            0.4375 0.4375
            0.75 -1.75
            3.5 -0.3125
            -0.3125 -1.5
            1.25 2
            2 0.75
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -2.25 1.125
            -1.375 -0.5625
            1.125 0.34375
            0.6875 -6
            0.6875 -0.8125
            -2.25 1.125
            -1.375 -0.5625
            1.125 0.34375
    run: |
      BSTART.TMATMUL E5M2
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0xbf870000 0xc0b9b000
            0xc092a000 0x40f93000
  - name: E5M2 by E4M3, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-1.75]}
        M#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_N8, pe_mask: 0100, rows: [1.75 -2.5 -3.5 -2 3 -0.5 -1.5 1.75 -2.5]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-3.0625 4.375 6.125 3.5 -5.25 0.875 2.625 -3.0625 4.375]}
  - name: E5M2 by E5M2, 9 by 3 by 1
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -2
            2.5
            -1.75
            -3
            -0.5
            -2
            2.5
            -1.75
            -3
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, pe_mask: 0001, rows: [0.75 -2.5 -3]}
    run: |
      BSTART.TMATMUL E5M2
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1.5 5 6
            1.875 -6.25 -7.5
            -1.3125 4.375 5.25
            -2.25 7.5 9
            -0.375 1.25 1.5
            -1.5 5 6
            1.875 -6.25 -7.5
            -1.3125 4.375 5.25
            -2.25 7.5 9
  - name: E5M2 by E3M2, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [0.5 0.5 -4 3 0.25 -3 1 0.5 0.5]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            3 6 0.75
            0.375 0.3125 2
            -1.75 1.25 -0.5
            -4 -0.875 -0.875
            0.3125 5 0.875
            3 6 0.75
            0.375 0.3125 2
            -1.75 1.25 -0.5
            -4 -0.875 -0.875
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc16bc000 0xc1a5c000 0.03125]}
  - name: E5M2 by E2M3, 2 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            1.5 0.375
            -2.5 -1
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            3.5 6.5
            -1.375 -0.25
            1.75 -1.125
            -1.25 -1.125
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            7.6875 0xc00a0000 0x400d0000 0xc0130000
            -15.25 3.6875 -3.25 4.25
  - name: E5M2 by E2M1X2, 2 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.75 1.75
            3 2.5
            1.5 7
            -4 -6
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -0.5 6
            -3 6
            -1 1
            -1.5 3
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -3.625 -3
            -6.375 14.5
  - name: E5M2 by E1M2X2, 1 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [1.75 -1.5]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.25 -0.25
            1.75 1
            -0.5 1.5
            1.75 -1.75
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [2.5625 1.5625 -3.125 5.6875]}
  - name: E3M2 by FP32, 5 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            1.75 -3
            -0.75 1.75
            -2.5 2
            -1.5 1.5
            1.25 -3.5
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            3 0.5 -0.75
            1.5 3.5 -1.75
    run: |
      BSTART.TMATMUL E3M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0.75 -9.625 3.9375
            0.375 5.75 -2.5
            -4.5 5.75 -1.625
            -2.25 4.5 -1.5
            -1.5 -11.625 5.1875
  - name: E3M2 by TF32, 1 by 2 by 8, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -0.625
            0.3125
            -0.75
            -1.75
            -7
            -0.4375
            1.25
            -0.625
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -1.073 -6.99
            -1.476 1.447
            0.4375 0.324
            -1.644 1.02
            -3.162 0.916
            -1.073 -6.99
            -1.476 1.447
            0.4375 0.324
    run: |
      BSTART.TMATMUL E3M2
      B.DATR TF32, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41b9f400 0x3f85b700]}
  - name: E3M2 by HF32, 1 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -3.5
            -0.75
            0.375
            6
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -0.2692 -0.8464 -0.7012 0xc0550000
            0.446 -5.795 1.174 -6.58
            5.67 -0.663 3.626 1.1504
            3.317 6.508 1.1577 1.8076
    run: |
      BSTART.TMATMUL E3M2
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1953d00 0xc2110560 0xc1315d80 0xc0a6c780]}
  - name: E3M2 by FP16, 1 by 8 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [-0.5 2 0.375 -3.5]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -0.4822 -4.707 -0.321 2.873
            -0.8296 3.47 1.546 -0.4224
            -3.979 0.4822 -2.576 0.4727
            2.111 1.148 0.3208 0.2827
            2.117 0.5684 2.242 -1.081
            -6.277 -0.3054 1.342 -3.178
            -5.918 -6.56 0.2612 0xc754
            -0.4822 -4.707 -0.321 2.873
    run: |
      BSTART.TMATMUL E3M2
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0xc19acad0 0x4116a080 0x3eaaa000 0x3ebe7800 0x40967c00 0x41627300 0x41796940 0xc19acad0]}
  - name: E3M2 by BF16, 16 by 2 by 2, AB Shared
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            1.5 3.5
            -1.25 2
            -0.5 -1.25
            1.5 -2.5
            3.5 -0.75
            1.5 3.5
            -1.25 2
            -0.5 -1.25
            1.5 -2.5
            3.5 -0.75
            1.5 3.5
            -1.25 2
            -0.5 -1.25
            1.5 -2.5
            3.5 -0.75
            1.5 3.5
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.75 1.5
            0.5 3
    run: |
      BSTART.TMATMUL E3M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            4.375 12.75
            -1.1875 4.125
            -1.5 -4.5
            1.375 -5.25
            5.75 3
            4.375 12.75
            -1.1875 4.125
            -1.5 -4.5
            1.375 -5.25
            5.75 3
            4.375 12.75
            -1.1875 4.125
            -1.5 -4.5
            1.375 -5.25
            5.75 3
            4.375 12.75
  - name: E3M2 by HiF8, 5 by 4 by 3
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -0.75 -0.75 0.5
            3 -0.5 3.5
            -1.5 1.5 -3.5
            1.25 -1.75 2.5
            -2 -3 1.75
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.5 -3.5 1.75 -3
            1.25 -0.75 -1.5 -3
            2.5 -0.5 3.5 1.25
    run: |
      BSTART.TMATMUL E3M2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            0.6875 2.9375 1.5625 5.125
            6.625 -11.875 18.25 -3.125
            -6.125 5.875 -17.125 -4.375
            3.4375 -4.3125 13.5625 4.625
            1.625 8.375 7.125 17.1875
  - name: E3M2 by E4M3, 1 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0.25 -4 -0.25 0.25]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.375 -3.25 -6.5 0.25
            0.375 3.75 -3.5 0xad
            -7.5 2.25 2.25 0.28125
            5 4 0.3125 1
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x416c8000 0xc1622000 0xc135e000 0xc1694000]}
  - name: E3M2 by E5M2, 2 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -5 1.75
            4 -6
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -3.5 -2
            -3.5 0.3125
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            9.5 18.75
            5.875 -8
  - name: E3M2 by E3M2, 2 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -0.75 7
            -5 -1.5
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            2 3.5
            6 -0.25
            -1 -0.25
            0.875 4
    run: |
      BSTART.TMATMUL E3M2
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            23 -6.25 -1 0x41dac000
            -15.25 -29.625 5.375 -10.375
  - name: E3M2 by E2M3, 1 by 1 by 16
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-1 0.875 5 0.25 -0.625 1.75 -0.4375 -1 0.875 5 0.25 -0.625 1.75 -0.4375 -1 0.875]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            4
            -2.5
            -0.625
            3.75
            0.625
            4
            -2.5
            -0.625
            3.75
            0.625
            4
            -2.5
            -0.625
            3.75
            0.625
            4
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [9.0625]}
  - name: E3M2 by E2M1X2, 1 by 2 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -1
            -0.25
            0.375
            -3.5
            0.75
            -1.75
            -4
            -1
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1.5 -6 -3 -0.5 1 1.5 -6 -3
            4 3 6 0.5 6 4 3 6
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [25.75 -24.75]}
  - name: E3M2 by E1M2X2, 1 by 2 by 19
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 24], layout: CUBE_M16, pe_mask: 0010, rows: [6 0.625 -0.4375 0.75 -6 0.3125 0.4375 6 0.625 -0.4375 0.75 -6 0.3125 0.4375 6 0.625 -0.4375 0.75 -6]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.75 1
            0.5 0.5
            0.75 -1.25
            0.25 -1.5
            -0.75 1.75
            0.75 1
            0.5 0.5
            0.75 -1.25
            0.25 -1.5
            -0.75 1.75
            0.75 1
            0.5 0.5
            0.75 -1.25
            0.25 -1.5
            -0.75 1.75
            0.75 1
            0.5 0.5
            0.75 -1.25
            0.25 -1.5
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0x40ea8000 0x400f0000]}
  - name: E2M3 by FP32, 5 by 2 by 3
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -1.75 0.75 3.5
            0.5 -2.5 -3.5
            -0.5 1.75 -3
            -2 -0.75 3
            -1.25 -1.5 -1.25
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.25 0.75
            1.5 -3.5
            -1.75 -0.5
    run: |
      BSTART.TMATMUL E2M3
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -7.1875 -5.6875
            3 10.875
            7.25 -5
            -8.875 -0.375
            -1.625 4.9375
  - name: E2M3 by TF32, 1 by 16 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E2M3, rows: [0.5 3], initialized: 1111, published: true}
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            3.5 0.5
            -1.75 -0.5
            2.5 2.5
            -1.25 -1.25
            -2 2
            3 0.75
            -1.5 3
            3.5 0.5
            -1.75 -0.5
            2.5 2.5
            -1.25 -1.25
            -2 2
            3 0.75
            -1.5 3
            3.5 0.5
            -1.75 -0.5
    run: |
      BSTART.TMATMUL E2M3
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [3.25 -2.375 8.75 -4.375 5 3.75 8.25 3.25 -2.375 8.75 -4.375 5 3.75 8.25 3.25 -2.375]}
  - name: E2M3 by HF32, 2 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            0.5 -3
            1.75 6
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -0.6335 0.4615
            0.6006 -1.985
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x3efb5c00 0xc04b1600
            0x40957000 0xc15b6000
  - name: E2M3 by FP16, 3 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -2.5 3.5 3 3 -1.25
            1.5 -1.5 1.25 -1.75 0.75
            -2 0.5 0.5 1.75 0.75
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2 3.5 -2 1.75 0.75
            -3.5 -0.5 -1.25 -1.5 -2.5
            -0.5 -3 -0.75 -1.25 2
            3 1.5 -2.5 -2.5 1.25
            -1.5 -1.75 -3.5 1.75 3
    run: |
      BSTART.TMATMUL E2M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            2.125 0xc14d0000 -4.75 0xc1b88000 -4.625
            -4.75 -1.6875 -0.3125 9 7.4375
            6.125 -7.4375 -4 -7.9375 2.6875
  - name: E2M3 by BF16, 16 by 1 by 1, B Shared
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -0.75
            3.5
            -2
            -0.5
            1.25
            -0.75
            3.5
            -2
            -0.5
            1.25
            -0.75
            3.5
            -2
            -0.5
            1.25
            -0.75
        S1: {dtype: BF16, rows: [1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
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
            -0.9375
            4.375
            -2.5
            -0.625
            1.5625
            -0.9375
            4.375
            -2.5
            -0.625
            1.5625
            -0.9375
            4.375
            -2.5
            -0.625
            1.5625
            -0.9375
  - name: E2M3 by HiF8, 2 by 8 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            1.5 -2.5
            -3 0.75
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            3.5 -2 -3.5 0.75 -1.75 -2 -1.75 3.5
            -3 1.25 0.5 1.25 -2.5 0.75 -0.5 -3
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            14.25 -6.75 -6.75 -2.625 4.875 -5.25 -1.125 14.25
            -11 5.9375 9.125 -0.9375 2.5 5.5625 4 -11
  - name: E2M3 by E4M3, 2 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            1.375 -2.5
            2.75 0.375
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.75 0.28125 0.40625 -0.625
            1.25 -3 0.625 6
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0xbeb00000 0xc0fba000 0x4011c000 0x417a4000
            7.34375 0xbfea0000 0xbf480000 3.8125
  - name: E2M3 by E5M2, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            0.25
            0.625
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            3 -0.5
            3 -3
            1.25 -1
            0.5 2.5
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0.4375 -1.125 -0.3125 1.6875]}
  - name: E2M3 by E3M2, 1 by 4 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E2M3, rows: [0.75], initialized: 1111, published: true}
        S2: {dtype: E3M2, rows: [1 -1.75 2.5 -6], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0.75 -1.3125 1.875 -4.5]}
  - name: E2M3 by E2M3, 3 by 4 by 2
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -0.75 0.5
            -1.5 2.5
            -1.75 -3.5
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 -2.5 -0.5 -3.5
            -1.25 -1.75 1.5 2
    run: |
      BSTART.TMATMUL E2M3
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            1.625 1 1.125 3.625
            1.375 -0.625 4.5 10.25
            9.625 10.5 -4.375 -0.875
  - name: E2M3 by E2M1X2, 1 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -0.875
            -0.5
            -0.375
            1
            2.5
            1.875
            -1.75
            -0.875
            -0.5
            -0.375
            1
            2.5
            1.875
            -1.75
            -0.875
            -0.5
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2 0.5 2 6 0.5 -2 0.5 2 6 0.5 -2 0.5 2 6 0.5 -2
            -3 3 -1 -6 3 -3 3 -1 -6 3 -3 3 -1 -6 3 -3
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [-8.5 6.875]}
  - name: E2M3 by E1M2X2, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            0.625
            -2.75
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.75 -0.25
            -1.75 0.5
            -1.75 0.25
            0.75 1.75
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [1.15625 0xc01e0000 0xbfe40000 0xc08b0000]}
  - name: E2M1X2 by FP32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-1.5 4 6]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0x40d91717 0x40c7139d
            0xbe99a09f 0x40423106
            0x404f5af4 0xc093d2a6
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x41010309 0xc1c74ad1]}
  - name: E2M1X2 by TF32, 16 by 1 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: E2M1X2, rows: [-1 -1 -4 2 3 -1 -1 -4 2 3 -1 -1 -4 2 3 -1], initialized: 1111, published: true}
        S2: {dtype: TF32, rows: [-1.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1.75
            1.75
            7
            -3.5
            -5.25
            1.75
            1.75
            7
            -3.5
            -5.25
            1.75
            1.75
            7
            -3.5
            -5.25
            1.75
  - name: E2M1X2 by HF32, 2 by 1 by 16, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            4 -1
            3 1
            2 0.5
            -3 -1
            6 -2
            -3 -1
            -1.5 -6
            4 -1
            3 1
            2 0.5
            -3 -1
            6 -2
            -3 -1
            -1.5 -6
            4 -1
            3 1
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -0.6028
            -0.2539
            1.4727
            3.261
            -2.432
            -0.6028
            -0.2539
            1.4727
            3.261
            -2.432
            -0.6028
            -0.2539
            1.4727
            3.261
            -2.432
            -0.6028
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HF32, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xc200a3c0
            0xc14b6200
  - name: E2M1X2 by FP16, 32 by 4 by 64, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1 -4 1 -0.5 2 -1 2
            -2 -2 -1.5 -1 4 1 -2
            -3 2 -4 -1.5 -1 -2 3
            -2 1 -3 -2 -0.5 -0.5 -2
            2 -1 1.5 -3 -1.5 4 2
        S2:
          dtype: FP16
          shape: [4, 64]
          valid: [4, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 1.75 2 2 3.5
            -1.25 -1.25 -0.5 2.5 -3
            1.5 -2.5 1.5 0.75 -1.25
            0.5 -3.5 3 1.75 -1.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
            0xc2de4000 58.125 11.5 7.5
            -127.5 54.75 -0.625 -9.125
            57.75 -37.625 -9.25 -10.25
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
            0xc2de4000 58.125 11.5 7.5
            -127.5 54.75 -0.625 -9.125
            57.75 -37.625 -9.25 -10.25
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
            0xc2de4000 58.125 11.5 7.5
            -127.5 54.75 -0.625 -9.125
            57.75 -37.625 -9.25 -10.25
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
            0xc2de4000 58.125 11.5 7.5
            -127.5 54.75 -0.625 -9.125
            57.75 -37.625 -9.25 -10.25
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
            0xc2de4000 58.125 11.5 7.5
            -127.5 54.75 -0.625 -9.125
            57.75 -37.625 -9.25 -10.25
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
            0xc2de4000 58.125 11.5 7.5
            -127.5 54.75 -0.625 -9.125
            57.75 -37.625 -9.25 -10.25
            -13.875 8.625 -7.5 -10.25
            -48 8.875 -12 -24.25
  - name: E2M1X2 by BF16, 8 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            1 4
            -1.5 -1
            -3 -2
            2 -2
            2 0.5
            1 4
            -1.5 -1
            -3 -2
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -3 2.5
            -0.5 -1.75
            -1.5 -1.25
            2 3.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            7 -7.5 -6.5 16
            2 2.5 3.5 -6.5
            4 5 7 -13
            -11 2.5 -0.5 -3
            -4.75 -1.875 -3.625 5.75
            7 -7.5 -6.5 16
            2 2.5 3.5 -6.5
            4 5 7 -13
  - name: E2M1X2 by HiF8, 5 by 3 by 67
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 80]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [5, 67]
          repeat: true
          rows: |
            1.5 -1 -2 -2 -3 -0.5 0.5
            -2 -0.5 -2 4 -4 -2 3
            -2 2 -3 -1 -1 -2 -1.5
            2 1 3 -1 2 1 1
            -0.5 -2 -1.5 -4 2 -1 -1.5
        M#1:
          dtype: HiF8
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
            3.5 3 1.25
            0.75 3.5 -1.5
            -2 -1.5 -0.5
            -2 2.5 -1.75
            -1.75 -3 2.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            31.375 -47 3.25
            32 -8 3.5
            27.5 -68.75 -2.5
            -32.75 73 -0.5
            16.25 -81.25 -4.75
  - name: E2M1X2 by E4M3, 1 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-4 -2]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.34375 -3
            2 6.5
            -0.4375 -0.5
            -1.75 -1.375
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [4.625 -21 2.75 9.75]}
  - name: E2M1X2 by E5M2, 1 by 4 by 128, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 128], layout: CUBE_M16, pe_mask: 1100, rows: [-2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1 -1 4 0.5 -4 1.5 -2 1]}
        S1:
          dtype: E5M2
          shape: [4, 128]
          valid: [4, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 1 -1.25 3.5 6
            0.4375 -0.3125 2.5 5 -3
            1.75 3 3 -5 0.25
            -1.25 5 0.625 0.25 -0.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-10.25 0x4246e000 -41.75 3.125]}
  - name: E2M1X2 by E3M2, 1 by 16 by 4, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1.5
            2
            2
            -1
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -0.75 -3.5 -0.75 1.75
            -3 -3.5 1.25 -3.5
            -1.5 -2.5 -0.5 -0.75
            1.5 -3 -0.5 -1.75
            -3 -2 -1.25 -3
            -0.5 -2 -1.5 -1.25
            -1.25 -1.75 2.5 -2.5
            -0.75 -3.5 -0.75 1.75
            -3 -3.5 1.25 -3.5
            -1.5 -2.5 -0.5 -0.75
            1.5 -3 -0.5 -1.75
            -3 -2 -1.25 -3
            -0.5 -2 -1.5 -1.25
            -1.25 -1.75 2.5 -2.5
            -0.75 -3.5 -0.75 1.75
            -3 -3.5 1.25 -3.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E3M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-11.375 -5.5 -7.5 -3 -8 -6.5 2.125 -11.375 -5.5 -7.5 -3 -8 -6.5 2.125 -11.375 -5.5]}
  - name: E2M1X2 by E2M3, 1 by 2 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [-6]}
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -1.375
            -1.875
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [8.25 11.25]}
  - name: E2M1X2 by E2M1X2, 1 by 8 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            3
            1.5
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1.5 1.5
            -1 -2
            -1 -6
            -2 -4
            3 0.5
            -1 1
            -1 1.5
            1.5 1.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [6.75 -6 -12 -12 9.75 -1.5 -0.75 6.75]}
  - name: E2M1X2 by E1M2X2, 1 by 4 by 8, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-1 4 1 -2 -6 -3 -3 -1]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.25 0.25 -1 1.25 0.5 -1.25 0.25 -1
            1.25 0.75 -1.25 1.25 -1.5 1.25 0.75 -1.25
            1.25 -1.25 0.5 -1.75 1.25 1.25 -1.25 0.5
            1.5 -0.25 1.25 1.75 1.25 1.5 -0.25 1.25
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [-0.25 2.25 -10.25 -17.25]}
  - name: E1M2X2 by FP32, 1 by 4 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, rows: [1 -0.75]}
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x40c3e90f 0xc0b7bb9e 0x4027d959 0xbf436a70
            0x3f3982b6 0xc04ebbbb 0x3fa3d173 0x3f0005a0
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0x40b284ce 0xc0546a70 0x3fd4d59c 0xbf91b754]}
  - name: E1M2X2 by TF32, 2 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.25 -1.75
            -1.5 -1.75
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -0.429 -3.535
            0.9365 0.495
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x40c28980 0xbf21e000
            0x40da8f00 0xc0115c00
  - name: E1M2X2 by HF32, 1 by 2 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.25
            -0.75
            -1.5
            -1.75
            -1.25
            1
            0.25
            -1.25
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            6.092 -1.653 -2.158 -7.855 0.5398 6.092 -1.653 -2.158
            0.897 1.057 0x40ea8000 -1.2427 -0.934 0.897 1.057 0x40ea8000
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x41927ca0 0xc18c80c0]}
  - name: E1M2X2 by FP16, 3 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            1 0.25 -1.75 -1.5 0.75 1.75 -0.5 1 0.25
            -1.75 0.75 0.5 -1 1.5 -0.25 -1.25 -1.75 0.75
            -1.25 -1.5 1.75 -1.5 -0.5 -0.75 -0.25 -1.25 -1.5
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.3674 -7.6875
            -0.477 1.965
            -1.318 -1.539
            3.15 -0.4954
            1.574 -1.474
            0.3674 -7.6875
            -0.477 1.965
            -1.318 -1.539
            3.15 -0.4954
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xbf238c00 0xc1a7b560
            0x402e6c00 0x4163ad40
            0xc12cc280 0x41563d00
  - name: E1M2X2 by BF16, 5 by 3 by 5
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -1.75 0.5 0.5 -0.75 -1.75
            -1.5 -1.5 1.75 1.5 0.75
            -1.75 -0.75 -1.75 1.75 1.75
            1.75 1.75 -1.75 1.25 1.75
            -1.75 -1.75 1.25 -1.75 0.5
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -2.5 -1.25 1.75
            -0.75 2 -1.25
            2 1.5 -0.75
            -2.5 3 -3.5
            -3.5 1.5 3
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            13 -0.9375 -6.6875
            2 7.125 -5.0625
            -9.0625 5.9375 -1.6875
            0xc1938000 5.0625 3.0625
            10.8125 -3.9375 5.8125
  - name: E1M2X2 by HiF8, 16 by 1 by 128, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 0.75 -1.25 0.5 1.5
            -1.75 1.75 1.75 0.75 1.75
            1.75 -0.75 1.25 -1.5 -1.75
            -0.5 1.75 1.75 -1.75 1.75
            1.75 -1.75 0.5 1.75 1.75
            -1.75 1.5 -0.75 1.75 1.25
            -0.5 1.75 1.75 -1.75 1.25
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
            1.5
            -3.5
            0.75
            3
            1.75
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -2.9375
            78.25
            81.25
            0xc1670000
            105.875
            -2.9375
            78.25
            81.25
            0xc1670000
            105.875
            -2.9375
            78.25
            81.25
            0xc1670000
            105.875
            -2.9375
  - name: E1M2X2 by E4M3, 1 by 2 by 32, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1
            1.25
            1
            1.5
            1
            0.25
            -0.25
            -1
            1.25
            1
            1.5
            1
            0.25
            -0.25
            -1
            1.25
            1
            1.5
            1
            0.25
            -0.25
            -1
            1.25
            1
            1.5
            1
            0.25
            -0.25
            -1
            1.25
            1
            1.5
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            4 -0.375
            -1.375 0xab
            0.5 -0.4375
            1.625 1.375
            1.875 -2.5
            4 -0.375
            -1.375 0xab
            0.5 -0.4375
            1.625 1.375
            1.875 -2.5
            4 -0.375
            -1.375 0xab
            0.5 -0.4375
            1.625 1.375
            1.875 -2.5
            4 -0.375
            -1.375 0xab
            0.5 -0.4375
            1.625 1.375
            1.875 -2.5
            4 -0.375
            -1.375 0xab
            0.5 -0.4375
            1.625 1.375
            1.875 -2.5
            4 -0.375
            -1.375 0xab
            0.5 -0.4375
            1.625 1.375
            1.875 -2.5
            4 -0.375
            -1.375 0xab
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x41c34000 0xc1116000]}
  - name: E1M2X2 by E5M2, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.5
            0.75
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.25 -0.625
            -2.5 -7
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf180000 -4]}
  - name: E1M2X2 by E3M2, 1 by 1 by 1, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [1.75], initialized: 1111, published: true}
        S2: {dtype: E3M2, rows: [2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E3M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [4.375]}
  - name: E1M2X2 by E2M3, 1 by 16 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [-1.5 -1.75], initialized: 1111, published: true}
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            2 -0.5
            -3 -1.75
            1.75 1.25
            -2.5 1.5
            -3.5 -0.75
            -1.5 -3
            0.5 -0.75
            2 -0.5
            -3 -1.75
            1.75 1.25
            -2.5 1.5
            -3.5 -0.75
            -1.5 -3
            0.5 -0.75
            2 -0.5
            -3 -1.75
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-2.125 7.5625 -4.8125 1.125 6.5625 7.5 0.5625 -2.125 7.5625 -4.8125 1.125 6.5625 7.5 0.5625 -2.125 7.5625]}
  - name: E1M2X2 by E2M1X2, 5 by 1 by 1
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            0.5
            -1.5
            -0.25
            1.75
            1.5
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-1]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            -0.5
            1.5
            0.25
            -1.75
            -1.5
  - name: E1M2X2 by E1M2X2, 8 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [-0.5 -1.5 0.75 1.5 -1.5 -0.5 -1.5 0.75], initialized: 1111, published: true}
        S2: {dtype: E1M2X2, rows: [-0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E1M2X2
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0.25
            0.75
            -0.375
            -0.75
            0.75
            0.25
            0.75
            -0.375
  - name: S16 by S16, 1 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: S16, rows: [-24737], initialized: 1111, published: true}
        S2:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -15959
            22621
    run: |
      BSTART.TMATMUL S16
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x1787d4b7 0xdea58d83]}
  - name: S16 by S8, 5 by 3 by 9
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 10]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -32 -23 4 -6 20 53 31 -32 -23
            3 47 18 -22 -37 16 33 3 47
            -36 38 -35 59 9 13 39 -36 38
            55 5 -28 -40 -58 49 15 55 5
            7 -26 -45 19 21 -41 -34 7 -26
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            11 6 4
            3 13 -16
            -56 -5 10
            -35 47 48
            -24 19 -2
            11 6 4
            3 13 -16
            -56 -5 10
            -35 47 48
    run: |
      BSTART.TMATMUL S16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            2358 -613 -1756
            -714 1521 280
            343 5948 2604
            2309 -1998 -1198
            1315 -724 66
  - name: S16 by S4X2, 1 by 2 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [19981]}
        S1:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -5
            -6
    run: |
      BSTART.TMATMUL S16
      B.DATR S4X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-99905 -119886]}
  - name: S8 by S16, 1 by 1 by 37
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 40], layout: CUBE_M16, rows: [-61 -3 52 -8 -104 11 126 -61 -3 52 -8 -104 11 126 -61 -3 52 -8 -104 11 126 -61 -3 52 -8 -104 11 126 -61 -3 52 -8 -104 11 126 -61 -3]}
        M#1:
          dtype: S16
          shape: [40, 8]
          layout: CUBE_N8
          rows: |
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
            -22339
            -16384
            3149
            28335
            23753
    run: |
      BSTART.TMATMUL S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0xffe7d08c]}
  - name: S8 by S8, 2 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -18 123
            -71 118
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            34 28
            -96 9
            63 -37
            -98 -1
    run: |
      BSTART.TMATMUL S8
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            2832 2835 -5685 1641
            890 7878 -8839 6840
  - name: S8 by S4X2, 32 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: S8, rows: [29 28 25 -7 16 29 28 25 -7 16 29 28 25 -7 16 29 28 25 -7 16 29 28 25 -7 16 29 28 25 -7 16 29 28], initialized: 1111, published: true}
        S2: {dtype: S4X2, rows: [-3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL S8
      B.DATR S4X2, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -87
            -84
            -75
            21
            -48
            -87
            -84
            -75
            21
            -48
            -87
            -84
            -75
            21
            -48
            -87
            -84
            -75
            21
            -48
            -87
            -84
            -75
            21
            -48
            -87
            -84
            -75
            21
            -48
            -87
            -84
  - name: S4X2 by S16, 1 by 8 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [-5 -1]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            6605 -2979 12913 27522 24885 23623 -6836 6605
            -13415 -29062 -23711 -11315 -32610 4379 -953 -13415
    run: |
      BSTART.TMATMUL S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [-19610 43957 -40854 -126295 -91815 -122494 35133 -19610]}
  - name: S4X2 by S8, 8 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -2 -5
            6 -3
            -3 4
            5 6
            -4 2
            -2 -5
            6 -3
            -3 4
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -49 -54
            -32 56
    run: |
      BSTART.TMATMUL S4X2
      B.DATR S8, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            368 -216
            -132 -360
            -69 320
            -569 176
            88 240
            368 -216
            -132 -360
            -69 320
  - name: S4X2 by S4X2, 16 by 16 by 128, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: S4X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -2 -4 6 -2
            -6 3 -6 5 4
            -4 2 -5 4 2
            4 -3 4 3 -5
            -2 5 4 -3 -6
            -6 -6 -5 -3 5
            -6 -3 2 5 -3
        S2:
          dtype: S4X2
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3 -2 5 -2 5
            -3 5 5 5 6
            5 4 -6 -3 2
            -2 -4 2 -3 4
            6 6 -2 -6 -4
            5 3 -3 -6 6
            4 -4 2 -3 -4
    run: |
      BSTART.TMATMUL S4X2
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0100
          valid: [16, 16]
          repeat: true
          rows: |
            -174 -1176 -162 220 -48 -348 336
            -52 -184 -31 16 -32 -100 -18
            -183 -678 -77 60 -60 -258 146
            146 1104 138 -237 92 305 -275
            3 -328 -51 101 20 -53 133
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [61409 49536]}
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            51461 39914
            6213 57803
    run: |
      BSTART.TMATMUL U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xceb47fe5 0x3cc36f2a]}
  - name: U16 by U8, 5 by 9 by 3
    given:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            31 24 34
            19 8 13
            53 22 4
            27 7 5
            38 32 3
        M#1:
          dtype: U8
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            9 52 53 36 58 26 14 9 52
            24 21 10 11 16 38 29 24 21
            12 23 5 15 2 48 47 12 23
    run: |
      BSTART.TMATMUL U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1263 2898 2053 1890 2250 3350 2728 1263 2898
            519 1455 1152 967 1256 1422 1109 519 1455
            1053 3310 3049 2210 3434 2406 1568 1053 3310
            471 1666 1526 1124 1688 1208 816 471 1666
            1146 2717 2349 1765 2722 2348 1601 1146 2717
  - name: U16 by U4X2, 1 by 2 by 1, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: U16, rows: [44485], initialized: 1111, published: true}
        S2:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            4
            5
    run: |
      BSTART.TMATMUL U16
      B.DATR U4X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [177940 222425]}
  - name: U8 by U16, 2 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            202 30
            166 232
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            37861 11809
            24133 45773
            18015 62322
            36372 3468
    run: |
      BSTART.TMATMUL U8
      B.DATR U16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            8002192 6248056 5508690 7451184
            9024614 0x00df2a86 0x010a40ea 6842328
  - name: U8 by U8, 1 by 5 by 1
    given:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [135]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0100, rows: [224 17 120 175 6]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0100, rows: [30240 2295 16200 23625 810]}
  - name: U8 by U4X2, 9 by 1 by 3
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            25 9 56
            33 57 32
            13 4 20
            27 40 11
            58 10 52
            25 9 56
            33 57 32
            13 4 20
            27 40 11
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            10
            12
            9
    run: |
      BSTART.TMATMUL U8
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            862
            1302
            358
            849
            1168
            862
            1302
            358
            849
  - name: U4X2 by U16, 3 by 2 by 2
    given:
      tiles:
        U#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            5 9
            5 11
            6 6
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            54751 17507
            43438 62480
    run: |
      BSTART.TMATMUL U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            664697 649855
            751573 774815
            589134 479922
  - name: U4X2 by U8, 1 by 16 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: U4X2, rows: [7 12], initialized: 1111, published: true}
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            44 3 8 4 2 31 6 44 3 8 4 2 31 6 44 3
            46 39 29 50 33 37 48 46 39 29 50 33 37 48 46 39
    run: |
      BSTART.TMATMUL U4X2
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 16], layout: CUBE_M16, rows: [860 489 404 628 410 661 618 860 489 404 628 410 661 618 860 489]}
  - name: U4X2 by U4X2, 2 by 2 by 1, B Shared
    given:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            8
            6
        S1: {dtype: U4X2, rows: [1 14], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            8 112
            6 84
