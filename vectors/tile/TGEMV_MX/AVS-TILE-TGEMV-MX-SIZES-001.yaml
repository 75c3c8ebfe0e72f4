id: AVS-TILE-TGEMV-MX-SIZES-001
summary: "TGEMV_MX: large products"
instruction: TGEMV_MX
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: BF16 by E2M1X2, 1 by 67 by 1
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [3.5]}
        M#1: {dtype: E2M1X2, shape: [32, 72], layout: CUBE_N8, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-2 -4 -0.5 -3 -1 1.5 1]}
        N#1: {dtype: E8M0, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [16 1 8 2 4 0.25 0.5]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E2M1X2, Zero
      B.FPATR Group64, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<16KB>
      B.IOT mask=1000, ->U<128B>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-112 -14 -14 -21 -14 1.3125 1.75]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [112]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [112 21]}
  - name: FP16 by E5M2, 1 by 8 by 261
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 264], layout: CUBE_M16, pe_mask: 0010, valid: [1, 261], repeat: true, rows: [0.2683 5.363 3.754 -2.895 -3.273 -0.7134 0x4414]}
        M#1:
          dtype: E5M2
          shape: [272, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [261, 8]
          repeat: true
          rows: |
            -1.5 4 -2.5 2 -0.875 -7 3.5
            -4 -1.25 -1.5 4 -5 0.75 -0.75
            -7 0.3125 0.375 -6 0.5 -6 0.5
            -5 -1.25 0.3125 4 -1.5 -0.3125 0.25
            -0.25 -0.875 -0.25 -2 0.4375 7 0.625
        N#1:
          dtype: E8M0
          pe_mask: 0010
          valid: [9, 8]
          repeat: true
          rows: |
            4 16 8 1 2 0.25 0.5
            0.125 4 16 8 1 2 0.25
            0.5 0.125 4 16 8 1 2
            0.25 0.5 0.125 4 16 8 1
            2 0.25 0.5 0.125 4 16 8
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [0xc4b9b19c 0x430e7b48 0xc46545f5 0x4468e18c 0xc4d99b72 0xc3c03c3c 0x43896a53 0xc4b9b19c]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E2M1X2 by E4M3, 1 by 131 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [0.125 2 8 1 0.5 16 0.25]}
        U#1: {dtype: E2M1X2, shape: [32, 24], layout: CUBE_M32, pe_mask: 0001, rows: [4 2 -0.5 -1 -2 1 -1.5 4 2 -0.5 -1 -2 1 -1.5 4 2 -0.5 -1 -2]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [0.5]}
        N#1:
          dtype: E4M3
          shape: [32, 136]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [19, 131]
          repeat: true
          rows: |
            -2 -1.5 -0.5 1.75 1.25 -3 -1.25
            0.75 0.5 0.75 -0.5 3.5 -3.5 1.25
            -0.5 2.5 2 -1.75 1.75 1.25 2
            1.5 3 3 -2.5 3 0.75 3.5
            1.5 0.75 -1.5 2.5 -2 -2.5 -3.5
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E4M3, Zero
      B.FPATR Group128, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, ->U<32KB>
      B.IOT mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 131], layout: CUBE_M32, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [0xbf860000 -7.625 -29 7.6875 0xbf780000 -98 -2.125]}
        M#2: {dtype: FP32, pe_mask: 0001, rows: [7.6875 7.6875]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E4M3 by E2M1X2, 1 by 32 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, valid: [1, 32], repeat: true, rows: [1 4 16 2 0.25 0.5 8]}
        U#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, rows: [3 -1.75 -3.5 -2.5 -2 -1.5 -0.75 3 -1.75]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E2M1X2
          shape: [32, 32]
          layout: CUBE_N8
          valid: [9, 32]
          repeat: true
          rows: |
            2 -3 -1.5 0.5 -1 -1 0.5
            2 -2 4 1 -1 1 -4
            -4 1.5 2 -0.5 1.5 -2 -0.5
            1.5 3 1 2 -2 1 3
            4 2 2 -3 2 -1 -2
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-230 -1088 -5504 -128 19 -42 288]}
  - name: E5M2 by E1M2X2, 1 by 64 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          valid: [2, 64]
          repeat: true
          rows: |
            8 4 0.5 0.125 0.25 16 1
            2 8 4 0.5 0.125 0.25 16
        U#1: {dtype: E5M2, shape: [16, 40], layout: CUBE_M16, pe_mask: 1100, valid: [1, 37], repeat: true, rows: [-3.5 1.5 2 -0.5 -2.5 -1.75 -0.75]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [4 0.25]}
        N#1:
          dtype: E1M2X2
          shape: [64, 64]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [37, 64]
          repeat: true
          rows: |
            1.75 1.75 1.75 0.5 1.75 -1.75 -1.5
            -1.75 -1.75 1.25 -1.5 -1.25 -0.75 1.75
            -1.75 -1.75 1.75*4 -1.75
            -0.75 1.75 1.75 -1.25 -0.5 -0.75 0.5
            -1.75 -0.5 1.5 0.75 -1.75 -1.75 1.5
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR E1M2X2, Zero
      B.FPATR Group48, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<4KB>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [523.125 2.875 0xc2a76000 0xbe200000 0x3fef4000 0x449d0680 20.5]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [0x449d0680 0x449d0680]}
  - name: E1M2X2 by BF16, 1 by 5 by 128
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 128], layout: CUBE_M32, valid: [1, 128], repeat: true, rows: [-1.75 -0.25 -1.5 0.25 1.5 -1 -1.75]}
        M#1: {dtype: E8M0, rows: [1 8 0.25 2]}
        N#1:
          dtype: BF16
          shape: [128, 8]
          layout: CUBE_N8
          valid: [128, 5]
          repeat: true
          rows: |
            -0.52 0xbf34 0xbf22 -1.65 -1.87
            0.918 -1.555 0xbeb0 0.3 0xc07b
            1.74 0.412 0x3f52 -0.4375 0.676
            0x3f62 2.34375 0.926 -0.277 -1.9
            -7.1875 0xbeb4 0xc0f7 0.99 -0.479
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0x43373b00 0xc00d0200 0x43a26e38 0x4225dd40 0x43b346f0]}
  - name: BF16 by BF16, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [3 1.75 1.5 -0.75]}
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.75 2 2 1.25 -1.25 2.5 -2 -0.75 2
            -0.75 0.5 -0.75 3 3.5 0.5 1.5 -0.75 0.5
            -3 -3.5 2 1.5 1.75 1.25 1.5 -3 -3.5
            0.5 0.75 -2.5 -3.5 1.75 3 2.5 0.5 0.75
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0.75]}
    run: |
      BSTART.TGEMVMX BF16
      B.FPATR Group8, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<2KB>
      B.IOT mask=1110, ->U<128B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1110, rows: [-8.4375 1.0625 9.5625 13.875 3.6875 8 -3 -8.4375 1.0625]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [13.875]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [13.875 1.0625]}
  - name: FP16 by E4M3, 1 by 19 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-1.25 -1.75]}
        M#1:
          dtype: E4M3
          shape: [16, 24]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            -1.25 -2 1.5 2.5 3.5 -3 0.5
            1.25 -0.75 -2 -1.75 -0.75 -1.5 3
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [16 0.25 2 1 8 4 0.125 16 0.25 2 1 8 4 0.125 16 0.25 2 1 8]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E4M3, Zero
      B.FPATR Group16, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<2KB>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 0100, rows: [-10 0x3f740000 3.25 -0.0625 -24.5 25.5 0xbf3c0000 -10 0x3f740000 3.25 -0.0625 -24.5 25.5 0xbf3c0000 -10 0x3f740000 3.25 -0.0625 -24.5]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [25.5 3.25]}
  - name: E2M1X2 by E4M3, 1 by 16 by 256
    given:
      tiles:
        T#1:
          dtype: E8M0
          valid: [8, 16]
          repeat: true
          rows: |
            1 0.25 8 4 2 16 0.5
            0.125 1 0.25 8 4 2 16
            0.5 0.125 1 0.25 8 4 2
            16 0.5 0.125 1 0.25 8 4
            2 16 0.5 0.125 1 0.25 8
        U#1: {dtype: E2M1X2, shape: [32, 256], layout: CUBE_M32, valid: [1, 256], repeat: true, rows: [2 2 4 -0.5 1 -1 2]}
        M#1: {dtype: E8M0, rows: [1 8 4 16 2 0.5 0.125 1]}
        N#1:
          dtype: E4M3
          shape: [256, 16]
          layout: CUBE_N8
          valid: [256, 16]
          repeat: true
          rows: |
            0.75 1.75 0.75 3 -0.75 -2 0.5
            -2 -1.75 1.25 1.25 -1.5 -1.75 3.5
            -2.5 1.5 1.25 -3.5 1.5 -1.5 3
            0.5 -2 2.5 -1.75 -0.75 1.25 2.5
            -0.5 3.5 -0.5 2 3 2.5 3
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E4M3, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<2KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, rows: [0xc61effc2 0x449bea00 0x4482bc60 0xc2906000 994.125 0xc5375f00 0x46bf64a0 0xc61effc2 0x449bea00 0x4482bc60 0xc2906000 994.125 0xc5375f00 0x46bf64a0 0xc61effc2 0x449bea00]}
        M#2: {dtype: FP32, rows: [0x46bf64a0]}
  - name: E4M3 by E2M1X2, 1 by 37 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [0.5 4 0.125 1 8 2 0.25]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [1.25 1.5 -1.75 0.75]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [1.25]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [16]}
        N#1:
          dtype: E2M1X2
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [4, 37]
          repeat: true
          rows: |
            -0.5 -1 -0.5 -4 3 1 -3
            -1 -1.5 -2 2 4 -2 -4
            2 3 -2 -1 2 -1 -1
            2 -2 1 0.5 1.5 -1.5 2
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E2M1X2, Zero
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, ->M<8KB>
      B.IOT mask=0010, ->N<128B>
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 0010, rows: [944 944]}
        M#2: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-33 -656 1.25 2 944 -36 -26]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [944]}
  - name: E5M2 by E5M2, 1 by 9 by 131
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.25 4 2 8 0.125 1 16 0.25 4
            0.5 0.25 4 2 8 0.125 1 0.5 0.25
            16 0.5 0.25 4 2 8 0.125 16 0.5
            1 16 0.5 0.25 4 2 8 1 16
            0.125 1 16 0.5 0.25 4 2 0.125 1
        U#1: {dtype: E5M2, shape: [16, 136], layout: CUBE_M16, pe_mask: 0010, valid: [1, 131], repeat: true, rows: [0.75 3.5 -2 1.25 3 -2.5 0.5]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [0.125 8 2 0.5 16]}
        N#1:
          dtype: E5M2
          shape: [144, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [131, 9]
          repeat: true
          rows: |
            3 1.5 -0.5 -2 1.75 1.25 -0.5
            -2 1.5 -2.5 -2 3 -3.5 2.5
            0.75 -1.25 3.5 -0.5 -0.75 -2.5 1.5
            1.75 1.5 -3 -3.5 1.75 1.75 2.5
            3.5 0.5 -2 0.75 -0.75 -1.25 -1.25
    run: |
      BSTART.TGEMVMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [0x446a23c0 0x4358b000 128.125 0xc45fc480 0x44db6ac0 0xc40b6100 86.5 0x446a23c0 0x4358b000]}
  - name: E1M2X2 by E4M3, 1 by 9 by 5
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [8 0.25 2 16 1 4 0.125 8 0.25]}
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-1.75 -1.75 1.25 0.75 -1.5]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [0.125]}
        N#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.5 3.5 -1.75 -0.75 1.25 2 2 -1.5 3.5
            0.75 2.5 0.75 -0.5 -3 3 -1.5 0.75 2.5
            -0.75 3.5 -1.75 2.5 1.5 1.25 2 -0.75 3.5
            0.5 1.75 -0.5 -3.5 -2 3.5 -2.5 0.5 1.75
            -1.75 3 1.25 -2.5 1.25 -3 -1.5 -1.75 3
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0100, rows: [3.375 0xbe950000 0xbf2c0000 12.875 0x3e480000 0xbd000000 0.03125 3.375 0xbe950000]}
  - name: BF16 by E1M2X2, 1 by 1 by 32
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 32], layout: CUBE_M32, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [0xc005 -0.254 1.8125 0.256 -0.307 0.754 0xc04e]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            0.25
            1.5
            -1.5
            1
            -1.5
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [4]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xc1a91000]}
