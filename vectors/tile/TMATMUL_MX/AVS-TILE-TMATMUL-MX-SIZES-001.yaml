id: AVS-TILE-TMATMUL-MX-SIZES-001
summary: "TMATMUL_MX: large products"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: BF16 by E4M3, 2 by 512 by 32, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -2.5 2
            3 2.5
            -1.25 -1.75
            -1.5 0.5
            -3.5 -1.75
            1.5 -0.5
            -0.75 3
            -2.5 2
            3 2.5
            -1.25 -1.75
            -1.5 0.5
            -3.5 -1.75
            1.5 -0.5
            -0.75 3
            -2.5 2
            3 2.5
            -1.25 -1.75
            -1.5 0.5
            -3.5 -1.75
            1.5 -0.5
            -0.75 3
            -2.5 2
            3 2.5
            -1.25 -1.75
            -1.5 0.5
            -3.5 -1.75
            1.5 -0.5
            -0.75 3
            -2.5 2
            3 2.5
            -1.25 -1.75
            -1.5 0.5
        S2:
          dtype: E4M3
          shape: [32, 512]
          valid: [32, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 1.25 -2.5 0.5 -3 -1.5 1.25
            2 -3 -1.5 -2 -0.5 2 -1.25
            2.5 -3 -0.5 -1.75 -2 -2.5 -2.5
            -1.5 -1.75 -3.5 1.25 -0.75 1.75 1.75
            3.5 1.5 0.75 -0.5 -3.5 0.75 3.5
        S3: {dtype: E8M0, shape: [1, 512], valid: [1, 512], repeat: true, rows: [16 0.5 8 1 2 0.25 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E4M3, Zero
      B.FPATR RowMax, TransA
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT mask=0100, ->U<32KB>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 512]
          layout: CUBE_M16
          pe_mask: 0100
          valid: [2, 512]
          repeat: true
          rows: |
            -362 9.125 322.5 4.125 80.5 0xc0550000 -90
            354 0xc1750000 -271 0xc12f0000 -64.75 -0.9375 -12
        M#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            322.5
            354
  - name: E2M1X2 by E5M2, 1 by 131 by 64
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            8 2 0.125 4 0.5 1 0.25
            16 8 2 0.125 4 0.5 1
        U#1: {dtype: E2M1X2, shape: [32, 64], layout: CUBE_M32, pe_mask: 0100, rows: [2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2 3 -2 -1 -1 1.5 -0.5 2]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [1.5]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [4 2]}
        N#1:
          dtype: E5M2
          shape: [64, 136]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [64, 131]
          repeat: true
          rows: |
            -1.5 -3 -3.5 -3 0.5 2.5 0.5
            3 0.75 1.25 0.5 -1.75 1.75 -0.5
            1.5 2.5 -1.75 -1.5 -2 1.75 -3.5
            1.25 -1.25 2 -2 -2.5 -2.5 3
            1.5 0.75 2 0.75 0.75 3.5 -1.25
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E5M2, Zero
      B.FPATR Group128, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, ->M<32KB>
      B.IOT mask=0100, ->N<128B>
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 0100, rows: [604 0x430e9000]}
        M#2: {dtype: FP32, shape: [32, 131], layout: CUBE_M32, pe_mask: 0100, rows: [604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75 95.25 -10.625 604 -94 -48.875 0xc30e9000 -119.75]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [604]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E5M2 by E1M2X2, 32 by 128 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
            0.5 -1.75 1.5 0.75
            3 -3.5 -2 0.75
            -2.5 1.75 -2 -1.25
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
            0.5 -1.75 1.5 0.75
            3 -3.5 -2 0.75
            -2.5 1.75 -2 -1.25
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
            0.5 -1.75 1.5 0.75
            3 -3.5 -2 0.75
            -2.5 1.75 -2 -1.25
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
            0.5 -1.75 1.5 0.75
            3 -3.5 -2 0.75
            -2.5 1.75 -2 -1.25
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
            0.5 -1.75 1.5 0.75
            3 -3.5 -2 0.75
            -2.5 1.75 -2 -1.25
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
            0.5 -1.75 1.5 0.75
            3 -3.5 -2 0.75
            -2.5 1.75 -2 -1.25
            2.5 -1.25 0.5 2
            -3 3.5 -3 -1.5
        M#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            0.25
            4
            0.125
            2
            0.5
            0.25
            4
            0.125
            2
            0.5
            0.25
            4
            0.125
            2
            0.5
            0.25
            4
            0.125
            2
            0.5
            0.25
            4
            0.125
            2
            0.5
            0.25
            4
            0.125
            2
            0.5
            0.25
            4
        S1:
          dtype: E1M2X2
          shape: [128, 4]
          valid: [128, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 -1.75 -0.75 -1.5
            1.75 -0.5 -1.5 1.25
            -1.5 -1.75 0.75 1.75
            1.75 1.75 -1.25 -0.5
            0.5 -1.75 1.75 -1.75
            -1.75 1.75 1.75 0.5
            1.75 1.25 1.25 0.75
        S2: {dtype: E8M0, rows: [0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25 4 16 1 0.5 8 0.125 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E1M2X2, Zero
      B.FPATR Group112, RowMax, GroupMax, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, M#1, mask=0001, ->N<16KB>
      B.IOT mask=0001, ->T<128B>
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            9.875
            344
            2.375
            40
            14.5
            9.875
            344
            2.375
            40
            14.5
            9.875
            344
            2.375
            40
            14.5
            9.875
            344
            2.375
            40
            14.5
            9.875
            344
            2.375
            40
            14.5
            9.875
            344
            2.375
            40
            14.5
            9.875
            344
        U#2:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 0001
          rows: |
            9.875 9.875
            344 344
            2.375 2.375
            40 40
            14.5 14.5
            9.875 9.875
            344 344
            2.375 2.375
            40 40
            14.5 14.5
            9.875 9.875
            344 344
            2.375 2.375
            40 40
            14.5 14.5
            9.875 9.875
            344 344
            2.375 2.375
            40 40
            14.5 14.5
            9.875 9.875
            344 344
            2.375 2.375
            40 40
            14.5 14.5
            9.875 9.875
            344 344
            2.375 2.375
            40 40
            14.5 14.5
            9.875 9.875
            344 344
        N#1:
          dtype: FP32
          shape: [32, 128]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 128]
          repeat: true
          rows: |
            0x3da40000 0x3ed80000 2.3125 2.25 0x3e500000 0xbf160000 9.875
            -3.0625 -4.375 -104 344 -41 10.75 -184
            0x3cc80000 0x3c600000 2.375 -8.875 0x3f140000 0xbd700000 1.125
            2.75 5.46875 11.5 40 5.625 -14.5 -17
            0xbe5c0000 0xbef40000 -6 14.5 -2.8125 0x3f540000 -22.5
  - name: FP16 by E2M1X2, 16 by 64 by 16, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP16
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 -1.25 -0.75 3 3.5
            -0.75 -1.75 2.5 1.75 2
            1.75 0.5 3.5 0.5 -0.5
            0.5 1.75 -1.25 1.5 -3.5
            1.25 2.5 3 -3 2
            -3 -2 0.75 1.25 -2.5
            0.75 -1.5 2 -1.5 -2.5
        S2:
          dtype: E2M1X2
          shape: [64, 16]
          valid: [64, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 0.5 -3 1.5 -0.5
            -3 -0.5 -1 -2 -0.5
            -4 2 1 -1 4
            -1 -1 -1 2 -2
            -2 -3 -1 -2 -1
            -4 -2*4
            4 -2 3 -1.5 1.5
        S3: {dtype: E8M0, rows: [0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5 0.25 8 4 0.125 2 1 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M1X2, Zero
      B.FPATR Group48, GroupMax, TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOT mask=1110, ->U<4KB>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 64]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [16, 64]
          repeat: true
          rows: |
            0.875 3.65625 194 17 0.75 36 -28.25
            -0.0625 3.75 138 1 1.59375 39 -14.875
            -1.4375 0xc0a30000 266 -69 0xc0a30000 -90 4.25
            -1 0xc0ed0000 -244 -28 -1.9375 -77 47.875
            -5 1.4375 236 -78 -0.125 -8 10
        M#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            194 194
            138 138
            266 266
            47.875 47.875
            236 236
            194 194
            138 138
            266 266
            47.875 47.875
            236 236
            194 194
            138 138
            266 266
            47.875 47.875
            236 236
            194 194
  - name: E4M3 by BF16, 1 by 8 by 512, B Shared
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 512], layout: CUBE_M16, pe_mask: 1100, valid: [1, 512], repeat: true, rows: [1.75 -0.5625 -3.5 0.40625 7 -0.4375 2.75]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [1 4 16 0.5 0.25 0.125 2 1 4 16 0.5 0.25 0.125 2 1 4]}
        N#1: {dtype: FP32, pe_mask: 1100, rows: [1.75]}
        S1:
          dtype: BF16
          shape: [512, 8]
          valid: [512, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.504 0xbf04 1.6875 0x4023 3.9375 -2.375 0xc079
            0x401f 1.71875 -2.5625 0xbf7c 2.34375 0.676 0.746
            -0.299 0x4077 0xc087 0xc055 0.73 0xbf4a -0.293
            5.875 6.0625 0.38 0xbf5c 7.3125 0x3f86 -1.96
            0x3f46 0xbf1a -7.0625 -6 0.307 -4.0625 0xc03f
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<512B>
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [0x455a0cf0 0x4562e4b4 0xc582e23f 0xc53e7d86 0x45ac2cbc 0xc508efd3 0xc54fd06d 0x455a0cf0]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [0x45ac2cbc]}
  - name: E1M2X2 by E4M3, 17 by 19 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5]}
        U#1:
          dtype: E1M2X2
          shape: [32, 24]
          layout: CUBE_M32
          valid: [17, 19]
          repeat: true
          rows: |
            -0.5 1.75 -1.75 1.75 -1.75 0.5 -1.75
            1.75 -1.75 1.25 -1.25 -1.75 0.75 -0.75
            1.25 1.75 -1.75 0.75 -1.75 1.75 -1.75
            0.5 1.75 1.5 -1.75 -1.5 1.75 1.5
            0.5 -1.25 -1.75 -0.75 1.5 -1.75 1.75
        M#1:
          dtype: E8M0
          rows: |
            2
            4
            16
            0.125
            0.25
            2
            4
            16
            0.125
            0.25
            2
            4
            16
            0.125
            0.25
            2
            4
        N#1:
          dtype: E4M3
          shape: [32, 24]
          layout: CUBE_N8
          valid: [19, 19]
          repeat: true
          rows: |
            -1.25 0.75 2.5 -1.75 -0.75 -1.25 -0.5
            -1.5 -1.25 2 -0.75 -2.5 -1.5 -3
            3 0.5 1.75 -1.75 -2.5 -1.5 2.5
            3.5 -0.5 0.5 2 -0.75 -3.5 1.5
            -3 2 3.5 -1.25 -2 3.5 -3
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E4M3, Zero
      B.FPATR Group16, GroupMax
      C.B.DIMI 17, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<4KB>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 19]
          layout: CUBE_M32
          valid: [17, 19]
          repeat: true
          rows: |
            103 -2 -3.0625 0.75 14.125 -420 332
            -166 39.5 -0.625 0xc15d0000 6.5 1600 112
            488 88 3.75 -38.75 39 -2304 2304
            0xbfcc0000 0xbd400000 0x3e8b0000 0xbea80000 0xbf7d0000 -17.875 -7.375
            -3.9375 -1.1875 0xbecb0000 0x3f640000 1.21875 23.25 -14.75
        M#2:
          dtype: FP32
          shape: [32, 2]
          rows: |
            332 14.125
            1600 6.5
            2304 39
            0x3e8b0000 0x3e8b0000
            23.25 1.21875
            332 14.125
            1600 6.5
            2304 39
            0x3e8b0000 0x3e8b0000
            23.25 1.21875
            332 14.125
            1600 6.5
            2304 39
            0x3e8b0000 0x3e8b0000
            23.25 1.21875
            332 14.125
            1600 6.5
  - name: BF16 by E2M1X2, 1 by 16 by 128, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: BF16, shape: [1, 128], rows: [-2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75 3.5 -3 0.5 -2.5 1.5 -2 -0.75], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.5 1 -2 3
            -1 -4 -1 2 -1.5
            -3 1 -2 3 1.5
            2 -2 -1.5 -2 2
            4 2 -1 2 -4
            -1 0.5 4 -2 -0.5
            3 1 -2 -1.5 1
        S3:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4 1 2 0.125 0.25 16 8 4 1 2 0.125 0.25 16 8 4 1
            0.5 4 1 2 0.125 0.25 16 0.5 4 1 2 0.125 0.25 16 0.5 4
            8 0.5 4 1 2 0.125 0.25 8 0.5 4 1 2 0.125 0.25 8 0.5
            16 8 0.5 4 1 2 0.125 16 8 0.5 4 1 2 0.125 16 8
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-56.125 83.1875 60.5625 0x423af000 0xc1d2c000 0xc30a7800 0xc3711400 -56.125 83.1875 60.5625 0x423af000 0xc1d2c000 0xc30a7800 0xc3711400 -56.125 83.1875]}
  - name: E2M1X2 by FP16, 3 by 67 by 9
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -0.5 0.5 3 -1.5 1 3 4 -0.5 0.5
            -2 -1 2 -1.5 -1 2 2 -2 -1
            -1.5 -2 4 -4 -3 0.5 2 -1.5 -2
        M#1:
          dtype: E8M0
          pe_mask: 0100
          rows: |
            2
            8
            16
        N#1:
          dtype: FP16
          shape: [16, 72]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [9, 67]
          repeat: true
          rows: |
            1.75 2 -0.5 1.5 -1.75 0.75 -2.5
            0.5 -1.5 -0.5 -1.75 1.5 -1.25 -1.5
            2 2.5 3 -2 -0.75 3 2
            -3.5 3 -0.5 1.25 -2.5 0.75 -3.5
            1.75 3 3.5 -0.75 1.25 -2.5 3.5
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR FP16, Zero
      B.FPATR Group64, GroupMax
      C.B.DIMI 3, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<8KB>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 68]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25 8.5 1 -2 33.75 9 16 -22.25
            60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33 52 -5 30 60 -96 -22 -33
            304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188 178 156 288 304 -364 8 -188
        U#2:
          dtype: FP32
          pe_mask: 0100
          rows: |
            33.75 16
            60 -22
            304 8
  - name: E5M2 by E4M3, 9 by 9 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 0.5 0.125 8 1 16 0.25 2 0.5]}
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -2.5 1.75 3.5 0.75
            -0.5 3.5 -0.75 1.5
            -1.75 3 -1.25 -1.25
            -0.5 2 0.75 -3
            -2 -2.5 -0.5 1.5
            -2.5 1.75 3.5 0.75
            -0.5 3.5 -0.75 1.5
            -1.75 3 -1.25 -1.25
            -0.5 2 0.75 -3
        M#1:
          dtype: E8M0
          rows: |
            0.25
            4
            1
            16
            2
            0.25
            4
            1
            16
        N#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            1.25 2 3 3 -2.5 1.75 1.25 1.25 2
            -1.25 -1.25 -2 2.5 -2.5 -0.5 3.5 -1.25 -1.25
            1.5 3 -3 1.5 -2.5 1.75 -0.75 1.5 3
            0.5 -1.5 -0.75 -0.75 -1.75 3.5 -1.5 0.5 -1.5
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E4M3, Zero
      B.FPATR Group8, GroupMax
      C.B.DIMI 9, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<2KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          rows: |
            0.15625 0x3e8c0000 0xbf308000 3.125 0xc0030000 14 0xbd400000 0.15625 0x3e8c0000
            -43 -19.75 -3.6875 160 -33 84 9.9375 -43 -19.75
            -16.875 -4.5625 0xbf520000 10.5 2.1875 -178 2.78125 -16.875 -4.5625
            -112 26 -11 880 -6 -2832 41.25 -112 26
            2.5 -4.625 0xbe200000 -226 19.75 68 -6.5625 2.5 -4.625
            0.15625 0x3e8c0000 0xbf308000 3.125 0xc0030000 14 0xbd400000 0.15625 0x3e8c0000
            -43 -19.75 -3.6875 160 -33 84 9.9375 -43 -19.75
            -16.875 -4.5625 0xbf520000 10.5 2.1875 -178 2.78125 -16.875 -4.5625
            -112 26 -11 880 -6 -2832 41.25 -112 26
        M#2:
          dtype: FP32
          rows: |
            14 0x3e8c0000
            160 -19.75
            10.5 -4.5625
            880 26
            68 -4.625
            14 0x3e8c0000
            160 -19.75
            10.5 -4.5625
            880 26
  - name: FP16 by E4M3, 2 by 4 by 256, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 256]
          layout: CUBE_M16
          valid: [2, 256]
          repeat: true
          rows: |
            -0.3206 3.982 -7.367 0.5596 4.645 2.559 -1.92
            2.965 0.8555 -0.816 0.8447 -0.9697 -5.49 0x3420
        M#1:
          dtype: FP32
          rows: |
            -2
            1.25
        S1:
          dtype: E4M3
          shape: [4, 256]
          valid: [4, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0xa9 -6.5 0.6875 -7.5 1.625
            -1.5 -0.375 3.5 -2.75 0xad
            -1.5 6.5 -6.5 1.125 -0.4375
            5.5 -5 -0.875 -1.75 -0.8125
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4 16 8 0.125
            1 0.25 2 0.5
            4 16 8 0.125
            1 0.25 2 0.5
            4 16 8 0.125
            4 16 8 0.125
            1 0.25 2 0.5
            4 16 8 0.125
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, ->N<256B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x42f06b88
            0x43f61b32
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc3c7f4f2 0xc4166524 0x42f06b88 0xc1f5af0e
            0x43f61b32 0x43af92fe 0x4250b210 0x416653e4
  - name: E4M3 by FP16, 17 by 8 by 67
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 68]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [17, 67]
          repeat: true
          rows: |
            -3 -2 3 3.5 1.75 -3.5 -2
            2.5 -2 3.5 2.5 -2.5 -0.75 -1.25
            3.5 0.5 -1.75 -2.5 1.5 -0.5 -0.5
            -3 -1.75 -1.25 0.75 1.5 -0.5 0.75
            -1.25 -0.75 1.5 1.75 3 2 1.25
        M#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            8 0.25 2
            0.5 0.125 1
            16 4 8
            0.25 2 0.5
            0.125 1 16
            8 0.25 2
            0.5 0.125 1
            16 4 8
            0.25 2 0.5
            0.125 1 16
            8 0.25 2
            0.5 0.125 1
            16 4 8
            0.25 2 0.5
            0.125 1 16
            8 0.25 2
            0.5 0.125 1
        N#1:
          dtype: FP16
          shape: [72, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [67, 8]
          repeat: true
          rows: |
            0.75 2.5 -2 3 1.5 -3.5 2
            -3.5 1.75 0.5 -0.5 0.75 1.25 -1.5
            1.75 0.75 -1.75 -3.5 -1.5 1.25 2.5
            -2 2.5 -3 -1.75 -2 -0.5 3
            -0.5 1.5 2.5 0.75 -3 1.25 -1.25
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            0xc21d2000 0xc281f000 0x4207b000 59.1875 0x4196e000 0xc1afa000 0xc255f000 0xc21d2000
            0xc0f78000 0x41b76000 0xc17d8000 0xbe900000 0x3fd60000 0xc1054000 14.4375 0xc0f78000
            -50.75 27 33.25 51.5 -49.25 -10.75 -23.75 -50.75
            0x41f64000 0xc280f000 0x41fcc000 0x41c6e000 28.4375 0xc05f0000 0xc20e5000 0x41f64000
            0xc2c5f800 0x43201c00 -90.625 0x41f59000 0x42537000 0xc27a9800 0x42691800 0xc2c5f800
            0xc21d2000 0xc281f000 0x4207b000 59.1875 0x4196e000 0xc1afa000 0xc255f000 0xc21d2000
            0xc0f78000 0x41b76000 0xc17d8000 0xbe900000 0x3fd60000 0xc1054000 14.4375 0xc0f78000
            -50.75 27 33.25 51.5 -49.25 -10.75 -23.75 -50.75
            0x41f64000 0xc280f000 0x41fcc000 0x41c6e000 28.4375 0xc05f0000 0xc20e5000 0x41f64000
            0xc2c5f800 0x43201c00 -90.625 0x41f59000 0x42537000 0xc27a9800 0x42691800 0xc2c5f800
            0xc21d2000 0xc281f000 0x4207b000 59.1875 0x4196e000 0xc1afa000 0xc255f000 0xc21d2000
            0xc0f78000 0x41b76000 0xc17d8000 0xbe900000 0x3fd60000 0xc1054000 14.4375 0xc0f78000
            -50.75 27 33.25 51.5 -49.25 -10.75 -23.75 -50.75
            0x41f64000 0xc280f000 0x41fcc000 0x41c6e000 28.4375 0xc05f0000 0xc20e5000 0x41f64000
            0xc2c5f800 0x43201c00 -90.625 0x41f59000 0x42537000 0xc27a9800 0x42691800 0xc2c5f800
            0xc21d2000 0xc281f000 0x4207b000 59.1875 0x4196e000 0xc1afa000 0xc255f000 0xc21d2000
            0xc0f78000 0x41b76000 0xc17d8000 0xbe900000 0x3fd60000 0xc1054000 14.4375 0xc0f78000
  - name: E1M2X2 by FP16, 1 by 128 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [-1.25]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.25
            -1.75
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: FP16
          shape: [2, 128]
          valid: [2, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2.5 1.25 -1.5 2 1.25 2 -0.5
            -0.75 1.5 0.5 2.5 3 -0.75 -1.75
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR FP16, Zero
      B.FPATR Group96, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, ->M<8KB>
      B.IOT mask=1100, ->N<128B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [0x3f740000 0x3f740000]}
        M#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1100, rows: [0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000 -0.6875 0xbef00000 0xbf6c0000 0x3f740000 0x3f1c0000 0xbee80000 0xbe880000]}
        N#1: {dtype: FP32, pe_mask: 1100, rows: [1.25]}
  - name: BF16 by E4M3, 9 by 64 by 5
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.25 2.5 1.5 -3 2
            1.5 3 2 -3.5 1.75
            0.5 0.5 -0.5 0.75 -0.75
            -1.75 -0.75 1.25 3.5 2
            -1.75 3.5 -2.5 -1.5 2.5
            -1.25 2.5 1.5 -3 2
            1.5 3 2 -3.5 1.75
            0.5 0.5 -0.5 0.75 -0.75
            -1.75 -0.75 1.25 3.5 2
        M#1:
          dtype: E4M3
          shape: [16, 64]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [5, 64]
          repeat: true
          rows: |
            -3 -2.5 1.75 -1.5 -1.25 -2 0.75
            1.75 -0.5 -2 -1.75 -3 3.5 3
            -2 -1.75 -1.25 1.25 -2.5 3 -2
            1.25 0.5 -2.5 -2.5 -0.5 0.5 1.5
            0.75 -1.5 -1.5 3.5 -3.5 3.5 0.75
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25 0.5 16 8 4 1 0.125 0.25]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 64]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [9, 64]
          repeat: true
          rows: |
            0.71875 -2.625 -73 111 -60.75 21.25 0x3d900000
            0xbfca0000 -6.5625 4 79 -81 17.875 0x3e8c0000
            0.1875 0.4375 -4 -54 5.5 -3 0x3edc0000
            0x3fea0000 0.65625 -238 30 -29.75 13.375 0x3db00000
            4.09375 1.25 -111 47 -40.25 16.25 0x3fdd0000
