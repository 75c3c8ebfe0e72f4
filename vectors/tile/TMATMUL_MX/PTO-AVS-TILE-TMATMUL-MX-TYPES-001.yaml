id: PTO-AVS-TILE-TMATMUL-MX-TYPES-001
summary: "TMATMUL_MX: the types that it takes and refuses"
instruction: TMATMUL_MX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.7593 3.07]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-7.684 -7.176, -3.648 0x468c]}
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0abc58c 0x41cc6517]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.69 0.4067]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-7.3125 0x403d, 2.59375 -0.428]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40c334a0 0xc00d888c]}
  - name: FP16 by E4M3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.4304 1.905]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-4.5 -4, -3.25 0.28125]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [0.25 0.5]}
    run: |
      BSTART.TMATMULMX FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0021080 0xbf17c900]}
  - name: FP16 by E5M2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5337 -0.841]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [6 3, -0.25 -1.5]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [2 4]}
    run: |
      BSTART.TMATMULMX FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0bf7c00 0xbfae0000]}
  - name: FP16 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.545 2.943]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-2 3, 3 3]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [4 0.25]}
    run: |
      BSTART.TMATMULMX FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41f7b000 0x40277000]}
  - name: FP16 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-6.395 -0.5347]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1 -0.75, -1.75 -0.75]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [0.25 1]}
    run: |
      BSTART.TMATMULMX FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.83255 0x40a64d00]}
  - name: BF16 by FP16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.73 2.46875]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-4.24 0.9253, -2.963 6.527]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc16a1de0 0x418db216]}
  - name: BF16 by BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbf84 -0.824]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0xc027 0x4067, 7.625 0x3eb4]}
    run: |
      BSTART.TMATMULMX BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0660000 0xc08061c0]}
  - name: BF16 by E4M3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbf1e 0xc026]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0xaf -1.25, 2 -0.25]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [8 0.5]}
    run: |
      BSTART.TMATMULMX BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc21cbe00 0x3f35c000]}
  - name: BF16 by E5M2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.625 0xc02e]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [0.5 1.75, 0.4375 6]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [2 0.25]}
    run: |
      BSTART.TMATMULMX BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0404000 0xc08b4000]}
  - name: BF16 by E2M1X2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbfcc 0xc042]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1 -2, -1 3]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [1 0.5]}
    run: |
      BSTART.TMATMULMX BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.4375 0xc03d0000]}
  - name: BF16 by E1M2X2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-1.65 4.3125]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.25 1.5, -1.25 1.5]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [4 2]}
    run: |
      BSTART.TMATMULMX BF16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc19f5000 0x40ffc000]}
  - name: E4M3 by FP16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.375 -2]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.209 7.273, -2.814 -1.051]}
    run: |
      BSTART.TMATMULMX E4M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41a59e00 0xc0204000]}
  - name: E4M3 by BF16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.75 -0.3125]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0x4029 -5.625, 4.09375 -1.12]}
    run: |
      BSTART.TMATMULMX E4M3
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4089f800 0xc125f500]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: E4M3 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [1 4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.40625 7]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.9375 -5, 1.625 -0.75]}
    run: |
      BSTART.TMATMULMX E4M3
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x402fe800 0xc0e90000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [0.5 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.375 -0.25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-0.375 4, -0.75 -0.75]}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E5M2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3cc00000 1.6875]}
  - name: E4M3 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [0.5 8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.25 -1]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [4 3, -3 3]}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E2M1X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5 -102]}
  - name: E4M3 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [1 8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.25 0.4375]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [8]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.25 1.25, -0.25 -1.75]}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E1M2X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.375 -69]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: E5M2 by FP16
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3 3.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-4.586 -3.117, 0.998 0.942]}
    run: |
      BSTART.TMATMULMX E5M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x428a0200 0x424a5f00]}
  - name: E5M2 by BF16
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.25 0.3125]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-6.9375 -0.887, -1.79 0x402d]}
    run: |
      BSTART.TMATMULMX E5M2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf12c800 0x3e1f8000]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: E5M2 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [8 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2 1.25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.3125 5, -2.5 0.5625]}
    run: |
      BSTART.TMATMULMX E5M2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-240 85.625]}
  - name: E5M2 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [4 0.5]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.3125 -2]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [7 0.625, -2 7]}
    run: |
      BSTART.TMATMULMX E5M2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [29 0xc1e32000]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [1 0.25]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [6 3.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [3 -6, 1.5 -6]}
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E2M1X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.8125 -3.5625]}
  - name: E5M2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [1 0.25]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.4375 2.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.25 0.25, -0.25 -0.75]}
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E1M2X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbda00000 0xbee20000]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: E2M1X2 by FP16
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-3 -1]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.2664 -2.467, 0.6284 0.2827]}
    run: |
      BSTART.TMATMULMX E2M1X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3d2ec000 0x3fe3c400]}
  - name: E2M1X2 by BF16
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 0.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [4.53125 0x3ee8, 0xbfb2 -1.71]}
    run: |
      BSTART.TMATMULMX E2M1X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc13d8000 0xc08a8000]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: E2M1X2 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [0.25 1]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -3]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2.25 -0.6875, -5.5 5]}
    run: |
      BSTART.TMATMULMX E2M1X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5625 0xc17b0000]}
  - name: E2M1X2 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [0.5 8]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 4]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [8]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-1.75 0.375, -1.75 1.75]}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E5M2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-38.5 484]}
  - name: E2M1X2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [4 2]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 0.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-1 3, 6 0.5]}
    run: |
      BSTART.TMATMULMX E2M1X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [10 -5.75]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [2 8]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 0.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.25 1.25, -1 -1]}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E1M2X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.1875 2.75]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by FP16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -0.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.958 0.62, 3.254 0.4739]}
    run: |
      BSTART.TMATMULMX E1M2X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc106c800 0xc00c0800]}
  - name: E1M2X2 by BF16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.5 -0.5]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [8]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0.426 -0.605, -4 5.0625]}
    run: |
      BSTART.TMATMULMX E1M2X2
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x418da000 0xc1b56000]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: E1M2X2 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [8 2]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1 1.75]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2.25 -1, -5 -1]}
    run: |
      BSTART.TMATMULMX E1M2X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-26 -2.75]}
  - name: E1M2X2 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [2 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 0.25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-0.25 1.75, -2.5 1.25]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E5M2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -37]}
  - name: E1M2X2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [0.25 8]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 1]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [3 0.5, -1.5 -1.5]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E2M1X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e100000 -1.75]}
  - name: E1M2X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [8 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1 1.25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [8]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.5 0.5, 1.5 -0.25]}
    run: |
      BSTART.TMATMULMX E1M2X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [88 6]}
