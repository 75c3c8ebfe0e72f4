id: PTO-AVS-TILE-TMATMUL-MX-SCALE-001
summary: "TMATMUL_MX: which sides have scales; which elements a scale multiplies"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_M16
      rows: |
        -3.5 -1.25
        3 2
    M#1:
      dtype: E8M0
      rows: |
        1
        8
    N#1:
      dtype: BF16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        -3.5 -0.5 2.5
        1.75 -1.5 0.75
run: |
  BSTART.TMATMULMX E5M2
  B.DATR E4M3, Zero
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<256B>
  BSTOP
cases:
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [numeric-profile]
  cases:
  - name: scales on the left alone
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            10.0625 3.625 -9.6875
            -56 -36 72
  - name: scales on the right alone
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3 1.75
            0.5 -2.5
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 -2 2
            3 -1 1.5
        N#1: {dtype: E8M0, rows: [0.5 4 0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M1X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            4.125 17 0xbf580000
            -4 6 -0.6875
- rule: A side has scales just when its type is narrower than 16 bits
  breaks: source-count
  expect: {fault: TileLegality}
  cases:
  - name: no A's scales
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.75 3.5
            3 0.5
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 3.5 -0.5
            3 -1.75 0.75
        N#1: {dtype: E8M0, rows: [8 1 0.25]}
  - name: no B's scales
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.75 3.5
            3 0.5
        M#1:
          dtype: E8M0
          rows: |
            4
            2
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 3.5 -0.5
            3 -1.75 0.75
  - name: scales for BF16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 1 0.25]}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
- rule: A scale multiplies 32 steps of K, in one row of A or one column of B
  tags: [numeric-profile]
  cases:
  - name: one whole block
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [1*32]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: FP16
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [32]}
  - name: one step into a second block
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            8 0.5
            1 4
        U#1:
          dtype: E4M3
          shape: [16, 40]
          layout: CUBE_M16
          rows: |
            1*33
            1*33
        M#1:
          dtype: E8M0
          rows: |
            0.25 8
            0.5 1
        N#1:
          dtype: E5M2
          shape: [48, 8]
          layout: CUBE_N8
          rows: |
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 33, ->LB2
      B.FPATR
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
            72 36
            129 12
  - name: the least scale, the greatest and NaN
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1.7e38 4 nan]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, rows: [6e-39]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1 1 1]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.5 0x01400000 nan]}
