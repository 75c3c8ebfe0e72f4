id: AVS-TILE-TMATMUL-ACC-TYPES-001
summary: "TMATMUL_ACC: the types that it takes and refuses"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 1.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e854299 0x3f492191]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.752 -1.971
            0.3625 0.562
    run: |
      BSTART.TMATMUL.ACC FP32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc01fede8 0x3fb6dd6f]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 3.5]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-4.27 1.713]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            4.834 -6.959
            3.201 -0.6602
    run: |
      BSTART.TMATMUL.ACC TF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc17e7d4c 0x420052c4]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 3]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [1.9927 0.5713]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.348 0.3926
            0.4292 -1.527
    run: |
      BSTART.TMATMUL.ACC HF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3fd81f1d 0x403a38f4]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 -3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.51 -2.924]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0xc0d3 -1.24
            0xbfa6 0.496
    run: |
      BSTART.TMATMUL.ACC FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc18ace30 0xc10cf6e8]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 -0.75]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-1.21 0x4061]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0xb1 1.5
            0xb1 -1.625
    run: |
      BSTART.TMATMUL.ACC BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40168400 0xc1047800]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -3]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.4375 3.75]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.9375 -1.25
            -1.5 -6.5
    run: |
      BSTART.TMATMUL.ACC HiF8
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0d92000 0xc1df6000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 -1.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.25 -3.75]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            4 -1.25
            2 -0.5
    run: |
      BSTART.TMATMUL.ACC E4M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.25 -3.6875]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 2.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.375 0.4375]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.875 0.75
            -4 -2.5
    run: |
      BSTART.TMATMUL.ACC E5M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf140000 1.6875]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 1.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [5 -1.5]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -0.875
            4 0.375
    run: |
      BSTART.TMATMUL.ACC E3M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-16.75 -3.4375]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 3.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [5.5 3.25]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -3 1.5
            1 4
    run: |
      BSTART.TMATMUL.ACC E2M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-11.25 24.75]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -1.75]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 1]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 0.25
            -1 0.75
    run: |
      BSTART.TMATMUL.ACC E2M1X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.5 -0.5]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 1.75]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 -1.5]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0xc0840dc3 0x40d5ca48
            0xc05822f6 0xc0c85a4b
    run: |
      BSTART.TMATMUL.ACC E1M2X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x414313fe 0x408ebd28]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [7 49]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-6161 -10295]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -9 -41
            125 -80
    run: |
      BSTART.TMATMUL.ACC S16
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0xffed35c5 1076250]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [57 53]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [64 -110]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 -6
            -2 -7
    run: |
      BSTART.TMATMUL.ACC S8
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [533 439]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [15 24]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 3]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -11745 2238
            -17999 -24181
    run: |
      BSTART.TMATMUL.ACC S4X2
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-89217 -65805]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [10 36]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [60525 8852]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            39 79
            172 172
    run: |
      BSTART.TMATMUL.ACC U16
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3883029 6304055]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [5 23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [115 101]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            9 9
            5 4
    run: |
      BSTART.TMATMUL.ACC U8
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1545 1462]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [41 14]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [13 9]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            37523 37667
            3848 4780
    run: |
      BSTART.TMATMUL.ACC U4X2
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [522472 532705]}
- rule: TMATMUL_ACC takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: U32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [41]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [53]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [37]}
    run: |
      BSTART.TMATMUL.ACC U32
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [12]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [18]}
        N#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [25]}
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U32, Zero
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [35]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [37]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [26]}
    run: |
      BSTART.TMATMUL.ACC S8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [17]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [15]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMUL.ACC U16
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [47]}
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
