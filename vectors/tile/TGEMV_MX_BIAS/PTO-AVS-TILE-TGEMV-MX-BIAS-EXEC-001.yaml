id: PTO-AVS-TILE-TGEMV-MX-BIAS-EXEC-001
summary: "TGEMV_MX_BIAS: the order, rounding and range of its sums; which elements a scale multiplies"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    N#1: {dtype: FP32, rows: [0]}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: the order shows
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [4096 1 1 -4096]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4096 4096
            1 3
            1 3
            4096 4096
        N#1: {dtype: FP32, rows: [0 0]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0 8]}
  - name: small terms across cells
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [1.68e7 1*18]}
        M#1:
          dtype: BF16
          shape: [24, 8]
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
    run: |
      BSTART.TGEMVMX.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
  - name: a product too large on its own
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xdf00 0x5f80]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0x5f80
            0x5f80
    run: |
      BSTART.TGEMVMX.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x7f000000]}
  - name: where the addend enters
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1 1]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1
            1
        N#1: {dtype: FP32, rows: [0x4b800000]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800001]}
- rule: The sums follow IEEE 754, and a NaN is canonical
  tags: [numeric-profile]
  cases:
  - name: subnormals, infinities, NaNs and zeros
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [8.5e-22 0x5f80]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            8.5e-22 0 0 inf snan -0 -inf
            0 9e-41 0x5f80 -inf 1 -0 1
        N#1: {dtype: FP32, rows: [-0*7]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x00000200 0x1d000000 inf nan nan 0 -inf]}
- rule: Every bit of every operand counts
  tags: [numeric-profile]
  cases:
  - name: long fractions
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.1]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.55 0.835 0.3909 -0.411 -7.3125 1.717]}
        N#1: {dtype: FP32, rows: [0xc094a76f 0x3ebe9d3c 0xc0e3e0b8 0x40d80534 0x3e8e6db1 0x3fdae000]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0xc0fcc813 0xbfb0be01 0xc0fe23ab 0x40f3a07d 0x417a1aee 0xbff283a0]}
- rule: Every bit of every operand counts
  cases:
  - name: an addend beside E4M3 by FP16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x55555555 0xaaaaaaaa]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x55555555 0xaaaaaaaa]}
  - name: an addend beside E4M3 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
        U#2: {dtype: FP32, rows: [0x55555555 0xaaaaaaaa]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x55555555 0xaaaaaaaa]}
- rule: A scale multiplies 32 steps of K, in one row of A or one column of B
  tags: [numeric-profile]
  cases:
  - name: one whole block
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-3]}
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
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [29]}
  - name: one step into a second block
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 1
            0.5 4
        U#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, rows: [1*33]}
        U#2: {dtype: FP32, rows: [-2.5 -0.5]}
        M#1: {dtype: E8M0, rows: [8 4]}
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
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 33, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [511.5 271.5]}
  - name: the least scale, the greatest and NaN
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1.7e38 4 nan]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        U#2: {dtype: FP32, rows: [0 0 0]}
        M#1: {dtype: E8M0, rows: [6e-39]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1 1 1]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.5 0x01400000 nan]}
