id: AVS-TILE-TGEMV-MX-BIAS-SIZES-001
summary: "TGEMV_MX_BIAS: large products"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E5M2 by E2M1X2, 1 by 261 by 2, mask 1110
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 512], pe_mask: 1110, valid: [1, 261], repeat: true, rows: [8 1 16 0.25 4 2 0.125]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-2 3]}
        U#2: {dtype: FP32, shape: [1, 512], pe_mask: 1110, valid: [1, 261], repeat: true, rows: [1.25 0.5 -1.5 -2.5 3.5 -3 -2]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [1]}
        N#1:
          dtype: E2M1X2
          shape: [32, 264]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [2, 261]
          repeat: true
          rows: |
            -2 -3 -3 0.5 -2 -4 2
            -2 -1 -1 0.5 -2 -1 1.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E2M1X2, Zero
      B.FPATR Group80, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, ->M<32KB>
      B.IOT mask=1110, ->N<128B>
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1110, rows: [46.5*4]}
        M#2: {dtype: FP32, shape: [16, 262], layout: CUBE_M16, pe_mask: 1110, valid: [1, 261], repeat: true, rows: [-14.75 3.5 46.5 -2.375 -4.5 7 -1.9375]}
        N#2: {dtype: FP32, pe_mask: 1110, rows: [46.5]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: BF16 by E1M2X2, 1 by 131 by 5, mask 0001
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-1.5 -3 2.5 -3.5 -2 -1.25 -0.75]}
        U#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [-0.75 1.5 2.5 2 -3]}
        M#1:
          dtype: E1M2X2
          shape: [32, 136]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [5, 131]
          repeat: true
          rows: |
            1.75 -1.75 -1.75 -1.25 0.5 0.75 1.75
            -1.75 0.5 -1.75 -1.75 1.5 0.75 -0.5
            1.75 1.75 1.25 -1.75 1.75 -1.75 -1.75
            -0.75 -1.75 0.75 1.75 -0.5 -1.75 1.5
            -1.75 -1.75 1.75 -1.75 -1.5 1.25 1.25
        N#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [8 0.5 4 2 16 0.25 1]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR Group128, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, ->U<16KB>
      B.IOT mask=0001, ->M<128B>
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [32 1.09375 -5.25 1.875 154 0xc0808000 -7.9375]}
        M#2: {dtype: FP32, pe_mask: 0001, rows: [154]}
        N#2: {dtype: FP32, pe_mask: 0001, rows: [154 154]}
  - name: E4M3 by E4M3, 1 by 128 by 3, mask 0010
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, valid: [1, 128], repeat: true, rows: [2 0.25 0.5 1 0.125 8 4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [-0.75 -0.5 1.25]}
        U#2: {dtype: FP32, shape: [1, 128], pe_mask: 0010, valid: [1, 128], repeat: true, rows: [-3.5 -1.75 -2 0.75 -0.5 3 2.5]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [8]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [3]}
        N#1:
          dtype: E4M3
          shape: [16, 128]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [3, 128]
          repeat: true
          rows: |
            -3 0.75 -1.75 1.5 -2.5 2.5 -3.5
            -0.5 0.75 -3 -1.25 -2 -3.5 0.75
            2 0.5 -1.25 3 2 -1.5 -1.75
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.FPATR Group112, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, M#2, mask=0010, ->N<8KB>
      B.IOT mask=0010, ->T<128B>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 0010, rows: [76.5]}
        U#3: {dtype: FP32, pe_mask: 0010, rows: [76.5 76.5]}
        N#2: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 0010, valid: [1, 128], repeat: true, rows: [76.5 -2.375 3 26.75 4.875 -125 4.5]}
  - name: E2M1X2 by E1M2X2, 1 by 128 by 19, mask 1000
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [1 8 0.125 0.25 16 4 2]}
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, pe_mask: 1000, rows: [0.5 1 2 2 -3 -1 2 0.5 1 2 2 -3 -1 2 0.5 1 2 2 -3]}
        U#2: {dtype: FP32, shape: [1, 128], pe_mask: 1000, valid: [1, 128], repeat: true, rows: [-1.75 -0.75 3 1.5 3.5 1.25 -2]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [1]}
        N#1:
          dtype: E1M2X2
          shape: [32, 128]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [19, 128]
          repeat: true
          rows: |
            0.5 1.75 -1.5 1.75 1.75 -1.75 -1.25
            1.75 1.5 -1.75 0.75 -0.5 -1.5 -1.75
            1.75 0.5 1.75 -1.75 -1.75 -0.75 1.75
            0.75 0.75 1.25 1.75 -1.75 0.5 1.75
            1.75 -1.5 -1.75 -1.75 1.75 -1.25 1.75
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR Group96, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, ->M<8KB>
      B.IOT mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [9.75 90.25 3.28125 2.53125 -110.5 -32.25 2.25]}
        N#2: {dtype: FP32, pe_mask: 1000, rows: [110.5 110.5]}
  - name: BF16 by E2M1X2, 1 by 67 by 4, mask 1111
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1.25 2 2.5 -3.5 -1.5 -3 -0.75]}
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 -2.5 1.5 -3]}
        M#1:
          dtype: E2M1X2
          shape: [32, 72]
          layout: CUBE_N8
          valid: [4, 67]
          repeat: true
          rows: |
            2 -1.5 1 -1 -2 2 1
            -2 2 1 1 1.5 -0.5 1
            -2 1.5 1.5 -4 3 3 3
            0.5 4 2 -1 4 3 -2
        N#1: {dtype: E8M0, valid: [1, 67], repeat: true, rows: [0.125 0.25 0.5 16 4 8 1]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E2M1X2, Zero
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<8KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, valid: [1, 67], repeat: true, rows: [1.1875 -1.5 -0.875 -83.5 -42.5 -37 6.75]}
        M#2: {dtype: FP32, rows: [6.75 -0.875]}
  - name: E1M2X2 by E5M2, 1 by 64 by 4, mask 1110
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [8 2 0.25 1 4 16 0.5]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-1.5 0.75 -1.75 1.75]}
        U#2: {dtype: FP32, shape: [1, 64], pe_mask: 1110, valid: [1, 64], repeat: true, rows: [-2.5 3 1.25 -2 1.75 0.5 0.75]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [0.125]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [0.75]}
        N#1:
          dtype: E5M2
          shape: [16, 64]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [4, 64]
          repeat: true
          rows: |
            -1.5 2 -2.5 -1.75 3 -1.25 -2.5
            3 1.75 -1.5 -3 0.75 3.5 1.25
            -0.75 -1.25 0.5 -1.5 -3.5 0.75 -2.5
            -3.5 -2 -1.75 -2 1.5 2.5 2
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E5M2, Zero
      B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, M#2, mask=1110, ->N<4KB>
      B.IOT mask=1110, ->T<128B>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1110, rows: [15.625]}
        U#3: {dtype: FP32, pe_mask: 1110, rows: [15.625 15.625]}
        N#2: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [-2.8125 2.25 0x3f9ac000 -2.0625 4.15625 15.625 0x3fc48000]}
  - name: E2M1X2 by E4M3, 1 by 8 by 261, mask 1100
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          valid: [9, 8]
          repeat: true
          rows: |
            16 8 4 0.25 1 0.125 2
            0.5 16 8 4 0.25 1 0.125
            2 0.5 16 8 4 0.25 1
            0.125 2 0.5 16 8 4 0.25
            1 0.125 2 0.5 16 8 4
        U#1: {dtype: E2M1X2, shape: [16, 272], layout: CUBE_M16, pe_mask: 1100, valid: [1, 261], repeat: true, rows: [4 0.5 -3 -1 -2 -2 1.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-3.5 -2.5 1.75 -0.75 0.5 -1.25 1.5 -3.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5 16 8 0.125 2 4 1 0.5 16]}
        N#1:
          dtype: E4M3
          shape: [272, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [261, 8]
          repeat: true
          rows: |
            1.25 -3 0.5 -0.75 -2.5 -2 -0.5
            -0.75 1.5 -0.75 2 -1.25 1.75 -0.5
            -3.5 -3 1.75 1.75 -1.25 -1.75 -0.75
            -3.5 -3.5 -2 2.5 -2.5 3.5 -3
            -0.5 1.5 -2.5 -1.5 1.5 -3 -1.25
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E4M3, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<512B>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [0x4457d980 0x44e3a200 0x4515ba80 0xc5821740 2206 0xc3ef7c00 0x43ac8f00 0x4457d980]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [0x45821740]}
  - name: FP16 by FP16, 1 by 19 by 131, mask 1000
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [-1.5]}
        U#1: {dtype: FP16, shape: [32, 132], layout: CUBE_M32, pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-0.5 -3.5 0.75 -1.75 -2 -3 1.25]}
        M#1:
          dtype: FP16
          shape: [136, 24]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [131, 19]
          repeat: true
          rows: |
            -0.5 3 -2 -3.5 0.5 -0.5 -2.5
            -1.75 1.25 2.5 1.5 -3 -3.5 1.5
            -3 -1.75 1.25 2 3.5 -1.25 2
            2 -1.75 -1.5 2.5 1.25 -0.75 -2.5
            -3.5 0.5 -1.5 0.75 0.75 1.75 -3
        N#1: {dtype: FP32, pe_mask: 1000, rows: [1.75 1.25 2.5 -0.75 3.5 2 -0.5 1.75 1.25 2.5 -0.75 3.5 2 -0.5 1.75 1.25 2.5 -0.75 3.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, ->U<4KB>
      B.IOT mask=1000, ->M<128B>
      B.IOT mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1000, rows: [0x4362f000 -45.125 51.9375 0xc2b9a000 0xc2d6e000 134.875 152 0x4362f000 -45.125 51.9375 0xc2b9a000 0xc2d6e000 134.875 152 0x4362f000 -45.125 51.9375 0xc2b9a000 0xc2d6e000]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [0x4362f000]}
        N#2: {dtype: FP32, pe_mask: 1000, rows: [0x4362f000 0x42d6e000]}
  - name: FP16 by E2M1X2, 1 by 37 by 2, mask 0100
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], pe_mask: 0100, valid: [1, 37], repeat: true, rows: [1.75 3 2.5 -3.5 -0.75 1.5 1.25]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [1.75 2]}
        M#1:
          dtype: E2M1X2
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [2, 37]
          repeat: true
          rows: |
            2 -3 1 1.5 -1 3 2
            1 4 4 2 -0.5 2 2
        N#1: {dtype: E8M0, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [2 1 8 0.125 4 0.5 0.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR Group32, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<4KB>
      B.IOT mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [12.75 5.75 80.5 0xc02b0000 -11.75 6.125 3.125]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [80.5]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [80.5 12.75]}
  - name: E1M2X2 by BF16, 1 by 19 by 1, mask 1111
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 0.5 -0.75 -1.75 1.25 3 2.5 -2 0.5 -0.75 -1.75 1.25 3 2.5 -2 0.5 -0.75 -1.75 1.25]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5]}
        U#2: {dtype: FP32, rows: [0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: BF16, shape: [8, 24], layout: CUBE_N8, rows: [-1.25 -1.5 2 -1.75 -2.5 -0.5 -0.75 -1.25 -1.5 2 -1.75 -2.5 -0.5 -0.75 -1.25 -1.5 2 -1.75 -2.5]}
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR BF16, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<2KB>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, rows: [3 6.5 -8.75 5.25 11.25 5 5.5 3 6.5 -8.75 5.25 11.25 5 5.5 3 6.5 -8.75 5.25 11.25]}
        N#2: {dtype: FP32, rows: [11.25]}
  - name: E5M2 by E5M2, 1 by 19 by 2, mask 1100
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [16 4 0.25 1 8 0.5 2 16 4 0.25 1 8 0.5 2 16 4 0.25 1 8]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [0.5 -2.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-2 3 -3.5 -0.5 1.5 2.5 -1.75 -2 3 -3.5 -0.5 1.5 2.5 -1.75 -2 3 -3.5 -0.5 1.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [4]}
        N#1:
          dtype: E5M2
          shape: [16, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            0.75 0.5 -2.5 -1.25 -0.75 1.5 -1.75
            -3.5 -2 2.5 3 -1.75 -2 -3.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<2KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [582 87 -11 -33 129.5 14 61.25 582 87 -11 -33 129.5 14 61.25 582 87 -11 -33 129.5]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [582]}
  - name: E5M2 by E2M1X2, 1 by 11 by 2, mask 1111
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.25 0.125 0.5 2 4 16 8 0.25 0.125 0.5]}
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, rows: [2.5 -2]}
        U#2: {dtype: FP32, rows: [1.25 0.75 2 1.5 0.5 -3.5 -1.75 1.25 0.75 2 1.5]}
        M#1: {dtype: E8M0, rows: [16]}
        M#2: {dtype: FP32, rows: [-3]}
        N#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          rows: |
            1.5 2 -1.5 3 -0.5 -4 -0.5 1.5 2 -1.5 3
            1 4 2 2 -3 -1 2 1 4 2 2
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E2M1X2, Zero
      B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<2KB>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, rows: [1345.75]}
        U#3: {dtype: FP32, rows: [1345.75 29.5]}
        N#2: {dtype: FP32, shape: [32, 11], layout: CUBE_M32, rows: [225.25 -11.25 -13.5 29.5 152.5 -515.5 0xc4a83800 225.25 -11.25 -13.5 29.5]}
