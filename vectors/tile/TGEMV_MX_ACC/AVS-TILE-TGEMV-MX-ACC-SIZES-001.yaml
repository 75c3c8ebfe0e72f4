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
        U#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 1000, rows: [-1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5 0.5 -2.5 -1.25 -2 -0.75 -1.5 3.5]}
        M#1: {dtype: FP16, shape: [32, 20], layout: CUBE_M32, pe_mask: 1000, rows: [1.25 -1.5 2 -0.5 -2.5 -1.75 3.5 1.25 -1.5 2 -0.5 -2.5 -1.75 3.5 1.25 -1.5 2 -0.5 -2.5]}
        N#1:
          dtype: FP16
          shape: [24, 128]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [19, 128]
          repeat: true
          rows: |
            -1.5 3 -3.5 1.75 3.5 0.75 -1.25
            -2 3 1.75 -0.75 -2 -1.5 -1.25
            -2.5 3.5 1.5 -1.75 -2.5 2 0.5
            3 -1.75 0.75 -0.75 1.25 -2 -2.5
            -3 1.5 -1.25 2.5 0.5 0.5 3.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group112, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<16KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 1000, rows: [-8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875 11.6875 -7.125 -16.375 -1.75 6.125 -8.5 6.875]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [11.6875 11.6875]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E5M2 by E4M3, 1 by 512 by 2
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 512]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [2, 512]
          repeat: true
          rows: |
            3.5 0.5 2.5 1.25 0.5 0.75 1.25
            1.75 -1.5 -2 -1.75 -0.75 -2.5 3
        U#1: {dtype: FP32, shape: [16, 512], layout: CUBE_M16, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0.75 -1.25 -1.5 -1.75 -0.5 -3 -2]}
        U#2: {dtype: E8M0, shape: [1, 512], pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0.25 2 1 16 4 0.125 0.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [-0.75 -1.25]}
        N#1: {dtype: E8M0, pe_mask: 0010, rows: [0.5]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 512], layout: CUBE_M16, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x3e180000 0.25 -1.1875 8.25 0.625 0xc035c000 0xc04b0000]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by E1M2X2, 1 by 131 by 67
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [96, 136]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [67, 131]
          repeat: true
          rows: |
            1.75 1.75 -1.75 -1.75 -1.75 1.25 -0.75
            1.75 1.75 1.5 -0.75 -1.75 0.5 1.75
            1.75 -0.5 -0.5 -1.75 1.75 0.5 1.5
            1.25 1.75 1.25 1.75 -1.5 -1.75 1.75
            -1.75 1.75 -1.75 -0.75 -0.75 1.25 1.75
        U#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0010, rows: [3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75 1.25 0.5 3 -0.75 -1.5 2 1.75]}
        U#2:
          dtype: E8M0
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            1 8 4 0.5 2 0.125 16
            0.25 1 8 4 0.5 2 0.125
            16 0.25 1 8 4 0.5 2
        M#1: {dtype: E1M2X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 0010, rows: [-1.75 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75 -1.75*4 -0.5 -1.25 1.75]}
        N#1: {dtype: E8M0, pe_mask: 0010, rows: [0.5 16 0.125]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.FPATR Group128, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, ->M<16KB>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0010, rows: [0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625 0xc3aecc80 0xc3b17c00 0xc3150800 -889.75 0x43ca9b00 0x44ad1380 256.625]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [0x44ad1380 0x44ad1380]}
  - name: BF16 by E5M2, 1 by 9 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [1 2 8 4 16 0.25 0.125 1 2]}
        U#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1100, rows: [1.75 2.5 3 -1.25 0.75 -0.5 1.5 1.75 2.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-1.75]}
        M#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1100, rows: [-2 3.5 3 1.5 -1.75 -0.75 -2.5 -2 3.5]}
        N#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 -2 3 -0.5 -0.5 1.75 -2.5 2 -2
            -2.5 1.5 3.5 -3.5 -1.5 -1.5 3 -2.5 1.5
            1.25 -3.5 -3 -2 -0.75 -1.25 2.5 1.25 -3.5
            0.5 0.75 -1.75 1.75 2.5 1.25 -3.5 0.5 0.75
            -2 0.5 -0.75 3 -1.75 0.75 1.5 -2 0.5
            2 -2 3 -0.5 -0.5 1.75 -2.5 2 -2
            -2.5 1.5 3.5 -3.5 -1.5 -1.5 3 -2.5 1.5
            1.25 -3.5 -3 -2 -0.75 -1.25 2.5 1.25 -3.5
            0.5 0.75 -1.75 1.75 2.5 1.25 -3.5 0.5 0.75
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR E5M2, Zero
      B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<2KB>
      B.IOT mask=1100, ->N<128B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1100, rows: [235.75 15.25]}
        M#2: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1100, rows: [1 15.25 -118.5 -3.75 235.75 0xbf940000 0.53125 1 15.25]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [235.75]}
  - name: E2M1X2 by E2M1X2, 1 by 8 by 261
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [288, 8]
          layout: CUBE_N8
          valid: [261, 8]
          repeat: true
          rows: |
            -1 -1.5 -2 -0.5 -1.5 1.5 -4
            2 -1 6 -0.5 -1 -1.5 3
            -6 -1.5 -2 1.5 -1.5 1.5 1.5
            -6 2 -2 1.5 -1.5 -1 6
            3 1.5 3 -6 4 6 -4
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x40f3914f 0xc0f3bf6a 0x402e71f1 0x4071883d 0xc0c58a23 0x3f7e41cb 0xbf126291 0x40f3914f]}
        U#2:
          dtype: E8M0
          rows: |
            16 1 8 4 0.125 0.25 0.5 16
            2 16 1 8 4 0.125 0.25 2
            0.5 2 16 1 8 4 0.125 0.5
            0.25 0.5 2 16 1 8 4 0.25
            0.125 0.25 0.5 2 16 1 8 0.125
            16 1 8 4 0.125 0.25 0.5 16
            2 16 1 8 4 0.125 0.25 2
            0.5 2 16 1 8 4 0.125 0.5
            0.25 0.5 2 16 1 8 4 0.25
        M#1: {dtype: E2M1X2, shape: [16, 272], layout: CUBE_M16, valid: [1, 261], repeat: true, rows: [1.5 6 4 -2 2 3 6]}
        N#1: {dtype: E8M0, rows: [8 4 2 0.5 0.125 0.25 1 8 4]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0xc6aff8af 0xc4b1aa80 0x465fbc07 0xc5ab2c4f 0xc5101224 0x45d2bfd2 0x44363568 0xc6aff8af]}
  - name: E4M3 by E4M3, 1 by 19 by 64
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [64, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 19]
          repeat: true
          rows: |
            -3 -1.5 2.5 3.5 -1.25 -3.5 -3.5
            0.5 1.75 -3.5 2 2 1.75 -0.5
            3 -1.25 1.5 1.5 2 -0.5 -1.75
            3 1.25 0.75 -0.75 2 1.5 2.5
            -0.75 1.75 0.5 0.75 1.25 3 2.5
        U#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [-1.25 -3 -0.75 2 0.5 -2.5 -3.5 -1.25 -3 -0.75 2 0.5 -2.5 -3.5 -1.25 -3 -0.75 2 0.5]}
        U#2:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            0.25 8 16 0.125 4 2 0.5 0.25 8 16 0.125 4 2 0.5 0.25 8 16 0.125 4
            1 0.25 8 16 0.125 4 2 1 0.25 8 16 0.125 4 2 1 0.25 8 16 0.125
        M#1: {dtype: E4M3, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, rows: [-1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5 1.25 0.5 3.5 0.75 -1.75 2 -1.5]}
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [8 1]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR Group16, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<2KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [47.625 0x44115f00 1108.75 0x43cc2800 0x4460c480 130.75 -21.375 47.625 0x44115f00 1108.75 0x43cc2800 0x4460c480 130.75 -21.375 47.625 0x44115f00 1108.75 0x43cc2800 0x4460c480]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [1108.75 1108.75]}
  - name: FP16 by E1M2X2, 1 by 64 by 64
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1 0.125 16 8 0.5 4 2 1
            0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25 1 0.125 16 8 0.5 4 0.25
        U#1: {dtype: FP32, shape: [32, 64], layout: CUBE_M32, pe_mask: 1100, rows: [-1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5 -2.5 2 1.75 -1.25 -3 0.5 -1.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [0.5]}
        M#1: {dtype: FP16, shape: [32, 64], layout: CUBE_M32, pe_mask: 1100, rows: [-0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5 -0.75 -3 1.75 -2.5 3.5 -1.5 -0.5]}
        N#1:
          dtype: E1M2X2
          shape: [64, 64]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 64]
          repeat: true
          rows: |
            -0.5 1.75 1.75 -1.75 -0.5 0.75 1.75
            -0.5 1.25 -1.75 1.75 -1.75 -1.75 0.5
            -1.25 1.75 -1.75 -0.75 1.5 1.5 -1.25
            1.75 1.75 0.75 -1.75 -0.75 -1.75 -1.5
            -1.75 1.75 1.25 1.75 1.75 1.75 1.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<8KB>
      B.IOT mask=1100, ->N<128B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1100, rows: [90.9375 90.9375]}
        M#2: {dtype: FP32, shape: [32, 64], layout: CUBE_M32, pe_mask: 1100, rows: [0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000 0xc1cee000 0xc2b5e000 -1.25 19.875 43.5625 13.25 0xc0ad8000]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [90.9375]}
  - name: E5M2 by E5M2, 1 by 9 by 2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 -0.75 1.75 -1.5 3.5 0.5 -1.25 2 -0.75
            -2 -0.75 -2.5 -1.25 1.75 3.5 3 -2 -0.75
        U#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, rows: [3 -1.5 1.25 -0.5 -0.75 -1.75 -3.5 3 -1.5]}
        U#2: {dtype: E8M0, rows: [16 0.5 4 8 0.25 1 0.125 16 0.5]}
        M#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, rows: [-2.5 1.25]}
        N#1: {dtype: E8M0, rows: [0.125]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, rows: [-12 0xbfb88000 -2.5 1.6875 0xbf748000 0xbfae0000 0xc0592000 -12 0xbfb88000]}
  - name: E1M2X2 by E4M3, 1 by 16 by 256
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
            2.5 -3 -2 2 -0.5 -0.75 -3
            -2 0.5 2.5 1.5 1.75 1.25 -1.75
            -3 1.5 -1.25 -3.5 1.5 1.75 -3
            0.5 -1.25 1.75 1.5 2 -2.5 2.5
            -3.5 0.75 -3.5 0.75 0.75 0.5 -3.5
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-2.5 -1.5 1.25 1.75 0.75 2 0.5 -2.5 -1.5 1.25 1.75 0.75 2 0.5 -2.5 -1.5]}
        U#2:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            2 0.5 1 0.125 0.25 4 8 2 0.5 1 0.125 0.25 4 8 2 0.5
            16 2 0.5 1 0.125 0.25 4 16 2 0.5 1 0.125 0.25 4 16 2
            8 16 2 0.5 1 0.125 0.25 8 16 2 0.5 1 0.125 0.25 8 16
            4 8 16 2 0.5 1 0.125 4 8 16 2 0.5 1 0.125 4 8
            0.25 4 8 16 2 0.5 1 0.25 4 8 16 2 0.5 1 0.25 4
            2 0.5 1 0.125 0.25 4 8 2 0.5 1 0.125 0.25 4 8 2 0.5
            16 2 0.5 1 0.125 0.25 4 16 2 0.5 1 0.125 0.25 4 16 2
            8 16 2 0.5 1 0.125 0.25 8 16 2 0.5 1 0.125 0.25 8 16
        M#1: {dtype: E1M2X2, shape: [16, 256], layout: CUBE_M16, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [-0.75 1.75 1.75 -1.75 -0.5 1.25 1.75]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [16 4 1 8 0.125 2 0.25 16]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, mask=0001, ->M<1KB>
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [0xc59ff4f8 0xc4c86f00 0xc5302180 0x43849c00 0x43cdec80 0x43a55980 0xc5952490 0xc59ff4f8 0xc4c86f00 0xc5302180 0x43849c00 0x43cdec80 0x43a55980 0xc5952490 0xc59ff4f8 0xc4c86f00]}
        N#2: {dtype: FP32, pe_mask: 0001, rows: [0x43cdec80]}
  - name: BF16 by FP16, 1 by 32 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, rows: [3.5 -3 -0.5 -2 2.5 0.75 1.25 3.5 -3 -0.5 -2 2.5 0.75 1.25 3.5 -3 -0.5 -2 2.5 0.75 1.25 3.5 -3 -0.5 -2 2.5 0.75 1.25 3.5 -3 -0.5 -2]}
        M#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, rows: [-3.5 -1.5 1.75]}
        N#1:
          dtype: FP16
          shape: [8, 32]
          layout: CUBE_N8
          rows: |
            1.75 -2 -3 3.5 1.25 0.5 -2 1.75 -2 -3 3.5 1.25 0.5 -2 1.75 -2 -3 3.5 1.25 0.5 -2 1.75 -2 -3 3.5 1.25 0.5 -2 1.75 -2 -3 3.5
            0.75 3.5 1.5 1.5 3 1.5 -3 0.75 3.5 1.5 1.5 3 1.5 -3 0.75 3.5 1.5 1.5 3 1.5 -3 0.75 3.5 1.5 1.5 3 1.5 -3 0.75 3.5 1.5 1.5
            -0.75 2.5 -0.5 1.75 3.5 -0.5 -2.5 -0.75 2.5 -0.5 1.75 3.5 -0.5 -2.5 -0.75 2.5 -0.5 1.75 3.5 -0.5 -2.5 -0.75 2.5 -0.5 1.75 3.5 -0.5 -2.5 -0.75 2.5 -0.5 1.75
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, rows: [-5.0625 3.125 6.875 0xc1570000 -0.25 -4.125 8.375 -5.0625 3.125 6.875 0xc1570000 -0.25 -4.125 8.375 -5.0625 3.125 6.875 0xc1570000 -0.25 -4.125 8.375 -5.0625 3.125 6.875 0xc1570000 -0.25 -4.125 8.375 -5.0625 3.125 6.875 0xc1570000]}
  - name: E2M1X2 by E2M1X2, 1 by 5 by 256
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [256, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [256, 5]
          repeat: true
          rows: |
            1.5 -2 -1 -1 -0.5
            -4 -2 6 -4 0.5
            -0.5 1 -3 -3 0.5
            2 -3 -2 3 -6
            0.5 4 1 -4 3
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0x3f7814af 0xbfebe4d5 0xbf8175a1 0x3faa3f5b 0xc003ece4]}
        U#2:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            0.25 2 16 0.125 8
            1 0.5 4 0.25 2
            16 0.125 8 1 0.5
            4 0.25 2 16 0.125
            8 1 0.5 4 0.25
            0.25 2 16 0.125 8
            1 0.5 4 0.25 2
            16 0.125 8 1 0.5
        M#1: {dtype: E2M1X2, shape: [32, 256], layout: CUBE_M32, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-1.5 -3 -4 3 6 -0.5 -0.5]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [2 1 8 0.125 16 0.5 0.25 2]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0x42e3f000 0x3fb81c00 0xc2d4c5e0 0xc4042ee0 0x42b53a98]}
  - name: E4M3 by FP16, 1 by 37 by 9
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 40]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [9, 37]
          repeat: true
          rows: |
            1.75 3 -0.75 -1.5 1.75 1.25 0.5
            -1.75 0.75 -3.5 -2 -0.75 3 -2.5
            -0.5 -3 -3 -0.75 2 -2 3.5
            2.5 -1.5 1.5 2 -0.5 0.5 -1.25
            1.25 1.75 1.25 3.5 1.5 -2.5 -2.5
        U#1: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1000, rows: [-0.5 1.75 3.5 1.25 3 1.5 0.75 -0.5 1.75 3.5 1.25 3 1.5 0.75 -0.5 1.75 3.5 1.25 3 1.5 0.75 -0.5 1.75 3.5 1.25 3 1.5 0.75 -0.5 1.75 3.5 1.25 3 1.5 0.75 -0.5 1.75]}
        M#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-2.5 -1.5 -0.75 -1.25 -2 -1.75 3.5 -2.5 -1.5]}
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [16]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR FP16, Zero
      B.FPATR Group32, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, ->U<4KB>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1000, rows: [-299.5 -12.25 -7.5 -121.75 -270 174.5 -160.25 -299.5 -12.25 -7.5 -121.75 -270 174.5 -160.25 -299.5 -12.25 -7.5 -121.75 -270 174.5 -160.25 -299.5 -12.25 -7.5 -121.75 -270 174.5 -160.25 -299.5 -12.25 -7.5 -121.75 -270 174.5 -160.25 -299.5 -12.25]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [174.5 174.5]}
  - name: FP16 by E4M3, 1 by 67 by 32
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8 0.5 4 0.125 1 16 2 8]}
        U#1: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 1110, rows: [-1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5 -2 -2.5 1.75 -1.5 3 -1.25 3.5]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [-1.5]}
        M#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, rows: [3.5 -0.5 0.75 1.25 2 -1.5 2.5 3.5 -0.5 0.75 1.25 2 -1.5 2.5 3.5 -0.5 0.75 1.25 2 -1.5 2.5 3.5 -0.5 0.75 1.25 2 -1.5 2.5 3.5 -0.5 0.75 1.25]}
        N#1:
          dtype: E4M3
          shape: [32, 72]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 67]
          repeat: true
          rows: |
            -3.5 -2.5 2 2 -1.25 1.25 3.5
            -3.5 -3 -0.75 -3 -1.5 1.25 -1.75
            -1.5 2.5 -0.75 -1.75 -3.5 -2 1.5
            -0.75 2.5 -2.5 2 -0.5 -0.75 1.5
            0.5 -0.5 3 -1.75 -0.5 1.25 -1.75
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E4M3, Zero
      B.FPATR Group64, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, ->M<8KB>
      B.IOT mask=1110, ->N<128B>
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1110, rows: [28.5 -4.75]}
        M#2: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 1110, rows: [-70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5 -27.25 28.5 0x40a68000 -70.875 -125 -4.75 -69.5]}
        N#2: {dtype: FP32, pe_mask: 1110, rows: [28.5]}
