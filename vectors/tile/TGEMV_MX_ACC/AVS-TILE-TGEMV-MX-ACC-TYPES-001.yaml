id: AVS-TILE-TGEMV-MX-ACC-TYPES-001
summary: "TGEMV_MX_ACC: the types that it takes and refuses"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    N#1: {dtype: E8M0, rows: [0.25]}
run: |
  BSTART.TGEMVMX.ACC S4X2
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-7.81 -0.78]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.613 -6.625
            0x3f5c 0.418
    run: |
      BSTART.TGEMVMX.ACC FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc07d6020 0x42419fc0]}
  - name: BF16 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 2]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 1.25]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.338 0.48]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.3125 4.5
            0.75 -4
    run: |
      BSTART.TGEMVMX.ACC BF16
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc01bec80 0xc0b45000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1 -0.75
            -7 -0.3125
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 1.5]}
        U#2: {dtype: E8M0, rows: [8 1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.75 -2.5]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [233 -1.0625]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            6 -1.5
            1.5 0.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 3]}
        U#2: {dtype: E8M0, rows: [1 8]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.625 11]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.5 -0.25
            1 0.25
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 1.5]}
        U#2: {dtype: E8M0, rows: [0.25 0.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 -3]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf780000 1.4375]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            6.94 -2.646
            0xb8b0 0.7744
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75 0.75]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.25 -1.25]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40177c00 0x3eaf6800]}
- rule: TGEMV_MX_ACC takes no other type, and no pair of two classes
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S4X2 on the left
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [3]}
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [39]}
        U#2: {dtype: E8M0, rows: [0.5]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6]}
        N#1: {dtype: E8M0, rows: [0.5]}
  - name: S4X2 on the right
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [6]}
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [20]}
        U#2: {dtype: E8M0, rows: [2]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [4]}
