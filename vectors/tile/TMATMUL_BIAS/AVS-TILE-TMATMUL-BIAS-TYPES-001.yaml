id: AVS-TILE-TMATMUL-BIAS-TYPES-001
summary: "TMATMUL_BIAS: the types that it takes and refuses"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    N#1: {dtype: FP32, rows: [-0.5 2]}
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfd0ba3b 0xbf8ac77e]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            7.355 -1.584
            -7.133 5.285
        N#1: {dtype: FP32, rows: [3 -1.75]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfa166e0 0xc09cb657]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-6.69 -0.517]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.4769 -6.318
            1.5986 -1.5576
        N#1: {dtype: FP32, rows: [-1.75 1.5]}
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f1d5c20 0x42325628]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [5.389 -2.36]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.278 0.451
            -0.4116 0.666
        N#1: {dtype: FP32, rows: [-1.5 3]}
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40cb8547 0x4076e75a]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.764 -4.535]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            6.21875 0xc032
            0xc0e5 7.25
        N#1: {dtype: FP32, rows: [-1.25 -2.5]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x420fd3cc 0xc2160554]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0x4021 0xc0db]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.3125 0.40625
            3 0.5
        N#1: {dtype: FP32, rows: [1.75 -1.5]}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc18ff600 0xc0799800]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [5.5 0xb1]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.75 -0.75
            0xad -0.8125
        N#1: {dtype: FP32, rows: [-1.25 2.5]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x415fd400 0xbfb2c000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.375 -1.875]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -0.75
            -3.5 -1.75
        N#1: {dtype: FP32, rows: [-1.75 0.75]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.46875 4.3125]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [7 7]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            7 -2
            -2.5 -0.75
        N#1: {dtype: FP32, rows: [-2 3]}
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [29.5 -16.25]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [3 -1.75]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.375 2.75
            2 0.5
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.125 9.375]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1 6]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 -0.5
            4 4
        N#1: {dtype: FP32, rows: [1.75 2.5]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [27.25 26]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 6]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.5 1.25
            1.5 -1.25
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [11.5 -8]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -1]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0xc04cb799 0x3ebb8769
            0x3f35c3c0 1.34465
        N#1: {dtype: FP32, rows: [1.5 -1.75]}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4018eadc 0xc051c736]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [19073 -4415]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            32 93
            42 -89
        N#1: {dtype: S32, rows: [56 14]}
    run: |
      BSTART.TMATMUL.BIAS S16
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [424962 2166738]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [21 -62]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            5 -2
            -7 7
        N#1: {dtype: S32, rows: [37 9]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [576 -467]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-4 7]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -5013 -2708
            12336 31254
        N#1: {dtype: S32, rows: [20 41]}
    run: |
      BSTART.TMATMUL.BIAS S4X2
      B.DATR S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [106424 229651]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [14951 9192]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            216 94
            173 173
        N#1: {dtype: U32, rows: [28 20]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [4819660 2995630]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [143 241]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            12 7
            3 13
        N#1: {dtype: U32, rows: [18 57]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2457 4191]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 8]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            22073 54499
            8807 43677
        N#1: {dtype: U32, rows: [28 11]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [114630 458425]}
- rule: TMATMUL_BIAS takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: S32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [22]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [55]}
        N#1: {dtype: S32, rows: [7]}
    run: |
      BSTART.TMATMUL.BIAS S32
      B.DATR S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [17]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [9]}
        N#1: {dtype: S32, rows: [55]}
    run: |
      BSTART.TMATMUL.BIAS S16
      B.DATR S32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [38]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [6]}
        N#1: {dtype: S32, rows: [24]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [54]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
        N#1: {dtype: U32, rows: [29]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [28]}
        N#1: {dtype: FP32, rows: [2]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
