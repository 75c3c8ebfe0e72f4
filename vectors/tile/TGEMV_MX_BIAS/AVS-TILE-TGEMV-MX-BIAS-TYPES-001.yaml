id: AVS-TILE-TGEMV-MX-BIAS-TYPES-001
summary: "TGEMV_MX_BIAS: the types that it takes and refuses"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.486 5.51]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.48 0x400b
            0xc002 0xc041
        N#1: {dtype: FP32, rows: [2.5 -1.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1169d56 0xc1868646]}
  - name: BF16 by E4M3
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.25 0.5]}
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.527 4.875]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -5.5 -0.375
            0.375 -7.5
        N#1: {dtype: E8M0, rows: [0.5 1]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40675000 0xc20f7580]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [5 1.5]}
        U#2: {dtype: FP32, rows: [-3 -0.5]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.625 -3.5
            -0.4375 1.25
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.875 -125.5]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5 1.25]}
        U#2: {dtype: FP32, rows: [1.75 -2]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 -4
            -4 -1.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.25 0xc07e0000]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 8]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -1]}
        U#2: {dtype: FP32, rows: [-1.5 -3.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -0.25 -1.75
            -1.25 -1.75
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.8125 7]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2.5 0.5]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 -1.25]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.025 1.774
            -0.7866 3.445
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc119c100 0xc0329000]}
- rule: TGEMV_MX_BIAS takes no other type, and no pair of two classes
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 on the left
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2.5]}
    run: |
      BSTART.TGEMVMX.BIAS E3M2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 on the right
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [0.5]}
        N#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
