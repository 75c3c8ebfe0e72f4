id: AVS-TILE-TGEMV-BIAS-TYPES-001
summary: "TGEMV_BIAS: the types that it takes and refuses"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc06b984d 0x3ed9b518]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.7295 -0.9756
            7.848 -1.09
        N#1: {dtype: FP32, rows: [3 -1.5]}
    run: |
      BSTART.TGEMV.BIAS FP32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbcf2f180 0x3fd05e92]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [0.4329 7.242]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            4.256 -1.8193
            0xc0d50000 -5.154
        N#1: {dtype: FP32, rows: [1.25 -1.75]}
    run: |
      BSTART.TGEMV.BIAS TF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc2347457 0xc21f76b0]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.8196 -4.152]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.915 -0.2905
            -2.033 -3.174
        N#1: {dtype: FP32, rows: [0.5 -3]}
    run: |
      BSTART.TGEMV.BIAS HF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41283181 0x411f0d2b]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.122 -0.4229]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0xc007 0x3f4a
            0xc0e5 0xc0ed
        N#1: {dtype: FP32, rows: [3 1.25]}
    run: |
      BSTART.TGEMV.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x406a2fc0 0x40a88c50]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [5.78125 7.4375]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.875 7.5
            -0.25 0.4375
        N#1: {dtype: FP32, rows: [-2 -1.75]}
    run: |
      BSTART.TGEMV.BIAS BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc10eb000 0x42337400]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-7.5 4]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -7 1.625
            1.75 0xaf
        N#1: {dtype: FP32, rows: [0.5 -2.5]}
    run: |
      BSTART.TGEMV.BIAS HiF8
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [60 0xc1848000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.75 0.40625]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 -1.5
            -1 -1.5
        N#1: {dtype: FP32, rows: [-1.5 3.5]}
    run: |
      BSTART.TGEMV.BIAS E4M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.84375 0xc02f0000]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-2 -1.75]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 5
            -1.5 -3
        N#1: {dtype: FP32, rows: [0.5 3]}
    run: |
      BSTART.TGEMV.BIAS E5M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.125 -1.75]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [7 -1.25]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            5.5 -7
            4 2
        N#1: {dtype: FP32, rows: [1.25 3]}
    run: |
      BSTART.TGEMV.BIAS E3M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [34.75 -48.5]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [6.5 -1.75]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -4 -6
            -3 -6
        N#1: {dtype: FP32, rows: [1.5 2]}
    run: |
      BSTART.TGEMV.BIAS E2M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-19.25 -26.5]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [4 -1.5]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -1.5
            1.5 -0.75
        N#1: {dtype: FP32, rows: [-2.5 -0.75]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-11.75 -5.625]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1 1.25]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0xc0a2252d 0xbfbdc3d5
            0xc038e867 0x4090efc6
        N#1: {dtype: FP32, rows: [-2 0.5]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc12adb37 0x4095bac2]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [3195 28499]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            35 -17
            103 43
        N#1: {dtype: S32, rows: [57 22]}
    run: |
      BSTART.TGEMV.BIAS S16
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [3047279 1171164]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [80 -43]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            7 6
            -4 4
        N#1: {dtype: S32, rows: [10 48]}
    run: |
      BSTART.TGEMV.BIAS S8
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [742 356]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-3 7]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -19871 11291
            1602 11905
        N#1: {dtype: S32, rows: [9 32]}
    run: |
      BSTART.TGEMV.BIAS S4X2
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [70836 49494]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [22189 19427]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            55 212
            61 60
        N#1: {dtype: U32, rows: [23 42]}
    run: |
      BSTART.TGEMV.BIAS U16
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2405465 5869730]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [143 206]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            11 12
            8 2
        N#1: {dtype: U32, rows: [36 48]}
    run: |
      BSTART.TGEMV.BIAS U8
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3257 2176]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8 14]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            8329 15070
            40508 26678
        N#1: {dtype: U32, rows: [11 35]}
    run: |
      BSTART.TGEMV.BIAS U4X2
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [633755 494087]}
- rule: TGEMV_BIAS takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [8]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-2]}
        N#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.TGEMV.BIAS E8M0
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.25]}
        N#1: {dtype: FP32, rows: [-2.5]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR E8M0, Zero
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
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [41]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [3]}
        N#1: {dtype: S32, rows: [35]}
    run: |
      BSTART.TGEMV.BIAS S8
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [21]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
        N#1: {dtype: U32, rows: [36]}
    run: |
      BSTART.TGEMV.BIAS U16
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
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
        N#1: {dtype: FP32, rows: [3]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
