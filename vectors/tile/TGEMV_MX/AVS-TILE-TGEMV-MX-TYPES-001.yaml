id: AVS-TILE-TGEMV-MX-TYPES-001
summary: "TGEMV_MX: the types that it takes and refuses"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given:
  tiles:
    M#1: {dtype: E8M0, rows: [2]}
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.527 2.686]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0xc0eb -0.598
            0x3f7c -0.324
    run: |
      BSTART.TGEMVMX FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf9cdd80 0xbf97c130]}
  - name: BF16 by E4M3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc059 0.363]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.625 3.25
            0.375 -0.6875
        N#1: {dtype: E8M0, rows: [1 4]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E4M3, Zero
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40105800 0xc2344f00]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -3]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -3.5
            -2 -0.3125
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E5M2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.875 -6.75]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 0.5]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 2.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 -1.5
            -2 0.5
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR E2M1X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-12 1.625]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.25]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-4 -1]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.25 -0.75
            1 0.75
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E1M2X2, Zero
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 1.125]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 1.5]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.5884 1.758
            6.26 -2.71
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR FP16, Zero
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4005ce80 0xbfe49000]}
- rule: TGEMV_MX takes no other type, and no pair of two classes
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5]}
    run: |
      BSTART.TGEMVMX E8M0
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.25]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E8M0, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
