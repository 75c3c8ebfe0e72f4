id: AVS-TILE-TMATMUL-MX-BIAS-TYPES-001
summary: "TMATMUL_MX_BIAS: the types that it takes and refuses"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.829 -0.3003]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.37 0.504
            0.613 0.441
        N#1: {dtype: FP32, rows: [3.5 -1.25]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x407f6d10 0xc01378c8]}
  - name: BF16 by E4M3
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75 -3]}
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0x4071 0x405d]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            7.5 0.75
            0.375 0xa9
        N#1: {dtype: E8M0, rows: [0.5 0.25]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41784c00 0xc0225a00]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 2]}
        U#2: {dtype: FP32, rows: [-3.5 0.75]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -7
            5 -1.25
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf5c0000 3.5]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 8]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [5 -0.25]}
        U#2: {dtype: FP32, rows: [0.75 2.5]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 3
            6 -6
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.875 134.5]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 0.25]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 4]}
        U#2: {dtype: FP32, rows: [-3 0.75]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.75
            0.5 1.5
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [85 8.25]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 2.5]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 1]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.06 -1.539
            0.28 1.82
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x408ec400 0x4012c000]}
- rule: TMATMUL_MX_BIAS takes no other type, and no pair of two classes
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP32 on the left
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5]}
        N#1: {dtype: FP32, rows: [-3]}
    run: |
      BSTART.TMATMULMX.BIAS FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: FP32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-2.5]}
        N#1: {dtype: FP32, rows: [0.5]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
