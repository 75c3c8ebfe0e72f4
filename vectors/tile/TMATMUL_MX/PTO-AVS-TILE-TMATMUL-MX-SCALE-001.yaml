id: PTO-AVS-TILE-TMATMUL-MX-SCALE-001
summary: "TMATMUL_MX: scale operands, scaling"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E8M0, rows: [4 6e-39 1.7e38 nan]}
    U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -2]}
    M#1: {dtype: E8M0, rows: [6e-39]}
    N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1*4]}
run: |
  BSTART.TMATMULMX E4M3
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 4, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [numeric-profile]
  given:
    tiles:
      T#1: none
  cases:
  - name: scales on both
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 0.25 4]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.75 -2
            0.75 -0.5 1.25
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [2.25 9.25 -256]}
  - name: scales on the left
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.25]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -0.75 3.5
            -2 1.75 0.5
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [50 0.5 -89]}
  - name: scales on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 2]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.5 -1
            -3 4 2
        N#1: {dtype: E8M0, rows: [0.5 16 8]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.5 212 60]}
  - name: scales on neither
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 -1.25 -0.75
            -2.5 2 0.5
        N#1: none
    run: |
      BSTART.TMATMULMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-9.125 1.875 2]}
- rule: A side has scales just when its type is narrower than 16 bits
  breaks: source-count
  given:
    tiles:
      T#1: none
  run: |
    BSTART.TMATMULMX E5M2
    B.DATR E4M3, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: without A's scales
    given:
      tiles:
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.75 -2
            0.75 -0.5 1.25
        N#1: {dtype: E8M0, rows: [0.125 0.25 4]}
  - name: without B's scales
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.75 -2
            0.75 -0.5 1.25
  - name: scales for BF16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 0.25 4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.25]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -0.75 3.5
            -2 1.75 0.5
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
- rule: A scale multiplies 32 steps of K, in one row of A or one column of B
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
  cases:
  - name: a last step of E4M3
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            1 0.125
            8 0.5
            16 2
        U#1: {dtype: E4M3, shape: [16, 72], layout: CUBE_M16, valid: [2, 65], repeat: true, rows: [1]}
        M#1:
          dtype: E8M0
          rows: |
            4 0.125 0.5
            0.25 2 1
        N#1: {dtype: E4M3, shape: [80, 8], layout: CUBE_N8, valid: [65, 2], repeat: true, rows: [1]}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 65, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            168 19
            536 35
  - name: the least scale for E4M3
    expect:
      flags: "underflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x01400000 0 1.5 nan]}
  - name: the greatest scale for E4M3
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [1.7e38]}
    expect:
      flags: "overflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf 1.5 inf nan]}
  - name: a NaN for E4M3
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [nan]}
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [nan*4]}
  - name: a last step of E5M2
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 0.125
            16 4
            1 0.5
        U#1: {dtype: E5M2, shape: [16, 72], layout: CUBE_M16, valid: [2, 65], repeat: true, rows: [1]}
        M#1:
          dtype: E8M0
          rows: |
            1 2 0.5
            16 0.125 4
        N#1: {dtype: E5M2, shape: [80, 8], layout: CUBE_N8, valid: [65, 2], repeat: true, rows: [1]}
    run: |
      BSTART.TMATMULMX E5M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 65, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1088.5 260.25
            1092 82
  - name: the least scale for E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "underflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x01400000 0 1.5 nan]}
  - name: the greatest scale for E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [1.7e38]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "overflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf 1.5 inf nan]}
  - name: a NaN for E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [nan]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [nan*4]}
  - name: a last step of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 1
            0.5 0.25
            16 8
        U#1: {dtype: E2M1X2, shape: [16, 80], layout: CUBE_M16, valid: [2, 65], repeat: true, rows: [1]}
        M#1:
          dtype: E8M0
          rows: |
            1 4 0.125
            0.25 16 0.5
        N#1: {dtype: E2M1X2, shape: [96, 8], layout: CUBE_N8, valid: [65, 2], repeat: true, rows: [1]}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 65, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            130 65
            280 140
  - name: the least scale for E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "underflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x01400000 0 1.5 nan]}
  - name: the greatest scale for E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [1.7e38]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "overflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf 1.5 inf nan]}
  - name: a NaN for E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [nan]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [nan*4]}
  - name: a last step of E1M2X2
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            1 16
            2 4
            0.25 0.125
        U#1: {dtype: E1M2X2, shape: [16, 80], layout: CUBE_M16, valid: [2, 65], repeat: true, rows: [1]}
        M#1:
          dtype: E8M0
          rows: |
            8 1 0.25
            2 4 0.125
        N#1: {dtype: E1M2X2, shape: [96, 8], layout: CUBE_N8, valid: [65, 2], repeat: true, rows: [1]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 65, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x43a00800 0x45840040
            0x43a00400 0x44c00080
  - name: the least scale for E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "underflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x01400000 0 1.5 nan]}
  - name: the greatest scale for E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [1.7e38]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "overflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf 1.5 inf nan]}
  - name: a NaN for E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [nan]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1*4]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [nan*4]}