- rule: TMATMUL_MX takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: FP32 on the left
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
    run: |
      BSTART.TMATMULMX FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: FP32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [1.5]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 on the left
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.75]}
    run: |
      BSTART.TMATMULMX TF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [1.5]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 on the left
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3]}
    run: |
      BSTART.TMATMULMX HF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HiF8 on the left
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMULMX HiF8
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HiF8 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 on the left
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TMATMULMX E3M2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 on the left
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX E2M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TMATMULMX E8M0
      B.DATR FP16, Zero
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E8M0, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the left
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [49]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [12]}
    run: |
      BSTART.TMATMULMX S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the right
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [50]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [31]}
    run: |
      BSTART.TMATMULMX S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 on the left
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [40]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [26]}
    run: |
      BSTART.TMATMULMX S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 on the right
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [9]}
    run: |
      BSTART.TMATMULMX S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [34]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [42]}
    run: |
      BSTART.TMATMULMX S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [25]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [15]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [5]}
    run: |
      BSTART.TMATMULMX U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the right
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [18]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [28]}
    run: |
      BSTART.TMATMULMX U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 on the left
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [20]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [55]}
    run: |
      BSTART.TMATMULMX U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 on the right
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [23]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [29]}
    run: |
      BSTART.TMATMULMX U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U8 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [57]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [1]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48]}
    run: |
      BSTART.TMATMULMX U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [19]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [7]}
    run: |
      BSTART.TMATMULMX U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [13]}
        M#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [8]}
    run: |
      BSTART.TMATMULMX U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BSTART of FP64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5]}
    run: |
      BSTART.TMATMULMX FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of HiF4X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5]}
    run: |
      BSTART.TMATMULMX HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of S64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TMATMULMX S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of U64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5]}
    run: |
      BSTART.TMATMULMX U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
