id: AVS-TILE-TMATMUL-BIAS-TYPES-001
summary: "TMATMUL_BIAS: the types that it takes and refuses"
instruction: TMATMUL_BIAS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfd0ba3a 0xbf8ac77e]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [5.8 -0.938, -3.697 -0.669]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-0.75 1.25]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0c66b6b 0x40604f51]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-3.533 3.8125]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-0.7588 -0.3608, 6.916 0x3f060000]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [1.25 0.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41f262d9 0x4071504c]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.2886 0.9248]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.102 -0.429, -3.83 0.423]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [0.5 1.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc01be128 0x3fe23d4b]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.3 5.74]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0xbfe6 -0.8, 0xc0c7 0.271]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-1.5 -1.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc216e577 0xbedd6620]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.457 0x3eac]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.875 -2.25, 0.25 -0.3125]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [0.5 -1.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e3c8000 0xbf13a000]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.875 -3.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.875 0.34375, 0xaf 3.5]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-1.25 3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfaf0000 0xc0f26000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [4.5 6.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-6 3, 3 -0.875]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-2 -0.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-9.5 7.0625]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.375 0.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [3 1.5, 0.5 4]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [3.5 -0.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.875 1.8125]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.3125 -0.375]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [3.75 4, 2.75 -1.625]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [2 -0.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40090000 0x3fae0000]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-1 -4]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1 4, 3 1]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-1.5 -1.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-14.5 -9.75]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [6 -1.5]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.5 -0.5, 0.25 0.25]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-3 -3.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-12.375 -6.875]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 -1]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xbfde67b6 0x4002c92d, 0x3ef20a4c 0x3ffd7fa9]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [-2 1.25]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e08c7e0 0xc072ed98]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-25741 32301]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [19 -101, 83 72]}
        N#1: {dtype: S32, shape: [16, 2], rows: [50 27]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [2191954 4925540]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-74 -16]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [-3 -2, -4 -4]}
        N#1: {dtype: S32, shape: [16, 2], rows: [39 54]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [325 266]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -8]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-11110 -23743, 30231 6096]}
        N#1: {dtype: S32, shape: [16, 2], rows: [6 34]}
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-252952 -72477]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [27616 63567]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [240 187, 70 128]}
        N#1: {dtype: U32, shape: [16, 2], rows: [25 57]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x00a907b3 0x00caf459]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [26 177]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [1 13, 6 3]}
        N#1: {dtype: U32, shape: [16, 2], rows: [4 53]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1092 922]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [10 14]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [49399 10897, 52105 21290]}
        N#1: {dtype: U32, shape: [16, 2], rows: [10 17]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1223470 407047]}
- rule: TMATMUL_BIAS takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [9]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [8]}
        N#1: {dtype: U32, shape: [32, 1], rows: [12]}
    run: |
      BSTART.TMATMUL.BIAS U32
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the right
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [57]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [2]}
        N#1: {dtype: U32, shape: [32, 1], rows: [14]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U32, Zero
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
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [45]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [8]}
        N#1: {dtype: S32, shape: [32, 1], rows: [52]}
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
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [55]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: U32, shape: [32, 1], rows: [2]}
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
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [42]}
        N#1: {dtype: FP32, shape: [32, 1], rows: [3.5]}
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
