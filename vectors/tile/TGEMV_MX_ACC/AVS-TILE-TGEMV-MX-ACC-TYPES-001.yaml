id: AVS-TILE-TGEMV-MX-ACC-TYPES-001
summary: "TGEMV_MX_ACC: the types that it takes and refuses"
instruction: TGEMV_MX_ACC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -2]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-7.805 -0.78]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0xc023 7.875, 0.393 -1.445]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4180924e 0xc27956eb]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: BF16 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [1 8]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 -2]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc026 1.375]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.34375 0.4375, 6.5 0xab]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40f17800 0xc16dc000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [6 -1.5, -2.5 -5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -1.75]}
        U#2: {dtype: E8M0, shape: [64, 2], rows: [1 8]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -0.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.0625 23.75]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1 -6, -6 3]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 -0.5]}
        U#2: {dtype: E8M0, shape: [64, 2], rows: [8 2]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1 -5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [925.5 -72.5]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1 -0.25, 0.25 -0.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -3]}
        U#2: {dtype: E8M0, shape: [64, 2], rows: [1 0.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 6]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.75 -4.6875]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.2808 1.893, -4.902 -7.477]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 1.75]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.25 1]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0b8d280 0xc04af400]}
- rule: TGEMV_MX_ACC takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 on the left
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
    run: |
      BSTART.TGEMVMX.ACC E2M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [8]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
