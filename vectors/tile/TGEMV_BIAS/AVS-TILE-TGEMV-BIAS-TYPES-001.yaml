id: AVS-TILE-TGEMV-BIAS-TYPES-001
summary: "TGEMV_BIAS: the types that it takes and refuses"
instruction: TGEMV_BIAS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc06b984d 0x3ed9b518]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [3.654 0.7817, 3.871 -0.832]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-2 -1.25]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc15ce5a3 0xc08f6872]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [5.29 0.3643]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [0.4122 -0.8835, 2.602 -1.4487]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-2 -3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f9060e8 0xc10b36a0]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [1.1304 1.751]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.092 6.15, 0.53125 5.758]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-1.75 3]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc08a11ca 0x41a04126]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.398 -2.404]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [1.49 -1.164, -2.9375 2.96875]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [0.75 -1.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40b73a80 0xc0e85100]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.637 -5.125]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.40625 -1.375, -0.25 -1.25]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [3 3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4080b900 0x412c8200]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.3125 -2.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5625 1.75, -0.75 -4]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [1.75 0.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x405cc000 0x4134c000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5625 0.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-3.5 1, -3 6]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [2 1.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfbc0000 5.0625]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3 2]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [4 0.5, 0.5 6]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [1.75 -0.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-9.25 9.75]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [7 2.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.375 -0.25, -2.75 2]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-2 -3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-18.5 -0.25]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 0.875]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-4 -4, -1 -1]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-2.5 0.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-9.375 -6.375]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-3 0.5]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.25 0.5, -0.5 -0.25]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [2 3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.5 1.875]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 1.25]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xbf744cdc 0x3eba6516, 0x3f961943 0xc09dab04]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [3.5 0.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4052ee2a 0xc098b2b7]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [12357 14737]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [101 2, -104 7]}
        N#1: {dtype: S32, shape: [16, 2], rows: [5 11]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-284586 127884]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-7 31]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [7 6, -8 -1]}
        N#1: {dtype: S32, shape: [16, 2], rows: [24 18]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-273 -55]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-8 -4]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-2529 13581, 4450 26539]}
        N#1: {dtype: S32, shape: [16, 2], rows: [49 2]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [2481 -214802]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [65377 57790]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [208 60, 109 62]}
        N#1: {dtype: U32, shape: [16, 2], rows: [12 50]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x012f9cc2 7505650]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [216 194]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [13 4, 3 11]}
        N#1: {dtype: U32, shape: [16, 2], rows: [31 30]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3421 3028]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [11 4]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [61687 2590, 61814 23779]}
        N#1: {dtype: U32, shape: [16, 2], rows: [33 49]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [925846 123655]}
- rule: TGEMV_BIAS takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [8]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [3]}
        N#1: {dtype: FP32, shape: [32, 1], rows: [0.5]}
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [1]}
        N#1: {dtype: FP32, shape: [32, 1], rows: [0.5]}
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
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [8]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [43]}
        N#1: {dtype: S32, shape: [32, 1], rows: [45]}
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
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [43]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
        N#1: {dtype: U32, shape: [32, 1], rows: [42]}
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
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [31]}
        N#1: {dtype: FP32, shape: [32, 1], rows: [3.5]}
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
