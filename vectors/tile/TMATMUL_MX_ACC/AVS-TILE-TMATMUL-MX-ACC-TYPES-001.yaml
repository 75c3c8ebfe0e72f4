id: AVS-TILE-TMATMUL-MX-ACC-TYPES-001
summary: "TMATMUL_MX_ACC: the types that it takes and refuses"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    N#1: {dtype: E8M0, rows: [1]}
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 1.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-5.27 -1.974]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.816 0xbeac
            0xc081 0xbeac
    run: |
      BSTART.TMATMULMX.ACC FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x413021f0 0x4085dd30]}
  - name: BF16 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.25]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 2.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.56 -6.1875]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.46875 -2
            -3.5 -4.5
    run: |
      BSTART.TMATMULMX.ACC BF16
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x43301840 0x4112e800]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 -6
            0.875 0.375
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 0.75]}
        U#2: {dtype: E8M0, rows: [4 1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.46875 -1.375]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.03125 0xbda80000]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 3
            2 -6
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -1.75]}
        U#2: {dtype: E8M0, rows: [2 0.25]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.25 -0.375]}
    run: |
      BSTART.TMATMULMX.ACC E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.25 -0.25]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.25 0.5
            0.25 0.25
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -1.5]}
        U#2: {dtype: E8M0, rows: [0.5 2]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [6 -1.5]}
        N#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbef00000 1.125]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.3923 0xc150
            0xc4f4 0.29
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 0.75]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 -1.25]}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x409c1880 0xc0885a00]}
- rule: TMATMUL_MX_ACC takes no other type, and no pair of two classes
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E8M0
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E8M0, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
