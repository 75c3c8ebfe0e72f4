id: AVS-TILE-TMATMUL-MX-BIAS-TYPES-001
summary: "TMATMUL_MX_BIAS: the types that it takes and refuses"
instruction: TMATMUL_MX_BIAS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.829 -0.3003]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [5.4375 -0.496, 6.6875 0xbfb2]}
        N#1: {dtype: FP32, shape: [16, 2], rows: [2 -3]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc11f4360 0xbfd66660]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: BF16 by E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [2 3.5]}
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.275 0xc03d]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-4.5 -1.625, -1.75 0xab]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [1 2]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40bdb800 0x40945400]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [1 4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.625 -7.5]}
        U#2: {dtype: FP32, shape: [16, 2], rows: [1.75 0.75]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-0.3125 3, 0.3125 0.25]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0550000 0.75]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [8 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-2.5 3.5]}
        U#2: {dtype: FP32, shape: [16, 2], rows: [-1.5 2]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1.5 1.5, -4 2]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-72.5 3.625]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [0.5 0.25]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 -3]}
        U#2: {dtype: FP32, shape: [16, 2], rows: [-3.5 -0.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.25 -0.75, 0.75 -1.75]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.25 2.875]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [-0.5 1.75]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -0.75]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.548 -0.791, 0.62 -3.955]}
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
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf30f000 0x40a39400]}
- rule: TMATMUL_MX_BIAS takes no other type, and no pair of two classes
  run: |
    BSTART.TMATMULMX.BIAS U16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: U16 on the left
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [25]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [48]}
        N#1: {dtype: U32, shape: [32, 1], rows: [2]}
  - name: U16 on the right
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [37]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [38]}
        N#1: {dtype: U32, shape: [32, 1], rows: [21]}
