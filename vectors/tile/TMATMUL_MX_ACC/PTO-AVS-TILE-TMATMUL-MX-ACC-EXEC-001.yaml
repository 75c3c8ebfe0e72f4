id: PTO-AVS-TILE-TMATMUL-MX-ACC-EXEC-001
summary: "TMATMUL_MX_ACC: the order, rounding and range of its sums; which elements a scale multiplies"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0]}
    N#1: {dtype: E8M0, rows: [0.5]}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: the order shows
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0 0]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [4096 1 1 -4096]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4096 4096
            1 3
            1 3
            4096 4096
    run: |
      BSTART.TMATMULMX.ACC BF16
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
        M#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [1.68e7 1*18]}
        N#1:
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
      BSTART.TMATMULMX.ACC BF16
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
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xdf00 0x5f80]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0x5f80
            0x5f80
    run: |
      BSTART.TMATMULMX.ACC BF16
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1 1]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1
            1
    run: |
      BSTART.TMATMULMX.ACC FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
- rule: The sums follow IEEE 754, and a NaN is canonical
  tags: [numeric-profile]
  cases:
  - name: subnormals, infinities, NaNs and zeros
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [-0*7]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [8.5e-22 0x5f80]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            8.5e-22 0 0 inf snan -0 -inf
            0 9e-41 0x5f80 -inf 1 -0 1
    run: |
      BSTART.TMATMULMX.ACC BF16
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
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x00000200 0x1d000000 inf nan nan -0 -inf]}
- rule: Every bit of every operand counts
  tags: [numeric-profile]
  cases:
  - name: long fractions
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            0xc07fcba9 0x4040e052 0x404042ba 0xc0065117 0x405874c8 0x40a78cba
            0x3f050551 0xc0becdd5 0xc034f910 0x3f14776f 0xbec8f052 0xc06bf253
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.3777
            -2.867
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [4.496 1.67 0xc4c4 -1.979 -1.606 -0.5205]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
            0xc0131dd5 0x40693dcc 0x3f9a2214 0xc0362425 0x4031a019 5.03934
            0xc145f1cb 0xc12c027a 0x412d613c 0x40c8164e 0x4086d52b 0xc00c6ef3
- rule: Every bit of every operand counts
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x55555555 0xaaaaaaaa]}
  cases:
  - name: an addend beside E4M3 by FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
        U#2: {dtype: E8M0, rows: [1 4]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        T#1:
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [1*32]}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [18]}
  - name: one step into a second block
    given:
      tiles:
        T#1:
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
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2 -1.75
            -3.5 1.25
        U#2:
          dtype: E8M0
          rows: |
            2 0.5
            8 0.25
        M#1:
          dtype: E4M3
          shape: [16, 40]
          layout: CUBE_M16
          rows: |
            1*33
            1*33
        N#1:
          dtype: E8M0
          rows: |
            4 1
            2 8
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
            266 62.5
            188.5 35.25
  - name: the least scale, the greatest and NaN
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1 1 1]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 0 0]}
        U#2: {dtype: E8M0, rows: [1.7e38 4 nan]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
