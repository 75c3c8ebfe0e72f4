id: AVS-TILE-TGEMV-MX-BIAS-SIZES-001
summary: "TGEMV_MX_BIAS: large products"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: BF16 by E1M2X2, 1 by 67 by 512
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, rows: [-0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75 -2.5 3.5 -0.75 -0.5 -1.5 -2 -1.75]}
        U#1: {dtype: BF16, shape: [32, 512], layout: CUBE_M32, pe_mask: 1000, valid: [1, 512], repeat: true, rows: [2 3.5 -0.75 1.25 0.5 1.75 1.5]}
        M#1:
          dtype: E1M2X2
          shape: [512, 72]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [512, 67]
          repeat: true
          rows: |
            -0.75 1.75 1.5 1.75 -0.5 -1.75 1.25
            -1.25 1.75 1.5 0.5 1.75 -1.75 -1.75
            -0.75 1.75 1.5 -1.75 -1.5 0.75 1.75
            -1.75 -0.5 0.5 -1.75 -1.75 1.75 -0.75
            1.75 -1.75 1.75 -1.25 1.75 1.25 1.75
        N#1:
          dtype: E8M0
          shape: [16, 128]
          pe_mask: 1000
          valid: [16, 67]
          repeat: true
          rows: |
            2 1 4 0.25 0.5 16 8
            0.125 2 1 4 0.25 0.5 16
            8 0.125 2 1 4 0.25 0.5
            16 8 0.125 2 1 4 0.25
            0.5 16 8 0.125 2 1 4
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, ->U<16KB>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 1000, rows: [0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300 0xc1a22000 0xc27d9000 0x44d99e00 0xc4fd4180 0x44fbfac0 0x45376420 0xc3ff9300]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [0x45376420 0x45376420]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E5M2, 1 by 256 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0.25 1 16 0.125 2 0.5 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [1.5 -1.75 0.5]}
        U#2: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [3.5 -0.75 2 -3 1.5 2.5 -1.75]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [16]}
        N#1:
          dtype: E5M2
          shape: [16, 256]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [3, 256]
          repeat: true
          rows: |
            -2 3.5 -1.75 0.75 1.5 -1.25 1.5
            2 -3 3 3.5 -2.5 0.5 -0.75
            2.5 1.25 1.75 0.5 3 -1.5 -1.25
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E5M2, Zero
      B.FPATR Group80, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, ->M<16KB>
      B.IOT mask=0100, ->N<128B>
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 0100, rows: [261.5*4]}
        M#2: {dtype: FP32, shape: [16, 256], layout: CUBE_M16, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [-17.5 177.25 -1790 -12.5 261.5 -25.5 186.25]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [261.5]}
  - name: E4M3 by BF16, 1 by 32 by 256
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [3 0.5 2.5 2 -1.25 -0.75 1.75 3 0.5 2.5 2 -1.25 -0.75 1.75 3 0.5 2.5 2 -1.25 -0.75 1.75 3 0.5 2.5 2 -1.25 -0.75 1.75 3 0.5 2.5 2]}
        U#1: {dtype: E4M3, shape: [32, 256], layout: CUBE_M32, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [-1.5 -1.25 2.5 0.5 -0.75 -3.5 -3]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [-1.75]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [8 16 1 4 2 0.5 0.125 8]}
        N#1:
          dtype: BF16
          shape: [256, 32]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [256, 32]
          repeat: true
          rows: |
            2 1.75 -2 -3 -1.5 -2 -0.75
            -0.5 1.75 2.5 1.75 0.75 -0.5 3.5
            1.5 3 -1.5 3.5 -1.75 0.75 2
            -2.5 -3.5 1.25 2.5 0.75 1.25 0.5
            -3 1.5 3 3.5 -1.25 0.5 -2.5
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR BF16, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, ->M<4KB>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 0010, rows: [0x43e10400 0xc49e07c0 0xc42ec200 0xc4df3480 0x44456500 0x43251800 0xc4372980 0x43e10400 0xc49e07c0 0xc42ec200 0xc4df3480 0x44456500 0x43251800 0xc4372980 0x43e10400 0xc49e07c0 0xc42ec200 0xc4df3480 0x44456500 0x43251800 0xc4372980 0x43e10400 0xc49e07c0 0xc42ec200 0xc4df3480 0x44456500 0x43251800 0xc4372980 0x43e10400 0xc49e07c0 0xc42ec200 0xc4df3480]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [0x44df3480]}
  - name: FP16 by E2M1X2, 1 by 9 by 128
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 0.5 3.5 -1.5 1.75 -3 2.5 -1.25 0.5]}
        U#1: {dtype: FP16, shape: [16, 128], layout: CUBE_M16, rows: [-2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5 -1.25 -3 0.5 1.5 0.75 -2 2.5]}
        U#2: {dtype: FP32, rows: [1.75]}
        M#1:
          dtype: E2M1X2
          shape: [128, 16]
          layout: CUBE_N8
          valid: [128, 9]
          repeat: true
          rows: |
            -4 -1 4 -0.5 1.5 -1 2
            3 1 1 2 1 -2 1
            -2 -3 2 -1 -2 4 0.5
            -0.5 0.5 2 -2 1 4 -1.5
            -2 3 -2 -1.5 -2 -2 3
        N#1:
          dtype: E8M0
          rows: |
            0.5 1 4 8 2 0.125 0.25 0.5 1
            16 0.5 1 4 8 2 0.125 16 0.5
            0.25 16 0.5 1 4 8 2 0.25 16
            0.125 0.25 16 0.5 1 4 8 0.125 0.25
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR Group8, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<1KB>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, rows: [0x436b9c00 0x418e4000]}
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x436b9c00 0x418e4000 -231.5 102.875 92.75 11.3125 0xc1270000 0x436b9c00 0x418e4000]}
        N#2: {dtype: FP32, rows: [0x436b9c00]}
  - name: E5M2 by BF16, 1 by 3 by 67
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [0xbeb6d8c3 0xc0d708df 0xbeddf57a]}
        U#1: {dtype: E5M2, shape: [32, 68], layout: CUBE_M32, pe_mask: 1100, rows: [0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5 -1.25 -3 6 0.75 3 -3 1.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [1 16 0.125]}
        N#1:
          dtype: BF16
          shape: [72, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
            0.371 0xc062 0.283
            3.0625 0xc072 0x3f0e
            1.15 0xbf38 -1.836
            7.09375 0x4037 0.488
            5.0625 0.447 0.486
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [0x44a2e672 0xc333ae4f 0x42dc3bbb]}
  - name: E2M1X2 by E4M3, 1 by 37 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 2 0.125 0.25 8 16 1 0.5 2 0.125 0.25 8 16 1 0.5 2 0.125 0.25 8 16 1 0.5 2 0.125 0.25 8 16 1 0.5 2 0.125 0.25 8 16 1 0.5 2]}
        U#1: {dtype: E2M1X2, shape: [32, 24], layout: CUBE_M32, rows: [4 -0.5 2 -3 1 1.5 -2 4 -0.5 2 -3 1 1.5 -2 4 -0.5 2 -3 1]}
        U#2: {dtype: FP32, shape: [1, 64], rows: [1.25 3 -2.5 -1.75 -0.75 1.5 0.5 1.25 3 -2.5 -1.75 -0.75 1.5 0.5 1.25 3 -2.5 -1.75 -0.75 1.5 0.5 1.25 3 -2.5 -1.75 -0.75 1.5 0.5 1.25 3 -2.5 -1.75 -0.75 1.5 0.5 1.25 3]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E4M3
          shape: [32, 40]
          layout: CUBE_N8
          valid: [19, 37]
          repeat: true
          rows: |
            3 2 2.5 2 3.5 -2.5 -2
            1.25 -1.25 1.75 1.5 -0.75 1.5 1.5
            -0.75 -2 0.75 1.75 -3 -3.5 3.5
            0.75 1.75 0.5 -1.25 -0.5 0.5 3
            1.25 -3 -3.5 -0.5 -1.5 -2.5 -2.5
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E4M3, Zero
      B.FPATR Group32, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<8KB>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, rows: [18.5 -273 -11.25 13 -484.75 -2542.5 -73.5 18.5 -273 -11.25 13 -484.75 -2542.5 -73.5 18.5 -273 -11.25 13 -484.75 -2542.5 -73.5 18.5 -273 -11.25 13 -484.75 -2542.5 -73.5 18.5 -273 -11.25 13 -484.75 -2542.5 -73.5 18.5 -273]}
        N#2: {dtype: FP32, rows: [18.5 18.5]}
  - name: BF16 by BF16, 1 by 8 by 37
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 40], layout: CUBE_M16, rows: [-0.303 0xbf42 7.875 0xc0d7 -0.3125 -1 0xbff6 -0.303 0xbf42 7.875 0xc0d7 -0.3125 -1 0xbff6 -0.303 0xbf42 7.875 0xc0d7 -0.3125 -1 0xbff6 -0.303 0xbf42 7.875 0xc0d7 -0.3125 -1 0xbff6 -0.303 0xbf42 7.875 0xc0d7 -0.3125 -1 0xbff6 -0.303 0xbf42]}
        M#1:
          dtype: BF16
          shape: [40, 8]
          layout: CUBE_N8
          valid: [37, 8]
          repeat: true
          rows: |
            1.664 1.1 0.51 0xc003 4.53125 0xbffe -5.6875
            -0.373 0.676 0xc089 0xc025 0x3ff2 0xc03f 0xbfe2
            6.46875 0x3f16 0x403d 6.25 1.445 0x3f3e -3
            0.271 0xc07a 2.375 7.40625 -0.34 2.9375 0x3eac
            -0.428 -7 0xc0af 1.555 4.125 0x4029 -1.93
        N#1: {dtype: FP32, rows: [0x40fd163b 0x4039c79a 0xc019d6a9 0xbfcf7a52 0x40b94cb4 0x3f2529d0 0xbea89915 0x40fd163b]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0xc1816a97 0x41e6f75f 0x414f55c6 0xc20117df 0xc20658dc 0xbf3c0f30 0x42222ab6 0xc1816a97]}
  - name: E1M2X2 by E2M1X2, 1 by 19 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [1 16 0.5 0.125 4 8 2 1 16 0.5 0.125 4 8 2 1 16 0.5 0.125 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-1.75 -1.25 -1.75 -1.75 -0.5 -1.75 -0.75 -1.75 -1.25]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [3 3.5 1.25 2.5 2 0.75 -0.5 3 3.5 1.25 2.5 2 0.75 -0.5 3 3.5 1.25 2.5 2]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25]}
        N#1:
          dtype: E2M1X2
          shape: [32, 24]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3 -4 0.5 1 -1 -1 -1 -3 -4 0.5 1 -1 -1 -1 -3 -4 0.5 1 -1
            -2 -2 1.5 2 1 1 2 -2 -2 1.5 2 1 1 2 -2 -2 1.5 2 1
            2 -2 2 -1.5 4 3 -2 2 -2 2 -1.5 4 3 -2 2 -2 2 -1.5 4
            2 3 -4 -2 1.5 0.5 -1 2 3 -4 -2 1.5 0.5 -1 2 3 -4 -2 1.5
            -0.5 -0.5 -1.5 -1 -3 -2 -2 -0.5 -0.5 -1.5 -1 -3 -2 -2 -0.5 -0.5 -1.5 -1 -3
            -3 -4 0.5 1 -1 -1 -1 -3 -4 0.5 1 -1 -1 -1 -3 -4 0.5 1 -1
            -2 -2 1.5 2 1 1 2 -2 -2 1.5 2 1 1 2 -2 -2 1.5 2 1
            2 -2 2 -1.5 4 3 -2 2 -2 2 -1.5 4 3 -2 2 -2 2 -1.5 4
            2 3 -4 -2 1.5 0.5 -1 2 3 -4 -2 1.5 0.5 -1 2 3 -4 -2 1.5
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR Group16, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<2KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [3.4375 68.5 1.375 0x40288000 -13.5 -18.25 4.75 3.4375 68.5 1.375 0x40288000 -13.5 -18.25 4.75 3.4375 68.5 1.375 0x40288000 -13.5]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [68.5 13.5]}
  - name: E4M3 by E2M1X2, 1 by 19 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [4 8 0.25 0.5 2 1 0.125 4 8 0.25 0.5 2 1 0.125 4 8 0.25 0.5 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [3.5 -1.25]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [1.25 0.5 -0.75 -3.5 3 2.5 1.5 1.25 0.5 -0.75 -3.5 3 2.5 1.5 1.25 0.5 -0.75 -3.5 3]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [8]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [-0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 24]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 -1 -4 -2 -2 -2 -1.5 2 -1 -4 -2 -2 -2 -1.5 2 -1 -4 -2 -2
            4 -1 -0.5 -3 -2 -1.5 -3 4 -1 -0.5 -3 -2 -1.5 -3 4 -1 -0.5 -3 -2
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR E2M1X2, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, M#2, mask=1110, ->N<2KB>
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1110, rows: [65.25]}
        N#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [65.25 -143.5 -27.5 -16.5 -69 -38.5 0 65.25 -143.5 -27.5 -16.5 -69 -38.5 0 65.25 -143.5 -27.5 -16.5 -69]}
  - name: FP16 by E5M2, 1 by 2 by 32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0xc0fa1dfd 0xc01cddab]}
        U#1: {dtype: FP16, shape: [32, 32], layout: CUBE_M32, pe_mask: 1110, rows: [-1.628 -0.3557 0xc504 2.746 2.09375 -7.523 -0.9023 -1.628 -0.3557 0xc504 2.746 2.09375 -7.523 -0.9023 -1.628 -0.3557 0xc504 2.746 2.09375 -7.523 -0.9023 -1.628 -0.3557 0xc504 2.746 2.09375 -7.523 -0.9023 -1.628 -0.3557 0xc504 2.746]}
        M#1:
          dtype: E5M2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1 0.75
            -6 -1.75
            -0.3125 0.375
            4 1
            -3.5 3
            1 0.75
            -6 -1.75
            -0.3125 0.375
            4 1
            -3.5 3
            1 0.75
            -6 -1.75
            -0.3125 0.375
            4 1
            -3.5 3
            1 0.75
            -6 -1.75
            -0.3125 0.375
            4 1
            -3.5 3
            1 0.75
            -6 -1.75
            -0.3125 0.375
            4 1
            -3.5 3
            1 0.75
            -6 -1.75
            -0.3125 0.375
            4 1
            -3.5 3
            1 0.75
            -6 -1.75
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.25 16]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E5M2, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, ->U<256B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x413d10e6 0xc3d376ab]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [0x43d376ab]}
  - name: E5M2 by E4M3, 1 by 16 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [1 4 16 0.25 2 0.125 8 1 4 16 0.25 2 0.125 8 1 4]}
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [1.25 -2.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [1.5 3.5 0.5 3 -2.5 0.75 2 1.5 3.5 0.5 3 -2.5 0.75 2 1.5 3.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [-3]}
        N#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.75 -2.5 -3.5 1.75 -1.25 -2 0.5 1.75 -2.5 -3.5 1.75 -1.25 -2 0.5 1.75 -2.5
            -1.5 0.75 0.5 2 0.75 3.5 3 -1.5 0.75 0.5 2 0.75 3.5 3 -1.5 0.75
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, M#2, mask=1100, ->N<2KB>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1100, rows: [4.46875]}
        N#2: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1100, rows: [4.46875 -6.5 -44.5 0x40298000 -5.9375 0x3d400000 -25.5 4.46875 -6.5 -44.5 0x40298000 -5.9375 0x3d400000 -25.5 4.46875 -6.5]}
  - name: E2M1X2 by FP16, 1 by 128 by 9
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, rows: [1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5 1.25 -3.5 2 0.5 1.5 1.75 2.5]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-2 -2 1 -4 1 -2 -3 -2 -2]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [8]}
        N#1:
          dtype: FP16
          shape: [16, 128]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [9, 128]
          repeat: true
          rows: |
            -1.5 -0.5 0.75 -1.25 -2 1.5 -1.5
            3.5 -0.5 1.25 2.5 0.75 3 -2.5
            0.5 1.75 -1.75 -2 3.5 -0.75 1.25
            -1.25 -1.75 2.5 3.5 -3 -0.75 -3
            2.5 -2 3.5 -0.5 -2 1.5 -3
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR Group112, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<8KB>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 0100, rows: [-14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5 -150.75 -219.5 136 -113.5 259.5 -14.25 92.5]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [259.5 259.5]}
  - name: BF16 by E5M2, 1 by 37 by 3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], pe_mask: 1100, rows: [-1.25 2 -2.5 1.75 3.5 -0.75 0.5 -1.25 2 -2.5 1.75 3.5 -0.75 0.5 -1.25 2 -2.5 1.75 3.5 -0.75 0.5 -1.25 2 -2.5 1.75 3.5 -0.75 0.5 -1.25 2 -2.5 1.75 3.5 -0.75 0.5 -1.25 2]}
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-2 -0.75 0.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [2.5]}
        M#1:
          dtype: E5M2
          shape: [16, 40]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            3 -1.5 -0.75 -1.75 -1.5 0.75 -2 3 -1.5 -0.75 -1.75 -1.5 0.75 -2 3 -1.5 -0.75 -1.75 -1.5 0.75 -2 3 -1.5 -0.75 -1.75 -1.5 0.75 -2 3 -1.5 -0.75 -1.75 -1.5 0.75 -2 3 -1.5
            0.5 -1.25 -1.25 -1.5 3.5 -2.5 0.75 0.5 -1.25 -1.25 -1.5 3.5 -2.5 0.75 0.5 -1.25 -1.25 -1.5 3.5 -2.5 0.75 0.5 -1.25 -1.25 -1.5 3.5 -2.5 0.75 0.5 -1.25 -1.25 -1.5 3.5 -2.5 0.75 0.5 -1.25
            3 -2 -3 -3.5 3.5 -1.75 -0.5 3 -2 -3 -3.5 3.5 -1.75 -0.5 3 -2 -3 -3.5 3.5 -1.75 -0.5 3 -2 -3 -3.5 3.5 -1.75 -0.5 3 -2 -3 -3.5 3.5 -1.75 -0.5 3 -2
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [2 8 1 0.5 0.25 0.125 4 2 8 1 0.5 0.25 0.125 4 2 8 1 0.5 0.25 0.125 4 2 8 1 0.5 0.25 0.125 4 2 8 1 0.5 0.25 0.125 4 2 8]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E5M2, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<4KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1100, rows: [-11 25.5 -1.5625 3.1875 4.03125 -0.8125 13.25 -11 25.5 -1.5625 3.1875 4.03125 -0.8125 13.25 -11 25.5 -1.5625 3.1875 4.03125 -0.8125 13.25 -11 25.5 -1.5625 3.1875 4.03125 -0.8125 13.25 -11 25.5 -1.5625 3.1875 4.03125 -0.8125 13.25 -11 25.5]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [25.5]}
