id: PTO-AVS-TILE-TMATMUL-MX-BIAS-EXEC-001
summary: "TMATMUL_MX_BIAS: the order, rounding and range of its sums; which elements a scale multiplies"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    M#1: {dtype: E8M0, rows: [0.25]}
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
      BSTART.TMATMULMX.BIAS BF16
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
      BSTART.TMATMULMX.BIAS BF16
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
      BSTART.TMATMULMX.BIAS BF16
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
      BSTART.TMATMULMX.BIAS FP16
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
      BSTART.TMATMULMX.BIAS BF16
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
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.708
            7.76
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.2942 -0.4392 0.4573 -1.598 -0.821 -0.3555]}
        N#1: {dtype: FP32, rows: [0xbf948a35 0x3f941023 0xbf361912 0xbf49278d 0x3f5b2ee8 0x402f4e2f]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            0xbfd4db67 0x3ff415c9 0xbfbf0553 0x3ff8b5da 0x40108504 0x4056299f
            0x3f8fbcc3 0xc0102542 0x4035a088 0xc152fb29 0xc0b077ef 0xbca30880
- rule: Every bit of every operand counts
  cases:
  - name: an addend beside E4M3 by FP16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x55555555 0xaaaaaaaa]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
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
        T#1: {dtype: E8M0, rows: [0.25 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5]}
        U#2: {dtype: FP32, rows: [0x55555555 0xaaaaaaaa]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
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
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [1*32]}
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
      BSTART.TMATMULMX.BIAS E2M1X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [10]}
  - name: one step into a second block
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            1 0.25
            2 4
        U#1:
          dtype: E4M3
          shape: [16, 40]
          layout: CUBE_M16
          rows: |
            1*33
            1*33
        U#2: {dtype: FP32, rows: [-0.75 -3]}
        M#1:
          dtype: E8M0
          rows: |
            4 1
            0.25 0.5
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
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 33, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            129.25 33
            8.25 1
  - name: the least scale, the greatest and NaN
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1.7e38 4 nan]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        U#2: {dtype: FP32, rows: [0 0 0]}
        M#1: {dtype: E8M0, rows: [6e-39]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1 1 1]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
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
