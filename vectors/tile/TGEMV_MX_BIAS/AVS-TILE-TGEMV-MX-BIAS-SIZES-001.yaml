id: AVS-TILE-TGEMV-MX-BIAS-SIZES-001
summary: "TGEMV_MX_BIAS: large products"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    M#1: {dtype: E8M0, pe_mask: 0100, rows: [8]}
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: BF16 by E1M2X2, 1 by 3 by 261
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [0xc07d5595 0xbfef54b4 0x3efbd1f3]}
        U#1: {dtype: BF16, shape: [16, 264], layout: CUBE_M16, pe_mask: 0010, valid: [1, 261], repeat: true, rows: [0xc019 2.6875 0xc0ff 0xc023 0.574 0xbf32 6.6875]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [-0.75]}
        M#1:
          dtype: E1M2X2
          shape: [288, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [261, 3]
          repeat: true
          rows: |
            -0.5 0.5 -1
            -0.5 -0.75 -1.5
            1.5 0.5 0.5
            0.5 0.75 1.5
            0.5 1.75 1.75
        N#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            16 0.125 1
            0.25 4 0.5
            8 2 16
            0.125 1 0.25
            4 0.5 8
            16 0.125 1
            0.25 4 0.5
            8 2 16
            0.125 1 0.25
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, ->M<256B>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xc3c33123 0xc3288731 0xc3b01ed4]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [-0.75]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E1M2X2 by E5M2, 1 by 256 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [1 16 4 0.125 0.25 0.5 2]}
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-1.5 -0.5 1.75 0.75]}
        U#2: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [3.5 -1.75 -3 -1.5 2.5 0.75 -2]}
        N#1:
          dtype: E5M2
          shape: [16, 256]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [4, 256]
          repeat: true
          rows: |
            -1.5 -0.5 -2.5 -3.5 -1.25 -2.5 -2
            1.75 3.5 3.5 -3 -1.75 -3 2
            -2 0.75 -1.25 -1.5 -0.5 1.5 -1.75
            -1.5 -2 -1.25 -0.75 -2.5 -0.5 -0.75
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E5M2, Zero
      B.FPATR Group80, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, ->M<32KB>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 256], layout: CUBE_M32, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [-22.5 -153.75 -39 2.0625 2.5 30.75 -28]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [153.75*4]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E4M3 by BF16, 1 by 67 by 9
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-2.5 -1.75 -0.75 3.5 2 3 0.5]}
        U#1: {dtype: E4M3, shape: [32, 12], layout: CUBE_M32, pe_mask: 0100, rows: [-1.75 -3 -1.25 0.75 2 -2.5 3.5 -1.75 -3]}
        N#1:
          dtype: BF16
          shape: [16, 72]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [9, 67]
          repeat: true
          rows: |
            -1.5 -3 3 2.5 -1.25 -3 2
            1.25 -0.75 -1.75 0.5 1.25 2.5 1.5
            -2 -2 1.5 3 1.75 1.5 2.5
            1.75 -0.75 -0.75 -0.75 -0.5 0.5 3.5
            -1.75 -3.5 2.5 2 -3.5 -0.5 -1.25
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR BF16, Zero
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<16KB>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [42 102.75 -92.25 -106 -39.5 62 -204.5]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [102.75 102.75]}
  - name: FP16 by E2M1X2, 1 by 16 by 64
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5 2 -0.75 1.75 -3 3.5 -1.25 0.5 2 -0.75 1.75 -3 3.5 -1.25 0.5 2]}
        U#1: {dtype: FP16, shape: [16, 64], layout: CUBE_M16, valid: [1, 64], repeat: true, rows: [-1.75 2 0.5 -1.5 2.5 -1.25 -3]}
        M#1:
          dtype: E2M1X2
          shape: [64, 16]
          layout: CUBE_N8
          valid: [64, 16]
          repeat: true
          rows: |
            -2 -2 -3 -0.5 -2 -1.5 -2
            -1.5 1 1 -4 -4 -1.5 1
            3 1 -1 -1 2 -0.5 -2
            1 -2 -2 -3 2 -0.5 -4
            -2 -1 -3 2 -1.5 4 0.5
        N#1:
          dtype: E8M0
          valid: [2, 16]
          repeat: true
          rows: |
            4 8 1 0.25 16 2 0.125
            0.5 4 8 1 0.25 16 2
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<1KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-30.25 46 242.25 13.5 26.6875 -123.25 0x4211e000 -30.25 46 242.25 13.5 26.6875 -123.25 0x4211e000 -30.25 46]}
        M#2: {dtype: FP32, rows: [242.25]}
  - name: E5M2 by BF16, 1 by 19 by 128
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [-1.75 1.5 -0.5 -3.5 2 -2.5 3 -1.75 1.5 -0.5 -3.5 2 -2.5 3 -1.75 1.5 -0.5 -3.5 2]}
        U#1: {dtype: E5M2, shape: [16, 128], layout: CUBE_M16, pe_mask: 1100, valid: [1, 128], repeat: true, rows: [1.5 1.75 -2.5 2 -1.25 0.5 3.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5 16 4 0.125]}
        N#1:
          dtype: BF16
          shape: [128, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [128, 19]
          repeat: true
          rows: |
            2.5 -0.5 -3.5 -1.5 3.5 -3 2
            3 0.75 -1.25 -1.5 -2.5 2 1.5
            -2.5 2 1.25 -0.75 -1.25 -1.75 0.75
            3 -1.25 0.75 -2.5 -0.5 1.75 -1.75
            1.75 3 -0.5 -3.5 1.5 2 3.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR Group16, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<2KB>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [0x4451ba00 0x43962c00 0xc3ecb200 0xc4773800 0x438fa800 0xc2f90800 0x44181300 0x4451ba00 0x43962c00 0xc3ecb200 0xc4773800 0x438fa800 0xc2f90800 0x44181300 0x4451ba00 0x43962c00 0xc3ecb200 0xc4773800 0x438fa800]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [0x4451ba00 0x438fa800]}
  - name: E2M1X2 by E4M3, 1 by 8 by 256
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            2 4 0.25 16 0.5 1 8 2
            0.125 2 4 0.25 16 0.5 1 0.125
            8 0.125 2 4 0.25 16 0.5 8
            1 8 0.125 2 4 0.25 16 1
            0.5 1 8 0.125 2 4 0.25 0.5
            2 4 0.25 16 0.5 1 8 2
            0.125 2 4 0.25 16 0.5 1 0.125
            8 0.125 2 4 0.25 16 0.5 8
        U#1: {dtype: E2M1X2, shape: [32, 256], layout: CUBE_M32, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1.5 -1.5 4 -2 1.5 -6 -6]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [0x3f2d87af 0xc0892387 0xc025ac17 0x3ff28dc7 0xc03f560b 0xbfe26cf8 0x40cf944e 0x3f2d87af]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 2 8 4 0.5 1 16 0.25]}
        N#1:
          dtype: E4M3
          shape: [256, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [256, 8]
          repeat: true
          rows: |
            4 -6.5 2.5 0.6875 2.5 4.5 0.9375
            3.5 -2.25 0.625 -2.25 -0.625 0xab -7.5
            0.75 2 -3.75 2.5 -1.875 3 0.46875
            1.125 -2 -0.25 0.46875 -0.875 0xab -3.25
            0.28125 -3.5 0.40625 -1.75 -5 -0.5625 6.5
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [0xc591d25c 0x46002a4c 0x428d421f 0x42b493b7 0x468d4551 0xc5a9dfa7 0x458c1f21 0xc591d25c]}
  - name: BF16 by BF16, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 20], layout: CUBE_M32, pe_mask: 1000, rows: [7.40625 -0.34 2.9375 0x3eac -0.428 -7 0xc0af 7.40625 -0.34 2.9375 0x3eac -0.428 -7 0xc0af 7.40625 -0.34 2.9375 0x3eac -0.428]}
        M#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.555
            4.125
            0x4029
            -1.93
            -0.309
            1.555
            4.125
            0x4029
            -1.93
            -0.309
            1.555
            4.125
            0x4029
            -1.93
            -0.309
            1.555
            4.125
            0x4029
            -1.93
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0x40fd163b]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [0x414f8296]}
  - name: E1M2X2 by E2M1X2, 1 by 37 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1000
          valid: [2, 37]
          repeat: true
          rows: |
            0.25 2 8 1 4 16 0.125
            0.5 0.25 2 8 1 4 16
        U#1: {dtype: E1M2X2, shape: [16, 48], layout: CUBE_M16, pe_mask: 1000, valid: [1, 37], repeat: true, rows: [1.75 1.75 -1.5 1.75 -1.75 1.25 0.5]}
        U#2: {dtype: FP32, shape: [1, 64], pe_mask: 1000, valid: [1, 37], repeat: true, rows: [0.75 1.25 1.5 -0.5 -1.75 -3 3.5]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [0.125 2]}
        N#1:
          dtype: E2M1X2
          shape: [64, 40]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [37, 37]
          repeat: true
          rows: |
            -1 -1.5 2 -1.5 1 2 -1
            2 -3 -1 0.5 0.5 1 -3
            2 2 2 -4 -1.5 4 4
            -3 -2 -0.5 -2 -2 -0.5 2
            -2 -1 -4 -1 1.5 1 -3
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR Group32, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, ->M<4KB>
      B.IOT mask=1000, ->N<128B>
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1000, rows: [52.5 52.5]}
        M#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1000, valid: [1, 37], repeat: true, rows: [0xc0b74000 0xc1178000 -15.5 31.25 3.875 52.5 0xc3ce3b80]}
        N#2: {dtype: FP32, pe_mask: 1000, rows: [52.5]}
  - name: E4M3 by E2M1X2, 1 by 19 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [0.125 0.5 1 8 2 0.25 4 0.125 0.5 1 8 2 0.25 4 0.125 0.5 1 8 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-1.5 1.25]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [-1.5 -2 -0.5 -2.5 -0.75 -3.5 3 -1.5 -2 -0.5 -2.5 -0.75 -3.5 3 -1.5 -2 -0.5 -2.5 -0.75]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 24]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            -1.5 -1 -3 1 0.5 -2 3
            -2 1 -4 -2 -2 -1 2
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [0xbfc20000 -1.3125 -0.75 -18.5 -4 0xc0520000 -1 0xbfc20000 -1.3125 -0.75 -18.5 -4 0xc0520000 -1 0xbfc20000 -1.3125 -0.75 -18.5 -4]}
  - name: FP16 by E5M2, 1 by 9 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [-3.5 -1.75 1.25 1.5 -3 0.5 2 -3.5 -1.75]}
        U#1: {dtype: FP16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0100, rows: [0.5 1.75 -2 1.5 -3.5 -2.5 -0.75 0.5 1.75]}
        M#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [9, 9]
          repeat: true
          rows: |
            1.5 -0.75 -2 -1.25 -0.5 -3.5 -1.75
            -0.75 -0.5 -1.25 3 -3.5 -2.5 0.75
            -2 2.5 1.5 -1.25 1.5 1.75 -3
            3 1.25 -0.5 -2.5 -1.75 -0.75 -3.5
            2.5 -1.5 -1.75 3.5 2 3 2
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [0.25 16 1 4 0.125 0.5 8 0.25 16]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E5M2, Zero
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<2KB>
      B.IOT mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0100, rows: [-3.4375 103.25 6.25 -50.5 0xc0a5c000 0xc0a10000 -75 -3.4375 103.25]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [103.25]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [103.25 103.25]}
  - name: E5M2 by E4M3, 1 by 16 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 2 0.125 0.5 8 1 16 0.25 2 0.125 0.5 8 1 16 0.25 2]}
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [3 1.75]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-2.5 1.5 1.25 -0.5 -1.75 3 -3.5 -2.5 1.5 1.25 -0.5 -1.75 3 -3.5 -2.5 1.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [16]}
        N#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [2, 16]
          repeat: true
          rows: |
            -1.25 1.75 -2 1.75 -3 -2 -0.75
            0.5 3 -1.5 -2.5 -3.5 -2.5 -0.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<2KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1100, rows: [-14 337.5 -16 6.5 0xc4f23800 -163 -803.5 -14 337.5 -16 6.5 0xc4f23800 -163 -803.5 -14 337.5]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [337.5]}
  - name: E2M1X2 by FP16, 1 by 9 by 67
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75 3 2 0.5 1.75 -1.25 -2.5 0.75 3]}
        U#1: {dtype: E2M1X2, shape: [16, 80], layout: CUBE_M16, valid: [1, 67], repeat: true, rows: [2 -2 -1.5 -1 1 -4 -0.5]}
        U#2: {dtype: FP32, rows: [2.5]}
        M#1: {dtype: E8M0, rows: [8 0.5 2]}
        N#1:
          dtype: FP16
          shape: [72, 16]
          layout: CUBE_N8
          valid: [67, 9]
          repeat: true
          rows: |
            -2.5 -1.75 -1.25 -2 1.25 -1.5 -0.75
            1.5 -2.5 -2.5 -1.75 3.5 2.5 -3.5
            3 -0.5 -0.75 -0.75 1.5 3.5 1.75
            1.5 -0.5 -3 0.5 0.75 3 3
            1.25 1.25 2 1.75 3.5 -0.5 2
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<1KB>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0xc354e000 0x434bf000 0x43491000 146.125 0xc4039400 0xc3919000 0xc21c4000 0xc354e000 0x434bf000]}
        N#2: {dtype: FP32, rows: [0x44039400]}
  - name: BF16 by E5M2, 1 by 64 by 1
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], valid: [1, 64], repeat: true, rows: [-0.5 2.5 1.75 -3 2 1.25 -1.5]}
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, rows: [-1.75]}
        U#2: {dtype: FP32, rows: [-2.5]}
        M#1: {dtype: E5M2, shape: [16, 64], layout: CUBE_N8, valid: [1, 64], repeat: true, rows: [2.5 0.75 3.5 2 1.75 -1.5 1.25]}
        N#1: {dtype: E8M0, valid: [1, 64], repeat: true, rows: [0.25 2 8 4 16 0.125 1]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E5M2, Zero
      B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<8KB>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, rows: [47.25 47.25]}
        M#2: {dtype: FP32, shape: [32, 64], layout: CUBE_M32, valid: [1, 64], repeat: true, rows: [0xbfcc0000 -0.125 -47.25 -17 -47 0x3fca0000 -3.6875]}
        N#2: {dtype: FP32, rows: [47.25]}
