id: AVS-TILE-TGEMV-ACC-TYPES-001
summary: "TGEMV_ACC: the types that it takes and refuses"
instruction: TGEMV_ACC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 -2.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbeedb350 0xbee7c780]}
        N#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-7.05 1.25, -0.84 -6.684]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x409cea1e 0xbd600dfc]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -2]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-7.527 1.157]}
        N#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [4.215 1.807, 6.678 -0.3018]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1d7fdcd 0xc17f3bbb]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 3.5]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [7.8 -0.5342]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0xc168 1.812, 6.043 0.4712]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1d08422 0x418b096a]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 -2]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.4395 0xbb70]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-6.0625 0xc0ad, 0xbfba 1.71]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0240c00 0xc0beed00]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75 -0.75]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -0.418]}
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-2.5 -0.8125, 0.34375 -1.25]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfc26400 0xbf9f2000]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -3.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-0.5625 -4.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.875 1.5, 1.125 1.125]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc111e000 0xc1168000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 0.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.75 1.5]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [7 0.3125, -5 -3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.75 0xc0868000]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 1.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.4375 -0.4375]}
        N#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [2.5 -0.875, -0.5 7]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.6875 0xbff90000]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 -3]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 -0.4375]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-3 -1.125, -7 5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.3125 0xc0720000]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 -2]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.75 0.625]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [4 4, -6 -6]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-14.25 -16.75]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -0.75]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -2]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.5 -1, 0.5 0.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 -1.25]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 1.5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.75 -1.25]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3ff99b9e 0x3e85f93b, 0xc0be23a1 0x40496ca4]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x403dbeb6 0xc028572a]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [10 41]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [22587 2056]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-12 123, 28 -82]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-213466 2609650]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [20 50]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-4 70]}
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [-3 2, -5 -7]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-318 -448]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [29 46]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-8 2]}
        N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-8371 -28698, 26004 13692]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [119005 257014]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [4 26]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [61322 62634]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [138 128, 124 82]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x00f7a2c0 0x00c6238e]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3 52]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [54 252]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [14 11, 8 9]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2775 2914]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57 37]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [10 8]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [41819 27572, 39511 59461]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [734335 751445]}
- rule: TGEMV_ACC takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [8]}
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.5]}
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
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [50]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [27]}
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
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [12]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [16]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.5]}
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [37]}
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
