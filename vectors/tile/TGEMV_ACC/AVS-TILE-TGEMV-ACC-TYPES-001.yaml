id: AVS-TILE-TGEMV-ACC-TYPES-001
summary: "TGEMV_ACC: the types that it takes and refuses"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 3]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbeedb351 0xbee7c780]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.983 -1.291
            1.81 -0.286
    run: |
      BSTART.TGEMV.ACC FP32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3fd18de7 0x406ea46b]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -1.25]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [1.866 0.2678]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.282 -6.457
            0.845 4.635
    run: |
      BSTART.TGEMV.ACC TF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x401f1117 0xc140f136]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 1.25]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [1.3384 0.3416]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4.277 0.4707
            -2.238 1.887
    run: |
      BSTART.TGEMV.ACC HF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x404d742c 0x40218fa8]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.4006 5.13]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.28 -0.318
            0xc026 0.47
    run: |
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc14aa3d4 0xbf9b4f2c]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 -3.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0x405b -0.408]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.5 0.625
            -0.5 0.375
    run: |
      BSTART.TGEMV.ACC BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbe838000 0xbfc1d800]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 -1.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.625 -4.5]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.46875 5.5
            1.625 0.8125
    run: |
      BSTART.TGEMV.ACC HiF8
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc091a000 3.78125]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 -2.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-4.5 -5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -5 -1.75
            0.875 -0.625
    run: |
      BSTART.TGEMV.ACC E4M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [20.125 8.5]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 2]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [6 -0.625]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.875 -1
            -3.5 2.5
    run: |
      BSTART.TGEMV.ACC E5M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8.6875 -5.5625]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -3.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [1.75 -0.75]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -0.375
            2.75 1.5
    run: |
      BSTART.TGEMV.ACC E3M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1230000 0xc0a90000]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 1.25]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2 0.875]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 -0.5
            -2 0.5
    run: |
      BSTART.TGEMV.ACC E2M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.25 0.6875]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 2]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 1]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -0.5 1.75
            -1.5 -1
    run: |
      BSTART.TGEMV.ACC E2M1X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 4.5]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -3.5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -1]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0xc022c7cf 0xbe8a05e3
            0xbeb2bd2e 0xc0493fbb
    run: |
      BSTART.TGEMV.ACC E1M2X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e9c7eb6 0xbf200404]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [16 54]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-18191 15272]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            27 -25
            -67 -90
    run: |
      BSTART.TGEMV.ACC S16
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0xffe8e483 -919651]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [12 39]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [59 -118]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 2
            -1 -2
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [366 393]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [47 22]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 -1]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            247 -27277
            32154 4094
    run: |
      BSTART.TGEMV.ACC S4X2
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-30872 -140457]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [36 48]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [57727 59038]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            197 195
            150 44
    run: |
      BSTART.TGEMV.ACC U16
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x0134a773 0x00d36715]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [40 43]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [249 47]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            8 10
            6 15
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2314 3238]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44 42]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [1 11]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            59955 31104
            10982 7858
    run: |
      BSTART.TGEMV.ACC U4X2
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [180801 117584]}
- rule: TGEMV_ACC takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [3.5]}
    run: |
      BSTART.TGEMV.ACC E8M0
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    run: |
      BSTART.TGEMV.ACC FP32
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [25]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [45]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [38]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [54]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [50]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TGEMV.ACC U16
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [7]}
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
