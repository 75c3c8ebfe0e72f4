id: AVS-TILE-TGEMV-MX-ACC-SIZES-001
summary: "TGEMV_MX_ACC: large products"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 128 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [-1.75 1.25 0.75 2 3.5 1.5 2.5]}
        M#1: {dtype: FP16, shape: [32, 20], layout: CUBE_M32, pe_mask: 1000, rows: [1.25 2 1.75 2.5 -0.75 -0.5 -3 1.25 2 1.75 2.5 -0.75 -0.5 -3 1.25 2 1.75 2.5 -0.75]}
        N#1:
          dtype: FP16
          shape: [24, 128]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [19, 128]
          repeat: true
          rows: |
            1.5 3.5 3 -2.5 -3 1.75 1.25
            -0.75 1.75 -1.25 1.25 -0.5 -2 0.5
            1.5 -3 1.25 -3.5 2 3.5 1.75
            1.75 3.5 0.5 0.75 3 1.5 2
            -2 -1.5 -2.5 -2.5 0.75 -0.75 0.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group112, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<16KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [10.4375 3.875 17.5 0xc206c000 1.6875 27.625 20.4375]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [33.6875 33.6875]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E5M2 by E4M3, 1 by 261 by 4
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 264]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [4, 261]
          repeat: true
          rows: |
            -0.75 -2 2 1.5 -2.5 -0.5 3.5
            -3 1.25 -3 -1.75 1.25 3.5 1.75
            1.25 -1.75 0.75 -1.5 0.75 -0.5 -1.75
            2.5 -2.5 -0.75 2 -3 1.25 3.5
        U#1: {dtype: FP32, shape: [16, 262], layout: CUBE_M16, pe_mask: 1000, valid: [1, 261], repeat: true, rows: [-1.75 1.5 -2 0.5 -3.5 -2.5 1.25]}
        U#2: {dtype: E8M0, shape: [1, 512], pe_mask: 1000, valid: [1, 261], repeat: true, rows: [1 4 16 2 0.5 8 0.125]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0.75 -2.5 1.5 -3.5]}
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [0.125]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR E4M3, Zero
      B.FPATR Group80, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, ->M<32KB>
      B.IOT mask=1000, ->N<128B>
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1000, rows: [23.5*4]}
        M#2: {dtype: FP32, shape: [16, 262], layout: CUBE_M16, pe_mask: 1000, valid: [1, 261], repeat: true, rows: [0xbfdf0000 2.25 23.5 -0.4375 0xc0458000 -16.75 0x3f7d8000]}
        N#2: {dtype: FP32, pe_mask: 1000, rows: [23.5]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E1M2X2, 1 by 131 by 9
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 136]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [9, 131]
          repeat: true
          rows: |
            -1.75 -1.75 0.5 1.75 -0.75 1.75 -1.75
            1.75 0.75 1.5 1.75 -1.75 -1.75 1.25
            1.25 1.25 1.75 1.5 -0.75 -0.5 -1.75
            -0.75 1.75 -1.75 0.5 -1.5 -1.5 1.25
            -1.75 1.75 -1.75 1.75 -0.5 1.75 1.75
        U#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-3.5 -0.5 0.75 2.5 1.25 2 -3]}
        U#2: {dtype: E8M0, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [0.125 1 0.5 0.25 2 16 8]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-1.75 -1.75 1.75 1.25 0.75 -0.5 -1.75 -1.75 -1.75]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [16]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.FPATR Group128, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, mask=0001, ->M<16KB>
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-9.75 27.5 -53.75 -33.5 263.25 1090 29]}
        N#2: {dtype: FP32, pe_mask: 0001, rows: [1090 263.25]}
  - name: BF16 by E5M2, 1 by 3 by 67
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            16 0.125 4
            8 0.5 1
            2 0.25 16
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xbec03713 2.55969 0xc02709b9]}
        M#1: {dtype: BF16, shape: [32, 68], layout: CUBE_M32, valid: [1, 67], repeat: true, rows: [-0.62 0x3f14 -0.316 3.6875 7.75 -5.375 1.13]}
        N#1:
          dtype: E5M2
          shape: [80, 8]
          layout: CUBE_N8
          valid: [67, 3]
          repeat: true
          rows: |
            -1.75 -0.4375 -0.375
            0.875 1.5 -0.75
            0.3125 -1.5 0.4375
            -1 2 1.75
            -1.75 0.4375 0.25
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc4235e67 0x4145bdfe 0x41dd26c8]}
  - name: E2M1X2 by E2M1X2, 1 by 19 by 64
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 19]
          repeat: true
          rows: |
            -1.5 -1 0.5 0.5 -3 -2 3
            -4 -2 -0.5 1 2 -2 -2
            -2 -1 -1 -3 2 4 -2
            4 1.5 1 1 -2 2 -1
            1.5 -3 4 0.5 -1 2 -2
        U#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1100, rows: [1.25 -3.5 2 0.75 -1.5 -2.5 -3 1.25 -3.5 2 0.75 -1.5 -2.5 -3 1.25 -3.5 2 0.75 -1.5]}
        U#2:
          dtype: E8M0
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            0.25 4 8 0.5 2 0.125 1
            16 0.25 4 8 0.5 2 0.125
        M#1: {dtype: E2M1X2, shape: [32, 64], layout: CUBE_M32, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [-1 -1 3 2 2 -4 -1.5]}
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 0.5]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.FPATR Group16, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<4KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1100, rows: [0x42f56800 3.59375 25 0xc11e8000 -6.5 7.53125 -3.5625 0x42f56800 3.59375 25 0xc11e8000 -6.5 7.53125 -3.5625 0x42f56800 3.59375 25 0xc11e8000 -6.5]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [0x42f56800 25]}
  - name: E4M3 by E4M3, 1 by 16 by 256
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 16]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [256, 16]
          repeat: true
          rows: |
            3.5 2 2 1.5 -3.5 1.5 1.75
            -0.75 1.25 0.75 1.75 -1.5 2.5 -1.5
            -1.75 -0.75 2.5 0.75 2.5 -0.5 -1.25
            -3.5 2 -0.5 3 -0.5 -2 1.75
            3 -1.25 1.25 -3 2.5 -0.5 3
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [0.5 2 -0.75 -1.25 2.5 1.75 -1.5 0.5 2 -0.75 -1.25 2.5 1.75 -1.5 0.5 2]}
        U#2:
          dtype: E8M0
          pe_mask: 0001
          valid: [8, 16]
          repeat: true
          rows: |
            0.125 16 8 4 2 0.5 1
            0.25 0.125 16 8 4 2 0.5
            1 0.25 0.125 16 8 4 2
            0.5 1 0.25 0.125 16 8 4
            2 0.5 1 0.25 0.125 16 8
        M#1: {dtype: E4M3, shape: [16, 256], layout: CUBE_M16, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [-0.5 -1.5 -2.5 -2 1.25 -3.5 -0.75]}
        M#2: {dtype: FP32, pe_mask: 0001, rows: [-1.5]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [0.25 0.125 4 0.5 1 8 16 0.25]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, M#2, mask=0001, ->N<1KB>
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 0001, rows: [0x4680e4e9]}
        N#2: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [0xc24aa200 0xc5a35970 0xc680e4e9 0xc5f8bc70 0x438eb200 0xc3a28400 0xc4995200 0xc24aa200 0xc5a35970 0xc680e4e9 0xc5f8bc70 0x438eb200 0xc3a28400 0xc4995200 0xc24aa200 0xc5a35970]}
  - name: FP16 by E1M2X2, 1 by 64 by 1
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [2 0.5 0.125 1 16 8 0.25]}
        U#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [1.25 -1.5 2 3.5 -1.75 -0.5 -2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [1.75]}
        N#1: {dtype: E1M2X2, shape: [32, 64], layout: CUBE_N8, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [0.75 -1.75 -1.75 -1.75 1.25 -1.5 1.75]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR Group48, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, ->U<4KB>
      B.IOT mask=0010, ->M<128B>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [3.875 0xc0420000 0x3fcf0000 0.4375 33.25 -21.5 0xbfde0000]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [33.25]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [33.25 33.25]}
  - name: E5M2 by E5M2, 1 by 2 by 37
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [37, 2]
          repeat: true
          rows: |
            -0.4375 4
            5 0.375
            -4 -3
            0.4375 0.375
            -2 0.4375
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xbf8175a1 0x3faa3f5b]}
        U#2:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            0.25 16
            1 0.125
        M#1: {dtype: E5M2, shape: [32, 40], layout: CUBE_M32, pe_mask: 1110, valid: [1, 37], repeat: true, rows: [5 -1 1.25 0.875 -2.5 -1.5 -2]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [2 8]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x42260454 0xc31e3b80]}
  - name: E1M2X2 by E4M3, 1 by 32 by 2
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 32]
          layout: CUBE_N8
          valid: [2, 32]
          repeat: true
          rows: |
            -0.75 0.5 1.25 -3 2.5 -3.5 3
            2.5 -1.75 2 1.25 1.5 1.5 -2
        U#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [2.5 1.75 -3 -3.5 1.5 -1.25 -2]}
        U#2: {dtype: E8M0, valid: [1, 32], repeat: true, rows: [2 1 0.5 0.125 4 8 0.25]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 -1.5]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-38 15.75 -4.625 -7.0625 35.5 -269.25 6.25]}
  - name: BF16 by FP16, 1 by 67 by 32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-0.75 2.5 1.75 -1.5 -1.25 -0.5 -2]}
        M#1: {dtype: BF16, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [-1.25 2 -2.5 -1.75 3 1.5 -0.5]}
        N#1:
          dtype: FP16
          shape: [32, 72]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 67]
          repeat: true
          rows: |
            0.5 -1.5 2.5 -1.75 1.25 3 3.5
            1.75 -0.75 0.5 3 -0.75 2.5 -0.5
            -3 2.5 1.25 3.5 -0.75 1.25 -3.5
            -3.5 -1.25 -1.75 -0.5 -2 -2 -2
            -1.5 1.75 -1.5 2.5 2 1.5 3
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR FP16, Zero
      B.FPATR Group64, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<8KB>
      B.IOT mask=1110, ->U<128B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [9.875 -1.875 0.375 -6.625 4.875 2.625 13.25]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [13.25]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [13.25 6.625]}
  - name: E2M1X2 by E2M1X2, 1 by 4 by 512
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [512, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [512, 4]
          repeat: true
          rows: |
            -0.5 0.5 2 -1
            -1.5 6 0.5 -6
            -1.5 -1.5 -6 -4
            1.5 -3 -4 1.5
            2 4 -0.5 -2
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x3face68d 0x3fdfa4e9 0x40e5f122 0x403f5fa3]}
        U#2:
          dtype: E8M0
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            4 1 0.125 16
            2 8 0.5 0.25
            4 1 0.125 16
            2 8 0.5 0.25
            4 1 0.125 16
        M#1: {dtype: E2M1X2, shape: [16, 512], layout: CUBE_M16, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0.5 1 -2 -6 1.5 -2 3]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [1 2 8 16 4 0.25 0.5 1 2 8 16 4 0.25 0.5 1 2]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x44690674 0xc56bb50c 0x43dc8fc4 34482.9]}
  - name: E4M3 by FP16, 1 by 19 by 5
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [5, 19]
          repeat: true
          rows: |
            3 0.5 -0.75 -2.5 -3.5 1.75 1.5
            2.5 1.25 2 -1.75 2.5 -1.75 -2
            -3 -1.25 -2 2 -0.75 -2.5 -1.5
            -3 -0.5 3.5 0.5 -1.5 -1.25 1.75
            -1.25 3.5 1.5 -3.5 -0.75 -3 -0.5
        U#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1100, rows: [3.5 -1.5 1.25 2.5 1.75 2 0.5 3.5 -1.5 1.25 2.5 1.75 2 0.5 3.5 -1.5 1.25 2.5 1.75]}
        M#1: {dtype: E4M3, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [0.5 0.75 3.5 3 -2.5]}
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [1]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1100, rows: [-9.5 0xc16f0000 2.125 17.1875 -3.375 -3.4375 1 -9.5 0xc16f0000 2.125 17.1875 -3.375 -3.4375 1 -9.5 0xc16f0000 2.125 17.1875 -3.375]}
  - name: FP16 by E4M3, 1 by 16 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [0.125 0.5 0.25 1 4 8 2 0.125 0.5 0.25 1 4 8 2 0.125 0.5]}
        U#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [-2 2.5 -3 -3.5 1.75 1.25 -0.75 -2 2.5 -3 -3.5 1.75 1.25 -0.75 -2 2.5]}
        M#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [1.5 1.75 -3 -2.5]}
        N#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [4, 16]
          repeat: true
          rows: |
            -0.5 -2.5 -1.75 2 1.5 0.5 1.25
            0.75 2 -1.75 0.5 1.25 2 -1.5
            3.5 -1.5 -2 1.5 -1.25 3 2.5
            -3.5 1.75 0.5 -3.5 0.75 -0.75 -1.75
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0098000 2.4375 0xc04f0000 4.625 27 -21.75 -8.5 0xc0098000 2.4375 0xc04f0000 4.625 27 -21.75 -8.5 0xc0098000 2.4375]}
